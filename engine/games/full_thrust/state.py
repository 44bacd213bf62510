"""The position, and one side's view of it."""

from enum import Enum
from functools import cached_property

from msgspec import Struct, field

from engine.core.commands.names import Named, Names
from engine.games.full_thrust.battle import Battle, Fleet
from engine.games.full_thrust.designs import Design, Kind, System
from engine.geometry.table import Point


class Step(Enum):
    DEPLOY = "deploy"
    PLOT = "plot"
    FIRE = "fire"
    OVER = "over"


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
    # What it did and suffered since the last plot:
    wake: tuple[Point, ...] = ()
    launched: bool = False
    lock: Lock | None = None
    hurt: int = 0

    @property
    def hull(self) -> int:
        return self.design.damage_points - self.damage

    @property
    def thrust(self) -> int:
        return (self.design.thrust, self.design.thrust // 2, 0)[self.lost.count(Kind.DRIVE.value)]

    @property
    def groups(self) -> tuple[str, ...]:
        role = "civilians" if self.design.merchant else "warships"
        return (*self.design.groups, self.design.name, role, "all")

    @property
    def weapons(self) -> list[System]:
        return [weapon for weapon in self.design.weapons if self.has(weapon)]

    def has(self, system: System) -> bool:
        if system.label in self.lost:
            return system.kind is Kind.DRIVE and self.lost.count(system.label) < 2
        return system.label not in self.spent

    def working(self, kind: Kind) -> list[System]:
        return [system for system in self.design.systems[kind] if self.has(system)]

    def is_among(self, selection: tuple[str, ...]) -> bool:
        return self.id in selection or any(group in selection for group in self.groups)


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


class Shot(Struct, frozen=True):
    side: str
    start: Point
    end: Point
    hit: bool


class Steer(Struct, frozen=True):
    """A standing order to come to a course, a velocity or both."""

    course: int | None
    velocity: int | None


class Secrets(Struct, omit_defaults=True):
    """What one side has decided and the other has not yet seen."""

    formation: dict[str, Point] = {}
    steering: dict[str, Steer] = {}
    targets: dict[str, tuple[str, ...]] = {}
    """The ships that a ship prefers to fire on, or the one that a missile homes on."""
    warheads: dict[str, Warhead] = {}
    ecm: list[str] = []
    repairs: dict[str, dict[str, str]] = {}
    """For each ship, each party's job."""
    hidden: dict[str, Ship] = {}
    """The ships that a GM holds off the table."""

    def forget_orders(self, unit: str) -> None:
        for orders in (self.formation, self.steering, self.targets, self.warheads, self.repairs):
            orders.pop(unit, None)
        self.ecm = [ship for ship in self.ecm if ship != unit]


class Board(Struct, kw_only=True):
    """Common knowledge."""

    battle: Battle
    turn: int
    step: Step
    ships: dict[str, Ship]
    missiles: dict[str, Missile] = {}
    shots: list[Shot] = []
    auto_fire: list[str] = []
    """The sides that have left their fire to the policy."""
    gm_points: dict[str, int] = {}
    """What a GM has added to each side's victory points."""

    def afloat(self, side: str | None = None) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.fate is None and side in (None, ship.side)]

    def enemies(self, side: str) -> list[Ship]:
        return self.afloat(self.battle.enemy_of(side))

    def flying(self, side: str | None = None) -> list[Missile]:
        return [each for each in self.missiles.values() if not each.spent and side in (None, each.side)]

    def speed_limit(self, ship: Ship) -> int:
        limits = self.battle.speed_limits
        return limits.civilians if ship.design.merchant else limits.warships


class State(Board, kw_only=True):
    secrets: dict[str, Secrets]
    missiles_launched: int = 0
    designs: list[Design] = []
    """Those that a GM can add, besides the designs of the ships in the game."""
    taken_off: dict[str, str] = {}
    """The name of each ship that a GM has ever hidden or removed from the table, by its id."""

    def every_ship(self) -> list[Ship]:
        return [*self.ships.values(), *(ship for own in self.secrets.values() for ship in own.hidden.values())]


class View(Board, kw_only=True, dict=True):
    side: str = ""
    """Empty for the public."""
    own: Secrets = field(default_factory=Secrets)

    @property
    def fleet(self) -> Fleet:
        return self.battle.fleets[self.side]

    def ship(self, unit: str) -> Ship | None:
        """Any that the viewer knows of, on the table or not."""
        return self.ships.get(unit) or self.own.hidden.get(unit)

    @cached_property
    def names(self) -> Names:
        ships = [Named(ship.id, ship.name, (*ship.groups, "fleet")) for ship in self.ships.values()]
        ships += [Named(ship.id, ship.name) for ship in self.own.hidden.values()]
        return Names([*ships, *(Named(each.id, each.id, ("missiles",)) for each in self.flying())])
