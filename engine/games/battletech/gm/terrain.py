"""The edit `terrain`."""

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.battletech.gm.consistency import all_mechs, call_off_rams, hideout_of, require_hideout
from engine.games.battletech.model import river
from engine.games.battletech.model.board import Board, ahead, label
from engine.games.battletech.model.state import State
from engine.games.battletech.model.terrain.cells import AUTOMATIC, BUILDINGS, Cell
from engine.games.battletech.model.terrain.codes import frozen_over, read_cell
from engine.games.battletech.model.terrain.structures import cf_of, described
from engine.geometry.hexes import Hex

MOST_LEVELS = 20
"""Above or below level 0, or of water."""
MOST_CF = 999
KINDS = {
    "clear": ".",
    "rough": "r",
    "rubble": "u",
    "light woods": "f",
    "heavy woods": "F",
    "ultra heavy woods": "ultra-woods",
    "light jungle": "jungle",
    "heavy jungle": "F+jungle",
    "water": "~1",
    "rapids": "~1+rapids",
    "torrent": "~1+torrent",
    "pavement": "pavement",
    "track": "p",
    "blocked": "x",
    "industry": "industry",
    "fuel tank": "tank",
    **{name: name for name in ("road", "bridge", "wall", "swamp", "mud", "sand", "snow", "tundra", "ice", "fields")},
    **{name.replace("-", " "): name for name in ("deep-snow", "ultra-rough", "ultra-rubble")},
    **{f"{build} building": f"{build}-building" for build in BUILDINGS},
}
"""Each with its code."""
SYNONYMS = {
    "light woods": ("woods", "forest"),
    "heavy woods": ("heavy forest",),
    "light jungle": ("jungle",),
    "pavement": ("paved",),
    "swamp": ("marsh", "bog"),
    "blocked": ("impassable",),
    "industry": ("heavy industry",),
    "medium building": ("building",),
}


def terrain(
    state: State,
    hexes: tuple[Hex, ...],
    kind: str = "",
    depth: int = 0,
    level: int | None = None,
    height: int | None = None,
    cf: int | None = None,
) -> str:
    """Whatever is not given is left as it is."""
    ground = replace(river.FLOOD, depth=depth) if depth else read_cell(KINDS[kind]) if kind else None
    require_hideout(state)
    cells, before = dict[Hex, Cell](), state.board.unsounded.cells
    for place in hexes:
        cell = replace(_laid(ground, before[place]), level=before[place].level if level is None else level)
        cells[place] = _rebuilt(cell, place, height, cf)
        _make_way(state, place, cells[place])
    changed = {place for place in hexes if cells[place] != river.FLOOD}
    kept = tuple(each for each in state.board.soundings if each[0] not in changed)
    state.board = Board(state.board.changed(_joining(before, cells) | cells).rows, kept)
    renewed = {label(place) for place in hexes if cf or cells[place].structure is not before[place].structure}
    state.wear = {name: lost for name, lost in state.wear.items() if name not in renewed}
    for orders in state.secrets.values():
        orders.soundings = tuple(each for each in orders.soundings if each[0] not in changed)
    done = f"{listed(map(label, hexes))}: {'; '.join(dict.fromkeys(_describe(state, place) for place in hexes))}."
    is_river = river.depths(state, state.east_bank).keys() & hexes
    return done + (" The river still runs under that; `river` moves it." if is_river else "")


def _laid(new: Cell | None, old: Cell) -> Cell:
    """A road or a bridge is laid over what is there, and ice freezes water. Anything else takes its place."""
    if new is None:
        return old
    if new.road is not None:
        return replace(old, road=new.road)
    if new.bridge:
        return replace(old, structure=new.bridge)
    return frozen_over(replace(old, features=new.features)) if new.is_icy and old.water else new


def _rebuilt(cell: Cell, place: Hex, height: int | None, cf: int | None) -> Cell:
    if height is None and cf is None:
        return cell
    if cell.industry and height and not (cell.structure or cf):
        return replace(cell, industry=height)
    if not (built := cell.structure):
        raise OrderError(f"{label(place)} has no building or bridge. Try `terrain {label(place)} building height 2`.")
    return replace(cell, structure=replace(built, height=built.height if height is None else height, cf=cf or built.cf))


def _joining(before: dict[Hex, Cell], cells: dict[Hex, Cell]) -> dict[Hex, Cell]:
    """The roads beside a new road or bridge, with exits to it."""
    joined: dict[Hex, Cell] = {}
    for place, cell in cells.items():
        for way in range(6) if AUTOMATIC in (cell.road, cell.bridge and cell.bridge.exits) else ():
            other = joined.get(near := ahead(place, way), before.get(near))
            if other and other.road is not None:
                joined[near] = replace(other, road=other.road | 1 << (way + 3) % 6)
    return joined


def _make_way(state: State, place: Hex, cell: Cell) -> None:
    if place == hideout_of(state):
        raise OrderError(f"The ambusher hides in {label(place)}, which must stay river bank. `move` it first.")
    if holder := state.holder(place):
        if cell.is_barred:
            raise OrderError(f"{holder.name} is in {label(place)}, and could not stand there. `move` it first.")
        call_off_rams(state, holder)
    for mech in (each for each in all_mechs(state).values() if each.at == place):
        mech.aloft = bool(cell.bridge or (mech.aloft and cell.building))
        mech.stuck = None if cell.layer(mech.aloft).bog is None else mech.stuck


def _describe(state: State, place: Hex) -> str:
    cell = state.board.unsounded.cells[place]
    return f"{described(replace(cell, level=0), cf_of(state, place))} on level {cell.level}"
