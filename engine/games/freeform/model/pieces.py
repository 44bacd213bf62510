"""The things in a position: counters, sightings, markers, terrain and messages."""

from collections.abc import Iterable

from msgspec import Struct

from engine.core.commands.names import Named, Names
from engine.games.freeform.model.boards import Circle, Place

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
    )


def eyes_of(counters: Iterable[Counter]) -> list[Circle]:
    return [(each.at, each.sight) for each in counters if not each.destroyed]
