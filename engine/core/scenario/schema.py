"""The part of a scenario file that every game shares."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from engine.core.commands.words import name_words
from engine.core.errors import ScenarioError
from engine.core.forces.members import ForceTerms, Member
from engine.core.reports.prose import listed
from engine.core.scenario.forms import read_form
from engine.core.scenario.mistakes import ShapeError, plain
from engine.core.scene.colours import SideColour

Name = Annotated[str, Meta(pattern=r"^[^`\n]+\Z", max_length=40, description="a name on one line, with no backtick")]
SideId = Annotated[
    str, Meta(pattern=r"^[a-z][a-z0-9-]*\Z", max_length=20, description="a letter and then letters, digits or hyphens")
]
Sentence = Annotated[str, Meta(max_length=200)]
Table = TypeVar("Table")
MOST_SIDES, MOST_ARMIES, MOST_TURNS = 40, 8, 200


class FirstOrder(Struct, frozen=True, forbid_unknown_fields=True):
    """An opening move that the side's first report offers as a button."""

    label: Name
    order: Sentence


class Side(Struct, frozen=True, forbid_unknown_fields=True):
    id: SideId
    name: Name
    aim: Sentence
    seats: Annotated[tuple[tuple[str, ...], ...], Meta(max_length=8)] = ()
    """The unit ids of each seat, where several people may share the side."""
    colour: SideColour | None = None
    first_orders: Annotated[tuple[FirstOrder, ...], Meta(max_length=3)] = ()
    army: Annotated[str, Meta(pattern=r"^[^`\n]*\Z", max_length=40, description="a name with no backtick")] = ""
    """In a chain of command a side is one commander, and those who name the same army win or lose together."""
    optional: bool = False
    """Whether a lobby can start without it."""


class Picture(Struct, frozen=True):
    """Names an uploaded map. Its bytes are kept outside the engine."""

    digest: str
    width: int
    height: int


class Written(Struct, frozen=True, forbid_unknown_fields=True):
    """All that a file may say."""

    game: str
    title: Name
    credit: Sentence
    briefing: Annotated[str, Meta(max_length=700)]
    turn_limit: Annotated[int, Meta(ge=1, le=MOST_TURNS)]
    sides: Annotated[tuple[Side, ...], Meta(min_length=1, max_length=MOST_SIDES)]
    setup: dict[str, Any]
    options: dict[str, Any] = {}
    pitch: Sentence = ""
    """A line that invites people to play it."""
    difficulty: Annotated[int, Meta(ge=1, le=5)] = 3
    favours: SideId | None = None
    """The side that wins more often between equal players, with these options."""
    force_terms: ForceTerms = ForceTerms()

    def __post_init__(self) -> None:
        if len({side.id for side in self.sides}) < len(self.sides):
            raise ValueError("Two of the `sides` have the same `id`")
        if self.favours and self.favours not in (ids := [side.id for side in self.sides]):
            raise ValueError(f"`favours` must be the `id` of a side: {listed(ids, 'or')}")
        if len({side.army or (side.id,) for side in self.sides}) > MOST_ARMIES:
            raise ValueError(f"There may be {MOST_ARMIES} `sides`, or that many armies where each side has an `army`")
        colours = [colour for _, colour in {(side.army or side.id, side.colour) for side in self.sides} if colour]
        colours.sort()
        if repeated := next((colour for colour in colours if colours.count(colour) > 1), None):
            raise ValueError(f"Two of the `sides` have the `colour` {repeated}")


class Scenario(Written, frozen=True):
    picture: Picture | None = None
    forces: dict[str, tuple[Member, ...]] = {}
    """What players have brought, by side. A side with none here has the units that `setup` lists."""

    @property
    def side_names(self) -> dict[str, str]:
        """Each side's name, by its id."""
        return {side.id: side.name for side in self.sides}

    @property
    def armies(self) -> dict[str, tuple[str, ...]]:
        """The ids of each army's sides, by its name. It is empty where there is no chain of command."""
        names = dict.fromkeys(side.army for side in self.sides if side.army)
        return {name: tuple(side.id for side in self.sides if side.army == name) for name in names}

    @property
    def colours(self) -> tuple[SideColour | None, ...]:
        """One for each army, and each side that is in none. An army has the first that any of its sides gives."""
        colours: dict[str, SideColour | None] = {}
        for side in self.sides:
            colours[side.army or side.id] = colours.get(side.army or side.id) or side.colour
        return tuple(colours.values())

    def side(self, typed: str) -> Side:
        """The side with this id or name, in any letter case."""
        for side in self.sides:
            if name_words(typed[:100]) in (name_words(side.id), name_words(side.name)):
                return side
        known = listed(side.name for side in self.sides)
        raise ScenarioError(f"There is no side called “{typed[:40]}”. The sides are {known}.")

    def with_options(self, options: Mapping[str, Any]) -> "Scenario":
        """With these in place of its own, however either is spelled."""
        replaced = {plain(key) for key in options}
        kept = {key: value for key, value in self.options.items() if plain(key) not in replaced}
        changed = {**kept, **options}
        return msgspec.structs.replace(self, options=changed, favours=self.favours if changed == self.options else None)

    def read_setup(self, form: type[Table]) -> Table:
        return read_form(self.setup, form, ("setup",))

    def read_options(self, form: type[Table]) -> Table:
        try:
            return read_form(self.options, form, ("options",), strict=False)
        except ShapeError as error:
            known = listed(f"`{field.encode_name}`" for field in msgspec.structs.fields(form))  # type: ignore[arg-type]
            if known not in str(error):
                *others, last = error.mistakes
                error.mistakes = [*others, last._replace(text=f"{last.text} The options are {known}.")]
            raise
