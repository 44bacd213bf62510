"""Turns an aircraft's intent into an aim, and an aim into the safest flight that serves it."""

from collections import Counter, defaultdict
from functools import cached_property, lru_cache
from itertools import pairwise

from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.designs import Ability, Design, Kind
from engine.games.air_war.model.flight import (
    LEAST_MOVE,
    Edge,
    Pose,
    Step,
    Steps,
    ahead_of,
    airspace,
    arc,
    distance,
    gates,
    seen_from,
    stepped,
)
from engine.games.air_war.model.intents import Intent, Task
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.rules.courses import Aim, Way, landings, ranked, steps_to
from engine.games.air_war.rules.fire import MEDIUM, Attack, chances, dice_at, reach_of
from engine.games.air_war.rules.movement import Sky
from engine.games.air_war.rules.targeting import answers_to, first_named
from engine.geometry.hexes import Axial, HexGrid

# These are costs, in steps out of the way.
CERTAIN_HIT = 4.0
PASSING_FIRE = 1.0
CORNERED = 6.0
CROWDING = 4.0
IN_THE_WAY = 2.0
"""For a raider that stops over a town, and so keeps the dive bombers off it."""

GUARD_RADIUS = 6
"""An escort turns on enemy aircraft this near to its charge."""


class Navigator:
    def __init__(self, sky: Sky, reserved: set[Axial]) -> None:
        self._sky, self._board, self._reserved = sky, sky.board, reserved
        enemies = sky.board.enemies(sky.board.active)
        self._bandits = [enemy for enemy in enemies if enemy.flies and not enemy.is_doomed]
        self._towns = [enemy for enemy in enemies if enemy.is_town]
        self._bombing_runs = {town.at for town in self._towns}
        self._claims: Counter[str] = Counter()

    def aim(self, aircraft: Piece, intent: Intent) -> Aim:
        if intent.task is Task.GO:
            return Aim(Way.REACH, intent.place, intent.facing)
        if intent.task is Task.DISENGAGE:
            return Aim(Way.REACH, self._way_out(aircraft))
        if intent.task is Task.ESCORT and (charge := self._board.pieces[intent.targets[0]]).status is Status.IN_PLAY:
            threats = [bandit for bandit in self._bandits if distance(bandit.at, charge.at) <= GUARD_RADIUS]
            return self._chase(aircraft, threats) if threats else Aim(Way.FOLLOW, charge.at, charge.facing)
        bombs = intent.task is Task.BOMB or (intent.task is not Task.CHASE and aircraft.design.role == "bombers")
        if (bombs or not self._bandits) and (towns := [town for town in self._towns if not town.is_doomed]):
            listed = [town for town in towns if any(answers_to(town, name) for name in intent.targets)]
            return self._bomb(aircraft, listed or towns)
        if self._bandits:
            return self._chase(aircraft, first_named(intent.targets, self._bandits) or self._bandits)
        towns = self._board.towns()
        return Aim(Way.POINT_AT, towns[len(towns) // 2].at, hexes=2)

    def steps(self, aircraft: Piece, intent: Intent, least: int, most: int) -> Steps:
        """It leaves the map only to disengage, or when it must."""
        (q, r, facing), sky = aircraft.pose, self._sky
        best, best_cost, way_off = None, float("inf"), None
        for cost, course in ranked(self.aim(aircraft, intent).relative_to(aircraft.pose), least, most):
            if cost >= best_cost:
                break
            offsets = course.paths[facing]
            path = [(q, r), *[(q + dq, r + dr) for dq, dr, _ in offsets]]
            end = path[-1]
            if not sky.hexes.issuperset(path):
                if intent.task is Task.DISENGAGE:
                    return course.steps
                way_off = way_off or course.steps
            elif end not in self._reserved and sky.occupied.get(end, aircraft) is aircraft:
                cost += self._danger.get(end, 0) + IN_THE_WAY * (end in self._bombing_runs)
                if cost < best_cost:
                    cost += PASSING_FIRE * sum(len(sky.provoked(*step)) for step in pairwise(path))
                    if intent.task is not Task.DISENGAGE:
                        cost += CORNERED * _is_cornered(
                            self._board.battle.grid, (*end, offsets[-1][2] if offsets else facing)
                        )
                if cost < best_cost:
                    best, best_cost = course.steps, cost
        return best if best is not None else way_off or (Step.AHEAD,) * least

    def _chase(self, aircraft: Piece, bandits: list[Piece]) -> Aim:
        """The quarry always moves before the next shot, so aim where it is going."""
        pose = aircraft.pose
        bandit = min(bandits, key=lambda each: steps_to(seen_from(pose, each.at)) + self._claims[each.id])
        self._claims[bandit.id] += 1
        lead = ahead_of(bandit.at, bandit.facing, 1 if self._board.stage is Stage.MOVEMENT else LEAST_MOVE)
        return Aim(Way.POINT_AT, lead, hexes=2 if self._board.stage is Stage.MOVEMENT else MEDIUM)

    def _bomb(self, aircraft: Piece, towns: list[Piece]) -> Aim:
        moving, pose, speed = self._board.stage is Stage.MOVEMENT, aircraft.pose, aircraft.speed

        def cost(town: Piece) -> float:
            place = seen_from(pose, town.at)
            if moving and place in landings(speed) and town.at not in self._sky.occupied:
                return -1 - town.is_shaken
            return steps_to(place) + CROWDING * self._claims[town.id]

        town = min(towns, key=cost)
        self._claims[town.id] += 1
        if not aircraft.design.dive_dice:
            return Aim(Way.POINT_AT, town.at, hexes=1 if moving else speed)
        return Aim(Way.REACH, town.at) if moving else Aim(Way.LINE_UP, town.at, hexes=speed)

    def _way_out(self, aircraft: Piece) -> Axial:
        exits = (
            ahead_of(at, ways[0], -2)
            for edge in Edge
            for at, ways in gates(self._board.battle.grid, edge).items()
            if ways
        )
        return min(exits, key=lambda at: steps_to(seen_from(aircraft.pose, at)))

    @cached_property
    def _danger(self) -> dict[Axial, float]:
        """The enemy's front arcs, if it will attack before it moves again."""
        board = self._board
        danger: dict[Axial, float] = defaultdict(float)
        if (board.stage is Stage.MOVEMENT) != (board.active == board.first):
            for enemy in board.flying(board.battle.enemy_of(board.active)):
                q, r = enemy.at
                for dq, dr, cost in _beaten_zone(enemy.design, enemy.facing, enemy.disrupted):
                    danger[q + dq, r + dr] += cost
        return danger


@lru_cache(maxsize=256)
def _beaten_zone(design: Design, facing: int, disrupted: bool) -> list[tuple[int, int, float]]:
    """Costs against an aircraft as tough as the firer, which is near enough for choosing a hex."""
    modifier = -disrupted - (Ability.ANTIAIR not in design.abilities)
    return [
        (q, r, CERTAIN_HIT * (1 - chances(Attack(dice_at(design, Kind.AIRCRAFT, hexes), modifier, design.defence))[0]))
        for q, r, hexes in arc(facing, reach_of(design))
    ]


@lru_cache(maxsize=8192)
def _is_cornered(grid: HexGrid, pose: Pose, steps: int = 3) -> bool:
    """Whether it cannot help leaving the map within a few steps."""
    if pose[:2] not in airspace(grid):
        return True
    turns = (Step.AHEAD, Step.LEFT, Step.RIGHT)
    return steps > 0 and all(_is_cornered(grid, stepped(pose, step), steps - 1) for step in turns)
