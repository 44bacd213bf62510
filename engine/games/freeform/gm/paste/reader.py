"""Works through a GM's text, in which edits may be mixed with a pasted list. Each line that is left out is reported."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from difflib import get_close_matches

from engine.core.commands.words import MAX_ORDERS, fold, key_of
from engine.core.errors import OrderError
from engine.games.freeform.gm.forces import enlist
from engine.games.freeform.gm.paste.cells import LONGEST_ROW, MOST_CELL_LINES, Row, cells_of, is_counter, row_of
from engine.games.freeform.gm.paste.columns import by_columns, fits_header
from engine.games.freeform.gm.paste.header import Column, described, is_header, is_whole_header, read_header
from engine.games.freeform.gm.paste.rows import by_content
from engine.games.freeform.gm.paste.skipping import is_ruling, is_title, is_total, lone_cell
from engine.games.freeform.model.state import State
from engine.games.freeform.model.symbols import PLAIN, find_symbol, symbol_suiting
from engine.games.freeform.model.text import find_owner

MOST_CELLS = 20_000


class Reader:
    """One serves for one paste, and remembers its header and the side of its last row."""

    def __init__(self, state: State, apply: Callable[[str], str], verbs: Collection[str]) -> None:
        """`apply` carries out one edit, and refuses any other line."""
        self._state, self._apply, self._verbs = state, apply, verbs
        self._columns: list[Column] = []
        self._separator = self._side = ""
        self._changes = 0

    def read(self, texts: Sequence[str]) -> list[str]:
        lines = [line for text in texts for line in self._lines(text.replace("\ufeff", ""))]
        if (count := sum(not is_ruling(line) for line in lines)) > MAX_ORDERS:
            raise OrderError(f"That is {count} edits; the limit is {MAX_ORDERS} at a time.")
        if sum(line.count(mark) for line in lines for mark in (*"\t,;|", "  ")) > MOST_CELLS:
            raise OrderError(f"A paste may have {MOST_CELLS:,} cells. Paste it in parts.")
        done = list(self._each(lines))
        if not self._changes:
            raise OrderError("That holds no edit, and no row with a counter in it.")
        return done

    def _lines(self, text: str) -> list[str]:
        """In a text of one line, semicolons separate edits, unless they separate the cells of one row."""
        lines = text.splitlines()
        if (longest := max(map(len, lines), default=0)) > (LONGEST_ROW if text.strip().splitlines()[1:] else 100_000):
            raise OrderError(f"A line may have {LONGEST_ROW} characters; one has {longest}.")
        if text.strip().splitlines()[1:]:
            return lines
        parts = text.strip("\r\n").split(";")
        whole = sum(
            self._is_edit(part) or is_counter(self._state, cells_of(self._state, part)) for part in parts[:1000]
        )
        if (
            len(text) > LONGEST_ROW
            or self._is_edit(text)
            or whole > 1
            or not is_counter(self._state, cells_of(self._state, text))
        ):
            return [part.strip(" ") for part in parts]
        return [text.strip("\r\n")]

    def _is_edit(self, line: str) -> bool:
        """It may be a mistyped one, which must be refused and not passed over as a title."""
        word, *rest = fold(re.sub(r"^\s*[-•*] +", "", line[:40])).split() or [""]
        if rest[:1] == ["of"] or (word == "army" and ":" not in line):  # A title, such as “Order of battle”.
            return False
        if word in self._verbs:
            return True
        is_slip = rest and word.isalpha() and get_close_matches(word, self._verbs, 1, 0.75)
        return bool(is_slip) and "\t" not in line and not is_counter(self._state, cells_of(self._state, line))

    def _each(self, lines: list[str]) -> Iterator[str]:
        at = 0
        while at < len(lines):
            line, height = lines[at], 1
            if is_ruling(line):
                pass
            elif self._is_for_a_verb(line) and not is_title(self._state, lines, at, self._is_edit):
                self._changes += 1
                yield self._apply(line.strip())
            else:
                try:
                    row = row_of(self._state, lines[at : at + MOST_CELL_LINES], self._separator)
                    yield self._row(row, is_title(self._state, lines, at, self._is_edit))
                except OrderError as error:
                    shown = error.about(" ".join(line.split()))
                    raise OrderError(f"Row {at + 1}, {shown}") if lines[1:] else shown from None
                height = row.height
            at += height

    def _is_for_a_verb(self, line: str) -> bool:
        """A row may begin with a label such as Secret Police, and a header with Notes."""
        if len(line) > LONGEST_ROW:
            return True
        state, cells = self._state, cells_of(self._state, line, self._separator)
        if is_whole_header(state, cells_of(state, line)) or (
            self._columns and fits_header(state, self._columns, cells)
        ):
            return False
        cells = cells_of(state, line)
        is_prose = len(cells) < 3 and not (self._columns or '"' in line or is_header(state, cells))
        return self._is_edit(line) or (is_prose and not find_owner(state, line))

    def _row(self, row: Row, is_a_title: bool) -> str:
        state, lone = self._state, lone_cell(row, self._columns)
        if lone and (side := find_owner(state, re.sub(r"(?i)\W+(army|forces?|side|units)\W*$", "", lone))):
            self._side = side
            return f"Rows with no side are now for {state.side_name(side)}."
        if lone or is_a_title or is_total(state, row, self._columns):
            self._side = ""
            return f"Passed over “{' '.join(filter(None, row.cells))[:60]}”, which is not a counter."
        if is_header(state, row.cells) and not (self._columns and fits_header(state, self._columns, row.cells)):
            self._columns, self._separator = read_header(state, row.cells), row.separator
            return described(self._columns)
        return self._counter(row)

    def _counter(self, row: Row) -> str:
        state, columns, remark = self._state, self._columns, ""
        details = by_columns(state, columns, row, self._side) if columns else by_content(state, row, self._side)
        if key_of(kind := details.get("symbol", "")) and not find_symbol(kind) and symbol_suiting(kind) == PLAIN:
            details |= {
                "symbol": PLAIN,
                "gm_notes": ", ".join(filter(None, (details.get("gm_notes"), f"Type: {kind}"))),
            }
            remark = f" There is no symbol for “{kind[:40]}”, so it has the plain one."
        self._side, self._changes = details["side"], self._changes + 1
        return enlist(state, details) + remark
