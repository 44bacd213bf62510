"""Finds start places for 'Mechs that the scenario does not place: the first side north, the second south.

A side that must break through to the north starts in the south.
"""

from collections.abc import Container

from engine.core.errors import ScenarioError
from engine.games.battletech.model.board import Ground, distance
from engine.games.battletech.model.mech import NOWHERE
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.games.battletech.model.movement.pathfinding import costs_to
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex

FURTHEST_APART = 20
"""In rows, so that the sides meet in good time on a large map."""
SPACING = 2


def deploy(table: Table, together: Container[str] = ()) -> None:
    """The 'Mechs of a side in `together` join any of theirs that have places."""
    unplaced = [mech for mech in table.active() if mech.at == NOWHERE]
    if not unplaced:
        return
    grid, cells = table.board.grid, table.board.cells
    free = _largest_area(table) - {mech.at for mech in table.active()}
    if len(free) < len(unplaced):
        raise ScenarioError(f"The map has too little connected ground for {len(unplaced)} 'Mechs to start on.")
    margin = max(0, grid.rows - 1 - FURTHEST_APART) // 2
    way_out = table.battle.breakthrough
    north_to_south = (table.battle.enemy_of(way_out.side), way_out.side) if way_out else tuple(table.battle.sides)
    for side, row, facing in zip(north_to_south, (1 + margin, grid.rows - margin), (3, 0), strict=True):
        force = [mech for mech in unplaced if mech.side == side]
        placed = [mech for mech in table.active(side) if mech.at != NOWHERE and side in together]
        for number, mech in enumerate(force):
            wanted = (grid.columns + 1 + SPACING * (2 * number - len(force) + 1)) // 2, row
            wanted, mech.facing = (
                ((friend := placed[number % len(placed)]).at, friend.facing) if placed else (wanted, facing)
            )
            mech.at = min(
                free, key=lambda at: (distance(at, wanted) + abs(at[1] - wanted[1]) + 8 * cells[at].depth, at)
            )
            free.remove(mech.at)


def _largest_area(table: Table) -> set[Hex]:
    """The largest area within which a 'Mech can walk from any hex to any other."""
    ground = MoveCosts(table.board, False, None, None)
    unseen = {place for place, cell in table.board.cells.items() if cell.ground is not Ground.BLOCKED}
    largest: set[Hex] = set()
    while len(unseen) > len(largest):
        area = costs_to(ground, min(unseen), False).keys() & unseen
        largest, unseen = max(largest, area, key=len), unseen - area
    return largest
