"""Reads a pasted row that has no header, by what its cells hold."""

import re

from engine.core.errors import OrderError
from engine.games.freeform.gm.forces import Details
from engine.games.freeform.gm.notes import read_notes, split_at_notes
from engine.games.freeform.gm.paste.cells import Row, place_in, with_pair_joined
from engine.games.freeform.gm.paste.values import is_blank, value_of
from engine.games.freeform.model.ground.units import cells_per
from engine.games.freeform.model.state import State
from engine.games.freeform.model.symbols import find_symbol
from engine.games.freeform.model.text import find_owner, side_named

_NUMBERS = ("sight", "speed", "strength")
_DETAIL = re.compile(
    r"(?i)\b(?:(?:sight(?: range)?|speed|strength)[\s:=]+(none|[\d.,]*\d(?: ?(?:hex(?:es)?|squares?|km|miles?|m))?)"
    r"|facing[\s:=]+((?:north|south)?[ -]?(?:east|west)|north|south|[nsew]{1,2})|(?:symbol|id)[\s:=]+([\w-]+)"
    r"|hidden|public)\b"
)
_LAYOUT = "A row is side, label, symbol, place, sight, notes, unless a header row names its columns."


def by_content(state: State, row: Row, side_above: str) -> Details:
    """The side and the place are known by sight. Names come before the place, and numbers and notes after it."""
    side, cells = _side(state, row.cells, side_above)
    for index in (*range(1, len(cells)), 0):
        joined = with_pair_joined(state, cells, index)
        if place_in(state, "".join(joined[index : index + 1])):
            before, after = [cell for cell in joined[:index] if cell] or [*joined[1:2]], joined[max(index, 1) + 1 :]
            _refuse_second_place(state, joined[index], after)
            return {"side": side, "at": joined[index]} | _trimmings(state, after, _names(before), row.separator)
    raise OrderError(f"That row has no place. Places run {state.board.extent}. {_LAYOUT}")


def _side(state: State, cells: list[str], above: str) -> tuple[str, list[str]]:
    """And the other cells. An empty first cell is the side above, as merged cells paste."""
    for index, cell in enumerate(cells):
        if side := find_owner(state, cell):
            return side, cells[:index] + cells[index + 1 :]
        if above and not cells[0] and place_in(state, cell):
            break
    try:
        return (above if above and not cells[0] else side_named(state, cells[0])), cells[1:]
    except OrderError as error:
        raise OrderError(f"{error} {_LAYOUT}") from None


def _names(cells: list[str]) -> Details:
    if not 1 <= len(cells) <= 3 or (cells[1:] and cells[-1].isdigit()):
        raise OrderError(_LAYOUT)
    if len(cells) == 3 and len(cells[0]) > len(cells[1]) and not find_symbol(cells[1]):
        return dict(zip(("label", "id", "symbol"), cells, strict=True))
    if len(cells) == 2 and find_symbol(cells[0]) and not find_symbol(cells[1]) and _reads_as_label(cells):
        return {"symbol": cells[0], "label": cells[1]}
    return dict(zip(("id", "label", "symbol") if len(cells) == 3 else ("label", "symbol"), cells, strict=False))


def _reads_as_label(cells: list[str]) -> bool:
    """`infantry, 1st Foot` is a symbol and a label, but `Rifles, Skirmishers` is a label and an unknown type."""
    return find_symbol(cells[0]) == cells[0].lower() or cells[0].islower() or any(map(str.isdigit, cells[1]))


def _trimmings(state: State, cells: list[str], details: Details, separator: str) -> Details:
    """Bare numbers are the sight, speed and strength in turn. Once the notes begin, only a missing sight is taken."""
    numbers, notes = list(_NUMBERS), list[str]()
    for cell in cells:
        if is_blank(cell):
            del numbers[: not notes]
        elif numbers and _is_amount(state, cell) and (not notes or "sight" in numbers):
            key = numbers.pop(0)
            details[key] = _plausible(state, key, value_of(state, key, cell, separator))
        elif not notes and not details.keys() & {"symbol", "sight"} and find_symbol(cell):
            details["symbol"] = cell
        elif text := _less_details(state, cell, details):
            notes.append(text)
    return details | read_notes(", ".join(("notes:", *notes)))


def _plausible(state: State, key: str, amount: float) -> float:
    if key != "strength" and amount > max(state.board.corners[1]):
        raise OrderError(
            f"With no header, {amount:g} there is a {key}, which is more than the whole map. "
            f"Add a header row that names the columns, or write `strength {amount:g}` or `{key} {amount:g}`."
        )
    return amount


def _is_amount(state: State, cell: str) -> bool:
    found = re.fullmatch(r"[-+]?[\d.][\d.,]*\s*([^\W\d_]*)", cell)
    return bool(found and any(map(str.isdigit, cell)) and cells_per(state, found[1]))


def _less_details(state: State, cell: str, details: Details) -> str:
    """Takes in what a cell such as `speed 2` begins with, and returns the text that is left."""
    head, notes = split_at_notes(cell)
    if not head.strip() or _DETAIL.sub("", head).strip(" ,."):
        return cell
    for found in _DETAIL.finditer(head):
        key = found[0].replace(":", " ").replace("=", " ").split()[0].lower()
        details[key] = value_of(state, key, next(filter(None, found.groups()), "yes"), ",")
    return notes


def _refuse_second_place(state: State, place: str, cells: list[str]) -> None:
    """An id or a name such as B2 looks like a place. After the sight, such a cell can only be a number or a note."""
    is_past_sight = has_side = False
    for cell in cells:
        if (other := place_in(state, cell)) and state.board.holds(other):
            if has_side:
                raise OrderError("That holds two counters. Put each on a line of its own, in the form of `/gm edit`.")
            if not is_past_sight:
                raise OrderError(
                    f"Either {place} or {cell} could be the place. Add a header row that names the columns."
                )
        is_past_sight |= _is_amount(state, cell) or cell[:1].isdigit()
        has_side |= any(find_owner(state, text) for text in (cell, *cell.split()[-1:]))
