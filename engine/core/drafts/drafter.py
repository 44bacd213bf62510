"""Turns the lines of a draft into a plan, and a plan back into lines."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engine.core.commands.language import copied
from engine.core.commands.order import Order, Orders
from engine.core.contract import AnyRules, Entry, Units
from engine.core.drafts.readings import READINGS, fingerprint
from engine.core.errors import OrderError
from engine.core.running import RunOrders

KEPT_EFFECT = "is kept for later in this turn, and is carried out if it is still legal then"


class Drafter:
    """Reads lines one after another onto one plan. A refused line may have changed the plan on its way."""

    def __init__(self, rules: AnyRules, view: Any) -> None:
        self._rules, self._view = rules, view
        self.orders = Orders(rules.empty_plan(view), RunOrders())
        self._order: Order[Any, Any] | None = None
        self._side_orders: tuple[str, ...] = ()

    @classmethod
    def after(
        cls, rules: AnyRules, view: Any, lines: Sequence[tuple[str, Units]], refused: Mapping[str, str] | None = None
    ) -> "Drafter":
        """With these lines read, less any that are no longer legal."""
        spoiled = {line: dropped(line, why) for line, why in (refused or {}).items()}
        drafter, since = cls(rules, view), list[tuple[str, Units]]()
        sound, position = (copied(drafter.orders), drafter._side_orders), fingerprint(view) if lines else b""
        for line, units in lines:
            try:
                if line not in spoiled:
                    drafter.read(line, units, position)
                    since.append((line, units))
            except OrderError as error:
                spoiled[line] = dropped(line, str(error))
                # It may have changed the plan, so the lines since the last refusal are read again.
                (drafter.orders, drafter._side_orders), drafter._order = sound, None
                while since:
                    drafter.read(*since.pop(0), position)
                sound = copied(drafter.orders), drafter._side_orders
        drafter.orders.spoiled = list(spoiled.values())
        return drafter

    def order_for(self, units: Units) -> Order[Any, Any]:
        if self._order is None or self._order.seat is not units:
            self._order = self._rules.language.begin(self._view, self.orders, units)
        return self._order

    def read(self, line: str, units: Units, position: bytes = b"") -> set[str]:
        """Returns the `Entry.unit`s that the line touched. With the view's fingerprint, its reading is remembered."""
        rules, orders = self._rules, self.orders
        if (touched := rules.read_text(self._view, orders.plan, line, units)) is not None:
            return touched
        order, key = (
            self.order_for(units),
            (position, None if units is None else frozenset(units), self._side_orders, line),
        )
        if (clauses := READINGS.get(key)) is None:
            clauses = rules.language.understand(order, line)
            if position:
                READINGS.keep(key, clauses)
        if any(clause.verb.side for clause in clauses):
            self._side_orders += (line,)
        return rules.language.carry_out(order, clauses)

    def entries(self) -> list[Entry]:
        return [
            *self._rules.write(self._view, self.orders.plan),
            *(Entry(each.owner, each.line, KEPT_EFFECT) for each in self.orders.kept),
            *(Entry("", line, effect) for line, effect in self.orders.running.entries()),
        ]

    def lines(self) -> list[str]:
        return [entry.line for entry in self.entries()]


def stored(lines: Iterable[str]) -> list[tuple[str, Units]]:
    """The lines of a stored draft, which belong to no seat."""
    return [(line, None) for line in lines]


def dropped(line: str, why: str) -> str:
    return f"`{line}` is no longer legal, and was dropped. {why}"
