"""The places that a company could fire from, and each stand's quickest way there.

A stand's pace is set at the start of each step, so a way that keeps out of sight is up to three times as quick.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import cache, partial
from itertools import product

from msgspec import Struct

from engine.games.brigade.computer.estimates import nearest_objective
from engine.games.brigade.computer.jobs import Moves
from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.formations import put, shifted
from engine.games.brigade.model.moves import Move
from engine.games.brigade.model.pace import CONTACT_RANGE, STEP, pace
from engine.games.brigade.model.pieces import Stand, nearest
from engine.games.brigade.model.table.grid import kept_inside, whole_place
from engine.games.brigade.orders.slots import MOST_WAYPOINTS
from engine.games.brigade.rules.modifiers import attack_value, bar_to_fire, is_on_flank
from engine.geometry.routes import Routes
from engine.geometry.table import Point, within

STRIDES = [(x, y) for x, y in product(range(-STEP, STEP + 1), repeat=2) if math.hypot(x, y) <= STEP]
"""To each place within one step that an order can name."""
FULL_STEPS = [each for each in STRIDES if math.hypot(*each) == STEP]
MOST_TURNS = 3
TOGETHER = 6
"""The furthest that a stand may be from its company's post."""
_Route = tuple[Point, ...]


class _Exchange(Struct, frozen=True):
    """Places that have all of this in common are as good as each other for a fight."""

    target: str
    attack: int
    is_on_flank: bool
    reply: int
    """The dice of every enemy that bears."""
    in_cover: bool


class Survey:
    """The ground within a company's reach. It is slowed wherever an enemy at any of `watched_from` is in sight."""

    def __init__(self, battle: Battle, stands: list[Stand], watched_from: Iterable[Point], turns: int) -> None:
        self._battle, self._stands, self._scout = battle, stands, copy(stands[0])
        self._watched_from, self._turns = sorted(set(watched_from)), min(turns, MOST_TURNS)
        self._pace = cache(self._pace_at)
        self._routes = {start: self._routes_from(start) for start in {each.at for each in stands}}

    def posts(self, enemies: Sequence[Stand]) -> Iterator[tuple[Point, Moves]]:
        """For each kind of exchange with these, the best place of each stand, if the rest can join it there."""
        exchange, ways = cache(partial(self._exchange, enemies)), dict[_Exchange, dict[str, list[_Route]]]()
        for stand in self._stands:
            for route in self._routes[stand.at]:
                if kind := exchange(route[-1]):
                    ways.setdefault(kind, {}).setdefault(stand.id, []).append(route)
        for routes in ways.values():
            for post in dict.fromkeys(each[0][-1] for each in routes.values()):
                near = (
                    (unit, next((way for way in own if within(way[-1], post, TOGETHER)), ()))
                    for unit, own in routes.items()
                )
                moves = tuple((unit, Move(route, presses_on=True)) for unit, route in near if route)
                if len(moves) == len(self._stands):
                    yield post, moves

    def _routes_from(self, start: Point) -> list[_Route]:
        """By full steps, or by one short one. The best come first: the quickest, and then the furthest forward."""
        routes = Routes(whole := whole_place(self._battle.table, start), self._steps, budget=self._turns + 0.01)
        found = [(time, tuple(routes.path_to(place)[1:])) for place, time in routes.costs.items() if time]
        near = (whole_place(self._battle.table, shifted(whole, stride)) for stride in STRIDES)
        found += [(math.dist(start, place) / self._pace(start), (place,)) for place in near]
        return [route for _, route in sorted(found, key=self._rank) if len(route) <= MOST_WAYPOINTS]

    def _rank(self, way: tuple[float, _Route]) -> tuple[float, ...]:
        time, route = way
        goal = nearest_objective(self._battle.objectives, route[-1])
        return max(math.ceil(time - 0.01), 1), len(route), math.dist(route[-1], goal.at)

    def _steps(self, at: Point) -> list[tuple[Point, float]]:
        time, places = STEP / self._pace(at), (shifted(at, step) for step in FULL_STEPS)
        return [(place, time) for place in places if place == kept_inside(self._battle.table, place)]

    def _pace_at(self, place: Point) -> float:
        put(self._battle, self._scout, place)
        near = (each for each in self._watched_from if within(place, each, CONTACT_RANGE))
        return pace(self._scout, 0 if any(self._battle.ground.visible(place, near)) else math.inf)

    def _exchange(self, enemies: Sequence[Stand], place: Point) -> _Exchange | None:
        put(self._battle, stand := self._scout, place)
        seen = [each for each in enemies if self._battle.ground.is_clear(place, each.at)]
        if not (mark := nearest(place, (each for each in seen if not bar_to_fire(stand, each, moved=False)))):
            return None
        firers = (each for each in seen if not bar_to_fire(each, stand, moved=False))
        reply = sum(attack_value(each, stand, moved=False).total for each in firers)
        attack = attack_value(stand, mark, moved=False).total
        return _Exchange(mark.id, attack, is_on_flank(mark, place), reply, stand.in_cover)
