"""Counters from a pasted list: rows parted by tabs, bars, semicolons or commas, with or without a header."""

import csv
import re
from contextlib import suppress

from engine.core.errors import OrderError
from engine.core.prose import did_you_mean
from engine.core.words import is_number
from engine.games.freeform.boards import Cells
from engine.games.freeform.gm.counters import enlist
from engine.games.freeform.gm.details import Details, read_details, value_of
from engine.games.freeform.state import NEUTRAL, State
from engine.games.freeform.symbols import find_symbol
from engine.games.freeform.wording import find_owner, key_of, side_named

HEADINGS = {
    "side": "owner team faction army force",
    "label": "name unit counter",
    "id": "code",
    "symbol": "type kind icon",
    "at": "place position pos location hex square cell",
    "x": "",
    "y": "",
    "sight": "sightrange range vision",
    "speed": "move movement",
    "strength": "str steps",
    "facing": "heading",
    "notes": "note comment comments",
    "gm_notes": "gmnote gm secret secrets",
    "hidden": "",
    "public": "",
}
_COLUMNS = {key_of(word): key for key, others in HEADINGS.items() for word in (key, *others.split())}
_NUMBERS = ("sight", "speed", "strength")
_LAYOUT = "A row is side, label, symbol, place, sight, notes, unless a header row names its columns."


def cells_of(line: str) -> list[str]:
    """A tab always parts cells. Otherwise the first mark does, since notes may hold the others."""
    line = re.sub(r"^([-•*]|\d+[.)]) +", "", line.strip("\ufeff "))
    mark = "\t" if "\t" in line else next(iter(re.findall(r"[|;,]", re.sub(r'"[^"]*"', "", line))), ",")
    line = line.removeprefix("|").removesuffix("|") if mark == "|" else line
    return [cell.strip() for cell in next(csv.reader([line], delimiter=mark, skipinitialspace=True), [])]


def read_row(state: State, line: str) -> str:
    cells = cells_of(line)
    if not any(map(key_of, cells)):
        return "Passed over a line with nothing on it."
    if sum(key_of(cell) in _COLUMNS for cell in cells) >= 2 and not any(find_owner(state, cell) for cell in cells):
        with suppress(_NoHeaderError):
            return _read_header(state, cells)
    return enlist(state, _under_header(state, cells) if state.header else _by_content(state, cells))


class _NoHeaderError(Exception):
    """The row holds a number, so it is a counter that happens to be called as a column is."""


def _read_header(state: State, cells: list[str]) -> str:
    if any(cell[-1:].isdigit() for cell in cells):
        raise _NoHeaderError
    if unknown := next((cell for cell in cells if cell and key_of(cell) not in _COLUMNS), None):
        hint = did_you_mean(unknown, _COLUMNS) or f" The columns are {', '.join(HEADINGS)}."
        raise OrderError(f"There is no column called “{unknown[:40]}”.{hint}")
    columns = [_COLUMNS.get(key_of(cell), "") for cell in cells]
    named = [column for column in columns if column]
    if twice := next((column for column in named if named.count(column) > 1), None):
        raise OrderError(f"Two columns both give the {twice}.")
    if not ({"side", "label"} <= {*named} and ("at" in named or {"x", "y"} <= {*named})):
        raise OrderError("A list needs columns for the side, the label and the place.")
    state.header[:] = columns
    return f"Columns: {', '.join(named)}."


def _under_header(state: State, cells: list[str]) -> Details:
    header = state.header
    if "at" in header and not isinstance(state.board, Cells):
        cells = _with_pair_joined(cells, header.index("at"))
    last = len(header) - 1
    if header[last].endswith("notes"):
        cells = [*cells[:last], ", ".join(filter(None, cells[last:]))]
    if any(cells[last + 1 :]):
        raise OrderError(f"That row has {len(cells)} cells, but the header has {len(header)}.")
    row = {column: cell for column, cell in zip(header, cells, strict=False) if column and cell}
    place = row.pop("at", None) or f"{row.get('x', '')} {row.get('y', '')}"
    details = {key: value_of(state, key, cell) for key, cell in row.items() if key not in ("x", "y")}
    return {"side": NEUTRAL, "label": "", "at": place} | details


def _by_content(state: State, cells: list[str]) -> Details:
    """The side and the place are known by sight. Names come before the place, and numbers and notes after it."""
    side = next((cell for cell in cells if find_owner(state, cell)), None) or side_named(state, cells[0])
    cells.remove(side)
    for index in (*range(1, len(cells)), 0):
        joined = cells if isinstance(state.board, Cells) else _with_pair_joined(cells, index)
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
    numbers, notes = list(_NUMBERS), list[str]()
    for cell in cells:
        if numbers and (re.fullmatch(r"[\d.]+ ?\w*", cell) if not notes else is_number(cell) and "sight" in numbers):
            with suppress(OrderError):
                details[numbers[0]] = value_of(state, numbers[0], cell)
                numbers.pop(0)
                continue
        if not notes and "symbol" not in details and find_symbol(cell):
            details["symbol"] = cell
        elif cell and not _is_detail(state, cell, details):
            notes.append(cell)
        elif not cell and not notes:
            del numbers[:1]
    return details | {"notes": ", ".join(notes)} if notes else details


def _is_detail(state: State, cell: str, details: Details) -> bool:
    """Takes in a cell such as `speed 2`."""
    with suppress(OrderError):
        found = read_details(state, cell)
        if not found.keys() & {"side", "label"}:
            details |= found
            return True
    return False


def _with_pair_joined(cells: list[str], index: int) -> list[str]:
    """Where there is no grid, the comma in a place may have parted it."""
    pair = cells[index : index + 2]
    if len(pair) == 2 and all(is_number(cell.strip("()")) for cell in pair):
        return [*cells[:index], ",".join(pair), *cells[index + 2 :]]
    return cells


def _is_place(state: State, cell: str) -> bool:
    try:
        state.board.parse(cell)
    except OrderError:
        return False
    return True
