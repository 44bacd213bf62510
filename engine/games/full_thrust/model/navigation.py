"""Looks ahead, to tell whether a ship can still stay on the table."""

import math
from collections.abc import Iterable
from functools import cache

from engine.games.full_thrust.model.designs import Edition
from engine.games.full_thrust.model.movement import Move, move_of, onward, travel, turn_limit
from engine.games.full_thrust.model.plan import Helm
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.model.vectors import ORIGIN, braking_needed, thrusters
from engine.games.full_thrust.model.view import View
from engine.geometry.table import TOLERANCE, Edge

MAX_POSITIONS = 3000
"""A search this long has found many ways to go on, so it gives the ship the benefit of the doubt."""
FLEET_POSITIONS = 60_000
"""A fleet's ships share this many, over all the moves that they try."""
AIM, SEA_ROOM = 0.95, 1
"""The share of a vector ship's thrust that it can point the right way, and the inches that it allows for rounding."""


class Lookout:
    """Judges the moves that one ship might make this turn."""

    def __init__(self, view: View, ship: Ship, *, may_escape: bool = True, thrust: int | None = None) -> None:
        """`thrust` is what to count on after this move, if not all that the ship has."""
        self._view, self._ship, self._may_escape = view, ship, may_escape
        self._thrust = ship.thrust if thrust is None else thrust
        self._allowance = FLEET_POSITIONS // len(view.afloat(ship.side))
        self._positions_left = 0

    def is_lost(self, move: Move) -> bool:
        return move.fate is Fate.LOST or (move.fate is Fate.ESCAPED and not self._may_escape)

    def is_doomed(self, move: Move) -> bool:
        """Whether, after this move, no hard braking or turning can stop the ship or bring it out by its exit."""
        self._positions_left = granted = min(MAX_POSITIONS, self._allowance)
        survives = self._can_survive(move, self._view.battle.turn_limit - self._view.turn)
        self._allowance -= granted - self._positions_left
        return not survives

    def first_safe(self, helms: Iterable[Helm]) -> Helm | None:
        return next((helm for helm in helms if not self.is_doomed(move_of(self._view, self._ship, helm))), None)

    def _can_survive(self, after: Move, turns_left: int) -> bool:
        self._positions_left -= 1
        if after.fate:
            return not self.is_lost(after)
        battle, side, thrust = self._view.battle, self._ship.side, self._thrust
        if battle.is_vector:
            return self._can_brake(after, turns_left)
        if after.velocity <= thrust or turns_left == 0 or self._positions_left < 0:
            return True
        for helm in _evasions(thrust, battle.edition):
            if self._can_survive(travel(battle, side, after.end, after.course, after.velocity, helm), turns_left - 1):
                return True
        return False

    def _can_brake(self, after: Move, turns_left: int) -> bool:
        """In vector movement: whether its drive, shared between the two axes, can stop it short of every edge."""
        bounds, (across, up) = self._view.battle.bounds, onward(after, ORIGIN, after.velocity)
        if bounds.holds(onward(after, after.end, after.velocity * turns_left)):
            return True
        way_out = self._view.battle.fleets[self._ship.side].exit_edge if self._may_escape else None
        closing = {Edge.RIGHT: across, Edge.LEFT: -across, Edge.TOP: up, Edge.BOTTOM: -up}
        needed = (
            braking_needed(speed, bounds.clearance(after.end, edge) - SEA_ROOM)
            for edge, speed in closing.items()
            if edge is not way_out
        )
        return math.hypot(*needed) <= TOLERANCE + (self._thrust * AIM if thrusters(self._ship.thrust) else 0)


@cache
def _evasions(thrust: int, edition: Edition) -> list[Helm]:
    """Each turn, with all the thrust that is left spent on braking. The hardest braking comes first."""
    turns = sorted(range(-turn_limit(thrust, edition), turn_limit(thrust, edition) + 1), key=abs)
    return [Helm(turn, abs(turn) - thrust) for turn in turns]
