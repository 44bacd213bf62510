"""The position, and what one viewer knows of it."""

from collections.abc import Iterable
from functools import cached_property

from msgspec import Struct

from engine.core.commands.names import Named, Names
from engine.core.commands.words import key_of
from engine.core.reports.prose import listed
from engine.core.scenario.schema import Picture
from engine.games.freeform.boards import Board, Place
from engine.games.freeform.forms import Map
from engine.games.freeform.survey import board_of

NEUTRAL = "neutral"


class Counter(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    alias: str
    """The id by which all but its owner know it. It is drawn at random, so it tells nothing of other counters."""
    side: str
    label: str
    symbol: str
    at: Place
    facing: str = ""
    destroyed: bool = False
    public: bool = False
    # Known to its owner.
    sight: float = 0
    speed: float | None = None
    strength: int | None = None
    damage: int = 0
    notes: str = ""
    hidden: bool = False
    route: tuple[Place, ...] = ()
    trail: tuple[Place, ...] = ()
    # Known to the GM.
    gm_notes: str = ""
    shown_to: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return f"{self.label} (`{self.id}`)"

    @property
    def can_move(self) -> bool:
        return self.speed != 0 and not self.destroyed


def names_of(counters: Iterable[Counter]) -> Names:
    return Names(Named(each.id, each.label, (each.symbol, each.alias, "all", "everyone")) for each in counters)


class Sighting(Struct, frozen=True):
    counter: Counter
    turn: int
    reported: bool = False
    """Heard of from the GM, rather than seen."""

    def was_in_sight(self, turn: int) -> bool:
        """On the turn before this one."""
        return self.turn == turn - 1 and not self.reported


class Marker(Struct, frozen=True):
    name: str
    at: Place
    shown_to: tuple[str, ...] = ()
    """With no sides, everyone sees it."""


class Feature(Struct, frozen=True):
    """One stroke of terrain."""

    kind: str
    places: tuple[Place, ...]
    radius: float | None
    is_block: bool
    """Whether it fills all between two corners."""


class Dispatch(Struct, frozen=True):
    sender: str
    to: str
    text: str
    sent: int
    due: int
    """The turn with whose reports it arrives."""


class Common(Struct, kw_only=True):
    """What everyone knows."""

    title: str
    sides: dict[str, str]
    """Each side's name, by its id."""
    turn_limit: int
    map: Map
    picture: Picture | None
    courier: int
    scores: dict[str, int]
    terrain: tuple[Feature, ...] = ()
    turn: int = 1
    is_over: bool = False

    @property
    def board(self) -> Board:
        return board_of(self.map, self.picture)

    def side_name(self, side: str) -> str:
        return self.sides.get(side, NEUTRAL)

    def side_names(self, sides: tuple[str, ...]) -> str:
        return listed(map(self.side_name, sides))


class State(Common, kw_only=True, dict=True):
    ghost_turns: int
    salt: int = 0
    """Thrown in secret at the start, so that nobody can test a guess at the position against a new counter's id."""
    counters: dict[str, Counter] = {}
    markers: list[Marker] = []
    sightings: dict[str, dict[str, Sighting]] = {}
    """By side and alias. They are taken as a turn begins to resolve, so never from a result that the GM alters."""
    dispatches: dict[str, Dispatch] = {}
    dispatches_sent: int = 0
    stirred: list[str] = []
    """The sides that wrote to the GM or got a message last turn."""

    @cached_property
    def header(self) -> list[str]:
        """The columns of the list being pasted. It is not saved, so it lasts for one batch of edits."""
        return []


class View(Common, kw_only=True, dict=True):
    side: str | None
    counters: dict[str, Counter]
    """All that are seen now."""
    markers: list[Marker]
    ghosts: dict[str, Sighting] = {}
    fresh: tuple[str, ...] = ()
    """The contacts that were not in sight a turn ago."""
    stirred: bool = False
    is_unveiled: bool = False

    @cached_property
    def own(self) -> list[Counter]:
        return [counter for counter in self.counters.values() if counter.side == self.side]

    @cached_property
    def known(self) -> dict[str, Counter]:
        return self.counters | {alias: ghost.counter for alias, ghost in self.ghosts.items()}

    @cached_property
    def own_ids(self) -> dict[str, str]:
        """By their keys."""
        return {key_of(counter.id): counter.id for counter in self.own}

    @cached_property
    def own_labels(self) -> set[str]:
        """As keys."""
        return {key_of(counter.label) for counter in self.own}

    @cached_property
    def landmarks(self) -> dict[str, set[Place]]:
        """Where the markers and known counters are, by the keys of their names."""
        places: dict[str, set[Place]] = {}
        named = (
            *((each.label, each.at) for each in self.known.values()),
            *((each.name, each.at) for each in self.markers),
        )
        for name, at in named:
            places.setdefault(key_of(name), set()).add(at)
        return places

    @cached_property
    def names(self) -> Names:
        return names_of(self.known.values())

    @cached_property
    def strangers(self) -> list[Counter]:
        """Other sides' counters in sight, and in one piece."""
        return [each for each in self.counters.values() if each.side not in (self.side, NEUTRAL) and not each.destroyed]
