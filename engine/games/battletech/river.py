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
    if table.battle.options.river == "winding":
        for way, rows in ((-1, range(lair[1] - 3, -1, -1)), (1, range(lair[1] + 1, grid.rows))):
            for row in rows:
                columns[row] = max(1, min(grid.columns - 2, columns[row - way] + bend()))
    return columns


def depths(table: Table, east_bank: list[int]) -> dict[Hex, int]:
    ambush = table.battle.ambush
    return _depths(tuple(east_bank), ambush.river_width, table.board.grid.columns) if ambush else {}


def charted(table: Table, east_bank: list[int]) -> Board:
    return table.board.sounded(depths(table, east_bank))


def sound(clash: Clash, mech: Mech, place: Hex) -> bool:
    """Make the true depth of a hex public, and say whether it differs from what was."""
    state: State = clash.state
    depth = depths(state, state.east_bank).get(place)
    if depth is None or depth == state.board.cells[place].depth:
        return False
    state.alarm |= all(known != depth for _, known in state.board.soundings)
    state.board = state.board.sounded({place: depth})
    clash.report(mech, f"finds depth {depth} in {label(place)}")
    return True


@lru_cache(maxsize=64)
def _depths(east_bank: tuple[int, ...], width: int, columns: int) -> dict[Hex, int]:
    bottom = [(bank - step, row) for row, bank in enumerate(east_bank, 1) for step in range(1, width + 1)]
    banks = [ahead(place, direction) for place in bottom for direction in range(6)]
    river = dict.fromkeys(banks, BANK) | dict.fromkeys(bottom, BOTTOM)
    return {at: depth for at, depth in river.items() if 1 <= at[0] <= columns and 1 <= at[1] <= len(east_bank)}
