"""Chooses one ship's movement order. Every weight is in victory points."""

import math
from collections.abc import Callable
from random import Random

from msgspec import Struct

from engine.games.full_thrust.computer.forecast import WEIGHED, Forecast
from engine.games.full_thrust.computer.ordnance import air_superiority
from engine.games.full_thrust.computer.roles import Role
from engine.games.full_thrust.model.arcs import points_off_bow
from engine.games.full_thrust.model.fleet_book.salvoes import marker_reach
from engine.games.full_thrust.model.movement import Move, helms_to_weigh, move_of, onward
from engine.games.full_thrust.model.navigation import Lookout
from engine.games.full_thrust.model.plan import Helm
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.victory import worth
from engine.geometry.table import Edge, within

CAUTION = 0.8
"""The weight of a point lost against a point won."""
FEAR = 2.0
"""The same, for a ship that is breaking off."""
PER_INCH_FROM_HUNTERS, PER_INCH_OF_SPEED = 0.4, 0.15
SAFE_RANGE, DANGER_RANGE = 40, 50
PER_INCH_TO_EXIT = 1.0
PER_INCH_TO_MEETING = 0.25
PER_POINT_OFF_BOW = 0.4
PER_INCH_FROM_FLAG, STATION = 1.0, 3
DRIFT, PACE = 3, 0.3
"""A ship slows to DRIFT as it nears the range that it wants, and may be PACE faster for each inch that it has to go."""
STRONG_IN_AIR = 0.35
LYING_STILL = 2
"""A fleet that is no faster than this is waiting to be attacked."""
DODGE = 2.5
"""The damage that it fears from each salvo."""
NOISE = 0.4
"""Keeps close calls unpredictable."""


class Stance(Struct, frozen=True):
    distance: float
    per_inch_too_fast: float
    per_inch_to_meeting: float = PER_INCH_TO_MEETING


CLOSING, CARRYING = Stance(10, 0.8), Stance(26, 0.8)
WARY = Stance(14, 1.3)
"""The second edition's blind arc is wide, so against a moving fleet it pays to slow early and not be overrun."""
STORMING = Stance(2, 0, 1)
"""A fleet that lies still would win a slow approach, so it is rushed."""
OUT_OF_REACH = Stance(42, 0.8)
"""For a fleet with far more fighters than its enemy, while they do their work."""


def choose_helm(view: View, ship: Ship, role: Role, forecast: Forecast, random: Random) -> tuple[Helm, str]:
    """The order, and why."""
    if role is Role.BREAK_OFF:
        merit = _breaking_off(view, ship, forecast)
    elif role is Role.RUN and (edge := view.fleet.exit_edge):
        merit = _running(view, ship, forecast, edge)
    else:
        merit = _fighting(ship, forecast, stance_for(view, role))
    helms, salvo_risk = helms_to_weigh(view, ship), _salvo_risk(view, ship, forecast)

    def appeal(helm: Helm) -> float:
        move = move_of(view, ship, helm)
        return merit(move) - salvo_risk(move) + random.uniform(0, NOISE)

    helms.sort(key=appeal, reverse=True)
    helm = wary_lookout(view, ship).first_safe(helms) or _least_risky(view, ship, helms)
    if role in (Role.FIGHT, Role.GUARD) and (target := forecast.best_shot(ship, move_of(view, ship, helm))[1]):
        return helm, f"to bring its guns to bear on {target.id}"
    return helm, "to keep clear of the edge" if helm != helms[0] and helm.change < 0 else role.value


def wary_lookout(view: View, ship: Ship) -> Lookout:
    """Under fire, a ship keeps the room to stop with half of its thrust, in case its drive is hit."""
    is_in_danger = view.turn < view.battle.turn_limit and view.enemies_within(ship.side, ship.at, DANGER_RANGE)
    return Lookout(view, ship, thrust=ship.thrust // 2 if is_in_danger and ship.thrust > 1 else None)


def stance_for(view: View, role: Role) -> Stance:
    is_moving = any(enemy.velocity > LYING_STILL for enemy in view.enemies(view.side))
    if view.battle.is_fleet_book and not is_moving:
        return CLOSING  # The carriers too, or their escorts would meet a whole fleet alone.
    if view.battle.is_fleet_book:
        return OUT_OF_REACH if air_superiority(view) > STRONG_IN_AIR else CARRYING if role is Role.CARRY else CLOSING
    is_raid = any(fleet.exit_edge for fleet in view.battle.fleets.values())
    return CLOSING if is_raid else WARY if is_moving else STORMING


def _salvo_risk(view: View, ship: Ship, forecast: Forecast) -> Callable[[Move], float]:
    """Salvoes are mostly aimed at where a ship would drift to, and at the heavier ships."""
    drift, reach = move_of(view, ship).end, marker_reach(view)
    threats = sum(within(at, drift, far + reach / 2) for at, far in forecast.launchers)
    share = ship.design.mass / sum(each.design.mass for each in view.afloat(ship.side)) if threats else 0
    stake = DODGE * threats * share * worth(view, ship)
    return lambda move: stake and stake * max(0, min(1, (reach + 2 - math.dist(move.end, drift)) / 4))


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


def _fighting(ship: Ship, forecast: Forecast, stance: Stance) -> Callable[[Move], float]:
    meeting = forecast.meeting_point(ship)

    def merit(move: Move) -> float:
        if move.fate:
            return -1000
        now = forecast.best_shot(ship, move)[0] - CAUTION * forecast.risk(ship, move)
        if meeting is None:
            return now - move.velocity
        gap = math.dist(onward(move, move.end, move.velocity), meeting)
        off_bow = points_off_bow(move.end, move.course, meeting)
        pace = DRIFT + max(0, math.dist(move.end, meeting) - stance.distance) * PACE
        now -= PER_INCH_FROM_FLAG * max(0, math.dist(move.end, forecast.flag) - STATION)
        now -= stance.per_inch_too_fast * max(0, move.velocity - max(pace, forecast.convoy_speed))
        return now - stance.per_inch_to_meeting * abs(gap - stance.distance) - PER_POINT_OFF_BOW * off_bow

    return merit
