"""Marching along a route. Nothing stops a counter but its speed, and the GM."""

import math

from msgspec.structs import replace

from engine.games.freeform.model.boards import Board
from engine.games.freeform.model.pieces import Counter

_SLACK = 1e-5
"""For the rounding of distances with no grid."""


def marched(counter: Counter, board: Board) -> Counter:
    """The counter after one turn."""
    trail, route = [counter.at], list(counter.route)
    left = math.inf if counter.speed is None else counter.speed
    while route and (leg := board.distance(trail[-1], route[0])) <= left + _SLACK:
        trail.append(route.pop(0))
        left = max(0, left - leg)
    if route and left:
        trail.append(board.towards(trail[-1], route[0], left))
    has_moved = len(set(trail)) > 1
    return replace(counter, at=trail[-1], route=tuple(route), trail=tuple(trail) if has_moved else ())


def turns_needed(counter: Counter, board: Board) -> int:
    length = sum(map(board.distance, (counter.at, *counter.route), counter.route))
    return max(1, math.ceil(round(length / counter.speed, 6))) if counter.speed else 1
