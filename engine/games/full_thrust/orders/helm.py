"""Makes one legal movement order of the parts that a line has given, or says which rule they break."""

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.full_thrust.model.arcs import points_between, turned
from engine.games.full_thrust.model.fleet_book.fighters import launching
from engine.games.full_thrust.model.movement import STEADY, move_of, nearest_legal, turn_limit
from engine.games.full_thrust.model.plan import Helm, Steer, Task
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.vectors import burn, hour_of, thruster_points, thrusters
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.missiles import legal_flight
from engine.games.full_thrust.orders.movement import Parts
from engine.games.full_thrust.orders.roster import FleetOrder, missiles_of, ships_of
from engine.games.full_thrust.orders.slots import HARD
from engine.games.full_thrust.orders.spelling import steer_text
from engine.geometry.table import bearing

HARD_ROTATION = 3
"""What `hard to port` means in vector movement, where a ship can turn any way."""


def _check_senses(order: FleetOrder, parts: Parts, ships: list[Ship]) -> None:
    given = [_written(order.view, ship, parts, parts.course) for ship in ships] or [Helm(parts.turn or 0)]
    for sense in parts.senses:
        if all(sense.turn * helm.turn + sense.change * helm.change > 0 for helm in given):
            continue
        helms = [Helm(sense.turn * n, sense.change * n) for n in (1, 2, 3)] if sense != STEADY else [Helm(-1), Helm(1)]
        lines = [f"{' '.join(order.units)} {helm}" for helm in helms]
        if sense.change and order.view.battle.is_vector:
            raise OrderError("Say by how much, as in `MD2` or `PR1`, or give the speed, as in `speed 8`.", lines)
        if sense.change:
            raise OrderError("Say by how much, as in `+2` or `-2`, or give the speed, as in `speed 8`.", lines)
        raise OrderError("Say which way to turn and by how many points, as in `P1` or `S2`.", lines)


def finish_movement(order: FleetOrder) -> None:
    if not (parts := order.memo.get("movement")):
        return
    ships, missiles = ships_of(order), missiles_of(order)
    if ships and missiles:
        raise OrderError("Ships and missiles move differently. Give them separate orders.")
    _check_senses(order, parts, ships)
    for missile in missiles:
        if (
            (parts.course, parts.change, parts.speed) != (None, None, None)
            or parts.is_about_turn
            or parts.is_full_speed
        ):
            raise OrderError("A missile has no speed or course to set. It takes a turn and a distance: `P1 fly 12`.")
        order.plan.flights[missile.id] = legal_flight(parts.turn, parts.distance, missile.id)
    for ship in ships:
        if not parts.goals or ship.id in parts.goals:
            _set_helm(order, ship, _helm_order(order.view, ship, parts))


def _set_helm(order: FleetOrder, ship: Ship, helm: Helm | Steer) -> None:
    """A group's order leaves out a carrier that is launching."""
    if isinstance(helm, Steer) or helm == STEADY or ship.id not in (carriers := launching(order.view, order.plan)):
        order.plan.helm[ship.id] = helm
    elif ship.id not in order.by_group or carriers.issuperset(order.units):
        raise OrderError(
            f"{ship.name} is launching fighters, so it can use no thrust this turn. "
            f"`{ship.id} fighters cancel` takes the launch back."
        )


