"""PDAF and ADAF. Every mount is given its missile before any die is thrown."""

import heapq
import math
from collections import defaultdict
from collections.abc import Mapping

from engine.core.umpire import Umpire
from engine.games.full_thrust.model.board import Board
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Ship
from engine.geometry.table import TOLERANCE, Point

ADAF_RANGE = 6
KILLS_ON = 6

Mount = tuple[Ship, System]


def allocate(board: Board, attacks: Mapping[str, Ship], plans: Mapping[str, Plan]) -> dict[str, list[Mount]]:
    """The mounts that shoot at each missile. `attacks` gives the target of each missile that attacks."""
    defence = _Defence(board, attacks)
    for ship in board.afloat():
        mounts = ship.working(Kind.PDAF) + _idle_c_batteries(board, ship, plans[ship.side])
        defence.assign(ship, mounts, defence.incoming[ship.id])
    for ship in board.afloat():
        if mounts := ship.working(Kind.ADAF):
            defence.assign(ship, mounts, defence.covered_by(ship))
    return dict(defence.shots)


class _Defence:
    def __init__(self, board: Board, attacks: Mapping[str, Ship]) -> None:
        self.shots: dict[str, list[Mount]] = defaultdict(list)
        self.incoming: dict[str, list[str]] = defaultdict(list)
        self._urgency: dict[str, tuple[int, int, int]] = {}
        # By the side that defends: each missile's id and place, and for one that attacks its target's place.
        self._attacking: dict[str, list[tuple[str, Point, Point]]] = defaultdict(list)
        self._passing: dict[str, list[tuple[str, Point]]] = defaultdict(list)
        for missile in board.flying():
            target = attacks.get(missile.id)
            self._urgency[missile.id] = 0, -target.design.mass if target else 0, int(missile.id[1:])
            if target:
                self.incoming[target.id].append(missile.id)
                self._attacking[target.side].append((missile.id, missile.at, target.at))
            else:
                for side in board.battle.fleets.keys() - {missile.side}:
                    self._passing[side].append((missile.id, missile.at))

    def covered_by(self, ship: Ship) -> list[str]:
        """The attacking missiles that its ADAFs can shoot at, or failing those the passing ones."""
        here, limit = ship.at, ADAF_RANGE + TOLERANCE
        return [
            missile
            for missile, at, target in self._attacking[ship.side]
            if math.dist(here, target) <= limit or math.dist(here, at) <= limit
        ] or [missile for missile, at in self._passing[ship.side] if math.dist(here, at) <= limit]

    def assign(self, ship: Ship, mounts: list[System], missiles: list[str]) -> None:
        """Each mount takes the missile with the fewest shots on it, then the one with the heaviest target."""
        missiles = heapq.nsmallest(len(mounts), missiles, key=self._urgency.__getitem__)
        for mount in mounts if missiles else ():
            missile = min(missiles, key=self._urgency.__getitem__)
            self.shots[missile].append((ship, mount))
            self._urgency[missile] = len(self.shots[missile]), *self._urgency[missile][1:]


def shoot_down(state: State, shots: Mapping[str, list[Mount]], umpire: Umpire) -> None:
    for missile in state.flying():
        if mounts := shots.get(missile.id):
            faces = [
                umpire.roll(mount.label, ship.id, needs=str(KILLS_ON), favours=ship.side)[0] for ship, mount in mounts
            ]
            missile.spent = KILLS_ON in faces
            defenders = ", ".join(dict.fromkeys(ship.name for ship, _ in mounts))
            umpire.announce(f"Point defence from {defenders} {'kills' if missile.spent else 'misses'} {missile.id}.")


def _idle_c_batteries(board: Board, ship: Ship, plan: Plan) -> list[System]:
    """Under the optional rule, C batteries that were not ordered at a ship give up their shot to defend."""
    if not (board.battle.options.c_battery_defence and ship.working(Kind.FIRE_CONTROL)):
        return []
    return [battery for battery in ship.working(Kind.C_BATTERY) if not plan.fire.get(ship.id, {}).get(battery.label)]
