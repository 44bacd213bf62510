"""Finds where a section's orders take it, and what stands in its way."""

import math
from collections.abc import Iterable
from itertools import pairwise

from engine.games.hidden_enemy.model.board import Board
from engine.games.hidden_enemy.model.ground import Ground
from engine.games.hidden_enemy.model.units import Activity, AnyMarker, Group, Section
from engine.geometry.routes import route_length, split_route
from engine.geometry.table import Point, bearing

TOUCH = 1.5
"""Two counters this close are in contact."""
ELBOW_ROOM = 2
"""No section marches nearer than this to an enemy group."""
ARRIVED = 0.05


def way_to(ground: Ground, start: Point, goal: Point, short_by: float = 0) -> list[Point]:
    route = ground.route(start, goal)
    return split_route(route, max(0, route_length(route) - short_by))[0] if short_by else route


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


STAND_OFF = 10
"""How near the chief an advance halts: within call, and outside the walls."""


def route_of(board: Board, section: Section) -> list[Point]:
    """The rest of its way, as far as the enemy allows. It is empty if the section can go nowhere."""
    route, _ = _open_way(board, section)
    return route if route_length(route) > ARRIVED else []


def blocker_of(board: Board, section: Section) -> Group | None:
    """The first group that stands in its way."""
    return _open_way(board, section)[1]


def has_arrived(board: Board, section: Section) -> bool:
    return route_length(_route(board, section)) <= ARRIVED


def _open_way(board: Board, section: Section) -> tuple[list[Point], Group | None]:
    route = _route(board, section)
    if route_length(route) <= ARRIVED:
        return [], None
    others = (group for group in board.groups.values() if not group.is_garrison and group.id != section.task.target)
    return halt_before(route, others)


def _route(board: Board, section: Section) -> list[Point]:
    ground, task, chief = board.ground, section.task, board.chief
    target = board.marker(task.target)
    if task.verb in (Activity.MOVE, Activity.SNEAK) and (spot := ground.spot(task.target)):
        return ground.route(section.at, spot)
    if task.verb is Activity.TEND and target:
        return way_to(ground, section.at, target.at, TOUCH)
    if task.verb is Activity.ASSAULT and target:
        goal = ground.compound.nearest(section.at) if ground.compound.holds(target.at) else target.at
        return way_to(ground, section.at, goal, 1)
    if task.verb in (Activity.ADVANCE, Activity.SUMMON) or task.target == chief.id:
        if not chief.is_inside:
            return way_to(ground, section.at, chief.at, 1)
        wall = min(ground.walls.crossings(section.at, chief.at), default=0)
        route = way_to(ground, section.at, chief.at, STAND_OFF)
        return split_route(route, max(0, wall * route_length([section.at, chief.at]) - 1))[0]
    return []
