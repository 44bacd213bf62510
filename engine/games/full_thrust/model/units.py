"""Ships, missiles, fighter groups and salvoes, as everyone sees them."""

from enum import Enum

from msgspec import Struct

from engine.games.full_thrust.model.designs import Design, Kind, System
from engine.games.full_thrust.model.fittings import Fighters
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


class Before(Struct, frozen=True, array_like=True):
    """A ship as its last move began, which everyone saw."""

    course: int
    velocity: int
    track: float | None
    damage: int


class Ship(Struct, kw_only=True, omit_defaults=True):
    """All of this is public. Until the fleets have deployed, `at` means nothing."""

    id: str
    name: str
    side: str
    design: Design
    at: Point
    course: int
    """The way that it faces."""
    velocity: int
    track: float | None = None
    """In vector movement, the way that it travels, in degrees. With None it travels the way that it faces."""
    damage: int = 0
    armour_lost: int = 0
    harmed_by: dict[str, int] = {}
    """The damage that each side has done to it, where there are more than two."""
    lost: list[str] = []
    """Labels of systems knocked out. The drive can be here twice."""
    ruined: list[str] = []
    """Those of the lost systems that are beyond repair."""
    spent: list[str] = []
    salvoes_used: dict[str, int] = {}
    """By the label of the magazine."""
    bridge_turn: int = 0
    """While its bridge is lost, the turn at the end of which control comes back. With 0 it needs a repair."""
    air_turn: int = 0
    """While its life support is lost, the turn at the end of which it fails."""
    fate: Fate | None = None
    fate_turn: int = 0
    ecm_turn: int | None = None
    """The last finished turn in which its ECM was on."""
    # What it has done since the last plot:
    wake: tuple[Point, ...] = ()
    before: Before | None = None
    launched: bool = False
    lock: Lock | None = None
    fires_aft: bool = False
    defended: tuple[str, ...] = ()
    """The class 1 beams that fired as point defence, until the end of the turn."""
    hurt: int = 0
    """As `Board.shots`."""

    @property
    def hull(self) -> int:
        return self.design.damage_points - self.damage

    @property
    def armour(self) -> int:
        return self.design.armour - self.armour_lost

    @property
    def is_in_control(self) -> bool:
        return Kind.BRIDGE not in self.lost

    @property
    def drive_thrust(self) -> int:
        return (self.design.thrust, self.design.thrust // 2, 0)[self.lost.count(Kind.DRIVE)]

    @property
    def thrust(self) -> int:
        """What it can use."""
        return self.drive_thrust if self.is_in_control else 0

    @property
    def fire_controls(self) -> int:
        return len(self.working(Kind.FIRE_CONTROL)) if self.is_in_control else 0

    @property
    def screen(self) -> int:
        """Its level. In the Fleet Book, generators past the second are spares."""
        return min(len(self.working(Kind.SCREEN)), 2 if self.design.hull else 3) if self.design.screens else 0

    @property
    def groups(self) -> tuple[str, ...]:
        return self.design.all_groups

    @property
    def weapons(self) -> list[System]:
        gone = {*self.lost, *self.spent, *self.defended}
        return [weapon for weapon in self.design.weapons if weapon.label not in gone]

    def has(self, system: System) -> bool:
        if system.label in self.lost:
            return system.kind is Kind.DRIVE and self.lost.count(system.label) < 2
        return system.label not in self.spent

    def working(self, kind: Kind) -> list[System]:
        return [system for system in self.design.systems[kind] if self.has(system)]

    def salvoes_in(self, magazine: System) -> int:
        return magazine.salvoes - self.salvoes_used.get(magazine.label, 0) if self.has(magazine) else 0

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


class FighterGroup(Struct, kw_only=True, omit_defaults=True):
    """All of this is public. While it is aboard, `at` means nothing."""

    id: str
    side: str
    design: Fighters
    carrier: str
    hangar: str
    strength: int
    endurance: int
    at: Point = (0.0, 0.0)
    is_flying: bool = False
    has_torpedoes: bool = False
    ready_turn: int | None = 1
    """The first turn in which it may launch. With None it stays aboard for good."""
    wake: tuple[Point, ...] = ()
    """Its flight since the last plot, which it keeps even if it has since landed or been destroyed."""

    @property
    def number(self) -> int:
        return int(self.id[1:])


class Marker(Struct, kw_only=True, omit_defaults=True):
    """Where a salvo was aimed. It has already attacked, and is kept until the next plot for the map alone."""

    id: str
    side: str
    launcher: str
    start: Point
    at: Point
    target: str = ""
    """The ship that it attacked, if it found one."""
