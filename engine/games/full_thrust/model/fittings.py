"""What can be fitted to a ship: the kinds of system, and the entries by which a design lists them."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Count = Annotated[int, Meta(ge=0, le=20)]
Many = Annotated[int, Meta(ge=0, le=60)]
SIX_ARCS = {"1": "F", "2": "FS", "3": "AS", "4": "A", "5": "AP", "6": "FP"}
"""The Fleet Book's arcs, clockwise from the bow, by the one character that stands for each in `System.arcs`."""
_ARC = "(F|FS|AS|A|AP|FP)"
Arcs = Annotated[
    str,
    Meta(
        pattern=rf"^(all|{_ARC}( {_ARC}){{0,5}})\Z",
        description='"all", or some of F, FS, AS, A, AP and FP with spaces between',
    ),
]
FighterType = Literal["standard", "interceptor", "attack", "torpedo"]
FULL_GROUP = 6


class Kind(StrEnum):
    """The value begins each system's label, as in A1, FC2 or B31, the first class 3 beam. In the order of repair."""

    POWER_CORE = "POWER"
    LIFE_SUPPORT = "LIFE"
    BRIDGE = "BRIDGE"
    DRIVE = "DRIVE"
    FIRE_CONTROL = "FC"
    SCREEN = "SCREEN"
    A_BATTERY = "A"
    B_BATTERY = "B"
    C_BATTERY = "C"
    BEAM_4 = "B4"
    BEAM_3 = "B3"
    TORPEDO = "PT"
    RACK = "SMR"
    LAUNCHER = "SML"
    BEAM_2 = "B2"
    NEEDLE = "N"
    BEAM_1 = "B1"
    PACK = "SUB"
    MISSILE = "MISSILE"
    PDAF = "PDAF"
    ADAF = "ADAF"
    PDS = "PDS"
    ADFC = "ADFC"
    MAGAZINE = "MAG"
    HANGAR = "HANGAR"
    ECM = "ECM"
    SENSORS = "SENSORS"
    FTL = "FTL"
    HOLD = "HOLD"
    ORTILLERY = "ORT"
    REPAIR_PARTY = "DCP"


BEAMS = {1: Kind.BEAM_1, 2: Kind.BEAM_2, 3: Kind.BEAM_3, 4: Kind.BEAM_4}
CORE = (Kind.POWER_CORE, Kind.LIFE_SUPPORT, Kind.BRIDGE)
SALVO_MOUNTS = (Kind.LAUNCHER, Kind.RACK)
SINGLE = (*CORE, Kind.DRIVE, Kind.ECM, Kind.SENSORS, Kind.FTL)
"""No ship has two, so their labels have no number."""


class System(Struct, frozen=True, cache_hash=True):
    label: str
    kind: Kind
    arcs: str = ""
    """A character for each: F, P, S and A in the second edition, and the keys of `SIX_ARCS` in the Fleet Book."""
    salvoes: int = 0
    """In a full magazine."""
    extended: bool = False
    """Of a rack, a magazine, or a launcher that such a magazine feeds."""
    magazine: str = ""
    """The label of the one that feeds a launcher."""


class _Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Batteries(Struct, frozen=True, forbid_unknown_fields=True):
    type: Literal["A", "B", "C"]
    arcs: Annotated[str, Meta(pattern=r"^[FPS]{1,3}\Z", description="one to three of the letters F, P and S")]
    count: Count = 1


class Packs(Struct, frozen=True, forbid_unknown_fields=True):
    arc: Literal["F", "P", "S", "A"]
    count: Count = 1


class Beams(_Entry, frozen=True):
    rating: Literal[1, 2, 3, 4] = field(name="class")
    arcs: Arcs = "all"
    count: Many = 1


class Mounts(_Entry, frozen=True):
    """Pulse torpedoes, needle beams or submunition packs."""

    arcs: Arcs = "F"
    count: Many = 1


class Launchers(_Entry, frozen=True):
    arcs: Arcs = "FP F FS"
    count: Many = 1
    magazine: Annotated[int, Meta(ge=1, le=60)] = 1
    """Which of the design's magazines feeds them."""


class Racks(_Entry, frozen=True):
    arcs: Arcs = "FP F FS"
    count: Many = 1
    extended: bool = False


class Magazine(_Entry, frozen=True):
    salvoes: Annotated[int, Meta(ge=0, le=150)]
    extended: bool = False


class Fighters(_Entry, frozen=True):
    type: FighterType = "standard"
    count: Many = 1
    """Of groups."""
    fast: bool = False
    heavy: bool = False
    long_range: bool = False
    strength: Annotated[int, Meta(ge=0, le=FULL_GROUP)] = FULL_GROUP


class Hold(_Entry, frozen=True):
    type: Literal["cargo", "passenger", "troop", "boat", "tender"]
    mass: Annotated[int, Meta(ge=0, le=300)]


def arc_keys(arcs: str) -> str:
    """Arcs such as `FP F FS`, as `System.arcs` has them."""
    return "".join(key for key, name in SIX_ARCS.items() if arcs == "all" or name in arcs.split())
