"""The veteran's orders. Near the compound it tries other habits, and takes one only if it wins clearly more games."""

from collections.abc import Mapping
from random import Random

from engine.core.computer.advice import Tip
from engine.core.computer.rehearsal import Rehearsal
from engine.core.computer.search import Portfolio, search
from engine.games.hidden_enemy.computer import player
from engine.games.hidden_enemy.computer.tactics import REACH, REGULAR, Choice, Habits, choose
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Section
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.rules.turn import play_turn
from engine.games.hidden_enemy.rules.victory import has_got_him
from engine.games.hidden_enemy.veteran.imagination import imagine

HABITS = (REGULAR, Habits(worth_calling=5), Habits(rallies=True), Habits(calls_first=False, worth_calling=0))
TURNS = 5


def advise(view: View, random: Random) -> list[Tip]:
    if not any(view.ground.from_compound(section.at) <= REACH for section in view.sections.values()):
        return player.advise(view, random)
    return player.tips_for(view, search(Decision(view), random))


def _differing(view: View, section: Section) -> list[Habits]:
    """The first of the habits that lead to each choice."""
    first: dict[Choice, Habits] = {}
    for habits in HABITS:
        first.setdefault(choose(view, section, habits), habits)
    return list(first.values())


class Decision(Portfolio[State, Habits, None]):
    """A candidate holds for one turn, and then the section plays as the regular does. The cards play the enemy."""

    worlds, rollouts, margin, styles = 16, 72, 0.1, (None,)

    def __init__(self, view: View) -> None:
        self.view = view
        self.candidates = {unit: _differing(view, section) for unit, section in view.sections.items()}

    def imagine(self, random: Random) -> State:
        return imagine(self.view, random)

    def play(self, state: State, chosen: Mapping[str, Habits], style: None, umpire: Rehearsal) -> None:
        for turn in range(TURNS):
            if state.is_over:
                return
            choices = {
                unit: choose(state, section, REGULAR if turn else chosen[unit])
                for unit, section in state.sections.items()
            }
            tasks = {unit: choice.task for unit, choice in choices.items()}
            play_turn(state, {state.side: Plan(tasks, {unit: each.reaction for unit, each in choices.items()})}, umpire)
            umpire.next_phase()

    def evaluate(self, state: State) -> float:
        """An unfinished game counts for less as the column dwindles."""
        if state.is_over or not state.chief.is_inside:
            return float(has_got_him(state))
        return min(0.5, sum(section.men for section in state.sections.values()) / 50)
