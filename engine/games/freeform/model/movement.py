"""Marching along a route, as far as speed and the ground allow. `rules/encounters.py` has what enemies do."""

import math
from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from engine.games.freeform.model.common import NO_LIMIT, Common
from engine.games.freeform.model.ground.boards import Board, Place
from engine.games.freeform.model.ground.cells import Cells
from engine.games.freeform.model.ground.going import Ground, Step
from engine.games.freeform.model.pieces import Cause, Counter, Halt

_SLACK = 1e-5
"""For the rounding of distances with no grid."""
_STRIDES_WITH_NO_SPEED = 4


def full_move(counter: Counter, board: Board) -> float:
    """How far it goes when it is told only which way."""
    speed = counter.speed or _STRIDES_WITH_NO_SPEED * board.stride
    return math.ceil(speed) if isinstance(board, Cells) else speed


def allowance(counter: Counter, ground: Ground) -> float:
    """The speed that it has to spend in this turn."""
    return math.inf if counter.speed is None else counter.speed * ground.night.speed + counter.carried


def within_a_move(game: Common, counter: Counter) -> list[Place]:
    """The cells that it can reach in this turn, where the ground or the night makes them other than a plain circle."""
    ground = game.ground
    is_plain = ground.is_level and ground.night.speed == 1
    if is_plain or not (counter.speed and isinstance(ground.board, Cells)):
        return []
    return ground.reach(counter.at, allowance(counter, ground))


def marched(counter: Counter, ground: Ground) -> Counter:
    """The counter after one turn. On a grid, a fraction of a cell is carried over, so 1.5 is one cell and then two."""
    if not counter.route:
        return replace(counter, trail=(), carried=0)
    trail, route, carried = (_straight if ground.is_level else _by_the_ground)(counter, ground)
    moved = tuple(trail) if len(set(trail)) > 1 else ()
    if carried is None:
        return replace(counter, at=trail[-1], route=(), trail=moved, carried=0, halt=Halt(Cause.GROUND, route[-1]))
    return replace(counter, at=trail[-1], route=tuple(route), trail=moved, carried=carried if route else 0)


def _straight(counter: Counter, ground: Ground) -> tuple[list[Place], list[Place], float | None]:
    board, trail, route, left = ground.board, [counter.at], list(counter.route), allowance(counter, ground)
    left, carried = divmod(round(left, 6), 1) if counter.speed and isinstance(board, Cells) else (left, 0)
    while route and (leg := board.distance(trail[-1], route[0])) <= left + _SLACK:
        trail.append(route.pop(0))
        left = max(0, left - leg)
    if route and left:
        trail.append(board.towards(trail[-1], route[0], left))
    return trail, route, carried


def _by_the_ground(counter: Counter, ground: Ground) -> tuple[list[Place], list[Place], float | None]:
    """Its trail, the rest of its route, and the speed left over, which is None if it can go no further."""
    board, trail, route, left = ground.board, [counter.at], list(counter.route), allowance(counter, ground)
    while route:
        for place, cost in ground.way(trail[-1], route[0]):
            if cost == math.inf:
                return trail, route, None
            if cost > left + _SLACK:
                if isinstance(board, Cells):
                    return trail, route, round(left, 6)
                last = board.towards(trail[-1], place, board.distance(trail[-1], place) * left / cost)
                return [*trail, last], route, 0
            trail.append(place)
            left = max(0, left - cost)
        route.pop(0)
    return trail, route, 0


def steps_ahead(start: Place, route: tuple[Place, ...], ground: Ground) -> Iterator[Step]:
    for last, place in pairwise((start, *route)):
        yield from [(place, ground.board.distance(last, place))] if ground.is_level else ground.way(last, place)


def arrival(game: Common, counter: Counter) -> int | None:
    """The turn in which it will reach the end of its route, or None if it never can."""
    length = sum(cost for _, cost in steps_ahead(counter.at, counter.route, game.ground)) - counter.carried
    if length == math.inf or not counter.speed:
        return None if length == math.inf else game.turn
    if not (game.clock and game.clock.night):
        return game.turn + max(1, math.ceil(round(length / counter.speed, 6))) - 1
    dark = next((turn for turn in range(game.turn, NO_LIMIT) if game.clock.is_night(turn)), game.turn)
    by_night = counter.speed * game.ground_on(dark).night.speed
    for turn in range(game.turn, NO_LIMIT):
        if (length := length - (by_night if game.clock.is_night(turn) else counter.speed)) <= _SLACK:
            return turn
    return NO_LIMIT
