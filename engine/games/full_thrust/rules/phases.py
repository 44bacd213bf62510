"""The phases of a turn, and who is asked for orders in each."""

import math

from engine.core.contract import Phase
from engine.games.full_thrust.model.board import Board, Step
from engine.games.full_thrust.model.fire import targets_of
from engine.games.full_thrust.model.missiles import strikeable, threats_to
from engine.games.full_thrust.model.systems import can_jam

TITLES = {Step.DEPLOY: "Deployment", Step.PLOT: "Movement", Step.FIRE: "Fire", Step.OVER: "Game over"}


def phase_of(board: Board) -> Phase:
    asked = tuple(side for side in board.battle.fleets if _has_a_choice(board, side))
    return Phase(board.turn, board.step.value, TITLES[board.step], asked, checkpoint=board.step is Step.PLOT)


def _has_a_choice(board: Board, side: str) -> bool:
    match board.step:
        case Step.DEPLOY:
            return board.battle.fleets[side].zone is not None and bool(board.afloat(side))
        case Step.FIRE:
            return side not in board.auto_fire and (
                any(targets_of(board, ship) for ship in board.afloat(side))
                or any(strikeable(board, missile) for missile in board.flying(side))
                or any(can_jam(ship) and threats_to(board, ship) for ship in board.afloat(side))
            )
    return board.step is Step.PLOT


def gap_between_fleets(board: Board) -> float | None:
    first, second = (board.afloat(side) for side in board.battle.fleets)
    return min((math.dist(one.at, other.at) for one in first for other in second), default=None)
