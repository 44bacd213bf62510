"""Counters from a pasted list: rows parted by tabs, bars, semicolons or commas, with or without a header."""

import csv
import re
from contextlib import suppress

from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.games.freeform.gm.details import Details, amount_pattern, read_details, value_of
from engine.games.freeform.gm.forces import enlist
from engine.games.freeform.gm.notes import read_notes, split_at_notes
from engine.games.freeform.gm.paste.columns import is_header, place_in, read_header, under_header, with_pair_joined
from engine.games.freeform.model.state import State
from engine.games.freeform.model.symbols import find_symbol
from engine.games.freeform.model.text import find_owner, side_named

_NUMBERS = ("sight", "speed", "strength")
_SMART_QUOTES = re.compile(r"(^|[,;|\t] *)“([^“”]*)”(?= *(?:[,;|\t]|$))")
_OPEN_QUOTE = re.compile(r'(^|[,;|\t] *)"[^"]*$')
_THOUSANDS = re.compile(r"(?<![\w.])(\d{1,3}),(?=\d{3}(?!\d))")
_KEPT_COMMA = "\ue000"
_LAYOUT = "A row is side, label, symbol, place, sight, notes, unless a header row names its columns."


def cells_of(state: State, line: str) -> list[str]:
    """A tab always parts cells. Else the first mark that sets a side apart does, since text may hold the others."""
    line = _SMART_QUOTES.sub(r'\1"\2"', re.sub(r"^([-•*]|\d+[.)]) +", "", line.strip("\ufeff ")))
    marks = "\t" if "\t" in line else dict.fromkeys(re.findall(r"[|;,]", re.sub(r'"[^"]*"', "", line))) or ","
    ways = [_parted(line, mark) for mark in marks]
    return next((cells for cells in ways if any(find_owner(state, cell) for cell in cells)), ways[0])


def _parted(line: str, mark: str) -> list[str]:
    line = line.removeprefix("|").removesuffix("|") if mark == "|" else line
    if mark == "," and re.match(r"[^,]*, ", line):  # Where a space follows each cell's comma, 1,200 is a number.
        line = _THOUSANDS.sub(rf"\1{_KEPT_COMMA}", line)
    cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True), [""])
    return [cell.replace(_KEPT_COMMA, ",").strip() for cell in cells]


def has_side_and_number(state: State, cells: list[str]) -> bool:
    return any(find_owner(state, cell) for cell in cells) and any(cell[-1:].isdigit() for cell in cells)


def read_row(state: State, line: str) -> str:
    cells = cells_of(state, line)
    if line.count('"') % 2 and _OPEN_QUOTE.search(line):
        raise OrderError("A cell opens with a quotation mark and never closes. Take any line break out of that cell.")
    if not any(map(key_of, cells)):
        return "Passed over a line with nothing on it."
    if is_header(state, cells):
        return read_header(state, cells)
    return enlist(state, under_header(state, cells) if state.header else _by_content(state, cells))


def _by_content(state: State, cells: list[str]) -> Details:
    """The side and the place are known by sight. Names come before the place, and numbers and notes after it."""
    side = next((cell for cell in cells if find_owner(state, cell)), None) or side_named(state, cells[0])
    cells.remove(side)
    for index in (*range(1, len(cells)), 0):
        joined = with_pair_joined(state, cells, index)
        if place_in(state, "".join(joined[index : index + 1])):
            before, after = [cell for cell in joined[:index] if cell] or [*joined[1:2]], joined[max(index, 1) + 1 :]
            _refuse_second_place(state, joined[index], after)
            return {"side": side, "at": joined[index]} | _trimmings(state, after, _names(before))
    raise OrderError(f"That row has no place. Places run {state.board.extent}. {_LAYOUT}")


def _names(cells: list[str]) -> Details:
    if not 1 <= len(cells) <= 3:
        raise OrderError(_LAYOUT)
    if len(cells) == 3 and len(cells[0]) > len(cells[1]) and not find_symbol(cells[1]):
        return dict(zip(("label", "id", "symbol"), cells, strict=True))
    if len(cells) == 2 and find_symbol(cells[0]) and not find_symbol(cells[1]):
        return {"symbol": cells[0], "label": cells[1]}
    return dict(zip(("id", "label", "symbol") if len(cells) == 3 else ("label", "symbol"), cells, strict=False))


def _trimmings(state: State, cells: list[str], details: Details) -> Details:
    """Bare numbers are the sight, speed and strength in turn. Once the notes begin, only a missing sight is taken."""
    numbers, notes = list(_NUMBERS), list[str]()
    for cell in cells:
        if _is_blank(cell):
            del numbers[: not notes]
        elif numbers and _is_amount(state, cell) and (not notes or "sight" in numbers):
            key = numbers.pop(0)
            details[key] = value_of(state, key, cell)
        elif not notes and not details.keys() & {"symbol", "sight"} and find_symbol(cell):
            details["symbol"] = cell
        elif text := _less_details(state, cell, details):
            notes.append(text)
    return details | read_notes(", ".join(("notes:", *notes)))


def _is_blank(cell: str) -> bool:
    return not cell.strip("-–—: ")


def _is_amount(state: State, cell: str) -> bool:
    return re.fullmatch(amount_pattern(state), cell, re.IGNORECASE) is not None


def _less_details(state: State, cell: str, details: Details) -> str:
    """Takes in what a cell such as `speed 2` begins with, and returns the text that is left."""
    head, notes = split_at_notes(cell)
    with suppress(OrderError):
        found = read_details(state, head)
        if found and not found.keys() & {"side", "label"}:
            details |= found
            return notes
    return cell


def _refuse_second_place(state: State, place: str, cells: list[str]) -> None:
    """An id or a name such as B2 looks like a place. After the sight, such a cell can only be a number or a note."""
    for cell in cells:
        if (other := place_in(state, cell)) and state.board.holds(other):
            raise OrderError(f"Either {place} or {cell} could be the place. Add a header row that names the columns.")
        if _is_amount(state, cell):
            return
