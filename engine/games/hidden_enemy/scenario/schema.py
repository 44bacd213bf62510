"""The `[setup]` table of a scenario file."""

from enum import Enum
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from engine.core.scenario.schema import Name
from engine.geometry.table import Box, Point

Id = Annotated[
    str,
    Meta(pattern=r"^([A-Z]{2,3}|[L-V][1-9])\Z", description="two or three letters, or one from L to V and a digit"),
]
"""Never a single letter, a square or W1, which name enemy groups, the ground and the wounded."""
Square = Annotated[str, Meta(pattern=r"^[A-K](1[01]|[1-9])\Z", description="a square from A1 to K11")]
Squares = Annotated[tuple[Square, ...], Meta(max_length=121)]
Points = Annotated[int, Meta(ge=-99, le=99)]
Inches = Annotated[int, Meta(ge=24, le=66, multiple_of=6)]
Pieces = Annotated[int, Meta(ge=0, le=40)]
MOST_SECTIONS, MOST_IN_A_SECTION = 6, 20
MOST_GROUPS, MOST_IN_A_GROUP = 30, 40
MOST_MEN = MOST_GROUPS_ADDED = 200
King = Literal["charge", "cannon", "reinforcements"]
Heart = Annotated[int, Meta(ge=1, le=13)] | Literal["ace", "jack", "queen", "king"]
GroupKind = Literal["sniper", "smoke", "band", "mob", "cannon"]
GroupSize = Annotated[int, Meta(ge=1, le=MOST_IN_A_GROUP)]
Dice = Annotated[int, Meta(ge=0, le=6)]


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


class SectionSpec(Form, frozen=True):
    id: Id
    name: Name
    at: Point
    men: Annotated[int, Meta(ge=1, le=MOST_IN_A_SECTION)]
    leaders: Annotated[tuple[Leader, ...], Meta(min_length=1, max_length=3)]
    groups: Annotated[tuple[Name, ...], Meta(max_length=4)] = ()
    figure: Literal["legionnaire", "marine"] = "legionnaire"
    arms: Literal["rifles", "mixed"] = "rifles"

    @property
    def nicknames(self) -> tuple[str, ...]:
        """What else orders may call it."""
        return (*self.groups, *(text for leader in self.leaders for text in (leader.name, str(leader))))


class Commandant(Form, frozen=True):
    id: Id
    section: Id
    leader: Leader


class FugitiveSpec(Form, frozen=True):
    id: Id
    name: Name


class CardSpec(Form, frozen=True):
    """What one heart brings, in place of the usual."""

    card: Heart
    kind: GroupKind
    men: GroupSize
    men_dice: Dice = 0
    range_dice: Dice | None = None
    leader: bool = False
    name: Name | None = None


class GroupSpec(Form, frozen=True):
    """A group that is on the table from the start."""

    kind: GroupKind
    at: Square
    men: GroupSize | None = None
    hidden: bool = False
    order: Literal["auto", "hold", "lie in wait"] = "auto"
    name: Name | None = None


class Enemy(Form, frozen=True):
    chief: FugitiveSpec
    most_men: Annotated[int, Meta(ge=12, le=MOST_MEN)]
    king: Annotated[tuple[King, ...], Meta(min_length=1, max_length=6)] = get_args(King)
    """What the king of hearts may bring. A die chooses among several."""
    accomplice: FugitiveSpec | None = None
    accomplice_on: Annotated[int, Meta(ge=1, le=6)] = 5
    guard_dice: Dice = 2
    dies_unwarned_on: Annotated[int, Meta(ge=1, le=5)] = 1
    """An assault kills the chief on this throw or less, if nobody has called on him before it."""
    hearts: Annotated[tuple[Heart, ...], Meta(max_length=26)] = tuple(range(1, 14))
    cards: Annotated[tuple[CardSpec, ...], Meta(max_length=13)] = ()
    groups: Annotated[tuple[GroupSpec, ...], Meta(max_length=15)] = ()


class FixedCover(Form, frozen=True):
    scrub: Squares = ()
    rocks: Squares = ()
    woods: Squares = ()
    ruins: Squares = ()
    open: Squares = ()
    """Kept free of generated cover."""


class Victory(Form, frozen=True):
    wanted: Literal["alive", "dead or alive"] = "alive"
    least_points: Points | None = None
    alive: Points = 6
    dead: Points = 2
    accomplice: Points = 1
    grades: tuple[Points, Points, Points, Points, Points] = (7, 5, 3, 1, -1)
    """The least points for each grade, from a triumph down."""


class Setup(Form, frozen=True):
    width: Inches
    length: Inches
    compound: Box
    enemy: Enemy
    commandant: Commandant
    sections: Annotated[tuple[SectionSpec, ...], Meta(min_length=1, max_length=MOST_SECTIONS)]
    scrub: Pieces = 0
    rocks: Pieces = 0
    cover: FixedCover = FixedCover()
    ground: Literal["sand", "grass"] = "sand"
    victory: Victory = Victory()


class Options(Form, frozen=True):
    table: Annotated[int, Meta(ge=0, le=999_999)] | None = None
    """The number of a table to play on again."""
