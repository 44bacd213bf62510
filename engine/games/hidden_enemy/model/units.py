"""The units on the table: sections, enemy groups, the wounded and the wanted men."""

import math
from collections.abc import Iterable
from enum import Enum
from typing import TypeVar

from msgspec import Struct, field

from engine.games.hidden_enemy.model.tasks import MARCHES, Activity, Reaction, Task
from engine.games.hidden_enemy.scenario.schema import Leader, SectionSpec
from engine.geometry.table import Point

GUARD, RIFLEMEN = "BG", "RF"


class Marker(Struct, kw_only=True):
    id: str
    at: Point
    trail: list[Point] = []
    """Its way in the last turn."""


class Body(Marker, kw_only=True):
    men: int
    shock: int = 0
    hurt: int = 0
    """Unused. Games stored by earlier releases have it."""


class Section(Body, kw_only=True):
    spec: SectionSpec = field(name="muster")
    leaders: list[Leader]
    """Those still on their feet, the senior first."""
    march: Task = Task(Activity.ADVANCE)
    job: Task | None = None
    reaction: Reaction = Reaction.RETURN_FIRE
    carries_wounded: bool = True
    holds_fire: bool = False
    carried: int = 0
    walking: int = 0
    shot_at: bool = False
    dead: int = 0

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def rating(self) -> int:
        return max((leader.rating for leader in self.leaders), default=0)

    @property
    def has_rifles(self) -> bool:
        return self.spec.arms == "rifles"

    @property
    def task(self) -> Task:
        return self.job or self.march

    def take_up(self, task: Task) -> None:
        self.march, self.job = (task, None) if task.verb in MARCHES else (self.march, task)

    def finish_task(self) -> None:
        """A job gives way to the march, and a march to holding, unless another task was to follow."""
        finished = self.task
        if self.job:
            self.job = None
        else:
            self.march = Task(Activity.HOLD)
        if finished.then:
            self.take_up(finished.then)


class Kind(Enum):
    SNIPER = "sniper"
    SMOKE = "smoke"
    BAND = "band"
    CHARGE = "mob"
    CANNON = "cannon"
    GUARD = "bodyguard"
    RIFLEMEN = "riflemen"


class Group(Body, kw_only=True):
    """In a view, smoke has no men, shock, casualties or card."""

    kind: Kind
    card: int = 0
    rating: int = 0
    """Its leader's, if it has one."""
    may_grow: bool = False
    scrapes: bool = False
    led_by: str = ""
    """The group on whose card its formation acts."""
    title: str = ""
    """A name of its own."""
    alias: str = ""
    """Its id until it was first seen. This and its losses are in no view."""
    lost: int = 0
    lost_leader: bool = False
    broke_unseen: bool = False

    @property
    def name(self) -> str:
        return self.title or (f"the {self.kind.value}" if self.is_garrison else f"{self.kind.value} {self.id}")

    @property
    def has_rifles(self) -> bool:
        return self.kind in (Kind.SNIPER, Kind.CANNON, Kind.RIFLEMEN)

    @property
    def is_garrison(self) -> bool:
        return self.kind in (Kind.GUARD, Kind.RIFLEMEN)


class Wounded(Marker, kw_only=True):
    """Men who cannot walk, lying where they fell."""

    men: int

    @property
    def name(self) -> str:
        return f"wounded {self.id}"


class Fate(Enum):
    HOLED_UP = "in the compound"
    RATTLED = "in the compound, and rattled"
    SADDLING = "in the compound, with his horses saddled"
    RUNNING = "running for the border"
    LOOSE = "out of the compound"
    TAKEN = "taken alive"
    KILLED = "killed in the assault"
    SHOT = "shot “resisting arrest”"
    ESCAPED = "over the border"


class Fugitive(Marker, kw_only=True):
    name: str
    fate: Fate = Fate.HOLED_UP
    captor: str = ""
    is_warned: bool = False
    """He has been called on to surrender, other than by an assault as it went in."""

    @property
    def is_inside(self) -> bool:
        return self.fate in (Fate.HOLED_UP, Fate.RATTLED, Fate.SADDLING)

    @property
    def is_outside(self) -> bool:
        return self.fate in (Fate.RUNNING, Fate.LOOSE)

    @property
    def is_at_large(self) -> bool:
        return self.is_inside or self.is_outside


AnyMarker = TypeVar("AnyMarker", bound=Marker)


def gap(first: Marker, second: Marker) -> float:
    return math.dist(first.at, second.at)


def by_distance(markers: Iterable[AnyMarker], origin: Marker, reach: float = math.inf) -> list[AnyMarker]:
    """Those within reach, the nearest first."""
    return sorted((each for each in markers if gap(each, origin) <= reach + 1e-6), key=lambda each: gap(each, origin))


LETTERS = "ABCDEFGHJKMNP"
