"""The veteran's decision in a duel of two companies: where to go, and when to make for the objective."""

import math
from collections.abc import Iterator, Mapping
from enum import Enum
from itertools import product
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from engine.core.computer.rehearsal import Rehearsal
from engine.core.computer.search import Portfolio
from engine.games.brigade.computer.estimates import centre, is_protected, nearest_objective, slack, turns_left
from engine.games.brigade.computer.habits import REGULAR, STAND_OFF, VETERAN, Habits
from engine.games.brigade.computer.jobs import Job
from engine.games.brigade.computer.orders import Order, as_plan
from engine.games.brigade.computer.player import assign, companies_of, orders_for, plan_of
from engine.games.brigade.model.battle import garrison
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.table.grid import whole_place
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.fire import MOST_TARGETS
from engine.games.brigade.secrecy import view_of
from engine.games.brigade.veteran.dry_run import DryRun
from engine.games.brigade.veteran.imagination import enemy_left, imagine
from engine.geometry.table import Point, advance, within

MOST_STANDS, MOST_TURNS = 6, 8
"""Of either side, and still to play."""
HEADINGS = range(0, 360, 45)
MARCHES = (1, 2, 3.5)
"""How far away a place may be, in turns at a fighting pace."""


class Then(Enum):
    """What follows a move, and the reason that is given for it."""

    STAY = "its chances are best from there"
    RETURN = "to fight from there, with {goal} in reach"
    GO_ON = "to come at {goal} from there"


class Course(Struct, frozen=True):
    place: Point | None
    then: Then
    not_before: int
    """The first turn in which it may leave for the objective."""

    def job(self, view: View, stands: list[Stand]) -> Job:
        goal = nearest_objective(view.battle.objectives, centre(stands))
        is_time = self.then is Then.GO_ON or (self.then is Then.RETURN and slack(view, stands, goal.at) < 1)
        if view.turn < self.not_before or not is_time:
            return Job(self.place, self.then.value.format(goal=goal.name), hurries=True)
        is_there = self.then is Then.RETURN and len(garrison(stands, goal)) == len(stands)
        return Job(None if is_there else goal.at, f"to be at {goal.name} at the end", hurries=True)


def is_duel(view: View) -> bool:
    is_small = max(len(view.force.living()), enemy_left(view)) <= MOST_STANDS and turns_left(view) <= MOST_TURNS
    return is_small and len(view.force.companies) == len(companies_of(view)) == 1 and not view.may_deploy


class Duel(Portfolio[DryRun, Course | None, Habits]):
    """With no course, the company does as its habits say."""

    styles = (REGULAR, STAND_OFF)
    rollouts = 200

    def __init__(self, view: View) -> None:
        ((self.unit, stands),) = companies_of(view).items()
        self.view = view
        self.worlds = 2 if len(view.spotted) >= enemy_left(view) else 4 if view.contacts else 10
        self.margin = 0.03 if self.worlds == 4 else 0.005
        self.candidates = {self.unit: [None, *courses(view, stands)] if view.contacts else _unopposed(view, stands)}

    def imagine(self, random: Random) -> DryRun:
        return DryRun(imagine(self.view, random), self.view.side)

    def play(self, run: DryRun, chosen: Mapping[str, Course | None], style: Habits, umpire: Rehearsal) -> None:
        (side, enemy), state, random = run.sides, run.state, umpire.private("")
        while state.turn <= state.battle.turn_limit:
            view = view_of(state, side)
            own = as_plan(orders_for(view, {self.unit: self._job(view, chosen[self.unit], random)}, VETERAN))
            run.play_turn({side: own, enemy: plan_of(view_of(state, enemy), style, random)}, umpire)
            umpire.next_phase()

    def evaluate(self, run: DryRun) -> float:
        return run.chance_of_winning()

    def orders(self, chosen: Mapping[str, Course | None], random: Random) -> list[Order]:
        """All fire goes at one stand, the worst hurt, since damage that is shared out is rallied off."""
        view, here = self.view, centre(self.view.force.members(self.unit))
        marks = sorted(view.spotted, key=lambda each: (-each.damage, math.dist(each.at, here)))[:MOST_TARGETS]
        job = replace(self._job(view, chosen[self.unit], random), prefers=tuple(each.id for each in marks))
        return orders_for(view, {self.unit: job}, VETERAN)

    def _job(self, view: View, course: Course | None, random: Random) -> Job:
        return course.job(view, view.force.members(self.unit)) if course else assign(view, REGULAR, random)[self.unit]


def _unopposed(view: View, stands: list[Stand]) -> list[Course | None]:
    """Before any contact. An attacker only picks a way forward, since a march at full pace is not to be had later.

    A defender waits in sight, and not on the far side, since an attacker that sees it slows to a third.
    """
    goal = nearest_objective(view.battle.objectives, here := centre(stands))
    if goal.owner == view.side:
        is_exposed = garrison(stands, goal) and not any(map(is_protected, stands))
        return [Course(advance(goal.at, view.army.forward, -1), Then.STAY, view.turn) if is_exposed else None]
    nearer = math.dist(here, goal.at) - stands[0].platoon.speed
    ways = (each for each in courses(view, stands) if each.place and within(each.place, goal.at, nearer))
    return [None, *(each for each in ways if view.turn == 1 and each.then is not Then.STAY)]


def courses(view: View, stands: list[Stand]) -> Iterator[Course]:
    here, speed, left = centre(stands), min(each.platoon.speed for each in stands), turns_left(view)
    thens = [Then.STAY, Then.RETURN] if left > 1 else [Then.STAY]
    yield Course(nearest_objective(view.battle.objectives, here).at, Then.STAY, view.turn)
    yield from (Course(None, then, view.turn + 1) for then in thens)
    for heading, turns in product(HEADINGS, MARCHES):
        place = whole_place(view.battle.table, advance(here, heading, speed * turns))
        if turns <= left or not view.spotted:
            yield from (Course(place, then, view.turn + 1) for then in thens)
        if turns == MARCHES[1] < left:
            yield Course(place, Then.GO_ON, view.turn + (2 if view.spotted else 1))
