"""Orders to hold and to face."""

from engine.core.errors import OrderError
from engine.games.freeform.model.ground.boards import COMPASS, Place
from engine.games.freeform.orders.movement import Given, facing_of, follows_a_move
from engine.geometry.table import bearing


def hold(order: Given) -> None:
    """After a march it changes nothing, since a counter stops at the end of its route."""
    if not follows_a_move(order):
        order.each(lambda unit: order.plan.move(unit, ()))
    elif not order.memo and any(each.kind == "move" and each.verb.name != "hold" for each in order.clauses):
        raise OrderError("A standing order goes on until you replace it. Give `hold` when you want it to stop.")


def stay(order: Given) -> None:
    """Words such as `dont move`, which cannot mean the end of a march."""
    if any(each.kind == "move" and each.verb.name != "hold" for each in order.clauses):
        raise OrderError("That says both to move and to stay. Give one of them.")
    hold(order)


def face(order: Given, direction: str = "", place: Place | None = None, enemy: str = "") -> None:
    """With nothing to face, it turns about."""
    board, place = order.view.board, order.view.known[enemy].at if enemy else place

    def give(unit: str) -> None:
        counter = order.view.counters[unit]
        start, point = order.memo.get(unit, (counter.at,))[-1], direction
        if place and place != start:
            angle = bearing(board.centre(start), board.centre(place))
            point = min(COMPASS, key=lambda each: abs((board.headings[each] - angle + 180) % 360 - 180))
        elif not (direction or place) and (facing := facing_of(order, counter)):
            point = COMPASS[COMPASS.index(facing) - 4]
        if not point:
            raise OrderError(f"Say which way {counter.title} is to face, as in `{unit} face N`.")
        order.plan.facings[unit] = point

    order.each(give)
