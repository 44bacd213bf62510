"""Turns the lines of a draft into a plan, and keeps what `undo` needs."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from msgspec import Struct

from engine.core.commands.order import Order, Orders
from engine.core.commands.tokens import fold
from engine.core.commands.words import Words
from engine.core.contract import AnyRules, Units
from engine.core.errors import OrderError
from engine.core.running import RunOrders

MOST_UNDONE = 100
"""How many orders `undo` can go back through."""

_UNDO = re.compile(
    r"\W*((oops|sorry|no|please|pls|wait)\W+)*"
    r"(undo|(undo|cancel|scratch|belay|forget|take back) (that( order)?|it|(the |my )?last( one| order)?)"
    r"|take (that|it) back)(\W+(please|pls|thanks))?\W*"
)


class Given(Struct, frozen=True, omit_defaults=True):
    """One order as it was typed."""

    line: str
    seat: tuple[str, ...] | None = None
    touched: tuple[str, ...] = ()

    @property
    def units(self) -> Units:
        return None if self.seat is None else frozenset(self.seat)


class History(Struct, frozen=True):
    """How a draft came to be: some lines that cannot be undone, and then each order that was given."""

    base: tuple[str, ...] = ()
    given: tuple[Given, ...] = ()

    def without_last(self, units: Units) -> tuple["History", Given]:
        """A player takes back only their own orders."""
        for at in reversed(range(len(self.given))):
            if self.given[at].units == units:
                return History(self.base, self.given[:at] + self.given[at + 1 :]), self.given[at]
        raise OrderError(
            "There is no order of yours to undo. To take back a unit's orders, give its name and `cancel`."
        )

    def lines(self) -> list[tuple[str, Units]]:
        return [*((line, None) for line in self.base), *((each.line, each.units) for each in self.given)]


class Drafter:
    """Reads lines one after another onto one plan. A refused line may have changed the plan on its way."""

    def __init__(self, rules: AnyRules, view: Any) -> None:
        self._rules, self._view = rules, view
        self.orders = Orders(rules.empty_plan(view), RunOrders())
        self._order: Order[Any, Any] | None = None

    @classmethod
    def after(
        cls, rules: AnyRules, view: Any, lines: Sequence[tuple[str, Units]], refused: Mapping[str, str] | None = None
    ) -> "Drafter":
        """With these lines read, less any that are no longer legal."""
        spoiled = {line: dropped(line, why) for line, why in (refused or {}).items()}
        while True:
            drafter, before = cls(rules, view), len(spoiled)
            for line, units in lines:
                try:
                    if line not in spoiled:
                        drafter.read(line, units)
                except OrderError as error:
                    spoiled[line] = dropped(line, str(error))
                    break
            if len(spoiled) == before:
                drafter.orders.spoiled = list(spoiled.values())
                return drafter

    def order_for(self, units: Units) -> Order[Any, Any]:
        assert self._rules.language
        if self._order is None or self._order.seat is not units:
            self._order = self._rules.language.begin(self._view, self.orders, units)
        return self._order

    def read(self, line: str, units: Units) -> set[str]:
        """Returns the `Entry.unit`s that the line touched."""
        rules, orders = self._rules, self.orders
        if (touched := rules.read_text(self._view, orders.plan, line, units)) is not None:
            return touched
        if rules.language:
            return rules.language.give(self.order_for(units), line)
        if not (words := Words(line)):
            return set()
        return {""} if orders.running.read(words) else rules.read(self._view, orders.plan, words, units)


def is_undo(line: str) -> bool:
    return len(line) < 60 and _UNDO.fullmatch(" ".join(fold(line).split())) is not None


def stored(lines: Iterable[str]) -> list[tuple[str, Units]]:
    """The lines of a stored draft, which belong to no seat."""
    return [(line, None) for line in lines]


def dropped(line: str, why: str) -> str:
    return f"`{line}` is no longer legal, and was dropped. {why}"
