"""Picks the safest flight that serves an aircraft's aim."""

from collections import defaultdict
from functools import cached_property, lru_cache
from itertools import pairwise

from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.designs import Ability, Design, Kind
from engine.games.air_war.model.flight import (
    Pose,
    Step,
    Steps,
    airspace,
    arc,
    stepped,
)
from engine.games.air_war.model.intents import Intent, Task
from engine.games.air_war.model.pieces import Piece
from engine.games.air_war.rules.fire import Attack, chances, dice_at, reach_of
from engine.games.air_war.rules.movement import Sky
from engine.games.air_war.rules.pilots.aims import Aims
from engine.games.air_war.rules.pilots.courses import ranked
from engine.geometry.hexes import Axial, HexGrid

# These are costs, in steps out of the way.
CERTAIN_HIT = 4.0
PASSING_FIRE = 1.0
CORNERED = 6.0
IN_THE_WAY = 2.0
"""For a raider that stops over a town, and so keeps the dive bombers off it."""


class Navigator:
    def __init__(self, sky: Sky, reserved: set[Axial]) -> None:
        self._sky, self._board, self._reserved, self._aims = sky, sky.board, reserved, Aims(sky)
        self._bombing_runs = {enemy.at for enemy in sky.board.enemies(sky.board.active) if enemy.is_town}

    def steps(self, aircraft: Piece, intent: Intent, least: int, most: int) -> Steps:
        """It leaves the map only to disengage, or when it must."""
        (q, r, facing), sky = aircraft.pose, self._sky
        best, best_cost, way_off = None, float("inf"), None
        aim = self._aims.aim(aircraft, intent).relative_to(aircraft.pose)
        for cost, course in zip(*ranked(aim, least, most), strict=True):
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
                        cost += CORNERED * is_cornered(
                            self._board.battle.grid, (*end, offsets[-1][2] if offsets else facing)
                        )
                if cost < best_cost:
                    best, best_cost = course.steps, cost
        return best if best is not None else way_off or (Step.AHEAD,) * least

    @cached_property
    def _danger(self) -> dict[Axial, float]:
        """The enemy's front arcs, if it will attack before it moves again."""
        board = self._board
        danger: dict[Axial, float] = defaultdict(float)
        if (board.stage is Stage.MOVEMENT) != (board.active == board.first):
            for enemy in board.flying(board.battle.enemy_of(board.active)):
                q, r = enemy.at
                costs = _costs_by_range(enemy.design, enemy.disrupted)
                for dq, dr, hexes in arc(enemy.facing, len(costs) - 1):
                    danger[q + dq, r + dr] += costs[hexes]
        return danger


@lru_cache(maxsize=64)
def _costs_by_range(design: Design, disrupted: bool) -> list[float]:
    """Costs against an aircraft as tough as the firer, which is near enough for choosing a hex."""
    modifier = -disrupted - (Ability.ANTIAIR not in design.abilities)
    return [
        CERTAIN_HIT * (1 - chances(Attack(dice_at(design, Kind.AIRCRAFT, hexes), modifier, design.defence))[0])
        for hexes in range(reach_of(design) + 1)
    ]


@lru_cache(maxsize=2048)
def is_cornered(grid: HexGrid, pose: Pose, steps: int = 3) -> bool:
    """Whether it cannot help leaving the map within a few steps."""
    if pose[:2] not in airspace(grid):
        return True
    turns = (Step.AHEAD, Step.LEFT, Step.RIGHT)
    return steps > 0 and all(is_cornered(grid, stepped(pose, step), steps - 1) for step in turns)
