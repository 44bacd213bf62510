"""Finds where a section's orders take it, and what stands in its way."""

from msgspec.structs import replace

from engine.games.hidden_enemy.model.board import Board
from engine.games.hidden_enemy.model.ground import Ground
from engine.games.hidden_enemy.model.routes import (
    ARRIVED,
    TOUCH,
    halt_before,
    stops_passed,
    way_outside,
    way_through,
    way_to,
    way_to_range,
)
from engine.games.hidden_enemy.model.tasks import Activity, Task
from engine.games.hidden_enemy.model.units import Group, Section
from engine.geometry.routes import route_length, split_route
from engine.geometry.table import Point, advance

STAND_OFF = 10
"""How near the chief an advance halts: within call, and outside the walls."""


def route_of(board: Board, section: Section) -> list[Point]:
    """The rest of its way, as far as the enemy allows. It is empty if the section can go nowhere."""
    return open_way(board, section)[0]


def blocker_of(board: Board, section: Section) -> Group | None:
    """The first group that stands in its way."""
    return open_way(board, section)[1]


def has_arrived(board: Board, section: Section) -> bool:
    return route_length(_route(board, section.at, section.task)) <= ARRIVED


def open_way(board: Board, section: Section) -> tuple[list[Point], Group | None]:
    """Its route and its blocker."""
    route = _route(board, section.at, section.task)
    if route_length(route) <= ARRIVED:
        return [], None
    others = (group for group in board.groups.values() if not group.is_garrison and group.id != section.task.target)
    route, blocker = halt_before(route, others)
    return [] if blocker and route_length(route) <= ARRIVED else route, blocker


def pass_waypoints(board: Board, section: Section, start: Point, inches: float) -> None:
    """Strike off those that it passed in going this far from the start. A patrol puts them last."""
    task = section.task
    if passed := stops_passed(board.ground, start, board.ground.spots(task.via), inches):
        again = task.via[:passed] if task.verb is Activity.PATROL else ()
        section.take_up(replace(task, via=(*task.via[passed:], *again)))


def end_of(board: Board, start: Point, task: Task) -> Point:
    """Where the task would leave a section, if nobody else moved."""
    return _route(board, start, task)[-1]


def _route(board: Board, start: Point, task: Task) -> list[Point]:
    route = way_through(board.ground, start, board.ground.spots(task.via))
    return [*route, *_last_leg(board, route[-1], task)[1:]]


def _last_leg(board: Board, start: Point, task: Task) -> list[Point]:
    ground, target = board.ground, board.marker(task.target)
    if goal := fixed_goal(ground, task):
        return ground.route(start, goal)
    match task.verb:
        case Activity.TEND if target:
            return way_to(ground, start, target.at, TOUCH)
        case Activity.ASSAULT if target:
            goal = ground.compound.nearest(start) if ground.compound.holds(target.at) else target.at
            return way_to(ground, start, goal, 1)
        case Activity.FOLLOW if target and task.offset:
            return way_outside(ground, start, advance(target.at, task.offset.heading, task.offset.inches or 0))
        case Activity.FOLLOW | Activity.KEEP_RANGE:
            return way_to_range(ground, start, target.at if target else ground.compound.nearest(start), task.range)
    return _way_to_chief(board, start) if seeks_chief(board, task) else []


def fixed_goal(ground: Ground, task: Task) -> Point | None:
    return task.place or ground.spot(task.target)


def seeks_chief(board: Board, task: Task) -> bool:
    """Whether it makes for the chief, to call on him."""
    sneaks_up = task.verb is Activity.SNEAK and task.target == board.chief.id
    return sneaks_up or task.verb in (Activity.ADVANCE, Activity.SUMMON)


def _way_to_chief(board: Board, start: Point) -> list[Point]:
    ground, chief = board.ground, board.chief
    if not chief.is_inside:
        return way_to(ground, start, chief.at, 1)
    wall = min(ground.walls.crossings(start, chief.at), default=0)
    route = way_to(ground, start, chief.at, STAND_OFF)
    return split_route(route, max(0, wall * route_length([start, chief.at]) - 1))[0]
