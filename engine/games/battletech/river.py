"""The hidden river: where it runs, and finding it by stepping in."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from engine.games.battletech.board import Board, Cell, ahead, label
from engine.games.battletech.clash import Clash
from engine.games.battletech.mech import Mech
from engine.games.battletech.state import State, Table
from engine.geometry.hexes import Hex

SHALLOWS, BANK, BOTTOM = 1, 2, 3
FLOOD = Cell(depth=SHALLOWS, water=True)
"""The river runs only under this ground, which is all that there is until a GM changes some."""


def course(table: Table, lair: Hex, bend: Callable[[], int]) -> list[int]:
    """The east bank's column in each row. `bend` gives -1, 0 or 1, and the rows beside the lair run straight."""
    grid = table.board.grid
    columns = [lair[0]] * grid.rows
    if table.battle.river_winds:
        for way, rows in ((-1, range(lair[1] - 3, -1, -1)), (1, range(lair[1] + 1, grid.rows))):
            for row in rows:
                columns[row] = max(1, min(grid.columns - 2, columns[row - way] + bend()))
    return columns


def depths(table: Table, east_bank: list[int]) -> dict[Hex, int]:
    ambush = table.battle.ambush
    return _depths(tuple(east_bank), ambush.river_width, table.board.rows) if ambush else {}


def charted(state: State) -> Board:
    return state.board.sounded(depths(state, state.east_bank))


def around(table: Table, lair: Hex) -> dict[Hex, int]:
    """The depths that follow from one hex of the east bank: all of a straight river, or else the hexes next to it."""
    straight = depths(table, [lair[0]] * table.board.grid.rows)
    if not table.battle.river_winds:
        return straight
    return {place: straight[place] for place in (lair, *(ahead(lair, way) for way in range(6))) if place in straight}


def depth_in(east_bank: Sequence[int], width: int, place: Hex) -> int:
    def is_bottom(column: int, row: int) -> bool:
        return 1 <= row <= len(east_bank) and 0 < east_bank[row - 1] - column <= width

    if is_bottom(*place):
        return BOTTOM
    return BANK if any(is_bottom(*ahead(place, way)) for way in range(6)) else SHALLOWS


def sound(clash: Clash, mech: Mech, place: Hex) -> None:
    """It finds the true depth of a hex. Everyone is told, unless the river winds."""
    if depth := plumb(clash.state, mech.side, place):
        news = f"finds depth {depth} in {label(place)}"
        if clash.state.battle.river_winds:
            clash.umpire.confide((mech.side,), f"{mech.name} {news}.", headline=True)
        else:
            clash.report(mech, news)


def plumb(state: State, side: str, place: Hex) -> int | None:
    """Record what a side finds in a hex. Returns the depth of the river there, if that is news."""
    depth, own = depths(state, state.east_bank).get(place), state.secrets[side]
    known = own.soundings if state.battle.river_winds else state.board.soundings
    if depth is None and state.east_bank and place not in state.waded:
        state.waded.append(place)
    if depth is None or (place, depth) in known:
        return None
    is_first = all(each != depth for _, each in known)
    state.board = state.board.sounded({place: depth})
    if state.battle.river_winds:
        own.soundings, own.surprised = (*known, (place, depth)), own.surprised or is_first
    else:
        state.alarm |= is_first
    return depth


@lru_cache(maxsize=64)
def _depths(east_bank: tuple[int, ...], width: int, rows: tuple[str, ...]) -> dict[Hex, int]:
    cells = Board(rows).cells
    near = ((column, row) for row, bank in enumerate(east_bank, 1) for column in range(bank - width - 2, bank + 2))
    found = ((place, depth_in(east_bank, width, place)) for place in near if cells.get(place) == FLOOD)
    return {place: depth for place, depth in found if depth > SHALLOWS}
