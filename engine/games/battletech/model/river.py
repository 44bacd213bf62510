"""The shape of an ambush's river: its course, and the depths that follow from it."""

from collections.abc import Callable, Sequence

from engine.games.battletech.model.board import Board, ahead
from engine.games.battletech.model.cache import cached
from engine.games.battletech.model.terrain.cells import Cell
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex

SHALLOWS, BANK, BOTTOM = 1, 2, 3
FLOOD = Cell(depth=SHALLOWS, water=True)
"""The river runs only under this ground, which is all that there is until a GM changes some."""


def course(table: Table, hideout: Hex, bend: Callable[[], int]) -> list[int]:
    """The east bank's column in each row. `bend` gives -1, 0 or 1, and the rows beside the hideout run straight."""
    grid = table.board.grid
    columns = [hideout[0]] * grid.rows
    if table.battle.river_winds:
        for way, rows in ((-1, range(hideout[1] - 3, -1, -1)), (1, range(hideout[1] + 1, grid.rows))):
            for row in rows:
                columns[row] = max(1, min(grid.columns - 2, columns[row - way] + bend()))
    return columns


def depths(table: Table, east_bank: list[int]) -> dict[Hex, int]:
    ambush = table.battle.ambush
    return _depths(table.board.unsounded, tuple(east_bank), ambush.river_width) if ambush else {}


def around(table: Table, hideout: Hex) -> dict[Hex, int]:
    """The depths that follow from one hex of the east bank: all of a straight river, or else the hexes next to it."""
    straight = depths(table, [hideout[0]] * table.board.grid.rows)
    if not table.battle.river_winds:
        return straight
    return {
        place: straight[place] for place in (hideout, *(ahead(hideout, way) for way in range(6))) if place in straight
    }


def depth_in(east_bank: Sequence[int], width: int, place: Hex) -> int:
    def is_bottom(column: int, row: int) -> bool:
        return 1 <= row <= len(east_bank) and 0 < east_bank[row - 1] - column <= width

    if is_bottom(*place):
        return BOTTOM
    return BANK if any(is_bottom(*ahead(place, way)) for way in range(6)) else SHALLOWS


@cached(lambda found: 130 * len(found))
def _depths(plain: Board, east_bank: tuple[int, ...], width: int) -> dict[Hex, int]:
    cells = plain.cells
    near = ((column, row) for row, bank in enumerate(east_bank, 1) for column in range(bank - width - 2, bank + 2))
    found = ((place, depth_in(east_bank, width, place)) for place in near if cells.get(place) == FLOOD)
    return {place: depth for place, depth in found if depth > SHALLOWS}


def known_board(table: Table, hideout: Hex | None) -> Board:
    """The map for someone who knows this hex of the east bank."""
    return table.board.sounded(around(table, hideout) | dict(table.board.soundings)) if hideout else table.board
