"""Orders to march. A march by a direction or a distance is turned into places as it is given."""

from bisect import bisect
from collections.abc import Callable
from itertools import groupby

from engine.core.commands.order import Order
from engine.core.errors import OrderError
from engine.games.freeform.model.ground.boards import Board, Place
from engine.games.freeform.model.ground.terrain import nearest_ground
from engine.games.freeform.model.movement import full_move
from engine.games.freeform.model.pieces import Counter
from engine.games.freeform.model.plan import Plan
from engine.games.freeform.model.standing import away
from engine.games.freeform.model.view import View
from engine.games.freeform.orders.slots import MOST_WAYPOINTS

Given = Order[View, Plan]
Route = tuple[Place, ...]
COVER = ("woods", "town", "ruins", "rocks", "scrub")


def mover(order: Given, unit: str) -> Counter:
    if not (counter := order.view.counters[unit]).can_move:
        raise OrderError(f"{counter.title} cannot move: its speed is 0.")
    return counter


def without_repeats(route: Route) -> Route:
    """An echo's `Millbridge (0906)` is one place."""
    return tuple(place for place, _ in groupby(route))


def march(order: Given, onward: Callable[[Counter, Place], Route]) -> None:
    """`onward` gives a counter's next places, from where the line's earlier clauses have brought it."""
    if follows_a_move(order) and not order.memo:
        raise OrderError("An order cannot wait its turn. Give the march by itself, and end it with `on turn N`.")

    def give(unit: str) -> None:
        counter, so_far = mover(order, unit), order.memo.get(unit, ())
        route = (*so_far, *map(order.view.board.rounded, onward(counter, so_far[-1] if so_far else counter.at)))
        route = without_repeats(route)
        if len(route) > MOST_WAYPOINTS:
            raise OrderError(f"A route may have {MOST_WAYPOINTS} places at most.")
        order.plan.move(unit, route)
        order.memo[unit] = route

    order.each(give)


def go(order: Given, route: Route = (), origin: Place | None = None, via: Route = (), *, back: bool = False) -> None:
    def onward(counter: Counter, start: Place) -> Route:
        if origin not in (None, order.view.board.rounded(start)):
            raise OrderError(f"{counter.title} starts from {order.view.place_name(start)}.")
        places = (*route[:-1], *via, route[-1])
        return (*places, counter.at) if back else places

    march(order, onward)


def go_alone(order: Given, route: Route) -> None:
    """In `Ashby, Hussars face north`, the place may be anything."""
    if len(order.clauses) > 1:
        raise OrderError("Name the counter first, and then say all that it does.")
    go(order, route)


def stay_at(order: Given, place: Place) -> None:
    """Those that are somewhere else go there."""
    march(order, lambda counter, start: () if start == place == counter.at else (place,))


def go_direction(order: Given, direction: str = "", distance: float | None = None) -> None:
    """With no direction it goes the way that it faces, and with no distance to the edge of the map."""
    board = order.view.board

    def onward(counter: Counter, start: Place) -> Route:
        if not (point := direction or facing_of(order, counter)):
            raise OrderError(f"{counter.title} faces no way. Give a direction or a place.")
        if distance == 0 or (distance is None and counter.speed is None):
            raise OrderError(f"Say how far, as in `{counter.id} move {2 * board.stride:g} {point}`.")
        if not (room := _room(board, start, point)) or (
            distance and not board.holds(board.step(start, point, distance))
        ):
            raise OrderError(f"{counter.title} has {board.length(room)} to the {point} before the edge of the map.")
        return (board.step(start, point, distance or room),)

    march(order, onward)


def go_beside(order: Given, place: Place, direction: str, distance: float | None = None) -> None:
    board = order.view.board
    if not board.holds(goal := board.step(place, direction, board.stride if distance is None else distance)):
        raise OrderError(f"That is off the map, which runs {board.extent}.")
    go(order, (goal,))


def go_towards(order: Given, place: Place, distance: float | None = None) -> None:
    """With no distance it goes halfway."""
    board = order.view.board
    march(
        order,
        lambda _, start: (
            board.towards(
                start,
                place,
                board.distance(start, place) / 2 // board.grain * board.grain if distance is None else distance,
            ),
        ),
    )


def go_near(order: Given, place: Place, distance: float | None = None) -> None:
    board = order.view.board
    short = board.stride if distance is None else distance
    march(order, lambda _, start: (board.towards(start, place, max(0, board.distance(start, place) - short)),))


def stand_off(order: Given, place: Place, distance: float | None = None) -> None:
    """It closes, or backs away, to that distance. With none, it goes a full move away."""
    board = order.view.board

    def onward(counter: Counter, start: Place) -> Route:
        gap = -full_move(counter, board) if distance is None else board.distance(start, place) - distance
        return (board.towards(start, place, gap) if gap >= 0 else away(board, start, [place], -gap),)

    march(order, onward)


def go_to_ground(order: Given, kind: str = "") -> None:
    """To the nearest of that terrain, or of any that gives cover. What it is worth is for the GM to judge."""
    nearest = nearest_ground(order.view.board, order.view.terrain, (kind,) if kind else COVER)

    def onward(counter: Counter, start: Place) -> Route:
        if not (place := nearest(start)):
            raise OrderError(
                f"The map shows no {kind or 'cover'}. Give a place, or ask the GM: `{counter.id}: take cover`."
            )
        return (place,)

    march(order, onward)


def facing_of(order: Given, counter: Counter) -> str:
    """As it is now, or as this line has turned it."""
    has_turned = any(each.kind == "face" for each in order.clauses[: order.position])
    return order.plan.facings[counter.id] if has_turned else counter.facing


def follows_a_move(order: Given) -> bool:
    return any(each.kind == "move" for each in order.clauses[: order.position])


def _room(board: Board, start: Place, point: str) -> float:
    """How far it is to the edge of the map."""
    steps = range(int(sum(board.corners[1]) / board.grain))
    return (
        bisect(steps, False, key=lambda n: not board.holds(board.step(start, point, n * board.grain))) - 1
    ) * board.grain
