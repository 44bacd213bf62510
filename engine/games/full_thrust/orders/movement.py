"""Orders that turn ships and change their speed. Each clause notes a part, and together they make one order."""

from msgspec import Struct
from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.full_thrust.model.arcs import points_between, turned
from engine.games.full_thrust.model.movement import STEADY, nearest_legal, turn_limit
from engine.games.full_thrust.model.plan import Goal, Helm, Steer, Task
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.missiles import legal_flight
from engine.games.full_thrust.orders.roster import FleetOrder, missiles_of, ships_of
from engine.games.full_thrust.orders.slots import HARD
from engine.games.full_thrust.orders.spelling import steer_text


class Parts(Struct):
    """What one line has said of its units' movement."""

    said: dict[str, object] = {}
    """Of "heading" and "speed", even where it said to leave them as they are."""
    turn: int | None = None
    course: int | None = None
    is_about_turn: bool = False
    change: int | None = None
    speed: int | None = None
    is_full_speed: bool = False
    distance: float | None = None
    """A missile's."""
    goals: dict[str, Goal] = {}
    senses: list[Helm] = []


def parts_of(order: FleetOrder, *saying: str, aim: object = None) -> Parts:
    """A part that names its `aim`, as a change does not, may be said twice."""
    parts: Parts = order.memo.setdefault("movement", Parts())
    if any(what in parts.said and (aim is None or parts.said[what] != aim) for what in saying):
        raise OrderError("Give one turn and one change of speed at most, as in `P2+3`.")
    parts.said |= dict.fromkeys(saying, aim)
    return parts


def turn_by(order: FleetOrder, turn: int) -> None:
    parts_of(order, "heading").turn = turn


def turn_to(order: FleetOrder, course: int, way: int = 0) -> None:
    for ship in ships_of(order):
        if way * points_between(ship.course, course) < 0:
            raise OrderError(
                f"{ship.name} would turn the other way to course {course}. Try `{ship.id} course {course}`."
            )
    parts_of(order, "heading", aim=course).course = course


def turn_about(order: FleetOrder) -> None:
    parts_of(order, "heading").is_about_turn = True


def keep_on(order: FleetOrder, what: str = "") -> None:
    parts_of(order, *([what] if what else ["heading", "speed"]), aim="as it is")


def change_speed(order: FleetOrder, change: int = 1, n: int = 1) -> None:
    parts_of(order, "speed").change = change * n


def set_speed(order: FleetOrder, speed: int, sense: int = 0, was: int | None = None) -> None:
    """`sense` is 1 if the words said to speed up, and -1 if to slow down."""
    ships = ships_of(order)
    if other := next((ship for ship in ships if was not in (None, ship.velocity)), None):
        raise OrderError(f"{other.name} has speed {other.velocity}, not {was}. Try `{other.id} speed {speed}`.")
    if ships and all(sense * (speed - ship.velocity) < 0 for ship in ships):
        now, way = f"{ships[0].name} has speed {ships[0].velocity}", "slower" if sense > 0 else "faster"
        raise OrderError(f"{now}, so {speed} is {way}. If you mean that, give `speed {speed}`.")
    parts_of(order, "speed", aim=speed).speed = speed


def full_speed(order: FleetOrder) -> None:
    parts_of(order, "speed").is_full_speed = True


def stop(order: FleetOrder) -> None:
    """After an order to go somewhere it adds nothing, since the ship will stop there."""
    if not any(goal.task is Task.GO for goal in parts_of(order).goals.values()):
        set_speed(order, 0)


def fly(order: FleetOrder, distance: float, turn: int | None = None) -> None:
    if ships_of(order):
        raise OrderError(
            "Only missiles choose their distance. A ship travels its whole speed each turn: "
            f"`speed {distance:g}` sets that, and `go {distance:g} forward` goes so far and stops."
        )
    if turn is not None:
        turn_by(order, turn)
    parts_of(order, "speed").distance = distance


def note_sense(order: FleetOrder, way: int = 0, change: int = 0) -> None:
    """`turn left` and `slow down` need the rest of the line to say how much."""
    parts_of(order).senses.append(Helm(way, change))


def _check_senses(order: FleetOrder, parts: Parts, ships: list[Ship]) -> None:
    given = [_written(order.view, ship, parts, parts.course) for ship in ships] or [Helm(parts.turn or 0)]
    for sense in parts.senses:
        if all(sense.turn * helm.turn + sense.change * helm.change > 0 for helm in given):
            continue
        helms = [Helm(sense.turn * n, sense.change * n) for n in (1, 2, 3)] if sense != STEADY else [Helm(-1), Helm(1)]
        lines = [f"{' '.join(order.units)} {helm}" for helm in helms]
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
            order.plan.helm[ship.id] = _helm_order(order.view, ship, parts)


def _helm_order(view: View, ship: Ship, parts: Parts) -> Helm | Steer:
    course = turned(ship.course, 6) if parts.is_about_turn else parts.course
    if parts.goals and (parts.change is not None or parts.speed == 0):
        raise OrderError("The helmsman chooses the speed for that. To limit it, add one above 0, as in `speed 8`.")
    if parts.turn is None and parts.change is None:
        speed, limit = parts.speed, view.speed_limit(ship)
        steer = Steer(course, limit if parts.is_full_speed else speed, parts.goals.get(ship.id))
        if speed is not None and speed > limit:
            nearest = steer_text(replace(steer, velocity=limit))
            raise OrderError(f"{ship.name} has a speed limit of {limit}. Try `{ship.id} {nearest}`.")
        return STEADY if steer == Steer(None, None) else steer
    helm = _written(view, ship, parts, course)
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


def _broken_rule(view: View, ship: Ship, helm: Helm) -> str:
    thrust = f"has thrust {ship.thrust}"
    if ship.thrust < ship.design.thrust:
        thrust += " with its drive damaged"
    if abs(helm.turn) > turn_limit(ship.thrust, view.battle.edition):
        return f"{thrust}, so it can turn {counted(turn_limit(ship.thrust, view.battle.edition), 'point')} at most"
    if (needed := abs(helm.turn) + abs(helm.change)) > ship.thrust:
        return f"{thrust}, and {helm} needs {needed}"
    if ship.velocity + helm.change < 0:
        return f"has speed {ship.velocity} and cannot go backwards"
    return f"has speed {ship.velocity} and a speed limit of {view.speed_limit(ship)}"
