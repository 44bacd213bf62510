"""Judges how well a move serves a standing order's goal. Every error is in inches."""

import math
from collections.abc import Callable

from engine.games.full_thrust.model.arcs import AHEAD, along, points_off_bow
from engine.games.full_thrust.model.movement import Move, move_of, onward
from engine.games.full_thrust.model.navigation import Lookout
from engine.games.full_thrust.model.plan import Goal, Helm, Task
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import Box, Edge, Point, advance, bearing

RETREAT = 30
"""How far ahead a withdrawing ship looks for a safer place."""
EDGE_ROOM = 2
BRAKING_SHARE = 0.8
"""Of its thrust. A ship counts on spending the rest on turning."""
NEARNESS = 0.3
"""The weight of where a move ends, against that of where the ship could come to rest after it."""
STILL = (0.0, 0.0)
_ROUND = sorted(range(-165, 181, 15), key=abs)

Error = Callable[[Move], float]


def error_from(view: View, ship: Ship, goal: Goal, other_helm: Helm) -> Error:
    """`other_helm` is what the goal's ship will do. An enemy is supposed to hold its course and speed."""
    if goal.task is Task.ESCAPE and (edge := view.fleet.exit_edge):
        return _escaping(view.battle.table, edge)
    if goal.task is Task.FACE:
        end = move_of(view, view.ships[goal.ship], other_helm).end
        return lambda own: points_off_bow(own.end, own.course, end) + NEARNESS * abs(own.velocity - ship.velocity)
    return _meeting(ship, *rendezvous(view, ship, goal, other_helm))


def rendezvous(view: View, ship: Ship, goal: Goal, other_helm: Helm) -> tuple[Point, Point, Point | None]:
    """The place that a goal would have it at after this move, how far that drifts in a turn, and what to face there."""
    if goal.points:
        return goal.points[0], STILL, None
    if goal.task is Task.WITHDRAW:
        return _refuge(view, ship, goal), STILL, None
    other = view.ships[goal.ship]
    move = move_of(view, other, other_helm)
    station = _station(view, ship, other, move.end, goal)
    facing = along(station, move.course, RETREAT) if goal.task is Task.FOLLOW else move.end
    return station, onward(move, STILL, move.velocity), facing


def lookout_for(view: View, ship: Ship, goal: Goal, other_helm: Helm) -> Lookout:
    """A ship leaves by its exit only if told to, or to follow a friend out."""
    follows_out = goal.task is Task.FOLLOW and move_of(view, view.ships[goal.ship], other_helm).fate is Fate.ESCAPED
    return Lookout(view, ship, may_escape=goal.task is Task.ESCAPE or follows_out)


def _meeting(ship: Ship, aim: Point, drift: Point, facing: Point | None = None) -> Error:
    """To reach a place that moves by `drift` each turn, and stay there."""
    next_aim, braking = (aim[0] + drift[0], aim[1] + drift[1]), max(1, BRAKING_SHARE * ship.thrust)

    def error(move: Move) -> float:
        x, y = along((-drift[0], -drift[1]), move.course, move.velocity)
        overrun = max(0, math.hypot(x, y) / braking - 1) / 2
        at_rest = move.end[0] + x * overrun, move.end[1] + y * overrun
        if (to_go := math.dist(move.end, next_aim)) > 1:
            askew = points_off_bow(move.end, move.course, next_aim) * min(to_go, RETREAT) / 4
        else:
            askew = points_off_bow(move.end, move.course, facing) / 4 if facing else 0
        return math.dist(at_rest, aim) + NEARNESS * math.dist(move.end, aim) + askew

    return error


def _escaping(table: Box, edge: Edge) -> Error:
    def error(move: Move) -> float:
        return -math.inf if move.fate else table.clearance(along(move.end, move.course, 2 * move.velocity + 4), edge)

    return error


def _station(view: View, ship: Ship, other: Ship, centre: Point, goal: Goal) -> Point:
    """The place at the goal's distance on the ship's present side of the other, or the nearest that is on the table."""
    side, room = bearing(other.at, ship.at), _room(view)
    ring = []
    for angle in _ROUND:
        ring.append(advance(centre, side + angle, goal.distance))
        if room.holds(ring[-1]):
            return ring[-1]
    return max(map(room.nearest, ring), key=lambda place: math.dist(place, centre))


def _refuge(view: View, ship: Ship, goal: Goal) -> Point:
    """A place far from the enemy, by a way that does not lead past it."""
    enemies = [view.ships[goal.ship]] if goal.ship else view.enemies_within(ship.side, ship.at, math.inf)[:6]
    threats = [place for enemy in enemies for place in (enemy.at, move_of(view, enemy).end)]

    def safety(place: Point) -> float:
        halfway = (ship.at[0] + place[0]) / 2, (ship.at[1] + place[1]) / 2
        return sum(min((math.dist(at, threat) for threat in threats), default=0) for at in (halfway, place))

    return max([ship.at, *(_room(view).nearest(along(ship.at, course, RETREAT)) for course in AHEAD)], key=safety)


def _room(view: View) -> Box:
    table = view.battle.table
    return Box.around([(table.left, table.bottom), (table.right, table.top)], -EDGE_ROOM)
