"""Takes back orders, free text and messages."""

from engine.core.errors import OrderError
from engine.games.freeform.model.plan import WHOLE_SIDE
from engine.games.freeform.orders.movement import Given


def cancel(order: Given) -> None:
    plan = order.plan
    for unit in order.units:
        for orders in (plan.routes, plan.intents, plan.facings, plan.texts, plan.later):
            orders.pop(unit, None)


def cancel_side(order: Given) -> None:
    _check_seat(order, "free text")
    order.plan.texts.pop(WHOLE_SIDE, None)


def cancel_messages(order: Given, side: str = "") -> None:
    _check_seat(order, "messages")
    for each in (side,) if side else order.view.sides:
        order.plan.messages.pop(each, None)
        order.plan.reports.discard(each)


def _check_seat(order: Given, what: str) -> None:
    """A draft does not say who wrote a line, so it could be a teammate's."""
    if order.seat is not None and WHOLE_SIDE not in order.seat:
        raise OrderError(f"The side's {what} may be your teammates' too. To take back your last order, type `undo`.")
