"""A pasted list's header, and the rows under it."""

from engine.core.commands.words import is_number, key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean, listed
from engine.games.freeform.gm.details import Details, value_of
from engine.games.freeform.model.boards import Place
from engine.games.freeform.model.cells import Cells
from engine.games.freeform.model.state import State
from engine.games.freeform.model.text import find_owner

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


def fits_header(state: State, cells: list[str]) -> bool:
    row = dict(zip(state.header, _lined_up(state, cells), strict=False)) if state.header else {}
    return bool(find_owner(state, row.get("side", "")) and place_in(state, row.get("at") or _pair(row)))


def under_header(state: State, cells: list[str]) -> Details:
    header, last, cells = state.header, len(state.header) - 1, _lined_up(state, cells)
    # A spare cell could as well be the end of one that is for the GM, which must not run into the owner's notes.
    has_secrets = any(column == "gm_notes" or column not in HEADINGS for column in header[:last] if column)
    if header[last] == "gm_notes" or (header[last] == "notes" and not has_secrets):
        cells = [*cells[:last], ", ".join(filter(None, cells[last:]))]
    if any(cells[last + 1 :]):
        raise OrderError(
            f"That row has {len(cells)} cells, but the header has {len(header)}. "
            "Put quotation marks round any cell with a comma in it."
        )
    row = {column: cell for column, cell in zip(header, cells, strict=False) if column and cell}
    if "side" not in row:
        raise OrderError("That row has no side. Write `neutral` for none.")
    if ("x" in row) != ("y" in row):
        raise OrderError("That row needs both its x and its y.")
    pair, row = _pair(row), {column: cell for column, cell in row.items() if column not in ("x", "y")}
    extras = [row.get("gm_notes", ""), *(f"{key}: {cell}" for key, cell in row.items() if key not in HEADINGS)]
    details = {key: value_of(state, key, cell) for key, cell in row.items() if key in HEADINGS}
    return {"label": "", "at": pair} | details | {"gm_notes": ", ".join(filter(None, extras))}


def _pair(row: dict[str, str]) -> str:
    return f"{row.get('x', '')} {row.get('y', '')}"


def _lined_up(state: State, cells: list[str]) -> list[str]:
    """Empty cells at the start of a row with tabs are lost with its spaces, and the side shows how many."""
    header = state.header
    sides = [index for index, cell in enumerate(cells[: header.index("side") + 1]) if find_owner(state, cell)]
    cells = [""] * (header.index("side") - sides[-1]) + cells if sides else cells
    return with_pair_joined(state, cells, header.index("at")) if "at" in header else cells


def place_in(state: State, cell: str) -> Place | None:
    try:
        return state.board.parse(cell)
    except OrderError:
        return None


def with_pair_joined(state: State, cells: list[str], index: int) -> list[str]:
    """Where there is no grid, the comma in a place may have parted it."""
    pair = cells[index : index + 2]
    if not isinstance(state.board, Cells) and len(pair) == 2 and all(is_number(cell.strip("()")) for cell in pair):
        return [*cells[:index], ",".join(pair), *cells[index + 2 :]]
    return cells
