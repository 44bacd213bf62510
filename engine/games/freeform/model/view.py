"""What one viewer knows of the position."""

from functools import cached_property

from msgspec import field

from engine.core.commands.names import Names
from engine.core.commands.order import Roster
from engine.core.commands.slots.places import Landmarks
from engine.core.commands.vocabulary import ARTICLES
from engine.core.commands.words import key_of, name_words
from engine.core.scene.maps import Ink
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.inks import inks_of
from engine.games.freeform.model.pieces import NEUTRAL, Counter, Marker, Removed, Sighting, commander_among, names_of
from engine.games.freeform.model.symbols import FIXED


class View(Common, kw_only=True, dict=True):
    side: str | None
    counters: dict[str, Counter]
    """All that are seen now."""
    markers: list[Marker]
    ghosts: dict[str, Sighting] = field(default_factory=dict)
    fresh: tuple[str, ...] = ()
    """The contacts that were not in sight a turn ago."""
    came_from: dict[str, Place] = field(default_factory=dict)
    """For each contact that has moved in sight since a turn ago."""
    hurt: dict[str, int] = field(default_factory=dict)
    """The strength that each of its own has lost since a turn ago."""
    fallen: tuple[str, ...] = ()
    """Its own and its contacts that are destroyed, and that it knew to be whole a turn ago."""
    stirred: bool = False
    is_unveiled: bool = False
    removed: tuple[Removed, ...] = ()
    """Of its own."""
    superior: str = ""
    subordinates: tuple[str, ...] = ()
    fate: str = ""
    """What has become of its commander, if he is out of the game."""
    letters: tuple[str, ...] = ()
    """Those that came in the last turn."""

    @cached_property
    def army(self) -> list[str]:
        return self.allies(self.side)

    @cached_property
    def commander(self) -> Counter | None:
        return commander_among(self.own, self.side)

    @cached_property
    def inks(self) -> dict[str, Ink]:
        """By side. An army's commanders share one."""
        by_name = {self.army_name(chief): ink for chief, ink in inks_of(tuple(self.forces.items())).items()}
        return {side: by_name[self.army_name(side)] for side in self.sides}

    def is_detached(self, counter: Counter) -> bool:
        """Whether orders for one of its own counters must ride."""
        if not (self.courier_speed and self.commander):
            return False
        return self.board.distance(self.commander.at, counter.at) > self.command_range

    @cached_property
    def own(self) -> list[Counter]:
        return [counter for counter in self.counters.values() if counter.side == self.side]

    @cached_property
    def known(self) -> dict[str, Counter]:
        return self.counters | {alias: ghost.counter for alias, ghost in self.ghosts.items()}

    @cached_property
    def by_alias(self) -> dict[str, Counter]:
        return {counter.alias: counter for counter in self.known.values()}

    @cached_property
    def place_names(self) -> dict[Place, str]:
        """Of the markers, and of the towns and other neutral counters that stay put."""
        fixed = (each for each in self.counters.values() if each.side == NEUTRAL and each.symbol in FIXED)
        return {each.at: each.name for each in self.markers} | {each.at: each.label for each in fixed}

    def place_name(self, place: Place) -> str:
        """Such as “Millbridge (0906)”."""
        name = self.board.name(place)
        return f"{self.place_names[place]} ({name})" if place in self.place_names else name

    @cached_property
    def own_ids(self) -> dict[str, str]:
        """By their keys."""
        return {key_of(counter.id): counter.id for counter in self.own}

    @cached_property
    def own_labels(self) -> set[str]:
        """As keys."""
        return {key_of(counter.label) for counter in self.own}

    @cached_property
    def own_words(self) -> set[str]:
        """Those in the ids, labels and symbols of its own counters."""
        texts = (text for each in self.own for text in (each.id, each.label, each.symbol, "all everyone"))
        return {word for text in texts for word in name_words(text)} - ARTICLES - {"of", "and"}

    @cached_property
    def landmarks(self) -> Landmarks[Place]:
        """The markers, and the counters of a kind that stays put."""
        fixed = [(each.label, each.at, (each.symbol,)) for each in self.known.values() if each.symbol in FIXED]
        return Landmarks([*((each.name, each.at, ()) for each in self.markers), *fixed])

    @cached_property
    def landmark_words(self) -> set[str]:
        return self.landmarks.index.words

    @cached_property
    def whereabouts(self) -> Landmarks[Place]:
        """Where each known counter is, by its id and by its label."""
        return Landmarks((name, each.at, ()) for each in self.known.values() for name in (each.id, each.label))

    @cached_property
    def names(self) -> Names:
        return names_of(self.known.values(), self.removed, self.side)

    @cached_property
    def roster(self) -> Roster:
        live = [each for each in self.known.values() if not each.destroyed]
        enemies = dict.fromkeys(
            each.id
            for each in live
            if each.side not in self.army and not (each.side == NEUTRAL and each.symbol in FIXED)
        )
        own = {each.id: each.id for each in live if each.side == self.side}
        return Roster(self.names, own, enemies, self.describe, distance=self.between)

    def between(self, unit: str, other: str) -> float:
        return self.board.distance(self.known[unit].at, self.known[other].at)

    def describe(self, unit: str) -> str:
        """Why a counter cannot be named in some place in an order."""
        if not (counter := self.known.get(unit)):
            return f"{self.names.name_of(unit)} has been removed."
        if counter.destroyed:
            return f"{counter.title} is destroyed."
        if counter.side == NEUTRAL and counter.symbol in FIXED:
            return f"{counter.title} is a place, which a counter can `move to`, or `move to within 2 of`."
        return f"{counter.title} is {'your own' if counter.side == self.side else 'not yours'}."

    @cached_property
    def strangers(self) -> list[Counter]:
        """Other armies' counters in sight, and in one piece."""
        friendly = {*self.army, NEUTRAL}
        return [each for each in self.counters.values() if each.side not in friendly and not each.destroyed]
