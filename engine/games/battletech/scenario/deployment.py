"""Finds start places for 'Mechs that the scenario does not place: the first side north, the second south.

A side that must break through to the north starts in the south.
"""

from collections.abc import Container, Mapping
from statistics import fmean

from engine.core.errors import ScenarioError
from engine.core.scenario.references import side_referred
from engine.games.battletech.model.battle import Edge
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.mech import NOWHERE
from engine.games.battletech.model.movement.costs import WALLS, MoveCosts
from engine.games.battletech.model.movement.pathfinding import costs_to
from engine.games.battletech.model.terrain.cells import Cell
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import ROOT3, Hex

FURTHEST_APART = 20
"""In rows, so that the sides meet in good time on a large map."""
SPACING = 2


def deploy(table: Table, together: Container[str] = ()) -> None:
    """The 'Mechs of a side in `together` join any of theirs that have places."""
    unplaced = [mech for mech in table.active() if mech.at == NOWHERE]
    for mech in table.active():
        mech.aloft = mech.at != NOWHERE and bool(table.board.cells[mech.at].bridge)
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
                free, key=lambda at: (distance(at, wanted) + abs(at[1] - wanted[1]) + 8 * _badness(cells[at]), at)
            )
            free.remove(mech.at)


def home_edges(table: Table, given: Mapping[str, Edge]) -> dict[str, Edge]:
    """Unless the scenario gives it, a side's edge is the one behind it as it starts."""
    battle = table.battle
    if battle.ambush or battle.breakthrough:
        if given or battle.options.withdrawal == "forced":
            key = "setup.home_edges" if given else "options.withdrawal"
            raise ScenarioError(f"`{key}`: {battle.title} has its own rules for leaving the map, and no home edges.")
        return {}
    (first, (x0, y0)), (second, (x1, y1)) = ((side, _middle(table, side)) for side in battle.sides)
    is_across = 1.5 * abs(x1 - x0) > ROOT3 * abs(y1 - y0)
    low, high = (Edge.WEST, Edge.EAST) if is_across else (Edge.NORTH, Edge.SOUTH)
    is_first_low = x0 <= x1 if is_across else y0 <= y1
    edges = {first: low, second: high} if is_first_low else {first: high, second: low}
    return edges | {side_referred(side, battle.sides, f"setup.home_edges.{side}"): edge for side, edge in given.items()}


def _middle(table: Table, side: str) -> tuple[float, float]:
    places = [mech.at for mech in table.active(side)] or [NOWHERE]
    return fmean(place[0] for place in places), fmean(place[1] for place in places)


def _badness(cell: Cell) -> int:
    return cell.depth + cell.is_icy + (cell.bog is not None)


def _largest_area(table: Table) -> set[Hex]:
    """The largest area within which a 'Mech can walk from any hex to any other, going round buildings."""
    ground = MoveCosts(table.board, False, None, None)
    unseen = {place for place, cell in table.board.cells.items() if not (cell.is_barred or cell.structure)}
    largest: set[Hex] = set()
    while len(unseen) > len(largest):
        costs = costs_to(ground, min(unseen), False)
        area = {place for place in costs.keys() & unseen if costs[place] < WALLS or not table.board.structures}
        largest, unseen = max(largest, area, key=len), unseen - area
    return largest
