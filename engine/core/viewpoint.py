"""One viewer's window on a match. It holds no state, dice secret or other side's draft."""

from collections.abc import Iterable
from functools import cached_property
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from engine.core.contract import AnyRules, Choice, Entry, Outcome, Phase, Unit, Units
from engine.core.errors import OrderError
from engine.core.scenario import Scenario
from engine.core.scene import Scene
from engine.core.words import Words, split_orders


class Draft(Struct, frozen=True):
    entries: list[Entry]
    warnings: list[str]
    touched: set[str]
    """The units named by the orders just given."""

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
    private_seed: int

    @property
    def is_asked(self) -> bool:
        return self.outcome is None and self.side in self.phase.asked

    @cached_property
    def plan(self) -> Any:
        return self._planned(self.lines)

    def entries(self) -> list[Entry]:
        return self.rules.write(self.view, self.plan)

    def draft(self) -> Draft:
        return self._written(self.plan, set())

    def amended(self, orders: Iterable[str], units: Units = None) -> Draft:
        """The draft with these orders added. Each replaces an earlier one that it contradicts."""
        return self._with_orders(self.lines, orders, units)

    def replaced(self, orders: Iterable[str], units: Units = None) -> Draft:
        """The draft with these orders in place of all those for `units`."""
        others = [] if units is None else [entry.line for entry in self.entries() if not entry.is_within(units)]
        return self._with_orders(others, orders, units)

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

    def prompt(self) -> str:
        return self.rules.prompt(self.view) if self.is_asked else ""

    def score(self) -> str:
        return self.rules.score(self.view)

    def units(self) -> list[Unit]:
        return self.rules.units(self.view)

    def own_units(self) -> list[Unit]:
        return [unit for unit in self.units() if unit.side == self.side]

    def find(self, name: str) -> str:
        """The id of the one unit that this text names."""
        return self.rules.names(self.view).one(name)

    def sheet(self, name: str) -> list[str]:
        return self.rules.sheet(self.view, self.find(name))

    def scene(self, *, whole: bool = False, zoom: str | None = None) -> Scene:
        scene = self.rules.scene(self.view, self.plan, self.find(zoom) if zoom else None)
        return msgspec.structs.replace(scene, focus=scene.table) if whole else scene

    def _planned(self, lines: list[str]) -> Any:
        plan = self.rules.empty_plan(self.view)
        for line in lines:
            self.rules.read(self.view, plan, Words(line), None)
        return plan

    def _with_orders(self, kept: list[str], orders: Iterable[str], units: Units) -> Draft:
        if not self.is_asked:
            raise OrderError("The game is over." if self.outcome else "Your side has nothing to order in this phase.")
        plan = self._planned(kept)
        touched: set[str] = set()
        for order in split_orders(orders):
            try:
                if words := Words(order):
                    touched |= self.rules.read(self.view, plan, words, units)
            except OrderError as error:
                quoted = order.replace("`", "")[:60] + "…" * (len(order) > 60)
                raise OrderError(f"“{quoted}”: {error}") from None
        return self._written(plan, touched)

    def _written(self, plan: Any, touched: set[str]) -> Draft:
        warnings = self.rules.warnings(self.view, plan) if self.is_asked else []
        return Draft(self.rules.write(self.view, plan), warnings, touched)
