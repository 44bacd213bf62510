"""The map's places, and the counters and markers that one viewer knows of."""

from functools import cached_property

from engine.core.pointing import grids
from engine.core.pointing.atlas import Atlas
from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.ground.cells import Cells, Hexes, Squares
from engine.games.freeform.model.ground.painting import painted_runs
from engine.games.freeform.model.ground.terrain import COVERS
from engine.games.freeform.model.movement import full_move, within_a_move
from engine.games.freeform.model.plan import Plan
from engine.games.freeform.model.view import View
from engine.geometry.table import Point

FURTHEST_LISTED = 12
"""In cells. A longer move reaches so much of the map that to list it would say nothing."""


class Chart(Atlas):
    def __init__(self, view: View, plan: Plan) -> None:
        self._view, board = view, view.board
        grid: grids.Grid
        if isinstance(board, Hexes):
            grid = grids.Hexes(board.grid)
        elif isinstance(board, Squares):
            grid = grids.Squares(board.table, board.size, board.ruler.unit)
            grid.rows = [str(row + 1) for row in range(board.rows)]
        else:
            grid = grids.Measured(board.table, max(board.grain, board.ruler.step / 5), board.ruler.unit)
        units = {unit: board.centre(each.at) for unit, each in view.known.items()}
        super().__init__(grid, units, {each.name: board.centre(each.at) for each in view.markers})

    def ground(self, at: Point) -> str:
        place = self._view.board.nearest(at)
        kinds = self._view.ground.kinds_at(place) if self._view.effects else [self._painted.get(place, "")]
        return ", ".join(filter(None, (self._view.place_names.get(place), *kinds)))

    def reach(self, unit: str) -> dict[str, str]:
        board, counter = self._view.board, self._view.counters[unit]
        if not (isinstance(board, Cells) and counter.can_move) or (far := full_move(counter, board)) > FURTHEST_LISTED:
            return {}
        near = board.block((counter.at[0] - far, counter.at[1] - far), (counter.at[0] + far, counter.at[1] + far))
        places = within_a_move(self._view, counter) or (at for at in near if board.distance(counter.at, at) <= far)
        return {board.name(place): "this turn" for place in places}

    def between(self, start: Point, end: Point) -> str:
        board = self._view.board
        distance = board.distance(board.nearest(start), board.nearest(end))
        return f"range {board.length(distance)}. The GM judges lines of sight."

    @cached_property
    def _painted(self) -> dict[Place, str]:
        board, areas = self._view.board, [each for each in self._view.terrain if each.kind in COVERS]
        runs = painted_runs(board, areas) if isinstance(board, Cells) else ()
        return {(column, row): kind for kind, column, first, last in runs for row in range(first, last + 1)}
