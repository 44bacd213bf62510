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


class Strike(Struct, frozen=True):
    target: str | None
    system: str | None = None
    """What a needle warhead aims for."""


class Plan(Struct):
    """Everything is keyed by the id of the ship or missile that gets the order."""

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
    auto_fire: bool | None = None

    def cancel(self, unit: str) -> bool:
        """Returns whether it had any orders."""
        kinds = [orders for orders in astuple(self) if isinstance(orders, dict) and unit in orders]
        for orders in kinds:
            del orders[unit]
        return bool(kinds)


def _turn_text(turn: int) -> str:
    return f"{'S' if turn > 0 else 'P'}{abs(turn)}" if turn else ""
