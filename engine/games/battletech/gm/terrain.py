"""The edit `terrain`."""

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.battletech.gm.consistency import call_off_rams, hideout_of, require_hideout
from engine.games.battletech.model import river
from engine.games.battletech.model.board import Board, Cell, Ground, label
from engine.games.battletech.model.state import State
from engine.geometry.hexes import Hex

MOST_LEVELS = 20
"""Above or below level 0, or of water."""
KINDS = {
    "clear": Cell(),
    "rough": Cell(ground=Ground.ROUGH),
    "rubble": Cell(ground=Ground.RUBBLE),
    "paved": Cell(ground=Ground.PAVED),
    "building": Cell(ground=Ground.BLOCKED),
    "light woods": Cell(woods=1),
    "heavy woods": Cell(woods=2),
    "water": river.FLOOD,
}
SYNONYMS = {
    "light woods": ("woods", "forest"),
    "heavy woods": ("heavy forest",),
    "paved": ("road",),
    "building": ("blocked",),
}


def terrain(state: State, hexes: tuple[Hex, ...], kind: str = "", depth: int = 0, level: int | None = None) -> str:
    """Either the kind of ground or its level may be left as it is."""
    ground = replace(river.FLOOD, depth=depth) if depth else KINDS.get(kind)
    require_hideout(state)
    cells = dict(state.board.unsounded.cells)
    for place in hexes:
        cells[place] = replace(ground or cells[place], level=cells[place].level if level is None else level)
        _make_way(state, place, cells[place])
    grid = state.board.grid
    rows = (" ".join(cells[x, y].code for x in range(1, grid.columns + 1)) for y in range(1, grid.rows + 1))
    changed = {place for place in hexes if cells[place] != river.FLOOD}
    state.board = Board(tuple(rows), tuple(each for each in state.board.soundings if each[0] not in changed))
    for orders in state.secrets.values():
        orders.soundings = tuple(each for each in orders.soundings if each[0] not in changed)
    done = f"{listed(map(label, hexes))}: {', '.join(dict.fromkeys(_describe(cells[place]) for place in hexes))}."
    is_river = river.depths(state, state.east_bank).keys() & hexes
    return done + (" The river still runs under that; `river` moves it." if is_river else "")


def _make_way(state: State, place: Hex, cell: Cell) -> None:
    if place == hideout_of(state):
        raise OrderError(f"The ambusher hides in {label(place)}, which must stay river bank. `move` it first.")
    if holder := state.holder(place):
        if cell.ground is Ground.BLOCKED:
            raise OrderError(f"{holder.name} is in {label(place)}, and cannot stand in a building. `move` it first.")
        call_off_rams(state, holder)


def _describe(cell: Cell) -> str:
    name = next((name for name, kind in KINDS.items() if kind == replace(cell, level=0)), "the same ground")
    return f"{f'water of depth {cell.depth}' if cell.water else name} on level {cell.level}"
