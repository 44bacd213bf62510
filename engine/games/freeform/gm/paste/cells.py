"""Splits pasted lines into cells. The `csv` module does the reading, once the separator is known."""

import csv
import re
from collections.abc import Sequence

from msgspec import Struct

from engine.core.errors import OrderError
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.ground.cells import Cells
from engine.games.freeform.model.text import find_owner

LONGEST_ROW = 2500
"""In characters."""
MOST_CELL_LINES = 30
GAP = " "
"""The separator of columns that are lined up with spaces. A chat box also turns a tab into four of them."""

_SMART_QUOTES = re.compile(r"(^|[,;|\t] *)“([^“”]*)”(?= *(?:[,;|\t]|$))")
_THOUSANDS = re.compile(r"(?<![\w.])(\d{1,3}),(?=\d{3}(?!\d))")
_KEPT_COMMA = "\ue000"


class Row(Struct, frozen=True):
    cells: list[str]
    separator: str
    height: int = 1
    """The lines that it takes."""


def row_of(game: Common, lines: Sequence[str], usual: str = "") -> Row:
    """The row that these lines begin with. `usual` is its header's separator."""
    separator = _separator(game, lines[0], usual)
    # A line of our own goes last, so that a quotation that never closes shows by running into it.
    source = (f"{_prepared(line, separator)}\n" for line in (*lines, ""))
    reader = csv.reader(source, delimiter="\t" if separator == GAP else separator, skipinitialspace=True)
    cells = [cell.replace(_KEPT_COMMA, ",").strip() for cell in next(reader)] or [""]
    taken = lines[: reader.line_num]
    if reader.line_num > len(lines) or (
        taken[1:] and sum(is_counter(game, cells_of(game, each)) for each in taken) > 1
    ):
        raise OrderError("A cell opens with a quotation mark and does not close before the next row.")
    return Row([re.sub(r"^\*\*(.+)\*\*$", r"\1", cell) for cell in cells], separator, reader.line_num)


def cells_of(game: Common, line: str, separator: str = "") -> list[str]:
    """Of one line by itself, to tell what kind of line it is."""
    separator = separator or _separator(game, line, "")
    return [cell.strip(' "') for cell in _prepared(line, separator).split("\t" if separator == GAP else separator)]


def is_counter(game: Common, cells: list[str]) -> bool:
    """Whether they hold a side and what may be a place."""
    has_place = any(cell[-1:].isdigit() or place_in(game, cell) for cell in cells)
    return len(cells) > 2 and has_place and any(find_owner(game, cell) for cell in cells)


def place_in(game: Common, cell: str) -> Place | None:
    try:
        return game.board.parse(cell) if any(map(str.isdigit, cell)) else None
    except OrderError:
        return None


def with_pair_joined(game: Common, cells: list[str], index: int) -> list[str]:
    """Where there is no grid, the comma in a place may have split it."""
    pair = cells[index : index + 2]
    is_pair = len(pair) == 2 and all(re.fullmatch(r"\(?-?\d+(\.\d+)?\)?", cell) for cell in pair)
    if is_pair and not isinstance(game.board, Cells):
        return [*cells[:index], ",".join(pair), *cells[index + 2 :]]
    return cells


def _separator(game: Common, line: str, usual: str) -> str:
    """A tab always separates cells. Else the first mark that sets a side apart does, since text may hold the others."""
    unquoted = re.sub(r'(^|[,;|\t] *)"[^"]*"(?=[,;|\t]|$)', r"\1…", line)
    if "\t" in unquoted.strip() or ("\t" in unquoted and (usual == "\t" or not re.search("[|;,]", line))):
        return "\t"
    marks = list(dict.fromkeys(re.findall(r"[|;,]", unquoted)))
    if "  " in line.strip():
        marks.append(GAP)
    marks.sort(key=lambda mark: mark != usual)
    with_side = (mark for mark in marks if any(find_owner(game, cell) for cell in cells_of(game, line, mark)))
    return next(with_side, marks[0] if marks else usual or ",")


def _prepared(line: str, separator: str) -> str:
    line = _SMART_QUOTES.sub(r'\1"\2"', line)
    if separator == GAP:
        is_tabbed = all(len(gap) % 4 == 0 for gap in re.findall(" {2,}", line))
        return re.sub(" {4}", "\t", line) if is_tabbed else re.sub(" {2,}", "\t", line.strip())
    if separator == "\t":
        return line
    line = re.sub(r"^([-•*]|\d+[.)]) +", "", line.strip())
    if separator == "," and re.match(r"[^,]*, ", line):  # Where a space follows each cell's comma, 1,200 is a number.
        return _THOUSANDS.sub(rf"\1{_KEPT_COMMA}", line)
    return line.removeprefix("|").removesuffix("|") if separator == "|" else line
