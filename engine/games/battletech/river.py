"""The hidden river: where it runs, and finding it by stepping in."""

from collections.abc import Callable
from functools import lru_cache

from engine.games.battletech.board import Board, ahead, label
from engine.games.battletech.clash import Clash
from engine.games.battletech.mech import Mech
from engine.games.battletech.state import State, Table
from engine.geometry.hexes import Hex

BANK, BOTTOM = 2, 3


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
    return _depths(tuple(east_bank), ambush.river_width, table.board.grid.columns) if ambush else {}


def charted(state: State) -> Board:
    return state.board.sounded(depths(state, state.east_bank))


def around(table: Table, lair: Hex) -> dict[Hex, int]:
    """The depths that follow from one hex of the east bank: all of a straight river, or else the hexes next to it."""
    straight = depths(table, [lair[0]] * table.board.grid.rows)
    if not table.battle.river_winds:
        return straight
    return {place: straight[place] for place in (lair, *(ahead(lair, way) for way in range(6))) if place in straight}


def sound(clash: Clash, mech: Mech, place: Hex) -> None:
    """It finds the true depth of a hex. Everyone is told, unless the river winds."""
    state, depth = clash.state, depths(clash.state, clash.state.east_bank).get(place)
    own = state.secrets[mech.side]
    known = own.soundings if state.battle.river_winds else state.board.soundings
    if depth is None or (place, depth) in known:
        return
    is_first, news = all(each != depth for _, each in known), f"finds depth {depth} in {label(place)}"
    state.board = state.board.sounded({place: depth})
    if state.battle.river_winds:
        own.soundings, own.surprised = (*known, (place, depth)), own.surprised or is_first
        clash.umpire.confide((mech.side,), f"{mech.name} {news}.", headline=True)
    else:
        state.alarm |= is_first
        clash.report(mech, news)


@lru_cache(maxsize=64)
def _depths(east_bank: tuple[int, ...], width: int, columns: int) -> dict[Hex, int]:
    bottom = [(bank - step, row) for row, bank in enumerate(east_bank, 1) for step in range(1, width + 1)]
    banks = [ahead(place, direction) for place in bottom for direction in range(6)]
    river = dict.fromkeys(banks, BANK) | dict.fromkeys(bottom, BOTTOM)
    return {at: depth for at, depth in river.items() if 1 <= at[0] <= columns and 1 <= at[1] <= len(east_bank)}
