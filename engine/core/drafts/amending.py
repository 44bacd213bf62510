"""Takes the text that a side gives: cuts it into orders, holds it to the limits, and adds it to a draft."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING

from engine.core.commands.words import MAX_ORDER_LENGTH, MAX_ORDERS
from engine.core.contract import Units
from engine.core.drafts.drafter import Drafter, stored
from engine.core.drafts.history import MOST_UNDONE, Given, History, is_undo
from engine.core.drafts.suggestions import MOST_SUGGESTIONS, offered_in, suggestions
from engine.core.errors import OrderError

if TYPE_CHECKING:
    from engine.core.viewpoint import Viewpoint


class Amendment:
    """Some orders on top of a draft. If one is refused, making it raises OrderError, with suggestions."""

    def __init__(
        self, viewpoint: "Viewpoint", before: list[str], history: History | None, texts: Iterable[str], units: Units
    ) -> None:
        self._viewpoint, self._rules, self._view, self._units = viewpoint, viewpoint.rules, viewpoint.view, units
        self.history = history or History(tuple(before))
        self.touched: set[str] = set()
        lines = self._after_undoing(self._split([texts] if isinstance(texts, str) else list(texts)))
        self.drafter = Drafter.after(self._rules, self._view, self.history.lines() if self.touched else stored(before))
        if len(self.history.given) + len(lines) > MOST_UNDONE:
            self.history = History(tuple(self.drafter.lines()))
        given = (each for each in map(self._give, lines) if each.touched)
        self.history = History(self.history.base, (*self.history.given, *given))

    def _after_undoing(self, typed: list[str]) -> list[str]:
        """The orders that no `undo` takes back. One with none before it takes back an earlier order."""
        lines: list[str] = []
        for line in typed:
            if not is_undo(line):
                lines.append(line)
            elif lines:
                lines.pop()
                self.touched.add("")
            else:
                self.history, undone = self.history.without_last(self._units)
                self.touched.update(undone.touched)
        return lines

    def _give(self, line: str) -> Given:
        try:
            touched = self.drafter.read(line, self._units)
        except OrderError as error:
            raise OrderError(str(error), self._suggestions(line, error)).about(line) from None
        self.touched |= touched
        return Given(line, None if self._units is None else tuple(sorted(self._units)), tuple(sorted(touched)))

    def _suggestions(self, line: str, error: OrderError) -> list[str]:
        language, viewpoint = self._rules.language, self._viewpoint
        order = language.begin(self._view, viewpoint.orders, self._units)
        found = suggestions(language, order, line, error, lambda unit: [each.line for each in viewpoint.choices(unit)])
        free_text = [line for line in offered_in(error) if ":" in line][:MOST_SUGGESTIONS]
        return [*self._accepted(free_text), *found][:MOST_SUGGESTIONS]

    def _split(self, texts: list[str]) -> list[str]:
        """One order an item. The limits are on what people type, so they spare the draft's lines and the computer's."""
        lines = (line for text in texts for line in re.split(r"[\r\n]", text))
        orders = [order for line in lines for part in self._parts(line) if (order := part.strip())]
        if self._excess(orders):
            # A person's text comes as one item, so it never has to wait for the computer.
            spared = self._viewpoint.own_lines(with_advice=len(texts) > 1)
            if excess := self._excess(list((Counter(orders) - spared).elements())):
                raise excess
        return orders

    def _parts(self, line: str) -> list[str]:
        try:
            return self._rules.split_line(self._view, line)
        except OrderError as error:
            raise OrderError(str(error), self._accepted(error.suggestions)[:MOST_SUGGESTIONS]).about(line) from None

    def _accepted(self, texts: Iterable[str]) -> list[str]:
        def is_accepted(text: str) -> bool:
            drafter = Drafter.after(self._rules, self._view, stored(self._viewpoint.lines))
            try:
                return all(drafter.read(part.strip(), self._units) for part in self._rules.split_line(self._view, text))
            except OrderError:
                return False

        return list(filter(is_accepted, texts))

    def _excess(self, orders: list[str]) -> OrderError | None:
        if len(orders) > MAX_ORDERS:
            return OrderError(f"That is {len(orders)} orders; the limit is {MAX_ORDERS} at a time.")
        for order in (order for order in orders if len(order) > MAX_ORDER_LENGTH):
            if self._rules.read_text(self._view, self._rules.empty_plan(self._view), order, None) is None:
                error = OrderError(f"An order may have {MAX_ORDER_LENGTH} characters; this one has {len(order)}.")
                return error.about(order)
        return None
