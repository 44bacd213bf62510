"""When a verb may be given: in which step of the turn, and under which rules."""

from itertools import product
from typing import NamedTuple, get_args

from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Edition
from engine.games.full_thrust.model.view import View


class Stage(NamedTuple):
    step: Step
    edition: Edition
    is_vector: bool


def stage_of(view: View) -> Stage:
    return Stage(view.step, view.battle.edition, view.battle.is_vector)


def stages(*steps: Step, edition: Edition | None = None, vector_only: bool = False) -> frozenset[Stage]:
    editions = (edition,) if edition else get_args(Edition)
    return frozenset(Stage(*each) for each in product(steps, editions, (True, vector_only)))


PLOT, FIRE = stages(Step.PLOT), stages(Step.FIRE)
FLEET_BOOK_PLOT, FLEET_BOOK_FIRE = stages(Step.PLOT, edition="fleet-book"), stages(Step.FIRE, edition="fleet-book")
