"""Plays the viewer's phase ahead of time, for echoes, warnings and the map."""

from msgspec import Struct, msgpack
from msgspec.structs import replace

from engine.games.air_war.model.flight import Pose
from engine.games.air_war.model.forces import reinforcements
from engine.games.air_war.model.pieces import Piece
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.rules.movement import Sky
from engine.games.air_war.rules.sortie import Sortie


class Forecast(Struct):
    """What the viewer's phase will look like if every die misses."""

    pieces: dict[str, Piece]
    """As they end. A trail is this phase's alone."""
    entries: dict[str, Pose] = {}
    targets: dict[str, Piece] = {}


def forecast(view: View, plan: Plan) -> Forecast:
    """It is shared, so it must not be changed."""
    ahead: Forecast | None = view.last_forecast.get(key := msgpack.encode(plan))
    if ahead is None:
        view.last_forecast.clear()
        ahead = view.last_forecast[key] = _played(view, plan)
    return ahead


def _played(view: View, plan: Plan) -> Forecast:
    pieces = view.pieces | reinforcements(view, view.side, plan)
    if not view.is_active:
        return Forecast(pieces)
    pieces |= {piece.id: replace(piece, trail=()) for piece in pieces.values() if piece.side == view.side}
    sky, ahead = Sky(replace(view, pieces=pieces)), Forecast(pieces)
    sortie = Sortie(sky, plan, plan.standing(view.own))
    for aircraft, pose in sortie.entries():
        ahead.entries[aircraft.id] = pose
        sky.place(aircraft, pose)
    for unit, target, steps in sortie.actions():
        if target:
            ahead.targets[unit.id] = target
        if steps:
            sky.fly(unit, steps)
    return ahead
