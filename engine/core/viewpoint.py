"""One viewer's window on a match. It holds no state, dice secret or other side's draft."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from engine.core.commands.offers import pointing
from engine.core.commands.order import Kept, Orders
from engine.core.commands.suggestions import MOST_SUGGESTIONS, suggestions
from engine.core.commands.words import MAX_ORDER_LENGTH, MAX_ORDERS, Words
from engine.core.contract import AnyRules, Choice, Entry, Outcome, Phase, Unit, Units
from engine.core.drafting import MOST_UNDONE, Drafter, Given, History, is_undo, stored
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.core.running import Run
from engine.core.scenario.schema import Scenario
from engine.core.scene.diagram import Diagram
from engine.core.scene.maps import Scene

LEVELS = ("green", "regular", "veteran")
GREEN_SHARE = 2 / 3
"""Of its units, to which a green player gives orders."""
KEPT_EFFECT = "is kept for later in this turn, and is carried out if it is still legal then"


class Draft(Struct, frozen=True):
    entries: list[Entry]
    warnings: list[str]
    touched: set[str]
    """The units named by the orders just given."""
    dropped: list[str]
    """The earlier lines that they did away with."""
    history: History = History()

    @property
    def lines(self) -> list[str]:
        return [entry.line for entry in self.entries]


class Viewpoint(Struct, kw_only=True, dict=True):
    rules: AnyRules
    scenario: Scenario
    side: str | None
    view: Any
    phase: Phase
    outcome: Outcome | None
    lines: list[str]
    """The side's own draft."""
    run: Run
    private_seed: int
    history: History | None = None

    @property
    def is_asked(self) -> bool:
        return self.outcome is None and self.side in self.phase.asked

    @cached_property
    def orders(self) -> Orders:
        return self._read_back(self.lines).orders

    @property
    def plan(self) -> Any:
        return self.orders.plan

    def entries(self) -> list[Entry]:
        return self._entries(self.orders)

    def draft(self) -> Draft:
        return self._written(self.orders, set(), [], self.history or History(tuple(self.lines)))

    def amended(self, orders: Iterable[str], units: Units = None) -> Draft:
        """The draft with these orders added. Each replaces an earlier one that it contradicts."""
        return self._with_orders(self.lines, self.history, orders, units)

    def replaced(self, orders: Iterable[str], units: Units = None) -> Draft:
        """The draft with these orders in place of all those for `units`."""
        others = [] if units is None else [entry.line for entry in self.entries() if not entry.is_within(units)]
        return self._with_orders(others, None, orders, units)

    def drop_orders_naming(self, gone: set[str]) -> None:
        """The id of a unit that is gone could otherwise read as the start of another's name."""
        intact = {entry.line for entry in self.entries()}
        named = {line: sorted(gone.intersection(re.findall(r"\w+", line))) for line in self.lines if line not in intact}
        refused = {line: f"`{ids[0]}` is gone." for line, ids in named.items() if ids}
        self.orders = Drafter.after(self.rules, self.view, stored(self.lines), refused).orders

    def take_up(self, kept: Sequence[Kept]) -> tuple[list[str], list[Kept], list[str]]:
        """Of orders that were given early: this phase's draft, those that go on waiting, and why any are dropped."""
        language = self.rules.language
        assert language
        phase, verbs = language.phase(self.view), {verb.name: verb for verb in reversed(language.verbs)}
        is_due = {name: verb.is_for(phase) or (self.is_asked and phase in verb.early) for name, verb in verbs.items()}
        due = [each.line for each in kept if is_due.get(each.verb, True)]
        orders = self._read_back(due).orders
        lines = [entry.line for entry in self._entries(orders)] if due else []
        return lines, [each for each in kept if each.line not in due], orders.spoiled

    def advice(self, level: str = "regular") -> list[str]:
        """The computer's orders. A green player leaves some units without any, and a veteran plays as a regular."""
        if level not in LEVELS:
            raise OrderError(f"There is no level called “{level[:40]}”. Try {listed(LEVELS, 'or')}.")
        random = Random(self.private_seed)
        lines = self.rules.advice(self.view, random) if self.is_asked else []
        if level == "green":
            entries = self._entries(self._read_back(lines).orders)
            units = list(dict.fromkeys(entry.unit for entry in entries if entry.unit))
            minded = {"", *random.sample(units, math.ceil(GREEN_SHARE * len(units)))}
            lines = self.standard([entry.line for entry in entries if entry.unit in minded])
        self._advised.update(Counter(lines) - self._advised)
        return lines

    def advised_draft(self) -> list[str]:
        """The computer's orders in their standard spelling, without the warnings that only a person would read."""
        drafter = self._read_back([])
        for line in self._split(self.advice()):
            self._given(drafter, line, None)
        return [entry.line for entry in self._entries(drafter.orders)]

    def standard(self, lines: Sequence[str]) -> list[str]:
        """The draft that these orders make, in its standard spelling, less any that are not legal."""
        return [entry.line for entry in self._entries(self._read_back(lines).orders)]

    def random_orders(self, random: Random) -> list[str]:
        """Legal orders picked blindly: at most one for each thing that each unit can do."""
        drafter = self._read_back([])
        plan = drafter.orders.plan
        for unit in self.own_units() if self.is_asked else ():
            offered = self.rules.choices(self.view, plan, unit.id)
            for action in dict.fromkeys(choice.action for choice in offered):
                lines = [choice.line for choice in offered if choice.action == action]
                if line := random.choice([*lines, ""]):
                    drafter.read(line, None)
                    offered = self.rules.choices(self.view, plan, unit.id)
        return [entry.line for entry in self.rules.write(self.view, plan)]

    def choices(self, unit: str) -> list[Choice]:
        return self.rules.choices(self.view, self.plan, unit) if self.is_asked else []

    def orders_at(self, unit: str, place: str) -> list[Choice]:
        """The legal orders that point one of the side's units at a place, as it would be typed, or at a unit."""
        if not (self.is_asked and (language := self.rules.language)):
            return []
        order, place = language.begin(self.view, self.orders), place[:100].replace(";", " ")
        return [Choice(action, line) for action, line in pointing(language, order, self.find(unit), place)]

    def prompt(self, units: Units = None) -> str:
        if not self.is_asked:
            return ""
        return self.rules.prompt(self.view) if units is None else self.rules.prompt_for(self.view, units)

    def score(self) -> str:
        return self.rules.score(self.view)

    def units(self) -> list[Unit]:
        return self.rules.units(self.view)

    def own_units(self) -> list[Unit]:
        return [unit for unit in self.units() if unit.side == self.side]

    def find(self, name: str) -> str:
        """The id of the one unit that this text names."""
        # Autocomplete shows `id · name`, and Discord sends that label if it is edited or pasted.
        return self.rules.names(self.view).one(name.partition("·")[0])

    def select(self, text: str) -> list[str]:
        """The ids of those of the side's own units that a list of names and groups gives."""
        own = {unit.id for unit in self.own_units()}
        found = [each.id for each in self.rules.names(self.view).select(Words(text).rest, own)]
        if strangers := [unit for unit in found if unit not in own]:
            raise OrderError(f"{strangers[0]} is not one of your side's units in play.")
        return found

    def sheet(self, name: str) -> list[str]:
        return self.rules.sheet(self.view, self.find(name))

    def diagram(self, name: str) -> Diagram | None:
        return self.rules.diagram(self.view, self.find(name))

    def odds(self, text: str) -> list[str]:
        """The chances of an attack, or else what the text would do as an order. Nothing is kept."""
        if (lines := self.rules.odds(self.view, self.plan, Words(text))) is not None:
            return lines
        draft = self.amended([text])
        return [f"`{entry.line}` {entry.effect}" for entry in draft.entries if entry.unit in draft.touched]

    def effect_of(self, line: str) -> str:
        """What one order would do on top of the draft."""
        drafter = self._read_back(self.lines)
        touched, known = drafter.read(line, None), set(self.lines)
        entries = [entry for entry in self._entries(drafter.orders) if entry.unit in touched]
        fresh = [entry for entry in entries if entry.line not in known] or entries
        return "; ".join(dict.fromkeys(entry.effect for entry in fresh))

    def is_woken(self) -> bool:
        """Whether anything that the side knows should stop it running on."""
        return self.is_trigger_met() or self.rules.is_eventful(self.view)

    def is_trigger_met(self) -> bool:
        if self.run.wake_within is None:
            return False
        distance = self.rules.nearest_enemy(self.view)
        return distance is not None and distance <= self.run.wake_within

    def scene(self, *, whole: bool = False, zoom: str | None = None) -> Scene:
        scene = self.rules.scene(self.view, self.plan, self.find(zoom) if zoom else None)
        return msgspec.structs.replace(scene, focus=scene.table) if whole else scene

    @cached_property
    def _advised(self) -> Counter[str]:
        return Counter()

    def _read_back(self, lines: Sequence[str]) -> Drafter:
        return Drafter.after(self.rules, self.view, stored(lines))

    def _with_orders(self, before: list[str], history: History | None, texts: Iterable[str], units: Units) -> Draft:
        if not self.is_asked:
            raise OrderError("The game is over." if self.outcome else "Your side has nothing to order in this phase.")
        history, lines, touched = history or History(tuple(before)), list[str](), set[str]()
        for line in self._split([texts] if isinstance(texts, str) else list(texts)):
            if not is_undo(line):
                lines.append(line)
            elif lines:
                lines.pop()
                touched.add("")
            else:
                history, undone = history.without_last(units)
                touched.update(undone.touched)
        drafter = Drafter.after(self.rules, self.view, history.lines() if touched else stored(before))
        seat = None if units is None else tuple(sorted(units))
        given = [Given(line, seat, tuple(sorted(self._given(drafter, line, units)))) for line in lines]
        touched.update(unit for each in given for unit in each.touched)
        if len(history.given) + len(given) > MOST_UNDONE and len(given) <= MOST_UNDONE:
            history = History(
                tuple(
                    entry.line for entry in self._entries(Drafter.after(self.rules, self.view, history.lines()).orders)
                )
            )
        given = [*history.given, *(each for each in given if each.touched)]
        return self._written(drafter.orders, touched, before, History(history.base, tuple(given)))

    def _given(self, drafter: Drafter, line: str, units: Units) -> set[str]:
        try:
            return drafter.read(line, units)
        except OrderError as error:
            raise OrderError(str(error), self._suggestions(line, error, units)).about(line) from None

    def _suggestions(self, line: str, error: OrderError, units: Units) -> list[str]:
        if not (language := self.rules.language):
            return []
        order = language.begin(self.view, self.orders, units)
        return suggestions(language, order, line, error, lambda unit: [each.line for each in self.choices(unit)])

    def _split(self, texts: list[str]) -> list[str]:
        """One order an item. The limits are on what people type, so they spare the draft's lines and the computer's."""
        lines = [line for text in texts for line in re.split(r"[\r\n]", text)]
        parts = [self._parts(line) for line in lines]
        orders = [order for each in parts for part in each if (order := part.strip())]
        if not self._excess(orders):
            return orders
        if len(texts) > 1 and not self._advised:
            self.advice()
        spared = Counter(self.lines) | self._advised | Counter(self.standard(list(self._advised)))
        if excess := self._excess(list((Counter(orders) - spared).elements())):
            raise excess
        return orders

    def _parts(self, line: str) -> list[str]:
        try:
            return self.rules.split_line(self.view, line)
        except OrderError as error:
            legal = [each for each in error.suggestions if self._accepts(each)]
            raise OrderError(str(error), legal[:MOST_SUGGESTIONS]).about(line) from None

    def _accepts(self, text: str) -> bool:
        drafter = self._read_back(self.lines)
        try:
            return all(drafter.read(part.strip(), None) for part in self.rules.split_line(self.view, text))
        except OrderError:
            return False

    def _excess(self, orders: list[str]) -> OrderError | None:
        if len(orders) > MAX_ORDERS:
            return OrderError(f"That is {len(orders)} orders; the limit is {MAX_ORDERS} at a time.")
        for order in (order for order in orders if len(order) > MAX_ORDER_LENGTH):
            if self.rules.read_text(self.view, self.rules.empty_plan(self.view), order, None) is None:
                error = OrderError(f"An order may have {MAX_ORDER_LENGTH} characters; this one has {len(order)}.")
                return error.about(order)
        return None

    def _entries(self, orders: Orders) -> list[Entry]:
        return [
            *self.rules.write(self.view, orders.plan),
            *(Entry(each.owner, each.line, KEPT_EFFECT) for each in orders.kept),
            *(Entry("", line, effect) for line, effect in orders.running.entries()),
        ]

    def _written(self, orders: Orders, touched: set[str], before: list[str], history: History) -> Draft:
        warnings = self.rules.warnings(self.view, orders.plan) if self.is_asked else []
        entries = self._entries(orders)
        lines = dict.fromkeys(entry.line for entry in entries)
        if len(history.given) > MOST_UNDONE:
            history = History(tuple(lines))
        lost = [line for line in before if line not in lines]
        return Draft(entries, [*orders.spoiled, *warnings], touched, lost, history)
