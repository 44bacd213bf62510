"""The parts of the position: what everyone knows, and what each side keeps secret."""

from collections.abc import Container
from enum import Enum

from msgspec import Struct

from engine.games.full_thrust.model.battle import Battle
from engine.games.full_thrust.model.plan import Mission, Steer
from engine.games.full_thrust.model.units import FighterGroup, Marker, Missile, Ship, Warhead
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
    priorities: dict[str, tuple[str, ...]] = {}
    """In the Fleet Book, the systems that a ship repairs first."""
    missions: dict[str, Mission] = {}
    policies: dict[str, dict[str, bool]] = {}
    hidden: dict[str, Ship] = {}
    """The ships that a GM holds off the table."""

    def forget_orders(self, unit: str) -> None:
        for orders in (self.formation, self.steering, self.targets, self.warheads, self.repairs):
            orders.pop(unit, None)
        for standing in (self.priorities, self.missions, self.policies):
            standing.pop(unit, None)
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
    fighters: dict[str, FighterGroup] = {}
    """Every group that there has been. `groups` gives those still in the game."""
    markers: list[Marker] = []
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
        return [ship for ship in self.afloat() if ship.side != side]

    def groups(self, side: str | None = None) -> list[FighterGroup]:
        """Those in flight, and those aboard a ship on the table."""
        return [
            group
            for group in self.fighters.values()
            if group.strength and side in (None, group.side) and (group.is_flying or self.is_afloat(group.carrier))
        ]

    def airborne(self, side: str | None = None) -> list[FighterGroup]:
        return [group for group in self.groups(side) if group.is_flying]

    def is_afloat(self, unit: str) -> bool:
        return unit in self.ships and not self.ships[unit].fate

    def place_of(self, group: FighterGroup) -> Point:
        return group.at if group.is_flying or group.carrier not in self.ships else self.ships[group.carrier].at

    def flying(self, side: str | None = None) -> list[Missile]:
        return [each for each in self.missiles.values() if not each.spent and side in (None, each.side)]

    def speed_limit(self, ship: Ship) -> int:
        limits = self.battle.speed_limits
        return limits.civilians if ship.design.merchant else limits.warships
