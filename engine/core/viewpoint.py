"""One viewer's window on a match. It holds no state, dice secret or other side's draft."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from engine.core.commands.words import Words, split_orders
from engine.core.contract import AnyRules, Choice, Entry, Outcome, Phase, Unit, Units
from engine.core.errors import OrderError
from engine.core.running import Run, RunOrders
from engine.core.scenario.schema import Scenario
from engine.core.scene.diagram import Diagram
from engine.core.scene.maps import Scene


class Draft(Struct, frozen=True):
    entries: list[Entry]
    warnings: list[str]
    touched: set[str]
    """The units named by the orders just given."""
    dropped: list[str]
    """The earlier lines that they did away with."""

    @property
    def lines(self) -> list[str]:
        return [entry.line for entry in self.entries]


class Orders(Struct):
    """A draft, parsed: the game's own orders, and those that every game shares."""

    plan: Any
    running: RunOrders
    spoiled: list[str] = []
    """Why any stored lines no longer read, as may happen when the rules are mended during a game."""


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

    @property
    def is_asked(self) -> bool:
        return self.outcome is None and self.side in self.phase.asked

    @cached_property
    def orders(self) -> Orders:
        return self._read_back(self.lines)

    @property
    def plan(self) -> Any:
        return self.orders.plan

    def entries(self) -> list[Entry]:
        return self._entries(self.orders)

    def draft(self) -> Draft:
        return self._written(self.orders, set(), [])

    def amended(self, orders: Iterable[str], units: Units = None) -> Draft:
        """The draft with these orders added. Each replaces an earlier one that it contradicts."""
        return self._with_orders(self.lines, orders, units)

    def replaced(self, orders: Iterable[str], units: Units = None) -> Draft:
        """The draft with these orders in place of all those for `units`."""
        others = [] if units is None else [entry.line for entry in self.entries() if not entry.is_within(units)]
        return self._with_orders(others, orders, units)

    def drop_orders_naming(self, gone: set[str]) -> None:
        """The id of a unit that is gone could otherwise read as the start of another's name."""
        intact = {entry.line for entry in self.entries()}
        named = {line: sorted(gone.intersection(re.findall(r"\w+", line))) for line in self.lines if line not in intact}
        self.orders = self._read_back(self.lines, {line: f"`{ids[0]}` is gone." for line, ids in named.items() if ids})

    def advice(self) -> list[str]:
        return self.rules.advice(self.view, Random(self.private_seed)) if self.is_asked else []

    def random_orders(self, random: Random) -> list[str]:
        """Legal orders picked blindly: at most one for each thing that each unit can do."""
        plan = self.rules.empty_plan(self.view)
        for unit in self.own_units() if self.is_asked else ():
            offered = self.rules.choices(self.view, plan, unit.id)
            for action in dict.fromkeys(choice.action for choice in offered):
                lines = [choice.line for choice in offered if choice.action == action]
                if line := random.choice([*lines, ""]):
                    self.rules.read(self.view, plan, Words(line), None)
                    offered = self.rules.choices(self.view, plan, unit.id)
        return [entry.line for entry in self.rules.write(self.view, plan)]

    def choices(self, unit: str) -> list[Choice]:
        return self.rules.choices(self.view, self.plan, unit) if self.is_asked else []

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
        orders = self._read_back(self.lines)
        touched, known = self._read(orders, line, None), set(self.lines)
        entries = [entry for entry in self._entries(orders) if entry.unit in touched]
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

    def _read(self, orders: Orders, line: str, units: Units) -> set[str]:
        if (touched := self.rules.read_text(self.view, orders.plan, line, units)) is not None:
            return touched
        if not (words := Words(line)):
            return set()
        return {""} if orders.running.read(words) else self.rules.read(self.view, orders.plan, words, units)

    def _read_back(self, lines: list[str], refused: Mapping[str, str] | None = None) -> Orders:
        spoiled = {line: _dropped(line, why) for line, why in (refused or {}).items()}
        while True:
            orders = Orders(self.rules.empty_plan(self.view), RunOrders(), list(spoiled.values()))
            try:
                for line in lines:
                    if line not in spoiled:
                        self._read(orders, line, None)
            except OrderError as error:
                # A refused line may have changed the plan on its way, so start again without it.
                spoiled[line] = _dropped(line, str(error))
            else:
                return orders

    def _with_orders(self, kept: list[str], lines: Iterable[str], units: Units) -> Draft:
        if not self.is_asked:
            raise OrderError("The game is over." if self.outcome else "Your side has nothing to order in this phase.")
        orders = self._read_back(kept)
        touched: set[str] = set()
        for line in split_orders(lines):
            try:
                touched |= self._read(orders, line, units)
            except OrderError as error:
                raise error.about(line) from None
        return self._written(orders, touched, kept)

    def _entries(self, orders: Orders) -> list[Entry]:
        return [*self.rules.write(self.view, orders.plan), *orders.running.entries()]

    def _written(self, orders: Orders, touched: set[str], before: list[str]) -> Draft:
        warnings = self.rules.warnings(self.view, orders.plan) if self.is_asked else []
        entries = self._entries(orders)
        lines = {entry.line for entry in entries}
        return Draft(entries, [*orders.spoiled, *warnings], touched, [line for line in before if line not in lines])


def _dropped(line: str, why: str) -> str:
    return f"`{line}` is no longer legal, and was dropped. {why}"
