"""Typed facts: who did what to whom, with what, at what odds and with what result.

A fact is stored on an event, and holds only what that event's audience knows. Wherever it takes words for what a unit
does, they have one verb, in the singular and the present: "loses its left arm". The writer makes the plural.
"""

from enum import Enum

from msgspec import Struct

from engine.geometry.table import Point


class Who(Struct, frozen=True, omit_defaults=True):
    """A unit as the audience knows it."""

    id: str
    """As in `Unit.id` and on its counter. Empty for something that has none, such as artillery off the table."""
    name: str
    side: str = ""
    at: Point | None = None
    """Where it was, in the scene's coordinates."""
    group: str = ""
    """What several like it are called after a number, when there are too many to name: "Spitfires"."""
    plural: bool = False
    """Whether its name takes a plural verb."""
    is_place: bool = False
    """A town, say. It is never called "your", and has no counter."""

    @property
    def kind(self) -> str:
        """Its name, less its id if that ends it, as in "T-64 RA1"."""
        return self.name.removesuffix(f" {self.id}")

    @property
    def key(self) -> tuple[object, ...]:
        return (self.side, self.id) if self.id else (self.side, self.name, self.at)


class Weight(Enum):
    MINOR = "minor"
    """Told if there is room."""
    NOTABLE = "notable"
    MAJOR = "major"
    """Told straight after the losses."""
    LEAD = "lead"
    """Explains the fighting that follows it, so is told first: an ambush, a sighting."""


class _Fact(Struct, frozen=True, omit_defaults=True, tag=True):
    pass


class Attack(_Fact, frozen=True):
    """One shot, volley or blow, whether it hit or missed. The writer adds up those on one target."""

    by: Who | None
    """None if the audience does not know."""
    target: Who
    damage: int | None = 0
    """None if the effect was not seen."""
    weapon: str = ""
    """To follow "with": "a PPC", "beams"."""
    chance: float | None = None
    """Of doing any harm, from 0 to 1."""
    verb: str = "hits"
    result: str = ""
    """The state that it leaves the target in, such as "disrupted". It is told in place of the damage."""
    toll: dict[str, int] = {}
    """Counts such as {"dead": 2, "shock": 3}. They are told in place of the damage."""

    @property
    def is_hit(self) -> bool:
        return bool(self.damage or self.result or any(self.toll.values()))


class Harm(_Fact, frozen=True):
    """Something that befalls a unit. It is told after the hits that caused it."""

    unit: Who
    what: str
    damage: int = 0
    """Any that is in no `Attack`, as from a fall."""
    weight: Weight = Weight.NOTABLE


class Loss(_Fact, frozen=True):
    unit: Who
    fate: str = "destroyed"
    """To follow "is"."""
    cause: str = ""
    """A clause: "its ammo explodes"."""
    by: tuple[Who, ...] = ()
    """Needed only if the hits may have been in an earlier report."""


class Deed(_Fact, frozen=True):
    """Something else that a unit does. Units that do the same share a sentence."""

    unit: Who
    what: str
    weight: Weight = Weight.NOTABLE
    topic: str = ""
    """Of one unit's deeds on one topic, only the last is told."""
    leaves: bool = False
    """Whether it takes the unit out of the game without being a loss."""


class Idle(_Fact, frozen=True):
    """Why a unit did nothing. Only its own side's report tells it, and the channel's if there is no other side."""

    unit: Who
    why: str
    what: str = "could not fire"
    topic: str = ""
    """A later deed of the unit's on this topic takes its place. With none, a later attack does."""


class News(_Fact, frozen=True):
    """A whole sentence about no one unit."""

    text: str
    weight: Weight = Weight.NOTABLE
    topic: str = ""
    """Of the news on one topic, only the last is told, and an empty text withdraws it."""


class Letter(_Fact, frozen=True):
    """A person's own words. They are passed on whole, apart from the story."""

    text: str


Fact = Attack | Harm | Loss | Deed | Idle | News | Letter
