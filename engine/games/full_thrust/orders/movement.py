"""Orders that turn ships and change their speed. Each clause notes a part, and together they make one order."""

from msgspec import Struct

from engine.core.errors import OrderError
from engine.games.full_thrust.model.arcs import points_between
from engine.games.full_thrust.model.plan import Goal, Helm, Task
from engine.games.full_thrust.orders.roster import FleetOrder, ships_of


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
    # In vector movement:
    facing: int | None = None
    push: int = 0
    way: str = ""


def parts_of(order: FleetOrder, *saying: str, aim: object = None) -> Parts:
    """A part that names its `aim`, as a change does not, may be said twice."""
    parts: Parts = order.memo.setdefault("movement", Parts())
    if any(what in parts.said and (aim is None or parts.said[what] != aim) for what in saying):
        if order.view.battle.is_vector:
            raise OrderError("Give one rotation, one burn and one push at most, as in `TP2 MD3 PS1`.")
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


def rotate_to(order: FleetOrder, course: int) -> None:
    parts_of(order, "heading", aim=course).facing = course


def push(order: FleetOrder, n: int, way: str) -> None:
    parts = parts_of(order, "push")
    parts.push, parts.way = n, way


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
