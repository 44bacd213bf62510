"""A pasted list's header, and the rows under it."""

from engine.core.errors import OrderError
from engine.core.prose import did_you_mean, listed
from engine.core.words import is_number
from engine.games.freeform.cells import Cells
from engine.games.freeform.gm.details import Details, value_of
from engine.games.freeform.keys import key_of
from engine.games.freeform.state import State
from engine.games.freeform.wording import find_owner

HEADINGS = {
    "side": "owner team faction army force",
    "label": "name unit counter unitname",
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


def is_header(state: State, cells: list[str]) -> bool:
    return sum(key_of(cell) in _COLUMNS for cell in cells) >= 2 and not any(find_owner(state, cell) for cell in cells)


def read_header(state: State, cells: list[str]) -> str:
    """A column that means nothing here is kept for the GM, unless it looks like a slip."""
    columns = [_COLUMNS.get(key_of(cell), cell) for cell in cells]
    known = [column for column in columns if column in HEADINGS]
    others = [column for column in columns if column and column not in HEADINGS]
    for other in others:
        if hint := did_you_mean(other, HEADINGS.keys() - {*known}):
            raise OrderError(f"There is no column called “{other[:40]}”.{hint}")
    if twice := next((column for column in known if known.count(column) > 1), None):
        raise OrderError(f"Two columns both give `{twice}`.")
    if not ({"side", "label"} <= {*known} and ("at" in known or {"x", "y"} <= {*known})):
        raise OrderError("A header needs columns for the side, the label and the place.")
    state.header[:] = columns
    return f"Columns: {', '.join(known)}." + f" Your own notes will hold {listed(others)}." * bool(others)


def under_header(state: State, cells: list[str]) -> Details:
    header, last = state.header, len(state.header) - 1
    if "at" in header:
        cells = with_pair_joined(state, cells, header.index("at"))
    if header[last] in ("notes", "gm_notes"):
        cells = [*cells[:last], ", ".join(filter(None, cells[last:]))]
    if any(cells[last + 1 :]):
        raise OrderError(f"That row has {len(cells)} cells, but the header has {len(header)}.")
    row = {column: cell for column, cell in zip(header, cells, strict=False) if column and cell}
    if "side" not in row:
        raise OrderError("That row has no side. Write `neutral` for none.")
    pair = f"{row.pop('x', '')} {row.pop('y', '')}"
    extras = [row.get("gm_notes", ""), *(f"{key}: {cell}" for key, cell in row.items() if key not in HEADINGS)]
    details = {key: value_of(state, key, cell) for key, cell in row.items() if key in HEADINGS}
    return {"label": "", "at": pair} | details | {"gm_notes": ", ".join(filter(None, extras))}


def with_pair_joined(state: State, cells: list[str], index: int) -> list[str]:
    """Where there is no grid, the comma in a place may have parted it."""
    pair = cells[index : index + 2]
    if not isinstance(state.board, Cells) and len(pair) == 2 and all(is_number(cell.strip("()")) for cell in pair):
        return [*cells[:index], ",".join(pair), *cells[index + 2 :]]
    return cells
