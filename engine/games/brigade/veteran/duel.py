"""The veteran's decision in a duel of two companies: where to go now, given the best way to go on from there."""

import math
from collections.abc import Iterator, Mapping
from itertools import chain
from random import Random

from msgspec.structs import replace

from engine.core.computer.rehearsal import Rehearsal
from engine.core.computer.search import Portfolio
from engine.games.brigade.computer.estimates import centre, is_protected, nearest_objective, turns_left
from engine.games.brigade.computer.habits import REGULAR, STAND_OFF, VETERAN, Habits
from engine.games.brigade.computer.jobs import Job
from engine.games.brigade.computer.orders import Order, as_plan
from engine.games.brigade.computer.player import assign, companies_of, orders_for, plan_of
from engine.games.brigade.model.battle import garrison
from engine.games.brigade.model.force import Mission
from engine.games.brigade.model.pieces import Stand, Works, gap
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.fire import MOST_TARGETS
from engine.games.brigade.secrecy import view_of
from engine.games.brigade.veteran.courses import hunt, plain_moves, return_in_time, stay
from engine.games.brigade.veteran.dry_run import DryRun
from engine.games.brigade.veteran.firing_posts import Survey
from engine.games.brigade.veteran.imagination import enemy_left, imagine
from engine.geometry.table import advance

MOST_STANDS, MOST_TURNS = 6, 8
"""Of either side, and still to play."""


def is_duel(view: View) -> bool:
    is_small = max(len(view.force.living()), enemy_left(view)) <= MOST_STANDS and turns_left(view) <= MOST_TURNS
    return is_small and len(view.force.companies) == len(companies_of(view)) == 1 and not view.may_deploy


class Duel(Portfolio[list[DryRun], Job, Habits]):
    """Each world is played once for each way to go on, and the best counts, since it will choose again next turn."""

    rollouts = 250

    def __init__(self, view: View, random: Random) -> None:
        ((self.unit, stands),) = companies_of(view).items()
        goal = nearest_objective(view.battle.objectives, centre(stands))
        self.view, self.defends = view, goal.owner == view.side
        self.sequels = (return_in_time, stay if self.defends else hunt)[: turns_left(view)]
        is_dug_in = any(each.works is not Works.NONE for each in view.spotted)
        self.styles = (REGULAR,) if is_dug_in else (REGULAR, STAND_OFF) if self.defends else (REGULAR, REGULAR, STAND_OFF)
        self.worlds = len(self.styles) if len(view.spotted) >= enemy_left(view) else 4 if self.defends else 12
        self.margin = 0.03 if self.worlds == 4 else 0.005
        jobs = [assign(view, REGULAR, random)[self.unit]]
        if view.contacts or not self.defends:
            jobs += [*{each.moves: each for each in self._to_fire(stands, random)}.values(), *(plain_moves(view, stands) if view.spotted or self.defends else ())]
        elif garrison(stands, goal) and not any(map(is_protected, stands)):
            jobs = [Job(advance(goal.at, view.army.forward, -1), "an attacker that sees it will slow to a third", hurries=True)]
        self.candidates = {self.unit: jobs}

    def imagine(self, random: Random) -> list[DryRun]:
        seed = random.getrandbits(64)
        return [DryRun(imagine(self.view, Random(seed)), self.view.side) for _ in self.sequels]

    def play(self, runs: list[DryRun], chosen: Mapping[str, Job], style: Habits, umpire: Rehearsal) -> None:
        first, seed = chosen[self.unit], umpire.private("").getrandbits(64)
        for run, sequel in zip(runs, self.sequels, strict=True):
            dice, job = Rehearsal(seed), first
            while run.state.turn <= run.state.battle.turn_limit:
                view = view_of(run.state, self.view.side)
                job = first if view.turn == self.view.turn else sequel(view, view.force.members(self.unit), first)
                self._play_turn(run, job, style, dice)

    def evaluate(self, runs: list[DryRun]) -> float:
        return max(each.chance_of_winning() for each in runs)

    def orders(self, chosen: Mapping[str, Job]) -> list[Order]:
        """All fire goes at one stand, the worst hurt, since damage that is shared out is rallied off."""
        view, here = self.view, centre(self.view.force.members(self.unit))
        marks = sorted(view.spotted, key=lambda each: (-each.damage, math.dist(each.at, here)))[:MOST_TARGETS]
        return self._orders(view, replace(chosen[self.unit], prefers=tuple(each.id for each in marks)))

    def _orders(self, view: View, job: Job) -> list[Order]:
        """An attacker does not dig in, since it could not close again without passing a Command roll."""
        orders = orders_for(view, {self.unit: job}, VETERAN)
        return [each for each in orders if self.defends or each.value is not Mission.DEFEND]

    def _play_turn(self, run: DryRun, job: Job, style: Habits, dice: Rehearsal) -> None:
        own, theirs = (view_of(run.state, side) for side in run.sides)
        plans = {own.side: as_plan(self._orders(own, job)), theirs.side: plan_of(theirs, style, dice.private(""))}
        run.play_turn(plans, dice)
        dice.next_phase()

    def _to_fire(self, stands: list[Stand], random: Random) -> Iterator[Job]:
        """To posts against the enemy as it may be after this turn's move. Of several guesses it takes the furthest."""
        guesses = []
        for _ in range(self.worlds):
            run = DryRun(imagine(self.view, random), self.view.side)
            self._play_turn(run, Job(None, ""), REGULAR, Rehearsal(random.getrandbits(64)))
            guesses.append(run.forces[1].on_table())
        guesses = sorted(guesses, key=lambda each: -gap(centre(stands), each))[: self.worlds // 2 + 1]
        survey = Survey(self.view.battle, stands, (each.at for each in chain(*guesses)), turns_left(self.view))
        for enemies in guesses[::3]:
            for place, moves in survey.posts(enemies):
                yield Job(place, "to fire where the odds are best", moves=moves)
