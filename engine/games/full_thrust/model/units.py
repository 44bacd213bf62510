"""Ships and missiles, as everyone sees them."""

from enum import Enum

from msgspec import Struct

from engine.games.full_thrust.model.designs import Design, Kind, System
from engine.geometry.table import Point


class Fate(Enum):
    DESTROYED = "was destroyed"
    LOST = "was lost off the table"
    ESCAPED = "has escaped"


class Warhead(Enum):
    NORMAL = "normal"
    EMP = "emp"
    NEEDLE = "needle"


class Lock(Struct, frozen=True):
    target: str
    bonus: int


class Ship(Struct, kw_only=True, omit_defaults=True):
    """All of this is public. Until the fleets have deployed, `at` means nothing."""

    id: str
    name: str
    side: str
    design: Design
    at: Point
    course: int
    velocity: int
    damage: int = 0
    lost: list[str] = []
    """Labels of systems knocked out. The drive can be here twice."""
    ruined: list[str] = []
    """Those of the lost systems that are beyond repair."""
    spent: list[str] = []
    fate: Fate | None = None
    fate_turn: int = 0
    ecm_turn: int | None = None
    """The last finished turn in which its ECM was on."""
    # What it has done since the last plot:
    wake: tuple[Point, ...] = ()
    launched: bool = False
    lock: Lock | None = None
    hurt: int = 0
    """As `Board.shots`."""

    @property
    def hull(self) -> int:
        return self.design.damage_points - self.damage

    @property
    def thrust(self) -> int:
        return (self.design.thrust, self.design.thrust // 2, 0)[self.lost.count(Kind.DRIVE)]

    @property
    def groups(self) -> tuple[str, ...]:
        return self.design.all_groups

    @property
    def weapons(self) -> list[System]:
        gone = {*self.lost, *self.spent}
        return [weapon for weapon in self.design.weapons if weapon.label not in gone]

    def has(self, system: System) -> bool:
        if system.label in self.lost:
            return system.kind is Kind.DRIVE and self.lost.count(system.label) < 2
        return system.label not in self.spent

    def working(self, kind: Kind) -> list[System]:
        return [system for system in self.design.systems[kind] if self.has(system)]

    def is_among(self, selection: frozenset[str]) -> bool:
        return self.id in selection or not selection.isdisjoint(self.groups)


class Missile(Struct, kw_only=True, omit_defaults=True):
    id: str
    side: str
    launcher: str
    at: Point
    course: int
    moves_left: int
    wake: tuple[Point, ...] = ()
    spent: bool = False
    """Kept until the next plot, for the map alone."""
