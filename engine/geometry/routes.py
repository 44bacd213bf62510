"""Cheapest routes over any kind of map, and progress along a route."""

import heapq
import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import count, pairwise
from typing import Generic, TypeVar

from engine.geometry.table import Point

Node = TypeVar("Node", bound=Hashable)


class Routes(Generic[Node]):
    """Dijkstra's search from one start, or A* when there is an `estimate` that never overstates the cost left.

    It stops at the first node that `is_goal`, or when the `budget` runs out. Ties go to the step offered first.
    """

    def __init__(
        self,
        start: Node,
        steps: Callable[[Node], Iterable[tuple[Node, float]]],
        *,
        budget: float = math.inf,
        is_goal: Callable[[Node], bool] | None = None,
        estimate: Callable[[Node], float] | None = None,
    ) -> None:
        self.costs: dict[Node, float] = {start: 0}
        self.goal: Node | None = None
        self._before: dict[Node, Node] = {}
        order = count(1)
        frontier: list[tuple[float, int, float, Node]] = [(0, 0, 0, start)]
        while frontier:
            _, _, cost, node = heapq.heappop(frontier)
            if cost > self.costs[node]:
                continue
            if is_goal and is_goal(node):
                self.goal = node
                return
            for after, price in steps(node):
                if (total := cost + price) <= budget and total < self.costs.get(after, math.inf):
                    self.costs[after], self._before[after] = total, node
                    heapq.heappush(frontier, (total + (estimate(after) if estimate else 0), next(order), total, after))

    def path_to(self, node: Node) -> list[Node]:
        """From the start to a node that was reached, with both ends."""
        path = [node]
        while path[-1] in self._before:
            path.append(self._before[path[-1]])
        return path[::-1]


def route_length(route: Sequence[Point]) -> float:
    return sum(math.dist(*leg) for leg in pairwise(route))


def split_route(route: Sequence[Point], distance: float) -> tuple[list[Point], list[Point]]:
    """The part covered in this distance, and the waypoints still ahead."""
    for index, (start, end) in enumerate(pairwise(route), 1):
        leg = math.dist(start, end)
        if leg > distance:
            share = distance / leg
            reached = (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
            return [*route[:index], reached], list(route[index:])
        distance -= leg
    return list(route), []
