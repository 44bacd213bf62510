"""How good each place in the sky is for one aircraft, by the shots that it would give and take there."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from engine.games.air_war.computer.habits import Weights
from engine.games.air_war.computer.threats import cover, place_keys, price
from engine.games.air_war.model.board import Board, Stage
from engine.games.air_war.model.designs import Ability
from engine.games.air_war.model.flight import LEAST_MOVE, Pose, arc, distance, in_front_arc, seen_from
from engine.games.air_war.model.pieces import Piece
from engine.games.air_war.rules.pilots.courses import landings
from engine.games.air_war.rules.pilots.navigation import is_cornered
from engine.geometry.hexes import Axial

CORNERED, IN_THE_WAY = 1.0, 0.2
"""In points: for having to leave the map, and for keeping a dive bomber off a town."""
SHARED = 0.75
"""How much less an enemy's shot counts, as far as it has as good a one already."""


class _Bandit(NamedTuple):
    keys: tuple[int, ...]
    facing: int
    give: float
    our_cover: dict[int, float]
    take: float
    its_cover: dict[int, float]


def is_shot_at_next(board: Board) -> bool:
    """Whether the enemy attacks from where it is now, before the active side can fly again."""
    return (board.stage is Stage.MOVEMENT) != (board.active == board.first)


def _is_agile(aircraft: Piece) -> bool:
    return aircraft.has(Ability.AGILITY)


class Outlook:
    def __init__(
        self, board: Board, unit: Piece, near: list[Piece], weights: Weights, busy: Mapping[str, float]
    ) -> None:
        """`busy` has the best shot that each enemy has been given already. It fires only once."""
        self._grid, self._weights, is_moving = board.battle.grid, weights, board.stage is Stage.MOVEMENT
        self.gives = {
            enemy.id: [each * (1 if enemy.flies else weights.ground) for each in price(board, unit, enemy)]
            for enemy in near
        }
        self.takes = {enemy.id: price(board, enemy, unit) for enemy in near if not enemy.is_town}
        self._costs: dict[Axial, float] = defaultdict(float)
        self._bandits, self._ground = list[_Bandit](), list[tuple[Axial, list[float]]]()
        self._runs, self._landings = list[tuple[Axial, float]](), landings(unit.speed)
        self._guns = [(enemy.at, self.takes[enemy.id]) for enemy in near if not (enemy.flies or enemy.is_town)]
        for enemy in near:
            give, take = self.gives[enemy.id], self.takes.get(enemy.id, [])
            if enemy.flies and is_shot_at_next(board):
                costs = [weights.danger * (each - SHARED * min(each, busy.get(enemy.id, 0))) for each in take]
                for q, r, hexes in arc(enemy.facing, len(costs) - 1):
                    self._costs[enemy.at[0] + q, enemy.at[1] + r] += costs[hexes]
            if enemy.flies and not enemy.is_doomed:
                # One that attacks first will then fly only two hexes.
                speed = LEAST_MOVE if is_moving and board.active != board.first else enemy.speed
                shot = max(give, default=0) * (weights.shot if is_moving else weights.later_shot)
                risk = max(take, default=0) * weights.later_danger
                covers = cover(_is_agile(unit), speed), cover(_is_agile(enemy), unit.speed)
                self._bandits.append(_Bandit(place_keys(enemy.at), enemy.facing, shot, covers[0], risk, covers[1]))
            elif is_moving and any(give) and distance(unit.at, enemy.at) < unit.speed + len(give):
                self._ground.append((enemy.at, give))
            if enemy.is_town and not unit.design.dive_dice:
                self._costs[enemy.at] += IN_THE_WAY
            elif enemy.is_town and give and not is_moving:
                self._runs.append((enemy.at, give[0] * weights.line_up))
        self._hexes: dict[Axial, tuple[float, list[tuple[Axial, float]]]] = {}

    def at(self, pose: Pose) -> float:
        """In points, for ending the phase in this pose."""
        place, facing = pose[:2], pose[2]
        cost, ground = self._hexes.get(place) or self._survey(place)
        shots = [0.0, 0.0, *(worth for at, worth in ground if at == place or in_front_arc(pose, at))]
        shots += [worth for at, worth in self._runs if seen_from(pose, at) in self._landings]
        keys = place_keys(place)
        for its_keys, its_facing, give, our_cover, take, its_cover in self._bandits:
            shots.append(give * our_cover.get(its_keys[facing] - keys[facing] + (its_facing - facing) % 6, 0))
            cost += take * its_cover.get(keys[its_facing] - its_keys[its_facing] + (facing - its_facing) % 6, 0)
        shots.sort()
        return shots[-1] + self._weights.second * shots[-2] - cost - CORNERED * is_cornered(self._grid, pose)

    def _survey(self, place: Axial) -> tuple[float, list[tuple[Axial, float]]]:
        """What does not depend on the facing: the cost of being here, and the ground targets in range."""
        flak = sum(prices[hexes] for at, prices in self._guns if (hexes := distance(place, at)) < len(prices))
        ground = [(at, prices[hexes]) for at, prices in self._ground if (hexes := distance(place, at)) < len(prices)]
        self._hexes[place] = self._costs.get(place, 0) + self._weights.flak * flak, ground
        return self._hexes[place]