def _helm_order(view: View, ship: Ship, parts: Parts) -> Helm | Steer:
    is_vector, travels = view.battle.is_vector, ship.course if ship.track is None else hour_of(ship.track)
    course = turned(travels if ship.velocity else ship.course, 6) if parts.is_about_turn else parts.course
    if is_vector and (goal := parts.goals.get(ship.id)) and goal.task is Task.FACE and parts.change is not None:
        # With a burn it is a single rotation, toward where that ship will be after both have drifted.
        start, end = (move_of(view, each).end for each in (ship, view.ships[goal.ship]))
        parts = replace(parts, goals={}, facing=hour_of(bearing(start, end)))
    if parts.goals and (parts.change is not None or parts.speed == 0):
        raise OrderError("The helmsman chooses the speed for that. To limit it, add one above 0, as in `speed 8`.")
    if (parts.turn, parts.change, parts.facing, parts.way) == (None, None, None, ""):
        limit = view.speed_limit(ship)
        # In vector movement, a change of course would otherwise bleed speed away.
        speed = min(limit, ship.velocity) if is_vector and course and parts.speed is None else parts.speed
        steer = Steer(course, limit if parts.is_full_speed else speed, parts.goals.get(ship.id))
        if speed is not None and speed > limit:
            nearest = steer_text(replace(steer, velocity=limit))
            raise OrderError(f"{ship.name} has a speed limit of {limit}. Try `{ship.id} {nearest}`.")
        return STEADY if steer == Steer(None, None) else steer
    helm = _burn(view, ship, parts, course) if is_vector else _written(view, ship, parts, course)
    if (legal := nearest_legal(view, ship, helm)) != helm:
        raise OrderError(f"{ship.name} {_broken_rule(view, ship, helm)}. Try `{ship.id} {legal}`.")
    return helm


def _written(view: View, ship: Ship, parts: Parts, course: int | None) -> Helm:
    turn = (parts.turn or 0) if course is None else points_between(ship.course, course)
    change = (parts.change or 0) if parts.speed is None else parts.speed - ship.velocity
    if abs(turn) == HARD:
        turn = nearest_legal(view, ship, Helm(turn)).turn or turn
    if abs(change) == HARD or parts.is_full_speed:
        change = nearest_legal(view, ship, Helm(turn, change or HARD)).change
    return Helm(turn, change)


def _burn(view: View, ship: Ship, parts: Parts, course: int | None) -> Helm:
    """Its parts are carried out in the order in which they were typed. To slow down is to push astern."""
    if parts.goals or parts.speed is not None or (parts.way and (parts.change or 0) < 0):
        raise OrderError(f"Give either burns, as in `{ship.id} TP2 MD3`, or a course, a speed or a goal to steer for.")
    facing, change = parts.facing or course, HARD if parts.is_full_speed else parts.change or 0
    turn = points_between(ship.course, facing) if facing else parts.turn or 0
    turn = points_between(12, turn if abs(turn) != HARD else HARD_ROTATION * turn // HARD)
    steps = {"heading": "T", "speed": "P" if change < 0 else "M", "push": "P"}
    push, way = (-change, "R") if change < 0 else (parts.push, parts.way)
    helm = burn(turn, max(0, change), push, way, "".join(dict.fromkeys(steps[each] for each in parts.said)))
    return nearest_legal(view, ship, helm) if abs(change) == HARD else helm


def _broken_burn(view: View, ship: Ship, helm: Helm, thrust: str) -> str:
    if helm.change > ship.thrust:
        return f"{thrust}, so its main drive can give {ship.thrust} at most"
    if (needed := thruster_points(helm)) > (points := thrusters(ship.thrust)):
        return f"{thrust}, so its thrusters have {counted(points, 'point')}, and {helm} needs {needed}"
    return f"has speed {ship.velocity} and a speed limit of {view.speed_limit(ship)}"


def _broken_rule(view: View, ship: Ship, helm: Helm) -> str:
    if not ship.is_in_control:
        return "has lost its bridge, and must hold its course and speed"
    thrust = f"has thrust {ship.thrust}"
    if ship.thrust < ship.design.thrust:
        thrust += " with its drive damaged"
    if view.battle.is_vector:
        return _broken_burn(view, ship, helm, thrust)
    if abs(helm.turn) > turn_limit(ship.thrust, view.battle.edition):
        return f"{thrust}, so it can turn {counted(turn_limit(ship.thrust, view.battle.edition), 'point')} at most"
    if (needed := abs(helm.turn) + abs(helm.change)) > ship.thrust:
        return f"{thrust}, and {helm} needs {needed}"
    if ship.velocity + helm.change < 0:
        return f"has speed {ship.velocity} and cannot go backwards"
    return f"has speed {ship.velocity} and a speed limit of {view.speed_limit(ship)}"
