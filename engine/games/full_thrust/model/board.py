"""The parts of the position: what everyone knows, and what each side keeps secret."""

from collections.abc import Container
from enum import Enum

from msgspec import Struct

from engine.games.full_thrust.model.battle import Battle
from engine.games.full_thrust.model.plan import Steer
from engine.games.full_thrust.model.units import Missile, Ship, Warhead
from engine.geometry.table import Point


class Step(Enum):
    DEPLOY = "deploy"
    PLOT = "plot"
    FIRE = "fire"
    OVER = "over"


class Shot(Struct, frozen=True):
    side: str
    start: Point
    end: Point
    hit: bool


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

    def end_goals_about(self, ships: Container[str]) -> dict[str, str]:
        """Returns each ship that was steering by one of these, with which."""
        goals = {unit: order.goal for unit, order in self.steering.items() if order.goal}
        ended = {unit: goal.ship for unit, goal in goals.items() if goal.ship in ships}
        for unit in ended:
            del self.steering[unit]
        return ended


class Board(Struct, kw_only=True):
    """Common knowledge."""

    battle: Battle
    turn: int
    step: Step
    ships: dict[str, Ship]
    missiles: dict[str, Missile] = {}
    shots: list[Shot] = []
    """Only in a game stored before events had facts, and until its next plot."""
    has_fired: bool = False
    """Whether any ship or missile has attacked since the last plot."""
    auto_fire: list[str] = []
    """The sides that have left their fire to the policy."""
    gm_points: dict[str, int] = {}
    """What a GM has added to each side's victory points."""
    taken_off: dict[str, str] = {}
    """The name of each ship that a GM has ever hidden or removed from the table, by its id."""

    def afloat(self, side: str | None = None) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.fate is None and side in (None, ship.side)]

    def enemies(self, side: str) -> list[Ship]:
        return self.afloat(self.battle.enemy_of(side))

    def flying(self, side: str | None = None) -> list[Missile]:
        return [each for each in self.missiles.values() if not each.spent and side in (None, each.side)]

    def speed_limit(self, ship: Ship) -> int:
        limits = self.battle.speed_limits
        return limits.civilians if ship.design.merchant else limits.warships
