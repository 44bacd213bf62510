"""Reads the orders of a hidden 'Mech."""

from engine.core.errors import OrderError
from engine.games.battletech.model.board import label
from engine.games.battletech.model.view import Step
from engine.games.battletech.orders.order import Order

MAX_TRIGGER = 99
_FILLERS = ("the", "ambush", "when", "if", "an", "any", "enemy", "is", "comes")


def read_hide(order: Order) -> None:
    order.words.take()
    ambush = order.view.battle.ambush
    if order.view.step is Step.LURK and not order.words:
        stay_hidden(order)
        return
    if not ambush or not order.is_hidden or order.view.step is not Step.PREPARE:
        raise OrderError(f"{order.mech.name} cannot choose a hiding place now.")
    place = order.hex()
    if place[0] > ambush.west_area:
        nearest = label((ambush.west_area, place[1]))
        raise OrderError(f"{order.mech.name} must hide in columns 01 to {ambush.west_area:02}. Try `hide {nearest}`.")
    order.plan.hideout = place


def read_appear(order: Order) -> None:
    words = order.words
    words.take()
    words.take_while(_FILLERS.__contains__)
    _require_hidden(order)
    if words.accept("never", "off"):
        order.plan.spring_within = 0
    elif words.accept("within"):
        order.plan.spring_within = words.whole_number("the distance, as in `spring within 6`")
        words.accept("hexes", "hex")
        if not 1 <= order.plan.spring_within <= MAX_TRIGGER:
            raise OrderError(f"Give a distance from 1 to {MAX_TRIGGER}, or `spring never`.")
    else:
        words.accept("now")
        appear(order)
        order.plan.appear_facing = order.facing()


def appear(order: Order) -> None:
    if order.view.step is not Step.LURK:
        raise OrderError(
            f"{order.mech.name} can appear only after the enemy has moved. To do so by itself: `spring within 6`."
        )
    order.plan.appear = True


def stay_hidden(order: Order) -> None:
    _require_hidden(order)
    plan = order.plan
    plan.appear, plan.appear_facing, plan.moves, plan.attacks = False, None, {}, {}


def _require_hidden(order: Order) -> None:
    if not order.is_hidden:
        raise OrderError(f"{order.mech.name} is not hidden.")
