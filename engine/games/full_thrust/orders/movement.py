"""Orders that place and move ships."""

from engine.core.commands.words import Words, is_number
from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.full_thrust.model.arcs import points_between
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.movement import nearest_legal, place_text, turn_limit
from engine.games.full_thrust.model.plan import Helm, Steer
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.missiles import read_flight, read_turn
from engine.games.full_thrust.orders.order import Order, verb_of
from engine.games.full_thrust.orders.spelling import steer_text
from engine.geometry.table import Box

SLACK = 0.051
"""Places are shown to a tenth of an inch, and one that is shown must be accepted."""
MAX_IDS_SHOWN = 20


def read_deploy(order: Order) -> None:
    """One ship goes to the point. Several keep their formation, centred on it."""
    view, words, zone = order.view, order.words, order.view.fleet.zone
    if view.step is not Step.DEPLOY or zone is None:
        raise OrderError("Ships are placed only at deployment. They move by turns and thrust, as in `P1+1`.")
    words.accept("at", "to")
    x = words.number("x, the distance from the left edge")
    words.accept(",")
    y = words.number("y, the distance from the bottom edge")
    now = {ship.id: order.plan.places.get(ship.id, view.own.formation[ship.id]) for ship in order.ships}
    extent = Box.around(now.values())
    across, up = extent.width / 2, extent.height / 2
    room = Box(zone.left + across, zone.bottom + up, zone.right - across, zone.top - up)
    if any(abs(typed - legal) > SLACK for typed, legal in zip((x, y), room.nearest((x, y)), strict=True)):
        who = order.ships[0].name if len(now) == 1 else "The whole formation"
        ships = " ".join(now) + " " if len(now) <= MAX_IDS_SHOWN else ""
        raise OrderError(
            f"{who} must be inside your zone: x {zone.left:g} to {zone.right:g}, y {zone.bottom:g} to {zone.top:g}. "
            f"Try `{ships}at {place_text(room.nearest((x, y)))}`."
        )
    for ship, (old_x, old_y) in now.items():
        moved = (round(old_x + x - extent.centre[0], 2) + 0.0, round(old_y + y - extent.centre[1], 2) + 0.0)
        order.plan.places[ship] = zone.nearest(moved)


def read_helm(order: Order) -> None:
    order.only_in(Step.PLOT)
    if order.missiles:
        if order.ships:
            raise OrderError("Ships and missiles move differently. Give them separate orders.")
        flight = read_flight(order.words, order.missiles[0].id)
        if flight is None:
            raise OrderError("A missile takes a turn and a distance, as in `P1 fly 12`.")
        order.plan.flights |= {missile.id: flight for missile in order.missiles}
        return
    parts = _read_parts(order.words)
    for ship in order.ships:
        order.plan.helm[ship.id] = _helm_order(order.view, ship, parts)


def _read_parts(words: Words) -> dict[str, int]:
    parts: dict[str, int] = {}
    while verb_of(words.peek()) == "helm":
        part, value = _read_part(words)
        rival = {"turn": "course", "course": "turn", "change": "speed", "speed": "change"}.get(part)
        if part in parts or rival in parts or (parts and "steady" in (part, *parts)):
            raise OrderError("Give one turn and one change of speed at most, as in `P2+3`.")
        parts[part] = value
        words.accept(",", "and")
    return parts


def _read_part(words: Words) -> tuple[str, int]:
    if (turn := read_turn(words)) is not None:
        return "turn", turn
    if is_number(words.peek()):
        return "change", words.whole_number("the change of speed")
    match words.take():
        case "course":
            if words.is_signed():
                raise OrderError("A course has no sign. Turn with `P1` or `S1`, or name a course, as in `course 3`.")
            course = words.whole_number("the course")
            if not 1 <= course <= 12:
                raise OrderError("A course is 1 to 12 on the clock face, with 12 up the table.")
            return "course", course
        case "speed":
            part = "change" if words.is_signed() else "speed"
            return part, words.whole_number("the speed")
        case "stop":
            return "speed", 0
        case "fly":
            raise OrderError("Only missiles choose their distance. A ship travels its whole speed: try `speed 8`.")
    return "steady", 0


def _helm_order(view: View, ship: Ship, parts: dict[str, int]) -> Helm | Steer:
    course, speed = parts.get("course"), parts.get("speed")
    if parts.keys() <= {"course", "speed"}:
        if speed is not None and speed > view.speed_limit(ship):
            limit = view.speed_limit(ship)
            raise OrderError(
                f"{ship.name} has a speed limit of {limit}. Try `{ship.id} {steer_text(Steer(course, limit))}`."
            )
        return Steer(course, speed)
    helm = Helm(
        parts.get("turn", 0) if course is None else points_between(ship.course, course),
        parts.get("change", 0) if speed is None else speed - ship.velocity,
    )
    if (legal := nearest_legal(view, ship, helm)) != helm:
        raise OrderError(f"{ship.name} {_broken_rule(view, ship, helm)}. Try `{ship.id} {legal}`.")
    return helm


def _broken_rule(view: View, ship: Ship, helm: Helm) -> str:
    thrust = f"has thrust {ship.thrust}" + " with its drive damaged" * (ship.thrust < ship.design.thrust)
    if abs(helm.turn) > turn_limit(ship.thrust):
        return f"{thrust}, so it can turn {counted(turn_limit(ship.thrust), 'point')} at most"
    if (needed := abs(helm.turn) + abs(helm.change)) > ship.thrust:
        return f"{thrust}, and {helm} needs {needed}"
    if ship.velocity + helm.change < 0:
        return f"has speed {ship.velocity} and cannot go backwards"
    return f"has speed {ship.velocity} and a speed limit of {view.speed_limit(ship)}"
