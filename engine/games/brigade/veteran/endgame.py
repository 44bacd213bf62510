"""The veteran's decision in a battle's last turns: which company should be at which objective when it ends."""

import math
from collections.abc import Iterator, Mapping
from random import Random

from engine.core.computer.rehearsal import Rehearsal
from engine.core.computer.search import Portfolio
from engine.games.brigade.computer.estimates import centre, near_side, slack, turns_left, weight
from engine.games.brigade.computer.habits import REGULAR, RUSH, STAND_OFF, VETERAN, Habits
from engine.games.brigade.computer.jobs import Job
from engine.games.brigade.computer.orders import Order, as_plan
from engine.games.brigade.computer.player import assign, companies_of, orders_for, plan_of
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.state import State
from engine.games.brigade.model.view import View
from engine.games.brigade.rules.turn import play_turn
from engine.games.brigade.rules.victory import tallies
from engine.games.brigade.secrecy import view_of
from engine.games.brigade.veteran.imagination import enemy_left, imagine

LAST_TURNS = 2
"""Further from the end, luck would choose among so few imagined games."""
MOST_STANDS = 100
"""In a larger battle a stand's turn costs too much more."""
STAND_TURNS, MOST_GAMES = 6000, 100
"""The work of one decision: imagined games, times their turns, times the stands in them."""
HOLD = Job(None, "it does best where it is")


def is_endgame(view: View) -> bool:
    return turns_left(view) <= LAST_TURNS and _stands(view) <= MOST_STANDS and not view.may_deploy


class Endgame(Portfolio[State, Job | None, Habits]):
    """A company with no job from here does as its habits say."""

    styles = (REGULAR, RUSH, REGULAR, STAND_OFF)
    margin = 0.5
    """The enemy's losses and strength are partly guessed, so a small gain may be none."""

    def __init__(self, view: View) -> None:
        companies = sorted(companies_of(view).items(), key=lambda company: -weight(company[1]))
        self.view, self.rollouts = view, min(STAND_TURNS // (max(_stands(view), 1) * turns_left(view)), MOST_GAMES)
        self.candidates = {unit: [None, *_jobs(view, stands)] for unit, stands in companies}
        self.openings = [dict.fromkeys(self.candidates, HOLD)]
        self.worlds = max(4, 2 * self.rollouts // (3 + sum(map(len, self.candidates.values()))))

    def is_won(self, random: Random) -> bool:
        """Whether its habits win against most styles, so that there is no need to search."""
        wins = 0
        for style in self.styles:
            self.play(state := self.imagine(random), {}, style, Rehearsal(random.getrandbits(64)))
            wins += self.evaluate(state) > 0
        return wins > len(self.styles) / 2

    def imagine(self, random: Random) -> State:
        return imagine(self.view, random)

    def play(self, state: State, chosen: Mapping[str, Job | None], style: Habits, umpire: Rehearsal) -> None:
        side, enemy, random = self.view.side, state.battle.enemy_of(self.view.side), umpire.private("")
        while not state.outcome:
            own = as_plan(_orders(view_of(state, side), chosen, random))
            play_turn(state, {side: own, enemy: plan_of(view_of(state, enemy), style, random)}, umpire)
            umpire.next_phase()

    def evaluate(self, state: State) -> float:
        """From -1 for a rout to 1, and steepest where the game changes hands."""
        totals, battle = tallies(state), state.battle
        lead = totals[self.view.side].total - totals[battle.enemy_of(self.view.side)].total
        return math.tanh(lead / max(sum(each.points for each in battle.objectives) * 0.4, 1))

    def orders(self, chosen: Mapping[str, Job | None], random: Random) -> list[Order]:
        return _orders(self.view, chosen, random)


def _stands(view: View) -> int:
    return len(view.force.living()) + enemy_left(view)


def _orders(view: View, chosen: Mapping[str, Job | None], random: Random) -> list[Order]:
    jobs = {unit: chosen.get(unit) or job for unit, job in assign(view, VETERAN, random).items()}
    return orders_for(view, jobs, VETERAN)


def _jobs(view: View, stands: list[Stand]) -> Iterator[Job]:
    yield HOLD
    for goal in view.battle.objectives:
        if slack(view, stands, goal.at) >= -1:
            yield Job(near_side(goal, centre(stands)), f"to be at {goal.name} at the end", hurries=True)
