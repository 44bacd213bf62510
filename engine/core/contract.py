"""What a game gives the engine.

`Rules` has two halves. The first sees the whole `State`. The second sees one viewer's `View`, and makes
everything that a person or the computer player is ever shown, so it has no secret to give away.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from engine.core.commands.edits import split_edits
from engine.core.commands.gm_language import EditLanguage
from engine.core.commands.language import Language
from engine.core.commands.names import Names
from engine.core.commands.offers import Choice as Choice
from engine.core.commands.offers import menu
from engine.core.commands.order import Orders
from engine.core.commands.words import Words
from engine.core.computer.advice import Advice
from engine.core.errors import OrderError, ScenarioError
from engine.core.events import Event
from engine.core.file import File as File
from engine.core.forces.contract import Forces
from engine.core.matters import Matter
from engine.core.pointing.atlas import Atlas, Spot, Start
from engine.core.reports.facts import Fact
from engine.core.running import RunOrders
from engine.core.scenario.schema import Scenario, Side
from engine.core.scene.diagram import Diagram
from engine.core.scene.maps import Scene
from engine.core.umpire import Umpire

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
    checkpoint: bool = False
    """The one phase of each turn at which a run of quiet turns can stop. It is best if it asks every side."""


class Outcome(Struct, frozen=True):
    winner: str | None
    text: str
    level: str = ""
    """A few words that rank the result, such as "marginal victory", for counting over many games."""


class Entry(Struct, frozen=True):
    """One order of a draft: its standard spelling, and what it will do."""

    unit: str
    """The unit whose commander gives it, or "" for the whole side."""
    line: str
    effect: str

    def is_within(self, units: Units) -> bool:
        return units is None or self.unit in units


class Unit(Struct, frozen=True):
    id: str
    name: str
    side: str
    summary: str
    damage: str = ""
    """For the roster: what it has lost that the summary does not tell, such as "Lost: FC1, B2"."""
    parts: tuple[str, ...] = ()
    """The ids of its pieces in play that reports tell of one by one, such as a company's stands."""


