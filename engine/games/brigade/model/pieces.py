"""Stands, as their owner, the enemy and the public know them."""

import math
from collections.abc import Iterable
from enum import Enum
from typing import TypeVar

from msgspec import Struct, field

from engine.games.brigade.model.odds import DISPERSED, RESULTS
from engine.games.brigade.model.platoons import Platoon
from engine.games.brigade.model.table.grid import square_of
from engine.games.brigade.model.table.terrain import Land
from engine.geometry.table import Point

ANY_RANGE = 40


class Works(Enum):
    NONE = "none"
    HASTY = "hasty"
    DELIBERATE = "deliberate"


class Aim(Enum):
    CLOSE = "close"
    """To within a distance of a contact."""
    KEEP = "keep"
    """At a distance from a contact, closing or backing off as it must."""
    AVOID = "avoid"
    FOLLOW = "follow"
    PATROL = "patrol"
    COVER = "cover"


class Intent(Struct, frozen=True, omit_defaults=True):
    """A standing order that makes its own route."""

    aim: Aim
    unit: str = ""
    """A contact, or with none the nearest in sight; or the friend to follow."""
    distance: int = 0
    bearing: int | None = None
    """Of its station, from the friend."""
    whole_battalion: bool = False
    """Whether the friend is an HQ's companies, rather than the HQ."""
    beat: tuple[Point, ...] = ()
    """One round of a patrol."""
    land: Land | None = None
    """The only kind of cover that will do."""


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
    intent: Intent | None = None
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
    observation_hits: int = field(default=0, name="keenness")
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
