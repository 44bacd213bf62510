"""Ship designs of both editions, and the systems, hull boxes and crew that follow from them."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.core.scenario.schema import Name
from engine.games.full_thrust.model import fittings as fit
from engine.games.full_thrust.model.fittings import Count, Fighters, Many, arc_keys
from engine.games.full_thrust.model.fittings import Kind as Kind
from engine.games.full_thrust.model.fittings import System as System

Silhouette = Literal["battleship", "battlecruiser", "carrier", "cruiser", "destroyer", "frigate", "tanker", "freighter"]
Edition = Literal["second", "fleet-book"]
_FEW = Meta(max_length=60)

# The second edition's hull classes: top mass, fire controls, rows of damage boxes, repair parties.
HULLS = (
    (18, 1, 2, 1),  # escort
    (36, 2, 3, 2),  # cruiser
    (100, 3, 4, 3),  # capital
)


class Design(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    name: Name
    silhouette: Silhouette
    mass: Annotated[int, Meta(ge=4, le=300)]
    thrust: Annotated[int, Meta(ge=0, le=20)]
    groups: Annotated[tuple[Name, ...], Meta(max_length=8)] = ()
    merchant: bool = False
    screens: Count = 0
    fire_controls: Many | None = None
    ftl: bool = False
    # The second edition's:
    batteries: Annotated[tuple[fit.Batteries, ...], Meta(max_length=12)] = ()
    packs: Annotated[tuple[fit.Packs, ...], Meta(max_length=4)] = ()
    pdaf: Count = 0
    adaf: Count = 0
    missiles: Count = 0
    repair_parties: Count | None = None
    ecm: bool = False
    sensors: bool = False
    cost: Annotated[int, Meta(ge=0, le=99_999)] = 0
    """For the record sheet. Set-up works it out for any ship that is brought, or that scores by its points."""
    # The Fleet Book's:
    hull: Annotated[int, Meta(ge=0, le=300)] = 0
    """Boxes. Every Fleet Book design has some, and no other does."""
    armour: Annotated[int, Meta(ge=0, le=300)] = 0
    beams: Annotated[tuple[fit.Beams, ...], _FEW] = ()
    torpedoes: Annotated[tuple[fit.Mounts, ...], _FEW] = ()
    needles: Annotated[tuple[fit.Mounts, ...], _FEW] = ()
    submunitions: Annotated[tuple[fit.Mounts, ...], _FEW] = ()
    launchers: Annotated[tuple[fit.Launchers, ...], _FEW] = ()
    magazines: Annotated[tuple[fit.Magazine, ...], _FEW] = ()
    racks: Annotated[tuple[fit.Racks, ...], _FEW] = ()
    pds: Many = 0
    adfc: Count = 0
    hangars: Many = 0
    fighters: Annotated[tuple[Fighters, ...], _FEW] = ()
    holds: Annotated[tuple[fit.Hold, ...], _FEW] = ()
    ortillery: Many = 0
    tows: Annotated[int, Meta(ge=0, le=1500)] = 0
    """The mass that a tug's FTL drive can take along."""
    streamlining: Literal["none", "partial", "full"] = "none"

    @property
    def edition(self) -> Edition:
        return "fleet-book" if self.hull else "second"

    @property
    def damage_points(self) -> int:
        return self.hull or -(-self.mass // (4 if self.merchant else 2))

    @property
    def hull_class(self) -> tuple[int, int, int, int]:
        return next((hull for hull in HULLS if self.mass <= hull[0]), HULLS[-1])

    @cached_property
    def rows(self) -> tuple[int, ...]:
        """Boxes in each row. The spare ones go to the first rows in the Fleet Book, and otherwise to the last."""
        count = 4 if self.hull else min(self.hull_class[2], self.damage_points)
        boxes, spare = divmod(self.damage_points, count)
        return tuple(boxes + (row < spare if self.hull else row >= count - spare) for row in range(count))

    def rows_filled(self, damage: int) -> int:
        return sum(end <= damage for end in accumulate(self.rows))

    @cached_property
    def crew_boxes(self) -> tuple[int, ...]:
        """The Fleet Book hull boxes, counted from 1, that each take a repair party with them."""
        factors = -(-self.mass // (50 if self.merchant else 20))
        step = -(-self.hull // factors)
        return (*range(step, self.hull, step), self.hull) if self.hull else ()

    def parties_left(self, damage: int) -> int:
        return sum(box > damage for box in self.crew_boxes)

    @cached_property
    def wings(self) -> tuple[Fighters, ...]:
        """Each group that it carries, in the order of its hangars. Any further hangars are empty."""
        return tuple(replace(entry, count=1) for entry in self.fighters for _ in range(entry.count))

    @cached_property
    def all_groups(self) -> tuple[str, ...]:
        return (*self.groups, self.name, "civilians" if self.merchant else "warships", "all")

    @cached_property
    def systems(self) -> dict[Kind, tuple[System, ...]]:
        return _systems(self)

    @cached_property
    def all_systems(self) -> tuple[System, ...]:
        return tuple(system for systems in self.systems.values() for system in systems)

    @cached_property
    def weapons(self) -> tuple[System, ...]:
        """Those that fire at ships after movement, so not launchers or racks."""
        return tuple(system for system in self.all_systems if system.arcs and system.kind not in fit.SALVO_MOUNTS)


@lru_cache(maxsize=512)
def _systems(design: Design) -> dict[Kind, tuple[System, ...]]:
    """Designs share their `System`s, so each entry takes under 6 KB."""
    systems: dict[Kind, list[System]] = {kind: [] for kind in Kind}
    for system, count in (_fleet_book if design.hull else _second_edition)(design):
        fitted = systems[system.kind]
        fitted += [_labelled(system, len(fitted) + number + 1) for number in range(count)]
    return {kind: tuple(fitted) for kind, fitted in systems.items()}


@lru_cache(maxsize=2048)
def _labelled(system: System, number: int) -> System:
    return replace(system, label=f"{system.kind}{'' if system.kind in fit.SINGLE else number}")


def _second_edition(design: Design) -> Iterator[tuple[System, int]]:
    _, fire_controls, _, parties = design.hull_class
    yield from ((System("", Kind(each.type), each.arcs), each.count) for each in design.batteries)
    yield from ((System("", Kind.PACK, each.arc), each.count) for each in design.packs)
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
        yield System("", kind), count


def _fleet_book(design: Design) -> Iterator[tuple[System, int]]:
    yield from ((System("", fit.BEAMS[each.rating], arc_keys(each.arcs)), each.count) for each in design.beams)
    mounts = {Kind.TORPEDO: design.torpedoes, Kind.NEEDLE: design.needles, Kind.PACK: design.submunitions}
    yield from ((System("", kind, arc_keys(each.arcs)), each.count) for kind in mounts for each in mounts[kind])
    yield from _salvo_systems(design)
    for kind, count in {
        **dict.fromkeys((*fit.CORE, Kind.DRIVE), 1),
        Kind.FIRE_CONTROL: 1 if design.fire_controls is None else design.fire_controls,
        Kind.SCREEN: design.screens,
        Kind.PDS: design.pds,
        Kind.ADFC: design.adfc,
        Kind.HANGAR: design.hangars,
        Kind.FTL: design.ftl,
        Kind.HOLD: len(design.holds),
        Kind.ORTILLERY: design.ortillery,
    }.items():
        yield System("", kind), count


def _salvo_systems(design: Design) -> Iterator[tuple[System, int]]:
    for magazine in design.magazines:
        yield System("", Kind.MAGAZINE, salvoes=magazine.salvoes, extended=magazine.extended), 1
    for racks in design.racks:
        yield System("", Kind.RACK, arc_keys(racks.arcs), extended=racks.extended), racks.count
    for each in design.launchers:
        extended, label = design.magazines[each.magazine - 1].extended, f"{Kind.MAGAZINE}{each.magazine}"
        yield System("", Kind.LAUNCHER, arc_keys(each.arcs), extended=extended, magazine=label), each.count
