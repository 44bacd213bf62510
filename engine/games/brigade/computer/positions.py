"""Where exactly a defence deploys. A barrage hits every stand in a square, so it keeps few in each."""

import math
from collections import Counter
from itertools import product
from random import Random

from engine.games.brigade.model.battle import HOLDING_RANGE, Objective
from engine.games.brigade.model.formations import line_up, shifted
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.table.grid import kept_inside, middle_of_square, whole_place
from engine.games.brigade.model.view import View
from engine.geometry.table import Box, Point

OFFSETS = tuple(product(range(-8, 9, 2), range(-6, 7, 2)))
# What counts against a place, where sharing a square with one other stand is 1.
OUTSIDE_THE_RING, GARRISON_IN_THE_OPEN, IN_THE_OPEN, A_CENTIMETRE_AWAY, LOT = 9, 2.5, 0.5, 1 / 6, 0.3


class Positions:
    def __init__(self, view: View, zone: Box, random: Random) -> None:
        self._view, self._zone, self._random = view, zone, random
        self._taken = Counter(middle_of_square(each.at) for each in view.battle.objectives)
        """An objective's own square is the first to be shelled blind, so it starts as if it were taken."""

    def near(self, stands: list[Stand], wanted: Point, ring: Objective | None = None) -> Point:
        slots = line_up(stands, self._view.army.forward).values()

        def cost(place: Point) -> float:
            away = math.dist(place, wanted) * A_CENTIMETRE_AWAY * len(slots)
            return self._danger([shifted(place, slot) for slot in slots], ring) + away + self._random.random() * LOT

        best = min((inside(self._view, self._zone, shifted(wanted, offset)) for offset in OFFSETS), key=cost)
        self._taken.update(middle_of_square(shifted(best, slot)) for slot in slots)
        return best

    def _danger(self, places: list[Point], ring: Objective | None) -> float:
        squares = Counter(map(middle_of_square, places))
        crowding = sum(count * (self._taken[square] + (count - 1) / 2) for square, count in squares.items())
        exposed = sum(not self._view.battle.ground.is_cover(each) for each in places)
        if not ring:
            return crowding + exposed * IN_THE_OPEN
        outside = sum(math.dist(each, ring.at) >= HOLDING_RANGE for each in places)
        return crowding + exposed * GARRISON_IN_THE_OPEN + outside * OUTSIDE_THE_RING


def inside(view: View, zone: Box, place: Point) -> Point:
    return whole_place(view.battle.table, kept_inside(zone, place))
