"""What a game gives the engine.

`Rules` has two halves. The first sees the whole `State`. The second sees one viewer's `View`, and makes
everything that a person or the computer player is ever shown, so it has no secret to give away.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct

from engine.core.names import Names
from engine.core.scenario import Scenario
from engine.core.scene import Scene
from engine.core.umpire import Umpire
from engine.core.words import Words

State = TypeVar("State")
View = TypeVar("View")
Plan = TypeVar("Plan")

Units = frozenset[str] | None
"""The units that one seat commands. None is the whole side."""


class Phase(Struct, frozen=True):
    """Common knowledge, `asked` included: who is waited for must never depend on a secret."""

    turn: int
    id: str
    """Unique within the turn, because it labels the dice."""
    title: str
    asked: tuple[str, ...]


class Outcome(Struct, frozen=True):
    winner: str | None
    text: str


class Entry(Struct, frozen=True):
    """One order of a draft: its standard spelling, and what it will do."""

    unit: str
    """The unit whose commander gives it, or "" for the whole side."""
    line: str
    effect: str

    def is_within(self, units: Units) -> bool:
        return units is None or not self.unit or self.unit in units


class Choice(Struct, frozen=True):
    """A legal order. Choices with the same `action` are alternatives."""

    action: str
    line: str


class Unit(Struct, frozen=True):
    id: str
    name: str
    side: str
    summary: str


class Rules(ABC, Generic[State, View, Plan]):
    """A `Plan` is one side's orders for one phase, parsed and checked."""

    state_type: type[State]
    manual: str
    """The rules for players, in Markdown, with a `##` heading for each topic."""

    # The half that sees everything.

    @abstractmethod
    def check(self, scenario: Scenario) -> None:
        """Raise ScenarioError unless the scenario can be played."""

    @abstractmethod
    def set_up(self, scenario: Scenario, umpire: Umpire) -> State: ...

    @abstractmethod
    def phase(self, state: State, /) -> Phase: ...

    @abstractmethod
    def resolve(self, state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
        """Play one phase, in place. A side that was not asked has an empty plan."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def view(self, state: State, viewer: str | None) -> View:
        """Build up from nothing what a side knows, or with None what is common knowledge."""

    @abstractmethod
    def twin(self, state: State, viewer: str | None, random: Random) -> None:
        """Change in place all that the viewer cannot know. Write it from the rules, not from `view`."""

    # The half that sees one view.

    @abstractmethod
    def empty_plan(self, view: View) -> Plan:
        """No orders. It must always be safe to resolve."""

    @abstractmethod
    def read(self, view: View, plan: Plan, words: Words, units: Units) -> set[str]:
        """Add one order to the plan, or raise OrderError. Returns the `Entry.unit`s that it touched."""

    @abstractmethod
    def write(self, view: View, plan: Plan) -> list[Entry]:
        """The plan as lines that `read` turns back into the same plan."""

    @abstractmethod
    def warnings(self, view: View, plan: Plan) -> list[str]:
        """What the side would regret about this plan, counting its units without orders."""

    @abstractmethod
    def choices(self, view: View, plan: Plan, unit: str) -> list[Choice]:
        """Orders for one of the side's units that `read` will accept on top of this plan."""

    @abstractmethod
    def advice(self, view: View, random: Random) -> list[str]:
        """The computer player's orders."""

    @abstractmethod
    def prompt(self, view: View) -> str:
        """What the side is asked for, with examples that are legal now."""

    @abstractmethod
    def score(self, view: View, /) -> str:
        """How the game stands, in a line."""

    @abstractmethod
    def names(self, view: View) -> Names: ...

    @abstractmethod
    def units(self, view: View) -> list[Unit]:
        """The units in play that the viewer knows of."""

    @abstractmethod
    def sheet(self, view: View, unit: str) -> list[str]:
        """A unit's record sheet, under a title line."""

    @abstractmethod
    def scene(self, view: View, plan: Plan, zoom: str | None) -> Scene:
        """The map with the plan drawn on it, focused on the action or on one unit."""


AnyRules = Rules[Any, Any, Any]
