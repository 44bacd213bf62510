"""The veteran's decision in a duel of two companies: where to go now, given the best way to go on from there."""

import math
from collections.abc import Iterator, Mapping
from itertools import chain, cycle, islice
from random import Random

from msgspec.structs import replace

from engine.core.computer.rehearsal import Rehearsal
from engine.core.computer.search import Portfolio
from engine.games.brigade.computer.estimates import centre, is_protected, nearest_objective, turns_left
from engine.games.brigade.computer.habits import KEEP_AWAY, REGULAR, RUSH, STAND_OFF, VETERAN, Habits
from engine.games.brigade.computer.jobs import Job
from engine.games.brigade.computer.orders import Order, as_plan
from engine.games.brigade.computer.player import assign, companies_of, orders_for, plan_of
from engine.games.brigade.model.battle import HOLDING_RANGE, garrison
from engine.games.brigade.model.force import Mission
from engine.games.brigade.model.pace import closes
from engine.games.brigade.model.pieces import Stand, Works, gap, middle
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.fire import MOST_TARGETS
from engine.games.brigade.secrecy import view_of
from engine.games.brigade.veteran.courses import Sequel, closed_up, hunt, plain_moves, return_in_time, stay
from engine.games.brigade.veteran.dry_run import DryRun
from engine.games.brigade.veteran.firing_posts import Survey
from engine.games.brigade.veteran.imagination import enemy_left, imagine
from engine.geometry.table import advance, bearing, within

MOST_STANDS, MOST_TURNS = 6, 8
"""Of either side, and still to play."""


def is_duel(view: View) -> bool:
    is_small = max(len(view.force.living()), enemy_left(view)) <= MOST_STANDS and turns_left(view) <= MOST_TURNS
    return is_small and len(view.force.companies) == len(companies_of(view)) == 1 and not view.may_deploy


def _defenders(view: View, stands: list[Stand]) -> tuple[Habits, ...]:
    """The styles that fit what has been seen. One that stays dug in under fire will not back away now."""
    if all(each.works is Works.NONE for each in view.spotted):
        return REGULAR, KEEP_AWAY, REGULAR, STAND_OFF, REGULAR
    was_seen = any(each.fired_on_turn == view.turn - 1 and not (each.in_cover and each.trail) for each in stands)
    return (REGULAR,) if was_seen else (REGULAR, KEEP_AWAY, REGULAR)


class Duel(Portfolio[list[DryRun], Job, Habits]):
    """Each world is played once for each way to go on, and the best counts, since it will choose again next turn."""

    rollouts = 160

    def __init__(self, view: View, random: Random) -> None:
        ((self.unit, self.stands),) = companies_of(view).items()
        self.view, self.goal = view, nearest_objective(view.battle.objectives, centre(self.stands))
        self.defends, sees_all = self.goal.owner == view.side, len(view.spotted) >= enemy_left(view)
        self.sequels: tuple[Sequel, ...] = (return_in_time, stay if self.defends else hunt)[: turns_left(view)]
        self.styles = (REGULAR, RUSH, STAND_OFF) if self.defends else _defenders(view, self.stands)
        self.worlds = len(self.styles) * (1 if sees_all else 2)
        self.margin = 0.03 if self.defends and not sees_all else 0.005
        self.candidates = {self.unit: list(self._jobs(random))}

    def imagine(self, random: Random) -> list[DryRun]:
        seed = random.getrandbits(64)
        return [DryRun(imagine(self.view, Random(seed)), self.view.side) for _ in self.sequels]

    def play(self, runs: list[DryRun], chosen: Mapping[str, Job], style: Habits, umpire: Rehearsal) -> None:
        first, seed = chosen[self.unit], umpire.private("").getrandbits(64)
        for run, sequel in zip(runs, self.sequels, strict=True):
            dice = Rehearsal(seed)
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
        """It digs in only on the objective. Elsewhere it stays on the attack, since a Command roll may fail."""
        orders = [each for each in orders_for(view, {self.unit: job}, VETERAN) if each.table != "missions"]
        stands = view.force.members(self.unit)
        here, hq = centre(stands), view.force.hqs[stands[0].hq]
        is_home = within(place := job.place or here, self.goal.at, HOLDING_RANGE) and not job.hurries
        if is_home and (within(here, place, 1) or not closes(here, place, view.spotted)):
            mission = Order(hq.id, "missions", Mission.DEFEND, f"to dig in on {self.goal.name}")
        else:
            mission = Order(hq.id, "missions", Mission.ATTACK, "to be free to close on the enemy")
        return orders if (hq.next_mission or hq.mission) is mission.value else [*orders, mission]

    def _jobs(self, random: Random) -> Iterator[Job]:
        view, stands, is_waiting = self.view, self.stands, self.defends and not self.view.contacts
        if is_waiting and garrison(stands, self.goal) and not any(map(is_protected, stands)):
            near_side = advance(self.goal.at, view.army.forward, 2)
            yield closed_up(view, stands, near_side, "an attacker that sees it slows to a third")
            return
        yield assign(view, REGULAR, random)[self.unit]
        if not self.defends:
            near_edge = advance(self.goal.at, view.army.forward, -HOLDING_RANGE)
            yield closed_up(view, stands, near_edge, f"to be dug in at the edge of {self.goal.name} by the end")
        if not is_waiting:
            yield from {each.moves: each for each in self._to_fire(random)}.values()
        if view.contacts:
            yield from plain_moves(view, stands, (4, 2, 1) if self.defends else (2,))

    def _play_turn(self, run: DryRun, job: Job, style: Habits, dice: Rehearsal) -> None:
        own, theirs = (view_of(run.state, side) for side in run.sides)
        plans = {own.side: as_plan(self._orders(own, job)), theirs.side: plan_of(theirs, style, dice.private(""))}
        run.play_turn(plans, dice)
        dice.next_phase()

    def _to_fire(self, random: Random) -> Iterator[Job]:
        """To posts against the enemy as it may be after this turn's move, going by a few guesses, from far to near."""
        stands, guesses = [each for each in self.stands if not each.aboard], []
        for style in islice(cycle(self.styles), self.worlds):
            run = DryRun(imagine(self.view, random), self.view.side)
            self._play_turn(run, Job(None, ""), style, Rehearsal(random.getrandbits(64)))
            guesses.append(run.forces[1].on_table())
        guesses.sort(key=lambda each: -gap(centre(stands), each))
        survey = Survey(self.view.battle, stands, (each.at for each in chain(*guesses)), turns_left(self.view))
        for enemies in guesses[::3]:
            for place, moves in survey.posts(enemies):
                yield Job(place, "to fire where the odds are best", faces=bearing(place, middle(enemies)), moves=moves)