class Findings(Struct, frozen=True):
    """An answer for people, and the same for programs."""

    lines: list[str]
    facts: dict[str, Any]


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

    edits: EditLanguage[State]
    """What a GM may do to the state, in any phase. An edit throws no dice, and leaves the turn and phase as they are.

    It tells nobody: the core compares each view before and after.
    """

    def edit_examples(self, state: State, random: Random) -> list[str]:
        """A varied handful of edits that fit this position, with every verb that has a use in it."""
        saved = msgspec.msgpack.encode(state)
        return self.edits.examples(state, random, lambda: msgspec.msgpack.decode(saved, type=self.state_type))

    def unveiled(self, state: State) -> View:
        """The view of someone from whom nothing is hidden. A game with nothing hidden on its map can keep this."""
        return self.view(state, None)

    def true_scene(self, state: State) -> Scene:
        """The map with the fog lifted, for the GM and for after the game."""
        view = self.unveiled(state)
        return self.scene(view, self.empty_plan(view), None)

    def secrets(self, state: State) -> list[str]:
        """What the GM should know that is on no map, record sheet or draft."""
        return []

    def scenario_now(self, state: State, scenario: Scenario) -> Scenario:
        """The scenario with any sides that the GM's edits have added, and the turn limit as it now is."""
        return scenario

    def enrol(self, state: State, side: Side) -> None:
        """Take in a side with nothing on the map. Only a game whose `scenario_now` adds sides is asked to."""
        raise ScenarioError("That game cannot take another side.")

    def matters(self, state: State) -> list[Matter]:
        """What the last resolution leaves for the GM to judge."""
        return []

    def witnesses(self, state: State, place: str) -> tuple[str, ...] | None:
        """The sides that have a place or a unit in sight, or None in a game with no fog. Raises OrderError."""
        return None

    # The half that sees one view.

    @abstractmethod
    def empty_plan(self, view: View) -> Plan:
        """No orders. It must always be safe to resolve."""

    language: Language[View, Plan]
    """The orders that players may give."""

    @abstractmethod
    def write(self, view: View, plan: Plan) -> list[Entry]:
        """The plan as lines that the `language` turns back into the same plan."""

    @abstractmethod
    def warnings(self, view: View, plan: Plan) -> list[str]:
        """What the side would regret about this plan, counting its units without orders."""

    def choices(self, view: View, plan: Plan, unit: str) -> list[Choice]:
        """Orders for one of the side's units that are accepted on top of this plan. The verbs declare them."""
        order = self.language.begin(view, Orders(plan, RunOrders()))
        lines = menu(self.language, order, unit)
        return [Choice(action, line, adds=action in self.setting_actions) for action, line in lines]

    @abstractmethod
    def advice(self, view: View, random: Random) -> Advice:
        """The orders of the `regular` computer player, which is quick."""

    green_advice: Callable[[View, Random], Advice] | None = None
    """With a beginner's mistakes. Without it, a green player forgets a third of its units."""
    veteran_advice: Callable[[View, Random], Advice] | None = None
    """Found by `engine.core.computer.search`. Without it, a veteran plays as a regular."""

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

    @abstractmethod
    def is_eventful(self, view: View, /) -> bool:
        """At a checkpoint: whether the last turn brought something that should stop this side running on."""

    @abstractmethod
    def nearest_enemy(self, view: View, /) -> float | None:
        """The least distance between one of the side's units and a known enemy."""

    # What only some games have.

    file_types: tuple[str, ...] = ()
    """The lower-case endings, such as ".map", of the files that it reads."""

    options_type: type[Struct] | None = None
    """The struct that a scenario's `options` are read into, so that a form can offer them."""
    forces: Forces[State] | None = None
    """How players bring their own units, and keep them between battles."""

    referee_force: str = ""
    """What to call the force that the referee plays. A GM commands it with the edit `order`."""
    needs_gm: bool = False
    """Whether a person does its judging, so that every resolution goes to the GM first."""
    takes_picture: bool = False
    """Whether an uploaded picture can be its map."""

    def idle_options(self, scenario: Scenario) -> Collection[str]:
        """The options that would do nothing in this scenario, or could not be changed. A form leaves them out."""
        return ()

    def prepare(self, scenario: Scenario, lines: Sequence[str]) -> tuple[Scenario, list[str]]:
        """The scenario after a GM's edits in the lobby, and what each did. Raises OrderError."""
        raise OrderError("The position can be edited once the game has started.")

    preparation: tuple[str, ...] = ()
    """How to write each of the edits that `prepare` takes."""

    def public_part(self, scenario: Scenario) -> Scenario:
        """The scenario without whatever in it is secret until the game ends."""
        return scenario

    def apply_edits(self, state: State, texts: Sequence[str], apply: Callable[[str], str]) -> list[str]:
        """Carry out a GM's texts as they were typed, and say what each part did. `apply` carries out one edit."""
        return [apply(line) for line in split_edits(texts)]

    def split_line(self, view: View, line: str) -> list[str]:
        """The orders in one typed line. A game with free text may keep a semicolon in it, or ask where it ends."""
        return line.split(";")

    def read_text(self, view: View, plan: Plan, line: str, units: Units) -> set[str] | None:
        """Take a line that must be kept as it was typed, and return the units touched. With None it is an order."""
        return None

    def news(self, view: View, events: Sequence[Event], /) -> list[Fact]:
        """Facts to add to a report of these events, for a game that records none since its GM may alter any."""
        return []

    def letters(self, view: View) -> tuple[str, ...]:
        """Those that came in the last resolution, as its events word them. A GM's edit may add or withdraw one."""
        return ()

    def terms(self, view: View) -> list[str]:
        """Sentences on what the viewer plays under, such as the turn limit. It is told any that an edit brings."""
        return []

    def within_earshot(self, view: View) -> tuple[str, ...]:
        """The other sides that are so close that their players may talk to this one's at once."""
        return ()

    def situation(self, view: View, units: Units) -> str:
        """Any part of the prompt that bears on this decision alone. A report gives the whole prompt only once."""
        return ""

    def prompt_for(self, view: View, units: frozenset[str]) -> str:
        """The prompt for a seat that commands only these units."""
        return self.prompt(view)

    def diagram(self, view: View, unit: str) -> Diagram | None:
        """A unit's record sheet as a picture."""
        return None

    def shortlist(self, view: View, plan: Plan, unit: str) -> Iterable[Choice]:
        """The legal orders that the panel opens with, the likeliest first, under three actions at most.

        The panel passes over a unit that has none.
        """
        return self.choices(view, plan, unit)

    other_orders: tuple[str, ...] = ()
    """Orders for one unit that name nothing and that `choices` leaves out. Those that are legal are offered too."""
    setting_actions: tuple[str, ...] = ()
    """The menus' actions that leave a unit's main order still to give, as a choice of ammunition does."""

    aimed: Callable[[View, Plan, str, Spot], Iterable[Choice]] | None = None
    """The orders that might point a unit at a place or at another unit, the likeliest first. The core drops any
    that is illegal. Without it, they are made from the verbs' patterns."""

    def delegation(self, view: View) -> Choice | None:
        """In a phase that standing orders could play, the order that hands it to them. Its action is its label."""
        return None

    def atlas(self, view: View, plan: Plan) -> Atlas:
        """The map's places by name."""
        return Atlas.of_scene(self.scene(view, plan, None))

    def odds(self, view: View, plan: Plan, words: Words, start: Start | None) -> list[str] | None:
        """The chances of the attack in these words, made from `start` if any. With None, they are tried as an order."""
        return None

    def odds_table(self, terms: Mapping[str, str]) -> Findings:
        """Exact chances for given numbers, away from any game."""
        raise ScenarioError("That game has no table of odds.")

    def inspect(self, file: File) -> Findings:
        """Describe a file of one of the `file_types`, or raise ScenarioError."""
        raise ScenarioError("That game reads no files.")

    def with_files(self, scenario: Scenario, side: str | None, files: Sequence[File]) -> tuple[Scenario, list[str]]:
        """The scenario with these files added, and what changed. No files undoes earlier uploads.

        They are for `side`, or with None for the table. Raises ScenarioError.
        """
        raise ScenarioError("That game takes no uploads.")

    def is_table_file(self, file: File) -> bool:
        """Whether the file changes the table for everyone, rather than one side's force."""
        return False


AnyRules = Rules[Any, Any, Any]
