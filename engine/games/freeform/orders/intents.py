"""Standing orders: follow, close with, keep a range, withdraw and patrol."""

from engine.core.errors import OrderError
from engine.games.freeform.model.ground.boards import COMPASS, Place
from engine.games.freeform.model.pieces import Aim, Intent
from engine.games.freeform.model.standing import is_spent
from engine.games.freeform.orders.movement import Given, Route, mover, without_repeats


def follow(order: Given, friend: str, distance: float = 0) -> None:
    def give(unit: str) -> None:
        if unit == friend:
            raise OrderError(f"{order.view.counters[unit].title} cannot follow itself.")
        order.plan.move(mover(order, unit).id, (), Intent(Aim.FOLLOW, order.view.known[friend].alias, distance))

    order.each(give)


def close_with(order: Given, enemy: str, distance: float | None = None) -> None:
    follow(order, enemy, order.view.board.stride if distance is None else distance)


def keep_range(order: Given, enemy: str, distance: float | None = None) -> None:
    """With no distance, it keeps the enemy just in sight."""

    def give(unit: str) -> None:
        sight = mover(order, unit).sight
        order.plan.move(
            unit, (), Intent(Aim.KEEP, order.view.known[enemy].alias, sight if distance is None else distance)
        )

    order.each(give)


def withdraw(order: Given, enemy: str = "") -> None:
    if is_spent(order.view, intent := Intent(Aim.WITHDRAW, enemy and order.view.known[enemy].alias)):
        who = f"{order.view.known[enemy].title} is not" if enemy else "No other side is"
        raise OrderError(f"{who} in sight, so say where to go, as in `withdraw to PLACE`.")
    order.each(lambda unit: order.plan.move(mover(order, unit).id, (), intent))


def patrol(order: Given, route: Route) -> None:
    """With one place, it goes there and back."""

    def give(unit: str) -> None:
        counter, given = mover(order, unit), without_repeats(route)
        places = tuple(map(order.view.board.rounded, given if given[1:] else (*given, counter.at)))
        if len(set(places)) < 2:
            raise OrderError("A patrol needs two different places.")
        order.plan.move(unit, places, Intent(Aim.PATROL))

    order.each(give)


def circle(order: Given, place: Place, distance: float | None = None) -> None:
    board = order.view.board
    ring = (board.step(place, point, distance or board.stride) for point in COMPASS)
    patrol(order, tuple(dict.fromkeys(filter(board.holds, ring))) or (place,))
