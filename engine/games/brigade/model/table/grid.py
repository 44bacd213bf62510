"""The map's squares: columns A, B, C from the left and rows 1, 2, 3 from the bottom."""

import re

from engine.geometry.table import Box, Point

SQUARE = 10
MOST_COLUMNS = 23
"""A to W, which leaves X for contacts."""
_NAME = re.compile(r"([a-w])(\d+)")


def middle_of_square(point: Point) -> Point:
    return (point[0] // SQUARE + 0.5) * SQUARE, (point[1] // SQUARE + 0.5) * SQUARE


def square_of(point: Point) -> str:
    return f"{chr(ord('A') + int(point[0] // SQUARE))}{int(point[1] // SQUARE) + 1}"


def square_named(word: str) -> Point | None:
    """Its middle, whether or not that is on the table."""
    if not (match := _NAME.fullmatch(word)):
        return None
    return (ord(match[1]) - ord("a") + 0.5) * SQUARE, (int(match[2]) - 0.5) * SQUARE


def kept_inside(box: Box, point: Point) -> Point:
    """Clear of the edges, so that every stand is in exactly one square."""
    return min(max(point[0], box.left + 1), box.right - 1), min(max(point[1], box.bottom + 1), box.top - 1)


def whole_place(table: Box, point: Point) -> Point:
    """The nearest that an order can name."""
    x, y = kept_inside(table, point)
    return float(round(x)), float(round(y))
