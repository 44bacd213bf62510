"""Looks ahead, to tell whether a ship can still stay on the table."""

from functools import cache

from engine.games.full_thrust.model.board import Board
from engine.games.full_thrust.model.movement import Move, legal_helms, travel
from engine.games.full_thrust.model.plan import Helm
from engine.games.full_thrust.model.units import Fate, Ship

MAX_POSITIONS = 3000
"""A search this long has found many ways to go on, so it gives the ship the benefit of the doubt."""


def is_doomed(board: Board, ship: Ship, move: Move) -> bool:
    """Whether, after this move, no hard braking or turning can stop the ship or bring it out by its exit."""
    positions = 0

    def can_survive(after: Move, turns_left: int) -> bool:
        nonlocal positions
        positions += 1
        if after.fate:
            return after.fate is Fate.ESCAPED
        if after.velocity <= ship.thrust or turns_left == 0 or positions > MAX_POSITIONS:
            return True
        return any(
            can_survive(travel(board.battle, ship.side, after.end, after.course, after.velocity, helm), turns_left - 1)
            for helm in _evasions(ship.thrust, after.velocity)
        )

    return not can_survive(move, board.battle.turn_limit - board.turn)


@cache
def _evasions(thrust: int, velocity: int) -> list[Helm]:
    """Each turn, with all the thrust that is left spent on braking. The hardest braking comes first."""
    helms = legal_helms(thrust, velocity, velocity)
    return sorted((helm for helm in helms if abs(helm.turn) - helm.change == thrust), key=lambda helm: helm.change)
