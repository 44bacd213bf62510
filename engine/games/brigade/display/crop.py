"""Which part of the table a posted map shows."""

from engine.games.brigade.model.table.grid import SQUARE
from engine.geometry.table import Box

CROP = 6 * SQUARE, 4 * SQUARE
"""The smallest, across and up."""
CROP_STEP = 2 * SQUARE


def crop(area: Box, table: Box) -> Box:
    """A few fixed windows, so that the map holds still from turn to turn and its ground need not be drawn again."""
    left, right = _window(area.left, area.right, table.width, CROP[0])
    bottom, top = _window(area.bottom, area.top, table.height, CROP[1])
    return Box(left, bottom, right, top)


def _window(low: float, high: float, whole: float, least: float) -> tuple[float, float]:
    low, high = max(low, 0), min(high, whole)
    for size in range(int(least), int(whole), CROP_STEP):
        start = min(max(round((low + high - size) / 2 / SQUARE) * SQUARE, 0), whole - size)
        if start <= low and high <= start + size:
            return start, start + size
    return 0, whole
