"""The table's squares and landmarks, the viewer's own units and contacts, and the sight between two points."""

from collections import defaultdict

from engine.core.pointing.atlas import Atlas
from engine.core.pointing.grids import Squares
from engine.games.brigade.model.pieces import middle
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.table.grid import SQUARE
from engine.games.brigade.model.view import View
from engine.geometry.table import Point


class Table(Atlas):
    def __init__(self, view: View, plan: Plan) -> None:
        self._ground, stands, companies = view.battle.ground, view.force.living(), defaultdict(list)
        for stand in stands:
            companies[stand.company].append(stand)
        units = {stand.id: stand.at for stand in stands} | {unit: middle(each) for unit, each in companies.items()}
        units |= plan.places | {contact.id: contact.at for contact in view.contacts.values()}
        super().__init__(Squares(view.battle.table, SQUARE, " cm"), units, view.battle.landmarks)

    def ground(self, at: Point) -> str:
        return ", ".join(dict.fromkeys(each.feature.land.value for each in self._ground.under(at)))

    def between(self, start: Point, end: Point) -> str:
        text = f"range {self.grid.range(start, end)}"
        if not self._ground.is_clear(start, end):
            return f"{text}, and no line of sight."
        return f"{text}, with a line of sight{', into cover' if self._ground.is_cover(end) else ''}."
