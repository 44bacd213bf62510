"""The computer's orders, which become lines for a real game and a plan for an imagined one."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct

from engine.core.computer.advice import Tip
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.table.places import compass_point, place_text
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.move_text import move_text
from engine.games.brigade.orders.writer import PRIORITY, call_text, range_text

_WORDS: dict[str, Callable[[View, Any], str]] = {
    "places": lambda view, place: f"deploy {place_text(view.battle, place)}",
    "missions": lambda _, mission: f"mission {mission.value}",
    "moves": move_text,
    "facings": lambda _, heading: f"face {compass_point(heading)}",
    "targets": lambda _, targets: f"target {', '.join(targets)}",
    "riding": lambda _, rides: "mount" if rides else "dismount",
    "ranges": lambda _, distance: range_text(distance),
    "mortars": lambda _, task: f"mortars {task.value}",
    "calls": lambda _, call: call_text(call),
    "priorities": lambda *_: PRIORITY,
}


class Order(Struct, frozen=True):
    unit: str
    table: str
    """Of a `Plan`, which is to hold `value` for the unit."""
    value: Any
    why: str


def as_plan(orders: Iterable[Order]) -> Plan:
    plan = Plan()
    for order in orders:
        getattr(plan, order.table)[order.unit] = order.value
    return plan


def as_tips(view: View, orders: Iterable[Order]) -> list[Tip]:
    """Units with the same order share a line, unless that would put them in formation.

    A stand's move comes last, or its company's would override it.
    """
    lines = dict[tuple[str, str, str], list[str]]()
    for order in sorted(orders, key=lambda each: each.table == "moves" and each.unit in view.force.stands):
        alone = order.unit if order.table == "places" or (order.table == "moves" and order.value.is_new) else ""
        lines.setdefault((_WORDS[order.table](view, order.value), order.why, alone), []).append(order.unit)
    return [Tip(f"{', '.join(units)} {words}", why) for (words, why, _), units in lines.items()]
