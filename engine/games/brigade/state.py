"""The position, and what one viewer knows of it."""

import math
from collections.abc import Container, Iterable
from enum import Enum
from functools import cached_property
from typing import TypeVar

from msgspec import Struct

from engine.core.commands.names import Named, Names
from engine.core.commands.words import name_words
from engine.core.contract import Outcome
from engine.games.brigade.battle import Army, Battle
from engine.games.brigade.grid import square_of
from engine.games.brigade.odds import DISPERSED, RESULTS
from engine.games.brigade.platoons import Arm, Platoon
from engine.geometry.table import Point

ANY_RANGE = 40
ARM_GROUPS = {Arm.ARMOUR: ("tanks", "armour"), Arm.CARRIER: ("mech",), Arm.RECON: ("recon",)}


class Mission(Enum):
    ATTACK = "attack"
    DEFEND = "defend"
    SCREEN = "screen"
    WITHDRAW = "withdraw"


class Works(Enum):
    NONE = "none"
    HASTY = "hasty"
    DELIBERATE = "deliberate"


class Task(Enum):
    """For artillery and aircraft. Mortars have only SMOKE, SUPPORT and OFF."""

    SHELL = "shell"
    AIR = "air"
    SMOKE = "smoke"
    SUPPORT = "support"
    OFF = "off"


class Call(Struct, frozen=True, omit_defaults=True):
    """With no unit or square, the observers choose among the contacts in sight."""

    task: Task = Task.SHELL
    unit: str = ""
    """A contact to strike, or a company to help."""
    square: Point | None = None


class Piece(Struct, kw_only=True, omit_defaults=True):
    """What anyone who sees a stand can tell."""

    platoon: Platoon
    at: Point
    heading: float
    damage: int = 0
    works: Works = Works.NONE
    in_cover: bool = False
    hurt: int = 0
    """The levels taken in the last turn."""

    @property
    def is_dispersed(self) -> bool:
        return self.damage >= DISPERSED

    @property
    def condition(self) -> str:
        return RESULTS[self.damage] if self.damage else "fresh"

    @property
    def sighting(self) -> str:
        return f"{self.platoon.name} at {square_of(self.at)}"


class Stand(Piece, kw_only=True):
    id: str
    company: str
    """An HQ stand is its own company."""
    hq: str
    carrier: str = ""
    aboard: bool = False
    rides: bool = False
    """Whether it is to be aboard."""
    route: tuple[Point, ...] = ()
    presses_on: bool = False
    halted: bool = False
    """By a new contact, until it gets another order to move."""
    facing: int | None = None
    opens_at: int = ANY_RANGE
    targets: tuple[str, ...] = ()
    """Contacts and arms, most wanted first."""
    trail: tuple[Point, ...] = ()
    """The last turn's move."""
    fired_on_turn: int | None = None
    keenness: int = 0
    """This turn's hits on its Observation dice."""
    gone_to_ground: bool = False
    """Hidden by the GM: as hard to spot as in cover, until it moves or fires."""


class Contact(Piece, kw_only=True):
    """An enemy stand as it was last seen, under the number that this side gave it."""

    id: str
    turn: int
    spotted: bool = True


class Exchanged(Piece, kw_only=True):
    """A stand that fired or was fired on, in full view of the other party."""

    side: str


class Company(Struct):
    id: str
    name: str
    hq: str
    mortars: Task


class Headquarters(Struct, kw_only=True):
    """A battalion's or the brigade's. If it is on the table, its stand has the same id."""

    id: str
    name: str
    is_brigade: bool
    command: int
    cohesion: int
    air_defence: int
    fires: int
    mortars: int
    has_priority: bool
    mission: Mission
    next_mission: Mission | None = None
    broken: bool = False
    call: Call = Call()


class Shot(Struct, frozen=True):
    side: str
    start: Point
    end: Point
    hit: bool


class Barrage(Struct, frozen=True):
    side: str
    square: Point
    task: Task


