"""Tells which lines of a pasted sheet are not counters: rules, titles, subheadings and totals."""

import re
from collections.abc import Callable

from engine.core.commands.words import key_of, name_words
from engine.games.freeform.gm.paste.cells import LONGEST_ROW, Row, cells_of, is_counter, place_in
from engine.games.freeform.gm.paste.columns import fits_header
from engine.games.freeform.gm.paste.header import Column, is_whole_header
from engine.games.freeform.model.common import Common

MOST_TITLE_LINES = 8
_TOTALS = {"total", "totals", "subtotal", "subtotals", "sum"}


def is_ruling(line: str) -> bool:
    """A blank line or row, a table's rule, a code fence, or the line by which Excel names its separator."""
    return not any(map(str.isalnum, line)) or bool(re.fullmatch(r'```\w*|"?sep=."?', line.strip()))


def is_title(game: Common, lines: list[str], at: int, is_edit: Callable[[str], bool]) -> bool:
    """Whether a header follows, with no edit or counter from here to there."""
    for index, line in enumerate(lines[at : at + MOST_TITLE_LINES + 1]):
        cells = [cell for cell in cells_of(game, line[:LONGEST_ROW]) if cell]
        if is_whole_header(game, cells):
            return index > 0
        if (
            is_edit(line)
            or is_counter(game, cells)
            or (cells[2:] and any(_is_on_the_map(game, each) for each in cells))
        ):
            return False
    return False


def is_total(game: Common, row: Row, columns: list[Column]) -> bool:
    names = (name_words(cell[:40]) for cell in row.cells)
    if not any(len(words) <= 3 and {*words} & _TOTALS for words in names):
        return False
    if columns:
        places = (cell for column, cell in zip(columns, row.cells, strict=False) if column.key in ("at", "x"))
        return not fits_header(game, columns, row.cells) and all(cell.isdigit() or not key_of(cell) for cell in places)
    return not any(_is_on_the_map(game, cell) for cell in row.cells) or key_of(row.cells[0]) in _TOTALS


def lone_cell(row: Row, columns: list[Column]) -> str:
    """The text of a row that has only its first cell filled, as a subheading or a footnote has."""
    filled = [index for index, cell in enumerate(row.cells) if cell]
    first = next((index for index, column in enumerate(columns) if column.heading), 0)
    return row.cells[filled[0]] if len(filled) == 1 and filled[0] <= first else ""


def _is_on_the_map(game: Common, cell: str) -> bool:
    return bool((place := place_in(game, cell)) and game.board.holds(place))
