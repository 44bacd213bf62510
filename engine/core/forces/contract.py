"""What a game gives so that players can bring their own units, and keep them between battles.

A side's members are in `Scenario.forces`. The game's `check` and `set_up` field them in place of the units that the
scenario lists for that side.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct, structs

from engine.core.errors import ScenarioError
from engine.core.file import File
from engine.core.forces.members import Member
from engine.core.scenario.schema import Scenario

State = TypeVar("State")


class Skill(Struct, frozen=True):
    name: str
    least: int
    most: int
    default: int


class Listing(Struct, frozen=True, array_like=True):
    """A design or a map in a catalogue."""

    name: str
    price: int = 0
    year: int = 0
    is_map: bool = False
    aliases: tuple[str, ...] = ()
    """Other names in full that people know it by."""


class Work(Struct, frozen=True):
    """Something that can be done for a member between battles."""

    id: str
    """Short, and unique among that member's."""
    kind: Literal["repair", "reload", "replace", "skill"]
    label: str
    cost: int
    """In the game's points."""
    after: Member
    """The member once it is done, less any experience that it takes."""


class Catalogue(Protocol):
    """The host's own collection of one game's designs and maps."""

    @property
    def listings(self) -> Mapping[str, Listing]:
        """By `key_of` their names."""

    def find(self, name: str) -> File | None:
        """The file of the listing with just this name or alias, whatever its case, spaces and punctuation."""


class Forces(ABC, Generic[State]):
    """Each method raises ScenarioError for what a user could have got wrong."""

    noun = "unit"
    """What the game calls a member, and `points` what it calls the price."""
    points = "points"
    group = "force"
    """What it calls a side's members together, such as a lance or a fleet."""
    leader = ""
    """What it calls a member's `pilot`, or nothing if members have none."""
    skills: tuple[Skill, ...] = ()
    """In the order in which players write them, as in 4/5."""
    usual_size = 4
    """How many members a random force has, unless it is asked for another number."""
    is_advertised = True
    """Whether a lobby's card lists the built-in units, and invites players to bring their own."""
    changes_sides = True
    """Whether a force follows its player in a roll for sides."""
    is_gms = False
    """Whether only a GM may see or change a lobby's forces. They then have no owners and no terms."""

    @abstractmethod
    def room(self, scenario: Scenario, side: str) -> int:
        """How many members the side may bring: 0 where the scenario needs its own units."""

    @abstractmethod
    def priced(self, member: Member) -> Member:
        """The member with its design, price, year and condition worked out. People edit `data`, so check it here."""

    @abstractmethod
    def listed(self, scenario: Scenario, side: str) -> list[Member]:
        """The units that the scenario itself gives the side, priced, each with a key."""

    @abstractmethod
    def unit_ids(self, scenario: Scenario, state: State, side: str) -> dict[str, tuple[str, ...]]:
        """By each member's key, the ids that its player's seat needs to command it."""

    @abstractmethod
    def survivors(self, scenario: Scenario, state: State, side: str) -> list[Member]:
        """Every member of the side as it now is, the lost ones too, holding only what that side may know.

        What only a GM may know can be there too, if `for_players` takes it out.
        """

    def for_players(self, member: Member) -> Member:
        """The member as its own side may know it."""
        return member

    def that_fit(self, scenario: Scenario, side: str, members: Sequence[Member]) -> list[Member]:
        """As many of a campaign's fit members as the side may field, the earliest first."""
        return list(members[: self.room(scenario, side)])

    def priced_for(self, scenario: Scenario, member: Member) -> Member:
        """For a game whose scenarios can choose among price lists."""
        return self.priced(member)

    def total(self, members: Sequence[Member]) -> int:
        """What these priced members cost together."""
        return sum(member.price for member in members)

    def measure(self, members: Sequence[Member]) -> str:
        """Any other total by which players size a force up, such as "120 tons"."""
        return ""

    def designs(self, scenario: Scenario) -> Sequence[Member]:
        """The built-in designs that suit the scenario, priced. Players pick them by `design`."""
        return ()

    def designs_for(self, scenario: Scenario, side: str) -> Sequence[Member]:
        """Those of the `designs` that this side may field."""
        return self.designs(scenario)

    def drawn(self, scenario: Scenario, side: str, random: Random) -> list[Member]:
        """A random force, for a game with limits besides price. With none, the core draws one to the budget."""
        return []

    def is_for_battle(self, member: Member) -> bool:
        """Whether a random force may hold this built-in design."""
        return True

    def read(self, files: Sequence[File], catalogue: Catalogue) -> tuple[list[Member], list[str]]:
        """The members in one upload of the game's own unit files, and notes on what was ignored or changed."""
        raise ScenarioError("That game reads only Maproom's force files.")

    def work(self, member: Member) -> list[Work]:
        """What is on offer for the member between battles, the most needed first."""
        return []

    result_types: tuple[str, ...] = ()
    """The endings of the `result_files`."""

    def result_files(self, scenario: Scenario, state: State, side: str) -> list[File]:
        """The battle's result for one side, in the formats of the hobby's own programs."""
        return []

    def without_side(self, scenario: Scenario, side: str) -> Scenario:
        """The scenario without an `optional` side that nobody plays."""
        return structs.replace(scenario, sides=tuple(each for each in scenario.sides if each.id != side))

    # For a game whose files a host can offer as a catalogue.

    catalogue_types: tuple[str, ...] = ()
    """The lower-case endings of the files that hold one design or one map."""

    def listing(self, file: File) -> Listing:
        """What such a file holds. One that raises ScenarioError is left out of the catalogue."""
        raise ScenarioError("That game has no catalogue.")

    def with_named(self, scenario: Scenario, catalogue: Catalogue) -> Scenario:
        """The scenario, not yet checked, with copies of the catalogue's designs and maps that it names."""
        return scenario

    def admit_named(self, state: State, edit: str, catalogue: Catalogue) -> None:
        """Copy into the state any design of the catalogue that a GM's edit names, just before it is read."""
        return


AnyForces = Forces[Any]
