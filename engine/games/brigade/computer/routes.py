"""The quickest way for vehicles, which go at half pace in woods and towns."""

import math
from itertools import pairwise

from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.table.ground import Obstacle
from engine.geometry.table import Point, advance, bearing

WORTH_A_DETOUR = 1
"""The least saving, in centimetres of open ground."""


def way_round(battle: Battle, start: Point, end: Point, frontage: float) -> tuple[Point, ...]:
    """A place to go by, if that gets a company there sooner than going straight."""
    margin, heading = frontage / 2 + 0.5, bearing(start, end)
    covers = [each for each in battle.ground.obstacles if each.is_cover]
    crossed = [each for each in covers if _chord(each, start, end, margin)]
    corners = [_corner(each, heading + turn, margin + 1) for each in crossed for turn in (-90, 90)]

    def cost(via: tuple[Point, ...]) -> float:
        legs = pairwise((start, *via, end))
        length = sum(math.dist(*leg) + sum(_chord(each, *leg, margin) for each in covers) for leg in legs)
        return length + WORTH_A_DETOUR * len(via)

    return min([(), *((each,) for each in corners if battle.table.holds(each))], key=cost) if crossed else ()


def _corner(cover: Obstacle, heading: float, margin: float) -> Point:
    """Its outermost point in that direction, taking it for an ellipse."""
    (x, y), (dx, dy) = cover.centre, advance((0, 0), heading, 1)
    across, up = (half + margin for half in cover.feature.size)
    scale = math.hypot(across * dx, up * dy)
    return x + across**2 * dx / scale, y + up**2 * dy / scale


def _chord(cover: Obstacle, start: Point, end: Point, margin: float) -> float:
    """How much of the line is within the margin of it, taking it for an ellipse."""
    (cx, cy), (across, up) = cover.centre, cover.feature.size
    x, y = (start[0] - cx) / (across + margin), (start[1] - cy) / (up + margin)
    dx, dy = (end[0] - start[0]) / (across + margin), (end[1] - start[1]) / (up + margin)
    square, half = dx * dx + dy * dy, x * dx + y * dy
    if (room := half * half - square * (x * x + y * y - 1)) <= 0:
        return 0
    enters, leaves = (-half - math.sqrt(room)) / square, (-half + math.sqrt(room)) / square
    return max(min(leaves, 1) - max(enters, 0), 0) * math.dist(start, end)
