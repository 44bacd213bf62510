"""Chooses one ship's movement order. Every weight is in victory points."""

import math
from collections.abc import Callable
from random import Random

from engine.games.full_thrust.computer.forecast import WEIGHED, Forecast
from engine.games.full_thrust.computer.roles import Role
from engine.games.full_thrust.model.arcs import points_off_bow
from engine.games.full_thrust.model.movement import Move, helms_to_weigh, move_of, onward
from engine.games.full_thrust.model.navigation import Lookout
from engine.games.full_thrust.model.plan import Helm
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import Edge

CAUTION = 0.8
"""The weight of a point lost against a point won."""
FEAR = 2.0
"""The same, for a ship that is breaking off."""
PER_INCH_FROM_HUNTERS, PER_INCH_OF_SPEED = 0.4, 0.15
SAFE_RANGE, DANGER_RANGE = 40, 50
PER_INCH_TO_EXIT = 1.0
PER_INCH_TO_MEETING = 0.25
PER_POINT_OFF_BOW = 0.4
PER_INCH_FROM_FLAG, STATION = 1.0, 4
PER_INCH_TOO_FAST, DRIFT, PACE = 0.8, 3, 0.3
"""A ship slows to DRIFT as it nears fighting range, and may be PACE faster for each inch that it has to go."""
FIGHTING_RANGE, CARRIER_RANGE = 10, 26
NOISE = 0.4
"""Keeps close calls unpredictable."""


def choose_helm(view: View, ship: Ship, role: Role, forecast: Forecast, random: Random) -> tuple[Helm, str]:
    """The order, and why."""
    if role is Role.BREAK_OFF:
        merit = _breaking_off(view, ship, forecast)
    elif role is Role.RUN and (edge := view.fleet.exit_edge):
        merit = _running(view, ship, forecast, edge)
    else:
        merit = _fighting(ship, forecast, CARRIER_RANGE if role is Role.CARRY else FIGHTING_RANGE)
    helms = helms_to_weigh(view, ship)
    helms.sort(key=lambda helm: merit(move_of(view, ship, helm)) + random.uniform(0, NOISE), reverse=True)
    helm = wary_lookout(view, ship).first_safe(helms) or _least_risky(view, ship, helms)
    if role in (Role.FIGHT, Role.GUARD) and (target := forecast.best_shot(ship, move_of(view, ship, helm))[1]):
        return helm, f"to bring its guns to bear on {target.id}"
    return helm, "to keep clear of the edge" if helm != helms[0] and helm.change < 0 else role.value


def wary_lookout(view: View, ship: Ship) -> Lookout:
    """Under fire, a ship keeps the room to stop with half of its thrust, in case its drive is hit."""
    is_in_danger = view.turn < view.battle.turn_limit and view.enemies_within(ship.side, ship.at, DANGER_RANGE)
    return Lookout(view, ship, thrust=ship.thrust // 2 if is_in_danger and ship.thrust > 1 else None)


def _least_risky(view: View, ship: Ship, helms: list[Helm]) -> Helm:
    slowest = sorted(helms, key=lambda helm: move_of(view, ship, helm).velocity)
    return Lookout(view, ship).first_safe(slowest) or (slowest if view.battle.is_vector else helms)[0]


def _breaking_off(view: View, ship: Ship, forecast: Forecast) -> Callable[[Move], float]:
    hunters = [move_of(view, enemy).end for enemy in view.enemies_within(ship.side, ship.at, math.inf)[:WEIGHED]]

    def merit(move: Move) -> float:
        if move.fate:
            return -1000
        later = view.battle.table.nearest(onward(move, move.end, move.velocity))
        gap = min([SAFE_RANGE, *(math.dist(later, hunter) for hunter in hunters)])
        now = forecast.best_shot(ship, move)[0] - FEAR * forecast.risk(ship, move)
        return now + PER_INCH_FROM_HUNTERS * gap - PER_INCH_OF_SPEED * move.velocity

    return merit


def _running(view: View, ship: Ship, forecast: Forecast, edge: Edge) -> Callable[[Move], float]:
    def merit(move: Move) -> float:
        if move.fate:
            return 1000 if move.fate is Fate.ESCAPED else -1000
        later = onward(move, move.end, 2 * move.velocity + ship.thrust)
        return -PER_INCH_TO_EXIT * view.battle.table.clearance(later, edge) - CAUTION * forecast.risk(ship, move)

    return merit


def _fighting(ship: Ship, forecast: Forecast, wanted_range: float) -> Callable[[Move], float]:
    meeting = forecast.meeting_point(ship)

    def merit(move: Move) -> float:
        if move.fate:
            return -1000
        now = forecast.best_shot(ship, move)[0] - CAUTION * forecast.risk(ship, move)
        if meeting is None:
            return now - move.velocity
        gap = math.dist(onward(move, move.end, move.velocity), meeting)
        off_bow = points_off_bow(move.end, move.course, meeting)
        pace = DRIFT + max(0, math.dist(move.end, meeting) - wanted_range) * PACE
        now -= PER_INCH_FROM_FLAG * max(0, math.dist(move.end, forecast.flag) - STATION)
        now -= PER_INCH_TOO_FAST * max(0, move.velocity - max(pace, forecast.convoy_speed))
        return now - PER_INCH_TO_MEETING * abs(gap - wanted_range) - PER_POINT_OFF_BOW * off_bow

    return merit
