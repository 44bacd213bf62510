"""Marching along a route. Nothing stops a counter but its speed, and the GM."""

import math

from msgspec.structs import replace

from engine.games.freeform.model.ground.boards import Board
from engine.games.freeform.model.ground.cells import Cells
from engine.games.freeform.model.pieces import Counter

_SLACK = 1e-5
"""For the rounding of distances with no grid."""
_STRIDES_WITH_NO_SPEED = 4


def full_move(counter: Counter, board: Board) -> float:
    """How far it goes when it is told only which way."""
    speed = counter.speed or _STRIDES_WITH_NO_SPEED * board.stride
    return math.ceil(speed) if isinstance(board, Cells) else speed


def marched(counter: Counter, board: Board) -> Counter:
    """The counter after one turn. On a grid, a fraction of a cell is carried over, so 1.5 is one cell and then two."""
    trail, route = [counter.at], list(counter.route)
    left = math.inf if counter.speed is None else counter.speed + counter.carried
    left, carried = divmod(round(left, 6), 1) if counter.speed and isinstance(board, Cells) else (left, 0)
    while route and (leg := board.distance(trail[-1], route[0])) <= left + _SLACK:
        trail.append(route.pop(0))
        left = max(0, left - leg)
    if route and left:
        trail.append(board.towards(trail[-1], route[0], left))
    moved = tuple(trail) if len(set(trail)) > 1 else ()
    return replace(counter, at=trail[-1], route=tuple(route), trail=moved, carried=carried if route else 0)


def turns_needed(counter: Counter, board: Board) -> int:
    length = sum(map(board.distance, (counter.at, *counter.route), counter.route)) - counter.carried
    return max(1, math.ceil(round(length / counter.speed, 6))) if counter.speed else 1
