"""Starting places for ships that a scenario does not place one by one."""

import math

from engine.games.full_thrust.model.arcs import along, turned
from engine.geometry.table import Box, Point

BERTH, WIDEST_RANK = 4, 7


def formation(masses: list[int], middle: Point, course: int, area: Box) -> list[Point]:
    """Ranks abreast, the heaviest in the middle of the last, closed up as far as the area needs."""
    abreast = max(min(len(masses), WIDEST_RANK), math.ceil(math.sqrt(3 * len(masses))))
    offsets: list[Point] = [(0, 0)] * len(masses)
    for order, index in enumerate(sorted(range(len(masses)), key=lambda index: -masses[index])):
        rank, file = divmod(order, abreast)
        aside = (file + 1) // 2 * (1 if file % 2 else -1)
        offsets[index] = along(along((0, 0), course, rank * BERTH), turned(course, 3), aside * BERTH)
    xs = _fitted([x for x, _ in offsets], middle[0], area.left, area.right)
    ys = _fitted([y for _, y in offsets], middle[1], area.bottom, area.top)
    return [area.nearest(place) for place in zip(xs, ys, strict=True)]


def _fitted(offsets: list[float], middle: float, low: float, high: float) -> list[float]:
    """Along one axis, an inch clear of each end where there is room."""
    least, span = min(offsets), max(offsets) - min(offsets)
    margin = min(1, (high - low) / 4)
    width = min(span, high - low - 2 * margin)
    start = max(low + margin, min(high - margin - width, middle - width / 2))
    return [round(start + (offset - least) * width / max(span, 1), 1) for offset in offsets]
