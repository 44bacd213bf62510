"""What one viewer knows of the position."""

from functools import cached_property

from msgspec import field

from engine.core.commands.names import Names
from engine.core.commands.words import key_of
from engine.games.freeform.model.boards import Place
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.pieces import NEUTRAL, Counter, Marker, Sighting, names_of


class View(Common, kw_only=True, dict=True):
    side: str | None
    counters: dict[str, Counter]
    """All that are seen now."""
    markers: list[Marker]
    ghosts: dict[str, Sighting] = field(default_factory=dict)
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
