"""The whole position, secrets included."""

from typing import cast

from msgspec import field

from engine.core.commands.names import Names
from engine.core.commands.slots.places import Landmarks
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.pieces import Counter, Dispatch, Marker, Removed, Sighting, names_of
from engine.games.freeform.model.symbols import FIXED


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

    def names(self) -> Names:
        """For the GM's edits. They are indexed again only for a new name, since a removed one is still wanted."""
        named = {(each.id, each.label, each.symbol, each.side) for each in self.counters.values()}
        if not ("named" in self.__dict__ and named <= self.__dict__["named"]):
            self.__dict__.update(named=named, index=names_of(self.counters.values(), self.removed))
        return cast("Names", self.__dict__["index"])

    def landmarks(self) -> Landmarks[Place]:
        fixed = [(each.label, each.at, ()) for each in self.counters.values() if each.symbol in FIXED]
        return Landmarks([*((each.name, each.at, ()) for each in self.markers), *fixed])
