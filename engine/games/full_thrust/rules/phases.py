"""The phases of a turn, and who is asked for orders in each."""

import math
from itertools import chain, combinations, product, starmap

from engine.core.contract import Phase
from engine.games.full_thrust.model.board import Board, Step
from engine.games.full_thrust.model.fire import targets_of
from engine.games.full_thrust.model.missiles import strikeable, threats_to
from engine.games.full_thrust.model.systems import can_jam
from engine.games.full_thrust.model.view import View

TITLES = {Step.DEPLOY: "Deployment", Step.PLOT: "Movement", Step.FIRE: "Fire", Step.OVER: "Game over"}


def phase_of(view: View) -> Phase:
    asked = tuple(side for side in view.battle.fleets if _has_a_choice(view, side))
    return Phase(view.turn, view.step.value, TITLES[view.step], asked, checkpoint=view.step is Step.PLOT)


def _has_a_choice(view: View, side: str) -> bool:
    match view.step:
        case Step.DEPLOY:
            return view.battle.fleets[side].zone is not None and bool(view.afloat(side))
        case Step.FIRE:
            return side not in view.auto_fire and (
                any(any(targets_of(view, ship)) for ship in view.afloat(side))
                or any(strikeable(view, missile, 1) for missile in view.flying(side))
                or any(can_jam(ship) and threats_to(view, ship) for ship in view.afloat(side))
            )
    return view.step is Step.PLOT and (bool(view.afloat(side)) or is_decided(view))


def is_decided(board: Board) -> bool:
    """Whether no two sides have ships left."""
    return len({ship.side for ship in board.afloat()}) < 2


def gap_between_fleets(board: Board) -> float | None:
    """For one side's view, the least between its own ships and any other's."""
    fleets = {side: [ship.at for ship in board.afloat(side)] for side in board.battle.fleets}
    own = board.side if isinstance(board, View) else ""
    pairs = (product(*map(fleets.__getitem__, pair)) for pair in combinations(fleets, 2) if not own or own in pair)
    return min(starmap(math.dist, chain.from_iterable(pairs)), default=None)
