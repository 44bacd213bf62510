"""The `[setup]` table of a scenario file."""

from enum import Enum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.core.scenario import Name
from engine.geometry.table import Box, Point

Id = Annotated[str, Meta(pattern=r"^([A-Z]{2,3}|[L-V][1-9])\Z")]
"""Never a single letter, a square or W1, which name enemy groups, the ground and the wounded."""
Inches = Annotated[int, Meta(ge=24, le=66, multiple_of=6)]
Pieces = Annotated[int, Meta(ge=0, le=40)]
MOST_SECTIONS, MOST_IN_A_SECTION = 6, 20
MOST_GROUPS, MOST_IN_A_GROUP = 30, 40
MOST_MEN = 200
King = Literal["charge", "cannon", "reinforcements"]


class Form(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Conscience(Enum):
    """What a leader does with a prisoner whom the colonel would rather not see tried."""

    MERCIFUL = "merciful"
    OBEDIENT = "obedient"
    RUTHLESS = "ruthless"


class Leader(Form, frozen=True):
    rank: Name
    name: Name
    rating: Annotated[int, Meta(ge=1, le=4)]
    conscience: Conscience = Conscience.OBEDIENT

    def __str__(self) -> str:
        return f"{self.rank} {self.name}"


class Muster(Form, frozen=True):
    id: Id
    name: Name
    at: Point
    men: Annotated[int, Meta(ge=1, le=MOST_IN_A_SECTION)]
    leaders: Annotated[tuple[Leader, ...], Meta(min_length=1, max_length=3)]
    groups: Annotated[tuple[Name, ...], Meta(max_length=4)] = ()
    figure: Literal["legionnaire", "marine"] = "legionnaire"


class Commandant(Form, frozen=True):
    id: Id
    section: Id
    leader: Leader


class Villain(Form, frozen=True):
    id: Id
    name: Name


class Enemy(Form, frozen=True):
    chief: Villain
    most_men: Annotated[int, Meta(ge=12, le=MOST_MEN)]
    king: Annotated[tuple[King, ...], Meta(min_length=1, max_length=6)]
    """What the king of hearts may bring. A die chooses among several."""
    accomplice: Villain | None = None


class Setup(Form, frozen=True):
    width: Inches
    length: Inches
    compound: Box
    scrub: Pieces
    rocks: Pieces
    enemy: Enemy
    commandant: Commandant
    sections: Annotated[tuple[Muster, ...], Meta(min_length=1, max_length=MOST_SECTIONS)]


class Options(Form, frozen=True):
    table: Annotated[int, Meta(ge=0, le=999_999)] | None = None
    """The number of a table to play on again."""
