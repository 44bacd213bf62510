"""One side's orders for one phase."""

from enum import Enum

from msgspec import Struct
from msgspec.structs import astuple

from engine.games.full_thrust.model.units import Warhead
from engine.geometry.table import Point


class Helm(Struct, frozen=True):
    """A written movement order. A turn to starboard is positive."""

    turn: int = 0
    change: int = 0

    def __str__(self) -> str:
        return _turn_text(self.turn) + (f"{self.change:+}" if self.change else "") or "steady"


class Burn(Helm, frozen=True):
    """A written order in vector movement. `turn` is the rotation, and `change` the main drive's thrust."""

    push: int = 0
    way: str = ""
    """Of the push: P, S or R, for port, starboard or astern."""
    sequence: str = "TMP"
    """The order in which it makes its Turn, Main burn and Push."""

    def __str__(self) -> str:
        parts = {
            "T": self.turn and f"T{_turn_text(self.turn)}",
            "M": self.change and f"MD{self.change}",
            "P": self.push and f"P{self.way}{self.push}",
        }
        return " ".join(text for step in self.sequence if (text := parts[step]))


class Task(Enum):
    GO = "go"
    PATROL = "patrol"
    KEEP_RANGE = "range"
    FOLLOW = "follow"
    FACE = "face"
    WITHDRAW = "withdraw"
    ESCAPE = "escape"


class Goal(Struct, frozen=True, omit_defaults=True):
    """What a helmsman steers for, turn after turn."""

    task: Task
    points: tuple[Point, ...] = ()
    """The places still to be reached, in order."""
    ship: str = ""
    distance: float = 0
    """To keep from that ship."""


class Steer(Struct, frozen=True, omit_defaults=True):
    """A standing order to come to a course, a velocity or both. With a goal, the velocity is the most to use."""

    course: int | None
    velocity: int | None
    goal: Goal | None = None


class Flight(Struct, frozen=True):
    turn: int
    distance: float

    def __str__(self) -> str:
        return f"{_turn_text(self.turn)} fly {self.distance:g}".strip()


class Salvo(Struct, frozen=True):
    count: int
    warhead: Warhead = Warhead.NORMAL
    flight: Flight | None = None
    quarry: str | None = None
    point: Point | None = None
    """What a Fleet Book salvo is aimed at, if not a quarry."""


class Duty(Enum):
    ATTACK = "attack"
    INTERCEPT = "intercept"
    SCREEN = "screen"
    GO = "go"
    LAND = "land"


class Mission(Struct, frozen=True, omit_defaults=True):
    """A fighter group's standing order."""

    duty: Duty
    target: str = ""
    """A ship or, to intercept, a group. With none, or once it is gone, the nearest will do."""
    point: Point | None = None


class Policy(Enum):
    """A standing choice for one ship or fighter group. The value is its order when on, and when off."""

    LAUNCH_AUTO = "launch auto", "launch manual"
    DEFEND = "defend on", "defend off"
    DUMP_CORE = "dump core", "keep core"
    CHASE = "chase on", "chase off"
    PRESS_ON = "press on", "dogfight"


class Strike(Struct, frozen=True):
    target: str | None
    system: str | None = None
    """What a needle warhead aims for."""


class Plan(Struct):
    """Everything is keyed by the id of the ship, missile or fighter group that gets the order."""

    places: dict[str, Point] = {}
    helm: dict[str, Helm | Steer] = {}
    launches: dict[str, tuple[Salvo, ...]] = {}
    flights: dict[str, Flight] = {}
    locks: dict[str, str] = {}
    ecm: dict[str, bool] = {}
    repairs: dict[str, tuple[str, ...]] = {}
    targets: dict[str, tuple[str, ...]] = {}
    fire: dict[str, dict[str, str | None]] = {}
    """Each weapon's target, or None to hold it. The policy directs the weapons that are not here."""
    strikes: dict[str, Strike] = {}
    aims: dict[str, dict[str, str]] = {}
    """The system that each needle beam aims for, where it is not left to the gunners."""
    missions: dict[str, Mission] = {}
    policies: dict[str, dict[str, bool]] = {}
    """By the name of the `Policy`."""
    auto_fire: bool | None = None

    def cancel(self, unit: str) -> bool:
        """Returns whether it had any orders."""
        kinds = [orders for orders in astuple(self) if isinstance(orders, dict) and unit in orders]
        for orders in kinds:
            del orders[unit]
        return bool(kinds)


def _turn_text(turn: int) -> str:
    return f"{'S' if turn > 0 else 'P'}{abs(turn)}" if turn else ""
