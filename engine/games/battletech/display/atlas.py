"""The map's hexes as one viewer knows them: their ground, who can reach them, and the sight between them."""

from engine.core.pointing.atlas import Atlas
from engine.core.pointing.grids import Hexes
from engine.games.battletech.model.board import GRID, distance, label
from engine.games.battletech.model.combat.sight import Stance, is_clear_underwater, sight
from engine.games.battletech.model.mech import Status
from engine.games.battletech.model.movement.forecast import at_the_start
from engine.games.battletech.model.movement.reach import landings
from engine.games.battletech.model.plan import Plan
from engine.games.battletech.model.terrain.structures import ground_text
from engine.games.battletech.model.view import Step, View
from engine.geometry.table import Point


class Battlefield(Atlas):
    grid: Hexes

    def __init__(self, view: View, plan: Plan) -> None:
        self._view = view = at_the_start(view, plan)
        places = {mech.id: mech.at for mech in view.active()}
        if hideout := plan.hideout or view.own.hideout:
            places |= {mech.id: hideout for mech in view.in_play(view.side) if mech.status is Status.HIDDEN}
        super().__init__(Hexes(view.board.grid), {unit: GRID.centre(place) for unit, place in places.items()})

    def ground(self, at: Point) -> str:
        return ground_text(self._view, self.grid.hex_at(at))

    def reach(self, unit: str) -> dict[str, str]:
        view, modes = self._view, dict[str, list[str]]()
        mech = view.mechs[unit]
        has_moved = view.step is Step.COMBAT or mech.now.moved
        for landing in landings(view, mech) if mech.is_active and not (mech.is_immobile or has_moved) else ():
            modes.setdefault(label(landing.at), []).append(landing.mode)
        return {place: " or ".join(dict.fromkeys(each)) for place, each in modes.items()}

    def between(self, start: Point, end: Point) -> str:
        """A hex is taken to hold a standing 'Mech, unless the one that is there lies prone."""
        board, places = self._view.board, (self.grid.hex_at(start), self.grid.hex_at(end))
        held = {mech.at: (mech.prone, mech.aloft) for mech in self._view.active()}
        shooter, target = (Stance.at_hex(board, place, *held.get(place, (False, None))) for place in places)
        text = f"range {distance(*places)}"
        if not (seen := sight(board, shooter, target)):
            is_clear = shooter.is_submerged and target.is_submerged and is_clear_underwater(board, shooter, target)
            return f"{text}, {'with a line of sight under the water' if is_clear else 'and no line of sight'}."
        woods, between = target.woods, seen.woods - seen.industry
        terms = (
            f"woods between +{between}" if between else "",
            f"industry between +{seen.industry}" if seen.industry else "",
            "the target's building absorbs part of each hit" if target.is_sheltered else "",
            f"the target's {'industry' if target.in_industry else 'woods'} +{woods}" if woods else "",
            "the target has partial cover" if seen.cover else "",
        )
        return f"{text}, with a line of sight: {', '.join(filter(None, terms)) or 'nothing is in the way'}."
