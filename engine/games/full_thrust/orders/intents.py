"""Standing orders that give a ship's helmsman a goal."""

import math
from collections.abc import Callable

from engine.core.commands.slots.places import COMPASS_POINTS
from engine.core.errors import OrderError
from engine.games.full_thrust.model.arcs import DEGREES_PER_POINT
from engine.games.full_thrust.model.movement import place_text
from engine.games.full_thrust.model.plan import Goal, Task
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.fire import prefer
from engine.games.full_thrust.orders.movement import fly, parts_of, turn_to
from engine.games.full_thrust.orders.roster import FleetOrder, Targets, each_of, missiles_of, one_of, ships_of
from engine.games.full_thrust.orders.slots import MAX_WAYPOINTS, course_toward
from engine.geometry.table import Point, advance

CLOSE_RANGE = 5
"""Inside the shortest range band, with an inch to spare."""
STATION = 4
"""Inside the reach of area defence."""


def go_to(order: FleetOrder, route: tuple[Point, ...]) -> None:
    _go(order, lambda ship, start: route)


def go_toward(order: FleetOrder, direction: str = "", distance: float | None = None) -> None:
    """With no direction it goes straight ahead, and with no distance it takes that course."""
    if distance is None:
        turn_to(order, course_toward(direction))
    elif missiles_of(order) and not direction:
        fly(order, distance)
    else:
        angle = 45 * COMPASS_POINTS.index(direction) if direction else None
        _go(
            order,
            lambda ship, start: (
                advance(start, ship.course * DEGREES_PER_POINT if angle is None else angle, distance),
            ),
        )


def patrol(order: FleetOrder, route: tuple[Point, ...]) -> None:
    """Given one place, it goes to and fro between there and where it is."""

    def goal(ship: Ship) -> Goal:
        points = _on_table(order.view, ship, route if route[1:] else (*route, ship.at))
        if len(set(points)) < 2:
            raise OrderError("A patrol needs two different places.")
        return Goal(Task.PATROL, points)

    _give(order, goal)


def close_with(order: FleetOrder, enemy: Targets, distance: float | None = None) -> None:
    if distance is None and not ships_of(order):
        prefer(order, enemy)
    else:
        kept = CLOSE_RANGE if distance is None else round(distance, 2)
        _give(order, lambda ship: Goal(Task.KEEP_RANGE, ship=_enemy(order, ship, enemy), distance=float(kept)))


def face(order: FleetOrder, enemy: Targets) -> None:
    _give(order, lambda ship: Goal(Task.FACE, ship=_enemy(order, ship, enemy)))


def withdraw(order: FleetOrder, enemy: Targets = ()) -> None:
    """From a list or a group it is from the whole enemy, if that is what they come to."""
    is_all = not enemy or (len(enemy) > 1 and len(enemy) == len(order.roster.enemies))
    _give(order, lambda ship: Goal(Task.WITHDRAW, ship="" if is_all else _enemy(order, ship, enemy)))


def follow(order: FleetOrder, friend: Targets, distance: float = STATION) -> None:
    """Of a group, each follows the nearest ship that is not given this order too."""
    if len({each.place for each in friend}) > 1:
        raise OrderError("A ship can follow one ship, or the nearest of a group.")
    ids = [each.id for each in friend if not (each.id in order.units and len(friend) > 1)]

    def goal(ship: Ship) -> Goal:
        if not (leaders := [order.view.ships[unit] for unit in ids if unit != ship.id and unit in order.view.ships]):
            raise OrderError(f"{ship.name} can follow only another of your ships.")
        leader = min(leaders, key=lambda each: math.dist(ship.at, each.at))
        return Goal(Task.FOLLOW, ship=leader.id, distance=round(float(distance), 2))

    _give(order, goal)


def escape(order: FleetOrder) -> None:
    if not order.view.fleet.exit_edge:
        raise OrderError(
            "Your side has no exit edge, and a ship that leaves the table counts as destroyed. "
            f"`{order.units[0]} withdraw` keeps it away from the enemy."
        )
    _give(order, lambda ship: Goal(Task.ESCAPE))


def take_cover(order: FleetOrder) -> None:
    raise OrderError(f"Deep space has no cover. `{order.units[0]} withdraw` keeps it away from the enemy.")


def _go(order: FleetOrder, route_from: Callable[[Ship, Point], tuple[Point, ...]]) -> None:
    """After `then`, it adds to the route that the line has given."""
    parts = parts_of(order)
    earlier = {unit: goal.points for unit, goal in parts.goals.items() if goal.task is Task.GO and order.after_then}

    def goal(ship: Ship) -> Goal:
        before = earlier.get(ship.id, ())
        return Goal(Task.GO, _on_table(order.view, ship, before + route_from(ship, before[-1] if before else ship.at)))

    if earlier:
        del parts.said["heading"]
        parts.goals = {}
    _give(order, goal)


def _give(order: FleetOrder, goal_for: Callable[[Ship], Goal]) -> None:
    parts = parts_of(order)
    earlier, is_second = dict(parts.goals), "heading" in parts.said
    parts.said["heading"] = None

    def give(ship: Ship) -> None:
        if not ship.drive_thrust:
            raise OrderError(f"{ship.name} has no thrust, so it cannot steer.")
        parts.goals[ship.id] = goal_for(ship)

    each_of(order, ships_of(order, "do that. Give it a `target`, or a turn and a distance"), give)
    if is_second and parts.goals != earlier:
        raise OrderError("A ship can steer for one thing at a time. Give the next when that is done.")


def _enemy(order: FleetOrder, ship: Ship, enemy: Targets) -> str:
    return one_of(order.view, enemy, ship.at, "That order").id


def _on_table(view: View, ship: Ship, points: tuple[Point, ...]) -> tuple[Point, ...]:
    """Cut to hundredths of an inch, so that the written order reads back the same."""
    if len(points) > MAX_WAYPOINTS:
        raise OrderError(f"A route may have {MAX_WAYPOINTS} places at most.")
    if off := next((point for point in points if not view.battle.table.holds(point)), None):
        nearest = place_text(view.battle.table.nearest(off))
        raise OrderError(f"That would take {ship.name} off the table. Try `{ship.id} go to {nearest}`.")
    return tuple((int(x * 100 + 1e-6) / 100, int(y * 100 + 1e-6) / 100) for x, y in points)
