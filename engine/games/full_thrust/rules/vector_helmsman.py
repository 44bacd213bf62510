"""The helmsman in vector movement. It works out the velocity that the order wants, and the burn that comes nearest."""

import math

from engine.games.full_thrust.model.arcs import along, points_between, turned
from engine.games.full_thrust.model.movement import Move, is_too_fast, legal_helms, move_of, onward
from engine.games.full_thrust.model.plan import Goal, Helm, Steer, Task
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.vectors import ORIGIN, burns_toward, hour_of, impulse
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.rules.goals import BRAKING_SHARE, lookout_for, rendezvous
from engine.geometry.table import Edge, Point, bearing, toward

ON_COURSE = 0.75
"""In inches a turn. Whole points of thrust can do no better."""
FACING = 0.6
"""What a point off the wanted facing is worth, in inches a turn of velocity."""
EXITS = {Edge.TOP: 12, Edge.RIGHT: 3, Edge.BOTTOM: 6, Edge.LEFT: 9}

Wish = tuple[Point, int, float]
"""A velocity, a facing, and the weight of the facing."""


def burn_for(view: View, ship: Ship, order: Steer, other_helm: Helm) -> Helm:
    """With a goal, it keeps the ship on the table if that can be done."""
    top = view.speed_limit(ship) if order.velocity is None else order.velocity
    velocity, facing, weight = _for_goal(view, ship, order.goal, other_helm, top) if order.goal else _held(ship, order)
    drift = onward(ship, ORIGIN, ship.velocity)
    wanted = velocity[0] - drift[0], velocity[1] - drift[1]

    def error(helm: Helm) -> float:
        askew = abs(points_between(turned(ship.course, helm.turn), facing))
        return math.dist(impulse(ship.course, helm), wanted) + weight * min(askew, 3) + 0.01 * helm.change

    helms = sorted(burns_toward(ship.thrust, ship.course, wanted, facing), key=error)
    helms = [helm for helm in helms if not is_too_fast(view, ship, helm)] or [min(legal_helms(view, ship), key=error)]
    if not order.goal:
        return helms[0]
    lookout = lookout_for(view, ship, order.goal, other_helm)
    return (
        lookout.first_safe(helms[:1]) or lookout.first_safe(sorted(legal_helms(view, ship), key=error)) or _brake(ship)
    )


def is_on_course(move: Move, course: int | None) -> bool:
    if course is None or move.track is None:
        return course in (None, move.course)
    drift = onward(move, ORIGIN, move.velocity)
    return course == move.course and math.dist(drift, along(ORIGIN, course, move.velocity)) <= ON_COURSE


def _brake(ship: Ship) -> Helm:
    wanted = onward(ship, ORIGIN, -ship.velocity)
    helms = burns_toward(ship.thrust, ship.course, wanted, ship.course)
    return min(helms, key=lambda helm: math.dist(impulse(ship.course, helm), wanted))


def _held(ship: Ship, order: Steer) -> Wish:
    """To travel and face along a course, or to change speed along its present one."""
    speed = ship.velocity if order.velocity is None else order.velocity
    if order.course:
        return along(ORIGIN, order.course, speed), order.course, FACING / 4
    return onward(ship, ORIGIN, speed) if ship.velocity else along(ORIGIN, ship.course, speed), ship.course, 0.01


def _for_goal(view: View, ship: Ship, goal: Goal, other_helm: Helm, top: int) -> Wish:
    if goal.task is Task.ESCAPE and (edge := view.fleet.exit_edge):
        return along(ORIGIN, EXITS[edge], min(top, ship.velocity + ship.thrust)), EXITS[edge], 0.01
    if goal.task is Task.FACE:
        own, other = move_of(view, ship), move_of(view, view.ships[goal.ship], other_helm)
        return onward(ship, ORIGIN, min(top, ship.velocity)), hour_of(bearing(own.end, other.end)), 99
    aim, drift, watched = rendezvous(view, ship, goal, other_helm)
    gap = aim[0] - ship.at[0] - drift[0], aim[1] - ship.at[1] - drift[1]
    closing = toward(ORIGIN, gap, _closing_speed(math.hypot(*gap), max(0.5, BRAKING_SHARE * ship.thrust)))
    velocity = toward(ORIGIN, (drift[0] + closing[0], drift[1] + closing[1]), top)
    if not watched:
        return velocity, ship.course, 0.01
    end = ship.at[0] + velocity[0], ship.at[1] + velocity[1]
    return velocity, hour_of(bearing(end, watched)), FACING if goal.task is Task.KEEP_RANGE else FACING / 4


def _closing_speed(gap: float, braking: float) -> float:
    """The fastest from which it could still stop in the gap."""
    return math.sqrt(braking**2 / 4 + 2 * braking * gap) - braking / 2
