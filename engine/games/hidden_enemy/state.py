"""The position. `Board` is what everyone knows, and `State` adds the referee's secrets."""

import math
from collections.abc import Iterable
from enum import Enum
from typing import TypeVar

from msgspec import Struct

from engine.games.hidden_enemy.commands import Command
from engine.games.hidden_enemy.forces import King, Leader, Muster, Setup
from engine.games.hidden_enemy.ground import Ground, Piece
from engine.geometry.table import Point

GUARD, RIFLEMEN = "BG", "RF"
ENEMY_SIDE = "enemy"


class Verb(Enum):
    ADVANCE = "advance"
    MOVE = "move to"
    SNEAK = "sneak to"
    HOLD = "hold"
    FIRE = "fire at"
    ASSAULT = "assault"
    RALLY = "rally"
    TEND = "tend"
    SUMMON = "summon"


MARCHES = (Verb.ADVANCE, Verb.MOVE, Verb.SNEAK, Verb.HOLD)
"""These stand until they are changed. The rest are jobs, after which a section takes up its march again."""


class Task(Struct, frozen=True):
    verb: Verb
    target: str = ""
    """A square or an id."""


class Reaction(Enum):
    RETURN_FIRE = "return fire"
    TAKE_COVER = "take cover"
    PRESS_ON = "press on"


class Marker(Struct, kw_only=True):
    id: str
    at: Point
    trail: list[Point] = []
    """Its way in the last turn."""


class Body(Marker, kw_only=True):
    men: int
    shock: int = 0
    hurt: int = 0
    """Its casualties in the last turn."""


class Section(Body, kw_only=True):
    muster: Muster
    leaders: list[Leader]
    """Those still on their feet, the senior first."""
    march: Task = Task(Verb.ADVANCE)
    job: Task | None = None
    reaction: Reaction = Reaction.RETURN_FIRE
    carries_wounded: bool = True
    carried: int = 0
    walking: int = 0
    shot_at: bool = False
    dead: int = 0

    @property
    def name(self) -> str:
        return self.muster.name

    @property
    def rating(self) -> int:
        return max((leader.rating for leader in self.leaders), default=0)

    @property
    def has_rifles(self) -> bool:
        return self.muster.arms == "rifles"

    @property
    def task(self) -> Task:
        return self.job or self.march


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


class Quarry(Marker, kw_only=True):
    name: str
    fate: Fate = Fate.HOLED_UP
    captor: str = ""

    @property
    def is_inside(self) -> bool:
        return self.fate in (Fate.HOLED_UP, Fate.RATTLED, Fate.SADDLING)

    @property
    def is_outside(self) -> bool:
        return self.fate in (Fate.RUNNING, Fate.LOOSE)

    @property
    def is_at_large(self) -> bool:
        return self.is_inside or self.is_outside


class Shot(Struct, frozen=True):
    firer: str
    target: str
    start: Point
    end: Point
    by_french: bool
    told: bool


class Losses(Struct):
    dead: int = 0
    wounded: int = 0
    abandoned: int = 0
    """Those of the wounded whom the enemy reached."""


class Board(Struct, kw_only=True):
    title: str
    side: str
    turn_limit: int
    setup: Setup
    ground: Ground
    turn: int = 1
    is_over: bool = False
    sections: dict[str, Section]
    groups: dict[str, Group] = {}
    wounded: dict[str, Wounded] = {}
    quarries: dict[str, Quarry]
    """The chief, and his accomplice once he has been seen."""
    losses: Losses
    bugle: bool = False
    joining: str = ""
    """The section to which the commandant means to move."""
    spare: bool | None = None
    """The standing order about the accomplice."""
    garrison_seen: bool = False
    shots: list[Shot] = []
    eventful: bool = False
    awards: dict[str, int] = {}
    """The points that a GM has given to the players' side, and to the enemy."""
    reserves: dict[str, Section] = {}
    """Sections that a GM holds off the table. The public does not know of them."""

    @property
    def chief(self) -> Quarry:
        return self.quarries[self.setup.enemy.chief.id]

    @property
    def escort(self) -> Section | None:
        """The section that the commandant marches with, while he is on his feet."""
        return next((each for each in self.sections.values() if self.setup.commandant.leader in each.leaders), None)

    @property
    def garrison(self) -> list[Group]:
        return [group for group in self.groups.values() if group.is_garrison]

    def cover_for(self, section: Section) -> Piece | None:
        """The nearest that no enemy holds."""
        free = (piece for piece in self.ground.pieces if not any(piece.holds(each.at) for each in self.groups.values()))
        return min(free, key=lambda piece: math.dist(piece.centre, section.at), default=None)

    def marker(self, unit: str) -> Section | Group | Wounded | Quarry | None:
        return self.sections.get(unit) or self.groups.get(unit) or self.wounded.get(unit) or self.quarries.get(unit)


class Secrets(Struct):
    hearts: list[int]
    """Those not yet drawn."""
    guard: int
    nerve: int
    accomplice_nerve: int | None
    """None if he is not there."""
    appeared: int
    """Of the enemy's limit of men, counting the bodyguard."""
    extra_men: int = 0
    """What a GM has added to that limit."""
    ambushes: dict[str, Group] = {}
    ambushes_laid: int = 0
    commands: dict[str, Command] = {}
    deals_contacts: bool = True
    next_card: int = 0
    """A GM's choice for the next contact."""
    next_king: King | None = None


class State(Board, kw_only=True):
    secrets: Secrets
    firing_started: bool = False
    groups_met: int = 0
    wounded_left: int = 0
    broken: dict[str, Section] = {}
    scattered: dict[str, Group] = {}
    """These and the broken sections are kept so that a GM can bring them back."""
    side_name: str = ""
    sections_added: int = 0
    men_added: int = 0
    """To the column by a GM, less those taken out of it."""

    @property
    def pool(self) -> int:
        """The enemy's men who have yet to appear."""
        return self.setup.enemy.most_men + self.secrets.extra_men - self.secrets.appeared

    @property
    def all_groups(self) -> dict[str, Group]:
        return self.groups | self.secrets.ambushes


class View(Board, kw_only=True):
    is_player: bool
    unseen: tuple[str, ...] = ()
    """On the GM's map, the units that the players do not know of."""


AnyMarker = TypeVar("AnyMarker", bound=Marker)


def gap(first: Marker, second: Marker) -> float:
    return math.dist(first.at, second.at)


def by_distance(markers: Iterable[AnyMarker], origin: Marker, reach: float = math.inf) -> list[AnyMarker]:
    """Those within reach, the nearest first."""
    return sorted((each for each in markers if gap(each, origin) <= reach + 1e-6), key=lambda each: gap(each, origin))
