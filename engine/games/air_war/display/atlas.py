"""The map's hexes and towns, and which of them an aircraft can reach."""

from engine.core.pointing.atlas import Atlas
from engine.core.pointing.grids import Hexes
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import LEAST_MOVE, Pose, Steps, gates, manoeuvres, trace
from engine.games.air_war.model.ground import laid_out_by
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.rules.sortie import end_of, start_of
from engine.geometry.hexes import Axial
from engine.geometry.table import Point


def point_of(view: View, at: Axial) -> Point:
    return view.battle.grid.centre(view.battle.grid.from_axial(at))


def flights(view: View, plan: Plan, piece: Piece) -> dict[Pose, Steps]:
    """The plainest steps to each pose on the map in which it could end this phase."""
    if not piece.flies or not (piece.status is Status.IN_PLAY or piece.id in plan.entries):
        return {}
    start, least = start_of(piece, plan), LEAST_MOVE if view.stage is Stage.MOVEMENT else 1
    options = (steps for steps in manoeuvres(least, piece.speed).values() if end_of(view, start, steps))
    return {trace(start, steps)[-1]: steps for steps in options}


class Airspace(Atlas):
    grid: Hexes

    def __init__(self, view: View, plan: Plan) -> None:
        self._view, self._plan = laid_out_by(view, plan), plan
        pieces = [piece for piece in self._view.pieces.values() if piece.status is Status.IN_PLAY or piece.is_town]
        places = {piece.id: piece.at for piece in pieces} | plan.sites
        places |= {unit: pose[:2] for unit, pose in plan.entries.items()}
        super().__init__(Hexes(view.battle.grid), {unit: point_of(view, at) for unit, at in places.items()})
        self.landmarks = {town.name: self.units[town.id] for town in self._view.towns()}

    def ground(self, at: Point) -> str:
        return next((name for name, place in self.landmarks.items() if place == at), "")

    def reach(self, unit: str) -> dict[str, str]:
        view, piece = self._view, self._view.pieces.get(unit)
        if not piece or view.stage not in (Stage.MOVEMENT, Stage.ASSAULT):
            return {}
        places = {view.battle.label(pose[:2]): "in reach" for pose in flights(view, self._plan, piece)}
        if piece.status is Status.WAITING and view.stage is Stage.MOVEMENT:
            edge = gates(view.battle.grid, view.edge_of(view.side))
            places |= {view.battle.label(at): "can enter" for at, facings in edge.items() if facings}
        return places
