"""The whole position, secrets included."""

from typing import cast

from msgspec import Struct, field

from engine.core.commands.names import Names
from engine.core.commands.slots.places import Landmarks
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.pieces import Counter, Marker, Removed, Sighting, commander_among, names_of
from engine.games.freeform.model.post import Dispatch
from engine.games.freeform.model.symbols import FIXED


class Encounter(Struct, frozen=True):
    aliases: tuple[str, ...]
    at: Place
    is_close: bool
    """If not, they have only come into sight."""


class Glimpse(Struct, frozen=True):
    """An enemy that was seen in the course of the last turn."""

    side: str
    watcher: str
    seen: Counter


class Text(Struct, frozen=True):
    side: str
    units: tuple[str, ...]
    text: str


class Fall(Struct, frozen=True):
    """What became of a commander."""

    fate: str
    heir: str = ""
    troops: tuple[str, ...] = ()
    """The aliases of those that went to the heir."""


class State(Common, kw_only=True, dict=True):
    ghost_turns: int
    salt: int = 0
    """Thrown in secret at the start, so that nobody can test a guess at the position against a new counter's id."""
    counters: dict[str, Counter] = field(default_factory=dict)
    markers: list[Marker] = field(default_factory=list)
    sightings: dict[str, dict[str, Sighting]] = field(default_factory=dict)
    """By side and alias. They are taken as a turn begins to resolve, so never from a result that the GM alters."""
    dispatches: dict[str, Dispatch] = field(default_factory=dict)
    dispatches_sent: int = 0
    stirred: list[str] = field(default_factory=list)
    """The sides that wrote to the GM or got a message last turn."""

    removed: tuple[Removed, ...] = ()
    damage_before: dict[str, int] = field(default_factory=dict)
    """By alias, of each counter that was in one piece as the last turn began."""

    superiors: dict[str, str] = field(default_factory=dict)
    """Of the commanders who do not answer straight to their chief."""
    falls: dict[str, Fall] = field(default_factory=dict)
    bags: dict[str, list[Sighting]] = field(default_factory=dict)
    """What each writer knew, for as long as a dispatch carries it."""
    # Of the last turn, which the GM may yet alter:
    delivered: dict[str, Dispatch] = field(default_factory=dict)
    encounters: list[Encounter] = field(default_factory=list)
    unhalted: dict[str, Counter] = field(default_factory=dict)
    """By alias, each counter that an enemy halted, as it would otherwise have ended the turn."""
    glimpses: list[Glimpse] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    alerts: list[tuple[str, str]] = field(default_factory=list)
    """The alias and the name of each number that reached its threshold."""

    def by_alias(self) -> dict[str, Counter]:
        return {each.alias: each for each in self.counters.values()}

    def commander_of(self, side: str) -> Counter | None:
        return commander_among(self.counters.values(), side)

    def superior_of(self, side: str) -> str:
        army = self.armies.get(side)
        chief = next(each for each in self.sides if self.armies.get(each) == army) if army else side
        return "" if side == chief else self.superiors.get(side, chief)

    def names(self) -> Names:
        """For the GM's edits. They are indexed again only for a new name, since a removed one is still wanted."""
        named = {(each.id, each.label, each.symbol, each.side) for each in self.counters.values()}
        if not ("named" in self.__dict__ and named <= self.__dict__["named"]):
            self.__dict__.update(named=named, index=names_of(self.counters.values(), self.removed))
        return cast("Names", self.__dict__["index"])

    def landmarks(self) -> Landmarks[Place]:
        fixed = [(each.label, each.at, ()) for each in self.counters.values() if each.symbol in FIXED]
        return Landmarks([*((each.name, each.at, ()) for each in self.markers), *fixed])
