"""Ship designs, and the systems and hull boxes that follow from them."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.core.scenario.schema import Name

Count = Annotated[int, Meta(ge=0, le=20)]
Silhouette = Literal["battleship", "battlecruiser", "cruiser", "destroyer", "frigate", "tanker", "freighter"]

# Hull class: top mass, fire controls, rows of damage boxes, repair parties.
HULLS = (
    (18, 1, 2, 1),  # escort
    (36, 2, 3, 2),  # cruiser
    (100, 3, 4, 3),  # capital
)


class Kind(StrEnum):
    """The value begins each system's label, as in A1 or FC2."""

    DRIVE = "DRIVE"
    FIRE_CONTROL = "FC"
    SCREEN = "SCREEN"
    A_BATTERY = "A"
    B_BATTERY = "B"
    C_BATTERY = "C"
    PACK = "SUB"
    MISSILE = "MISSILE"
    PDAF = "PDAF"
    ADAF = "ADAF"
    ECM = "ECM"
    SENSORS = "SENSORS"
    REPAIR_PARTY = "DCP"


class System(Struct, frozen=True, cache_hash=True):
    label: str
    kind: Kind
    arcs: str = ""
    """Of Fore, Port, Starboard and Aft. Only batteries and packs have any."""


class Batteries(Struct, frozen=True, forbid_unknown_fields=True):
    type: Literal["A", "B", "C"]
    arcs: Annotated[str, Meta(pattern=r"^[FPS]{1,3}\Z", description="one to three of the letters F, P and S")]
    count: Count = 1


class Packs(Struct, frozen=True, forbid_unknown_fields=True):
    arc: Literal["F", "P", "S", "A"]
    count: Count = 1


class Design(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    name: Name
    silhouette: Silhouette
    mass: Annotated[int, Meta(ge=4, le=100)]
    thrust: Annotated[int, Meta(ge=0, le=8)]
    groups: Annotated[tuple[Name, ...], Meta(max_length=8)] = ()
    merchant: bool = False
    batteries: Annotated[tuple[Batteries, ...], Meta(max_length=12)] = ()
    packs: Annotated[tuple[Packs, ...], Meta(max_length=4)] = ()
    screens: Annotated[int, Meta(ge=0, le=3)] = 0
    pdaf: Count = 0
    adaf: Count = 0
    missiles: Count = 0
    repair_parties: Count | None = None
    ecm: bool = False
    sensors: bool = False
    fire_controls: Annotated[int, Meta(ge=1, le=10)] | None = None
    cost: Annotated[int, Meta(ge=0, le=99_999)] = 0
    """In points, for comparing fleets. It has no effect on play."""

    @property
    def damage_points(self) -> int:
        return -(-self.mass // (4 if self.merchant else 2))

    @property
    def hull(self) -> tuple[int, int, int, int]:
        return next(hull for hull in HULLS if self.mass <= hull[0])

    @property
    def rows(self) -> tuple[int, ...]:
        """Boxes in each row. The spare ones go to the last rows."""
        count = min(self.hull[2], self.damage_points)
        boxes, spare = divmod(self.damage_points, count)
        return tuple(boxes + (row >= count - spare) for row in range(count))

    def rows_filled(self, damage: int) -> int:
        return sum(end <= damage for end in accumulate(self.rows))

    @cached_property
    def all_groups(self) -> tuple[str, ...]:
        return (*self.groups, self.name, "civilians" if self.merchant else "warships", "all")

    @cached_property
    def systems(self) -> dict[Kind, tuple[System, ...]]:
        return _systems(self)

    @cached_property
    def weapons(self) -> tuple[System, ...]:
        return tuple(system for systems in self.systems.values() for system in systems if system.arcs)


@lru_cache(maxsize=512)
def _systems(design: Design) -> dict[Kind, tuple[System, ...]]:
    """Designs share their `System`s, so each entry takes under 6 KB."""
    systems: dict[Kind, list[System]] = {kind: [] for kind in Kind}
    for kind, arcs in _fittings(design):
        systems[kind].append(_system(kind, len(systems[kind]) + 1, arcs))
    return {kind: tuple(fitted) for kind, fitted in systems.items()}


@lru_cache(maxsize=2048)
def _system(kind: Kind, number: int, arcs: str) -> System:
    return System(f"{kind}" if kind in (Kind.DRIVE, Kind.ECM, Kind.SENSORS) else f"{kind}{number}", kind, arcs)


def _fittings(design: Design) -> Iterator[tuple[Kind, str]]:
    _, fire_controls, _, parties = design.hull
    for batteries in design.batteries:
        yield from [(Kind(batteries.type), batteries.arcs)] * batteries.count
    for packs in design.packs:
        yield from [(Kind.PACK, packs.arc)] * packs.count
    for kind, count in {
        Kind.DRIVE: 1,
        Kind.FIRE_CONTROL: design.fire_controls or (1 if design.merchant else fire_controls),
        Kind.SCREEN: design.screens,
        Kind.MISSILE: design.missiles,
        Kind.PDAF: design.pdaf,
        Kind.ADAF: design.adaf,
        Kind.ECM: design.ecm,
        Kind.SENSORS: design.sensors,
        Kind.REPAIR_PARTY: parties if design.repair_parties is None else design.repair_parties,
    }.items():
        yield from [(kind, "")] * count
