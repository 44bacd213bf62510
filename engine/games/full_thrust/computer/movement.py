"""Chooses one ship's movement order. Every weight is in victory points."""

import math
from collections.abc import Callable
from random import Random

from engine.games.full_thrust.computer.forecast import Forecast, full_braking, is_runner
from engine.games.full_thrust.model.arcs import DEGREES_PER_POINT
from engine.games.full_thrust.model.movement import Move, legal_helms, move_of
from engine.games.full_thrust.model.navigation import is_doomed
from engine.games.full_thrust.model.plan import Helm
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import Edge, advance, bearing

CAUTION = 0.6
"""The weight of a point lost against a point won."""
PER_INCH_TO_EXIT = 1.0
PER_INCH_TO_MEETING = 0.25
PER_POINT_OFF_BOW = 0.4
FIGHTING_RANGE = 8
NOISE = 0.6
"""Keeps close calls unpredictable."""


def choose_helm(view: View, ship: Ship, forecast: Forecast, random: Random) -> Helm:
    edge = view.fleet.exit_edge
    merit = _running(view, ship, forecast, edge) if edge and _should_run(view, ship) else _fighting(ship, forecast)
    helms = legal_helms(ship.thrust, ship.velocity, view.speed_limit(ship))
    moves = {helm: move_of(view, ship, helm) for helm in helms}
    helms.sort(key=lambda helm: merit(moves[helm]) + random.uniform(0, NOISE), reverse=True)
    return next((helm for helm in helms if not is_doomed(view, ship, moves[helm])), helms[0])


def safe_braking(view: View, ship: Ship) -> Helm | None:
    """Full braking, unless that would lose the ship."""
    helm = full_braking(view, ship)
    return None if is_doomed(view, ship, move_of(view, ship, helm)) else helm


def _should_run(view: View, ship: Ship) -> bool:
    """Escorts stay while there is a convoy to guard. Then, or when crippled, they leave too."""
    guarding = any(is_runner(view, other) for other in view.afloat(view.side))
    return is_runner(view, ship) or not guarding or ship.hull * 3 <= ship.design.damage_points


def _running(view: View, ship: Ship, forecast: Forecast, edge: Edge) -> Callable[[Move], float]:
    def merit(move: Move) -> float:
        if move.fate:
            return 1000 if move.fate is Fate.ESCAPED else -1000
        later = advance(move.end, move.course * DEGREES_PER_POINT, 2 * move.velocity + ship.thrust)
        return -PER_INCH_TO_EXIT * view.battle.table.clearance(later, edge) - CAUTION * forecast.risk(ship, move)

    return merit


def _fighting(ship: Ship, forecast: Forecast) -> Callable[[Move], float]:
    meeting = forecast.meeting_point(ship)

    def merit(move: Move) -> float:
        if move.fate:
            return -1000
        now = forecast.best_shot(ship, move)[0] - CAUTION * forecast.risk(ship, move)
        if meeting is None:
            return now - move.velocity
        heading = move.course * DEGREES_PER_POINT
        gap = math.dist(advance(move.end, heading, move.velocity), meeting)
        off_bow = abs((bearing(move.end, meeting, heading) + 180) % 360 - 180) / DEGREES_PER_POINT
        return now - PER_INCH_TO_MEETING * abs(gap - FIGHTING_RANGE) - PER_POINT_OFF_BOW * off_bow

    return merit
