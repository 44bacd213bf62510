"""One side's orders for one phase."""

from msgspec import Struct

from engine.games.air_war.model.flight import Edge, Pose, Steps
from engine.games.air_war.model.intents import Intent, Secrets
from engine.geometry.hexes import Axial

Counts = dict[str, int]
"""Numbers of units, by the codes of their designs."""


class Act(Struct, frozen=True):
    """An order for this phase only, which overrides the unit's standing orders."""

    targets: tuple[str, ...] = ()
    """By priority. With none, it does not attack."""
    steps: Steps | None = None
    """With None, it flies as its intent leads it."""


class Plan(Struct):
    picks: Counts = {}
    layout: tuple[str, ...] = ()
    """The sections of a map of the defender's own. `towns` then starts as theirs."""
    towns: tuple[Axial, ...] = ()
    edge: Edge | None = None
    sites: dict[str, Axial] = {}
    reinforcements: Counts | None = None
    entries: dict[str, Pose] = {}
    acts: dict[str, Act] = {}
    intents: dict[str, Intent] = {}
    priorities: dict[str, tuple[str, ...]] = {}
    goes_first: bool | None = None
    auto_attack: bool | None = None

    def cancel(self, unit: str) -> None:
        for orders in (self.sites, self.entries, self.acts, self.intents, self.priorities):
            orders.pop(unit, None)

    def standing(self, before: Secrets) -> Secrets:
        """The side's standing orders once this plan is given."""
        goes_first = before.goes_first if self.goes_first is None else self.goes_first
        return Secrets(before.intents | self.intents, before.priorities | self.priorities, goes_first, before.hidden)
