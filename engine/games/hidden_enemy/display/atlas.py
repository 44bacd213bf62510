"""The table's squares, what the column knows to be on them, and the sight between two points."""

from engine.core.pointing.atlas import Atlas
from engine.core.pointing.grids import Squares
from engine.games.hidden_enemy.model.ground import SQUARE
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.view import View
from engine.geometry.table import Point


def standing_place(view: View, at: Point) -> Point:
    """The middle of a square stands for where a section that is sent there goes."""
    square = view.ground.square_of(at)
    return (view.ground.spot(square) or at) if at == view.ground.middle_of(square) else at


class Table(Atlas):
    def __init__(self, view: View, plan: Plan) -> None:
        self._view, tables = view, (view.sections, view.groups, view.wounded, view.fugitives)
        units = {unit: each.at for table in tables for unit, each in table.items()}
        if view.escort:
            units[view.setup.commandant.id] = view.escort.at
        super().__init__(Squares(view.ground.table, SQUARE, "″"), units, {"compound": view.ground.compound.centre})

    def ground(self, at: Point) -> str:
        ground, at = self._view.ground, standing_place(self._view, at)
        return "compound" if ground.compound.holds(at) else piece.cover.value if (piece := ground.piece_at(at)) else ""

    def between(self, start: Point, end: Point) -> str:
        start, end = standing_place(self._view, start), standing_place(self._view, end)
        is_clear = self._view.ground.is_clear(start, end)
        return f"range {self.grid.range(start, end)}, {'with a' if is_clear else 'and no'} line of sight."