class Force(Struct):
    """One side's own, all of which it knows."""

    hqs: dict[str, Headquarters] = {}
    companies: dict[str, Company] = {}
    stands: dict[str, Stand] = {}
    shots: list[Shot] = []
    """Those of the last turn that the enemy may not have seen."""
    barrages: list[Barrage] = []
    has_news: bool = False
    removed: list[str] = []
    """The ids that the GM has taken out. None is given again, since the enemy may still have its ghost."""
    contacts_erased: int = 0
    """Nor is a contact's number."""

    @property
    def ids(self) -> set[str]:
        return {*self.hqs, *self.companies, *self.stands}

    def living(self) -> list[Stand]:
        return [stand for stand in self.stands.values() if stand.damage < DISPERSED]

    def on_table(self) -> list[Stand]:
        return [stand for stand in self.stands.values() if stand.damage < DISPERSED and not stand.aboard]

    def members(self, unit: str) -> list[Stand]:
        """The living stands of a company, or the one with this id."""
        return [each for each in self.stands.values() if unit in (each.company, each.id) and each.damage < DISPERSED]

    def is_working(self, hq: Headquarters) -> bool:
        return hq.id not in self.stands or not self.stands[hq.id].is_dispersed

    def company_of(self, unit: str) -> str:
        return self.stands[unit].company if unit in self.stands else unit

    def mission_of(self, stand: Stand) -> Mission:
        return self.hqs[stand.hq].mission


class Common(Struct):
    """What both sides know that both know: direct fire in which each party saw the other, and the GM's points."""

    shots: list[Shot] = []
    pieces: list[Exchanged] = []
    wrecks: list[Exchanged] = []
    awards: dict[str, int] = {}
    """The points that the GM has given each side."""


class State(Struct):
    battle: Battle
    forces: dict[str, Force]
    contacts: dict[str, dict[str, Contact]]
    """For each side, in the order found, by the stand's true id, which no view holds."""
    common: Common
    turn: int = 1
    outcome: Outcome | None = None
    ruled_seen: dict[str, bool] = {}
    """The stands that the GM has revealed or hidden since the last turn was played."""

    @property
    def is_deploying(self) -> bool:
        """Forces that may still deploy elsewhere are not yet there to be seen."""
        return self.turn == 1 and any(army.zone for army in self.battle.armies.values())

    def spotted_by(self, side: str) -> list[Contact]:
        return in_sight(self.contacts[side].values())


class _ForceNames(Names):
    """Where only one unit can be meant, a battalion's name is its HQ."""

    def __init__(self, units: Iterable[Named], hqs: Iterable[Headquarters]) -> None:
        super().__init__(units)
        self._battalions = {name_words(hq.name): hq.id for hq in hqs}

    def one(self, text: str, prefer: Container[str] = ()) -> str:
        return self._battalions.get(name_words(text[:100])) or super().one(text, prefer)


class View(Struct, dict=True):
    battle: Battle
    turn: int
    is_over: bool
    common: Common
    side: str
    """Empty for the public."""
    force: Force
    contacts: dict[str, Contact]
    owners: dict[str, str] = {}
    """Each stand's side, in the GM's view alone, whose `force` holds both."""

    @property
    def army(self) -> Army:
        return self.battle.armies[self.side]

    @property
    def may_deploy(self) -> bool:
        return self.turn == 1 and self.army.zone is not None

    @cached_property
    def spotted(self) -> list[Contact]:
        return in_sight(self.contacts.values())

    @cached_property
    def names(self) -> Names:
        force = self.force
        named = [Named(hq.id, f"{hq.name} HQ", ("all", hq.name)) for hq in force.hqs.values()]
        arms = {stand.company: stand.platoon.arm for stand in reversed(force.stands.values())}
        for company in force.companies.values():
            groups = ("all", force.hqs[company.hq].name, *ARM_GROUPS.get(arms[company.id], ()))
            named.append(Named(company.id, company.name, groups))
        singles = [stand.id for stand in force.stands.values() if stand.id != stand.company]
        return _ForceNames([*named, *(Named(unit, unit) for unit in (*singles, *self.contacts))], force.hqs.values())


AnyPiece = TypeVar("AnyPiece", bound=Piece)


def in_sight(contacts: Iterable[Contact]) -> list[Contact]:
    return [contact for contact in contacts if contact.spotted and contact.damage < DISPERSED]


def nearest(point: Point, pieces: Iterable[AnyPiece]) -> AnyPiece | None:
    return min(pieces, key=lambda piece: math.dist(point, piece.at), default=None)


def gap(point: Point, pieces: Iterable[Piece]) -> float:
    return min([math.dist(point, piece.at) for piece in pieces], default=math.inf)


def middle(pieces: Iterable[Piece]) -> Point:
    xs, ys = zip(*(piece.at for piece in pieces), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)
