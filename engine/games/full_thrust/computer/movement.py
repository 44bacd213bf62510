"""Chooses one ship's movement order. Every weight is in victory points."""

import math
from collections.abc import Callable
from random import Random

from engine.games.full_thrust.computer.forecast import Forecast, full_braking, is_runner
from engine.games.full_thrust.model.arcs import along, points_off_bow
from engine.games.full_thrust.model.movement import Move, helms_to_weigh, move_of
from engine.games.full_thrust.model.navigation import Lookout
from engine.games.full_thrust.model.plan import Helm
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import Edge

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
    runs = edge and _should_run(view, ship, forecast)
    merit = _running(view, ship, forecast, edge) if edge and runs else _fighting(ship, forecast)
    helms = helms_to_weigh(view, ship)
    helms.sort(key=lambda helm: merit(move_of(view, ship, helm)) + random.uniform(0, NOISE), reverse=True)
    return Lookout(view, ship).first_safe(helms) or helms[0]


def safe_braking(view: View, ship: Ship) -> Helm | None:
    """Full braking, unless that would lose the ship."""
    return Lookout(view, ship).first_safe([full_braking(view, ship)])


def _should_run(view: View, ship: Ship, forecast: Forecast) -> bool:
    """Escorts stay while there is a convoy to guard. Then, or when crippled, they leave too."""
    return is_runner(view, ship) or not forecast.convoy or ship.hull * 3 <= ship.design.damage_points


def _running(view: View, ship: Ship, forecast: Forecast, edge: Edge) -> Callable[[Move], float]:
    def merit(move: Move) -> float:
        if move.fate:
            return 1000 if move.fate is Fate.ESCAPED else -1000
        later = along(move.end, move.course, 2 * move.velocity + ship.thrust)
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
        gap = math.dist(along(move.end, move.course, move.velocity), meeting)
        off_bow = points_off_bow(move.end, move.course, meeting)
        return now - PER_INCH_TO_MEETING * abs(gap - FIGHTING_RANGE) - PER_POINT_OFF_BOW * off_bow

    return merit
