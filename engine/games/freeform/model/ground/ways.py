"""Finds the quickest way between cells. A turn wants hundreds, so cells are numbered and the search is inlined."""

import math
from collections.abc import Callable, Container
from heapq import heappop, heappush

from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.ground.cells import Cells, Hexes
from engine.geometry.routes import Routes

_NOWHERE = (0.0, 0.0)
_DIAGONAL = 1.0001
"""Where a diagonal step counts as one, a straight way still wins a tie."""


class Network:
    def __init__(
        self, board: Cells, pace: Callable[[Place, Place], float], roads: Container[Place], *, is_round: bool
    ) -> None:
        """`pace` is that of a step, which only on `roads` depends on where it starts. If it `is_round`, a diagonal
        step has its true length.
        """
        self._cells = [(float(x), float(y)) for x, y in board.block(*board.corners)]
        self._numbers = {cell: number for number, cell in enumerate(self._cells)}
        self._is_hex, diagonal = isinstance(board, Hexes), math.sqrt(2) if is_round else _DIAGONAL
        # On hexes these are axial, so that a distance takes one sum.
        self._axes = [(int(x), int(y - (x - 1) // 2 if self._is_hex else y)) for x, y in self._cells]
        by_axes = {axes: number for number, axes in enumerate(self._axes)}
        ways = [(x, y, 1.0) for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0))]
        ways += [(x, -x, 1.0 if self._is_hex else diagonal) for x in (1, -1)]
        ways += [] if self._is_hex else [(x, x, diagonal) for x in (1, -1)]
        speeds = [pace(_NOWHERE, cell) for cell in self._cells]
        self._steps = [
            tuple(
                (other, length / speed)
                for dx, dy, length in ways
                if (other := by_axes.get((x + dx, y + dy))) is not None
                and (speed := pace(cell, self._cells[other]) if is_road else speeds[other])
            )
            for cell, (x, y), is_road in zip(self._cells, self._axes, map(roads.__contains__, self._cells), strict=True)
        ]
        self._least = 1 / (max(*speeds, *(pace(cell, cell) for cell in self._cells if cell in roads)) or 1)

    def within(self, start: Place, allowance: float) -> list[Place]:
        routes = Routes(self._numbers[start], self._steps.__getitem__, budget=allowance * _DIAGONAL + 1e-6)
        return [self._cells[number] for number in routes.costs]

    def path(self, start: Place, end: Place) -> list[Place]:
        """With both ends, or empty if there is none."""
        first, goal, steps, axes = self._numbers[start], self._numbers[end], self._steps, self._axes
        (goal_x, goal_y), least, is_hex = axes[goal], self._least, self._is_hex
        costs, before, frontier = [math.inf] * len(axes), {first: first}, [(0.0, 0.0, first)]
        costs[first] = 0
        while frontier:
            _, cost, here = heappop(frontier)
            if here == goal:
                path = [here]
                while path[-1] != first:
                    path.append(before[path[-1]])
                return [self._cells[number] for number in reversed(path)]
            for other, price in steps[here] if cost <= costs[here] else ():
                if (total := cost + price) < costs[other]:
                    costs[other], before[other] = total, here
                    x, y = axes[other]
                    x, y = x - goal_x, y - goal_y
                    left = (abs(x) + abs(y) + abs(x + y)) / 2 if is_hex else max(abs(x), abs(y))
                    heappush(frontier, (total + left * least, total, other))
        return []
