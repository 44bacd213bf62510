"""Counters from a pasted list: rows parted by tabs, bars, semicolons or commas, with or without a header."""

import csv
import re
from contextlib import suppress

from engine.core.errors import OrderError
from engine.games.freeform.gm.columns import is_header, read_header, under_header, with_pair_joined
from engine.games.freeform.gm.counters import enlist
from engine.games.freeform.gm.details import Details, read_details, units_pattern, value_of
from engine.games.freeform.keys import key_of
from engine.games.freeform.state import State
from engine.games.freeform.symbols import find_symbol
from engine.games.freeform.wording import find_owner, side_named

_NUMBERS = ("sight", "speed", "strength")
_LAYOUT = "A row is side, label, symbol, place, sight, notes, unless a header row names its columns."


def cells_of(line: str) -> list[str]:
    """A tab always parts cells. Otherwise the first mark does, since notes may hold the others."""
    line = re.sub(r"^([-•*]|\d+[.)]) +", "", line.strip("\ufeff "))
    mark = "\t" if "\t" in line else next(iter(re.findall(r"[|;,]", re.sub(r'"[^"]*"', "", line))), ",")
    line = line.removeprefix("|").removesuffix("|") if mark == "|" else line
    return [cell.strip() for cell in next(csv.reader([line], delimiter=mark, skipinitialspace=True), [])]


def has_side_and_number(state: State, cells: list[str]) -> bool:
    return any(find_owner(state, cell) for cell in cells) and any(cell[-1:].isdigit() for cell in cells)


def read_row(state: State, line: str) -> str:
    cells = cells_of(line)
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
        if _is_place(state, "".join(joined[index : index + 1])):
            before, after = [cell for cell in joined[:index] if cell] or [*joined[1:2]], joined[max(index, 1) + 1 :]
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
        if not key_of(cell):
            del numbers[: not notes]
        elif numbers and _is_amount(state, cell) and (not notes or "sight" in numbers):
            key = numbers.pop(0)
            details[key] = value_of(state, key, cell)
        elif not notes and "symbol" not in details and find_symbol(cell):
            details["symbol"] = cell
        elif not _is_detail(state, cell, details):
            notes.append(cell)
    return details | {"notes": ", ".join(notes)} if notes else details


def _is_amount(state: State, cell: str) -> bool:
    return re.fullmatch(rf"(?i)[-+]?[\d.]+ ?({units_pattern(state)})?", cell) is not None


def _is_detail(state: State, cell: str, details: Details) -> bool:
    """Takes in a cell such as `speed 2`."""
    with suppress(OrderError):
        found = read_details(state, cell)
        if not found.keys() & {"side", "label"}:
            details |= found
            return True
    return False


def _is_place(state: State, cell: str) -> bool:
    try:
        state.board.parse(cell)
    except OrderError:
        return False
    return True
