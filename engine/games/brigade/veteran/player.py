"""The veteran's decision: for each company, the course that does best in games imagined to their end."""

import math
from collections.abc import Iterator, Mapping
from random import Random

from msgspec import Struct

from engine.core.computer.advice import Tip
from engine.core.computer.rehearsal import Rehearsal
from engine.core.computer.search import Portfolio, search
from engine.games.brigade.computer.estimates import centre, near_side, nearest_objective, slack, turns_left, weight
from engine.games.brigade.computer.habits import REGULAR, RUSH, STAND_OFF, VETERAN, Habits
from engine.games.brigade.computer.jobs import Job
from engine.games.brigade.computer.orders import Order, as_plan, as_tips
from engine.games.brigade.computer.player import assign, companies_of, orders_for
from engine.games.brigade.model.battle import HOLDING_RANGE, Objective
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.state import State
from engine.games.brigade.model.view import View
from engine.games.brigade.rules.turn import play_turn
from engine.games.brigade.rules.victory import tallies
from engine.games.brigade.secrecy import view_of
from engine.games.brigade.veteran.imagination import imagine, never_seen
from engine.geometry.table import advance

STAND_TURNS = 9000
"""The work of one decision: imagined games, times their turns, times the stands in them."""
FEWEST_GAMES, MOST_GAMES = 20, 130
"""With time for fewer, luck would choose, so it plays by its habits."""
MOST_STANDS = 100
"""In a larger battle a stand's turn costs too much more."""


class Course(Struct, frozen=True):
    """A job, until there is only just time to reach the `goal`."""

    job: Job
    goal: Objective | None = None

    def job_now(self, view: View, stands: list[Stand]) -> Job:
        if self.goal and 0 <= slack(view, stands, self.goal.at) < 1:
            return Job(near_side(self.goal, centre(stands)), f"to be at {self.goal.name} at the end")
        return self.job


HOLD = Course(Job(None, "it does best where it is"))


def advise(view: View, random: Random) -> list[Tip]:
    stands = len(view.force.living()) + never_seen(view) + sum(not each.is_dispersed for each in view.contacts.values())
    games = min(STAND_TURNS // (max(stands, 1) * turns_left(view)), MOST_GAMES)
    can_search = games >= FEWEST_GAMES and stands <= MOST_STANDS and not view.may_deploy
    return as_tips(view, _orders(view, search(Decision(view, games), random) if can_search else {}, random))


class Decision(Portfolio[State, Course | None, Habits]):
    """A company with no course does as its habits say."""

    styles = (REGULAR, RUSH, REGULAR, STAND_OFF)

    def __init__(self, view: View, games: int) -> None:
        companies = sorted(companies_of(view).items(), key=lambda company: -weight(company[1]))
        self.view, self.rollouts = view, games
        self.candidates = {unit: [None, *_courses(view, stands, len(companies) == 1)] for unit, stands in companies}
        self.openings = [dict.fromkeys(self.candidates, HOLD)]
        self.worlds = max(4, 2 * games // (3 + sum(map(len, self.candidates.values()))))
        self.margin = 0.3 / math.sqrt(self.worlds)

    def imagine(self, random: Random) -> State:
        return imagine(self.view, random)

    def play(self, state: State, chosen: Mapping[str, Course | None], style: Habits, umpire: Rehearsal) -> None:
        side, enemy, random = self.view.side, state.battle.enemy_of(self.view.side), umpire.private("")
        while not state.outcome:
            theirs = view_of(state, enemy)
            plans = {
                side: as_plan(_orders(view_of(state, side), chosen, random)),
                enemy: as_plan(orders_for(theirs, assign(theirs, style, random), style)),
            }
            play_turn(state, plans, umpire)
            umpire.next_phase()

    def evaluate(self, state: State) -> float:
        """From -1 for a rout to 1, and steepest where the game changes hands."""
        totals, battle = tallies(state), state.battle
        lead = totals[self.view.side].total - totals[battle.enemy_of(self.view.side)].total
        return math.tanh(lead / max(sum(each.points for each in battle.objectives) * 0.7, 1))


def _orders(view: View, chosen: Mapping[str, Course | None], random: Random) -> list[Order]:
    jobs = assign(view, VETERAN, random)
    for unit, course in chosen.items():
        if course and unit in jobs:
            jobs[unit] = course.job_now(view, view.force.members(unit))
    return orders_for(view, jobs, VETERAN)


def _courses(view: View, stands: list[Stand], is_alone: bool) -> Iterator[Course]:
    here, objectives = centre(stands), view.battle.objectives
    home = nearest_objective(objectives, here)
    yield HOLD
    for goal in objectives:
        if slack(view, stands, goal.at) >= 0 or goal == home:
            yield Course(Job(goal.at, f"to be at {goal.name} at the end"))
    if is_alone and home.owner == view.side:
        for depth in (HOLDING_RANGE - 2, HOLDING_RANGE + 3):
            yield Course(Job(advance(home.at, view.army.forward, -depth), "to make the enemy come further"), home)
    elif is_alone:
        yield Course(Job(home.at, "to win the firefight first", stops_to_fire=True))
        yield Course(Job(home.at, f"to shoot its way to {home.name}", stops_to_fire=True), home)
