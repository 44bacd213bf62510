"""The things in a position: counters, sightings, markers and terrain."""

from collections.abc import Collection, Iterable
from enum import Enum
from functools import cache

from msgspec import Struct

from engine.core.commands.names import Named, Names
from engine.core.commands.words import key_of, name_words
from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.numbers import Number, read_by
from engine.games.freeform.model.symbols import formations_of, groups_of, nicknames_of

NEUTRAL = "neutral"
GREATEST = 999_999
"""Of a strength or a distance."""


class Aim(Enum):
    FOLLOW = "follow"
    """Comes within a distance of a friend or an enemy."""
    KEEP = "keep"
    """The same, but also backs away to that distance."""
    WITHDRAW = "withdraw"
    PATROL = "patrol"
    """Goes round and round its route."""


class Intent(Struct, frozen=True, omit_defaults=True):
    """A standing order, from which each turn's move is worked out."""

    aim: Aim
    target: str = ""
    """A counter's alias."""
    distance: float = 0


class Pending(Struct, frozen=True, omit_defaults=True):
    """An order that has yet to take effect."""

    turn: int
    route: tuple[Place, ...] | None = None
    """With None, its march goes on as it was."""
    intent: Intent | None = None
    facing: str = ""


class Cause(Enum):
    SIGHTING = "sighting"
    CONTACT = "contact"
    GROUND = "ground"
    GM = "gm"
    REPULSE = "repulse"


class Halt(Struct, frozen=True):
    """Why a counter stopped short in the last turn."""

    cause: Cause
    goal: Place | None


class Counter(Struct, frozen=True, kw_only=True, omit_defaults=True, gc=False):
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
    commander: bool = False
    """Whether it is its side's player in person."""
    numbers: tuple[Number, ...] = ()
    # Known to its owner.
    sight: float = 0
    speed: float | None = None
    strength: int | None = None
    damage: int = 0
    notes: str = ""
    hidden: bool = False
    route: tuple[Place, ...] = ()
    trail: tuple[Place, ...] = ()
    intent: Intent | None = None
    carried: float = 0
    """The fraction of a cell that it has marched towards the next."""
    pending: tuple[Pending, ...] = ()
    halt: Halt | None = None
    # Known to the GM.
    ordered_on: int = 0
    """The turn in which its latest orders were written. Any older that are still riding will be ignored."""
    gm_notes: str = ""
    shown_to: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return f"{self.label} (`{self.id}`)"

    @property
    def can_move(self) -> bool:
        return self.speed != 0 and not self.destroyed


class Removed(Struct, frozen=True):
    """A counter that the GM took away. Its name is kept, so that it never passes for the start of another's."""

    id: str
    label: str
    side: str
    turn: int = 0


def names_of(counters: Collection[Counter], removed: Iterable[Removed] = (), side: str | None = None) -> Names:
    """A counter in play takes over the id or the label of one that was removed. For a side, there are nicknames too."""
    words = {word.removesuffix("s") for each in counters for word in name_words(each.label)}
    beginnings = {word[:length] for word in words for length in range(3, len(word) + 1)} if side else set()

    @cache
    def groups(symbol: str, owner: str) -> tuple[str, ...]:
        """A word in a label means that counter, and not its like."""
        others = (word for word in (*groups_of(symbol), owner) if word.removesuffix("s") not in words)
        loose = (*nicknames_of(symbol), "men", f"{owner}men") if side else ()
        return "all", symbol, *others, *(word for word in loose if word.removesuffix("s") not in beginnings)

    def aliases(counter: Counter) -> tuple[str, ...]:
        label = counter.label
        after = formations_of(counter.symbol) if counter.side == side and label.isalpha() else ()
        longer = (f"{name} {word}" for name in {label, label.removesuffix("s")} for word in after if word not in words)
        return counter.alias, *sorted(longer)

    named = [Named(each.id, each.label, groups(each.symbol, each.side), aliases(each)) for each in counters]
    taken = {key_of(text) for each in counters for text in (each.id, each.alias, each.label)}
    for each in removed:
        if free := [text for text in (each.id, each.label) if key_of(text) not in taken]:
            named.append(Named(free[0], free[-1]))
            taken.update(map(key_of, free))
    return Names(named)


class Sighting(Struct, frozen=True, gc=False):
    counter: Counter
    turn: int
    reported: bool = False
    """Heard of or glimpsed, rather than in sight as that turn began."""
    source: str = ""
    """The side that reported it, or for a glimpse its own. With none, it was the GM."""

    def was_in_sight(self, turn: int) -> bool:
        """On the turn before this one."""
        return self.turn == turn - 1 and not self.reported


class Marker(Struct, frozen=True):
    name: str
    at: Place
    shown_to: tuple[str, ...] = ()
    """With no sides, everyone sees it."""


class Feature(Struct, frozen=True, cache_hash=True):
    """One stroke of terrain."""

    kind: str
    places: tuple[Place, ...]
    radius: float | None
    is_block: bool
    """Whether it fills all between two corners."""


def as_seen(counter: Counter) -> Counter:
    """What anyone but its owner learns by looking at it."""
    return Counter(
        id=counter.alias,
        alias=counter.alias,
        side=counter.side,
        label=counter.label,
        symbol=counter.symbol,
        at=counter.at,
        facing=counter.facing,
        destroyed=counter.destroyed,
        public=counter.public,
        commander=counter.commander,
        numbers=counter.numbers and read_by(counter.numbers, is_owner=False),
    )


def commander_among(counters: Iterable[Counter], side: str | None) -> Counter | None:
    return next((each for each in counters if each.commander and each.side == side and not each.destroyed), None)
