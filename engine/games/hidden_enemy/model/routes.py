"""Routes across the table, for sections and enemy groups alike."""

import math
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from engine.games.hidden_enemy.model.ground import Ground
from engine.games.hidden_enemy.model.tasks import Offset, Range
from engine.games.hidden_enemy.model.units import AnyMarker
from engine.geometry.routes import route_length, split_route
from engine.geometry.table import Box, Point, advance, bearing

TOUCH = 1.5
"""Two counters this close are in contact."""
ELBOW_ROOM = 2
"""No section marches nearer than this to an enemy group."""
ARRIVED = 0.05
WALL_GAP = 0.5


def way_to(ground: Ground, start: Point, goal: Point, short_by: float = 0) -> list[Point]:
    route = ground.route(start, goal)
    return split_route(route, max(0, route_length(route) - short_by))[0] if short_by else route


def way_through(ground: Ground, start: Point, stops: Iterable[Point]) -> list[Point]:
    route = [start]
    for stop in stops:
        route += ground.route(route[-1], stop)[1:]
    return route


def stops_passed(ground: Ground, start: Point, stops: Sequence[Point], inches: float) -> int:
    """How many of the stops lie within this distance along the way through them."""
    legs = (route_length(ground.route(*leg)) for leg in pairwise((start, *stops)))
    return sum(distance <= inches + ARRIVED for distance in accumulate(legs))


def straight_way(ground: Ground, start: Point, end: Point) -> list[Point]:
    """Towards the end, as far as the table's edges and the compound's walls allow."""
    end = ground.table.nearest(end)
    if (share := min(ground.walls.crossings(start, end), default=None)) is None:
        return [start, end]
    return split_route([start, end], max(0, share * math.dist(start, end) - WALL_GAP))[0]


def way_outside(ground: Ground, start: Point, goal: Point) -> list[Point]:
    """To the goal, or to the wall if it lies in the compound."""
    goal = ground.table.nearest(goal)
    return straight_way(ground, start, goal) if ground.compound.holds(goal) else ground.route(start, goal)


def way_away(ground: Ground, start: Point, threat: Point, inches: float) -> list[Point]:
    return straight_way(ground, start, advance(start, bearing(threat, start), inches))


def way_to_range(ground: Ground, start: Point, other: Point, wanted: Range) -> list[Point]:
    """Nearer or further, until the other point is at the wanted distance."""
    distance = math.dist(start, other)
    if distance < wanted.least:
        return way_away(ground, start, other, wanted.least - distance)
    if wanted.most is None or distance <= wanted.most:
        return [start]
    route = way_outside(ground, start, other)
    return split_route(route, max(0, route_length([*route, other]) - wanted.most))[0]


def place_at(ground: Ground, start: Point, offset: Offset) -> Point:
    """Where going that way ends: an inch short of the table's edge at most, and outside the compound."""
    table = ground.table
    limits = Box.around([(1, 1), (table.right - 1, table.top - 1), start])
    end = advance(start, offset.heading, offset.inches or table.width + table.height)
    return way_outside(ground, start, end if limits.holds(end) else limits.crossing(start, end)[0])[-1]


def halt_before(route: list[Point], foes: Iterable[AnyMarker]) -> tuple[list[Point], AnyMarker | None]:
    """The route as far as the first of these foes that bars it, and that foe."""
    stops = [(inches, foe) for foe in foes if (inches := _inches_to(route, foe.at)) is not None]
    if not stops:
        return route, None
    inches, foe = min(stops, key=lambda stop: stop[0])
    return split_route(route, inches)[0], foe


def _inches_to(route: list[Point], point: Point) -> float | None:
    """How far along the route it comes too near the point. Moving away is always allowed."""
    covered = 0.0
    for start, end in pairwise(route):
        leg, reach = math.dist(start, end), math.dist(start, point)
        angle = math.radians(bearing(start, point) - bearing(start, end))
        ahead, aside = reach * math.cos(angle), abs(reach * math.sin(angle))
        if ahead > 0.01 and aside < ELBOW_ROOM and (entry := ahead - math.sqrt(ELBOW_ROOM**2 - aside**2)) < leg:
            return covered + max(0, entry)
        covered += leg
    return None
