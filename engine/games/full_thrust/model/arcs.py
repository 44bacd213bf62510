"""Courses on the clock face, and the four firing arcs."""

from engine.geometry.table import TOLERANCE, Point, bearing, within

DEGREES_PER_POINT = 30
ARC_NAMES = {"F": "fore", "S": "starboard", "A": "aft", "P": "port"}
_CLOCKWISE = "FSAP"


def turned(course: int, points: int) -> int:
    """Starboard is positive."""
    return (course + points - 1) % 12 + 1


def points_between(course: int, wanted: int) -> int:
    """The shorter turn from one course to another; a half circle is made to starboard."""
    return (wanted - course + 5) % 12 - 5


def arcs_to(start: Point, course: int, target: Point) -> str:
    """The arc that the target is in, or both arcs when it is on their boundary."""
    if within(start, target, 0):
        return "F"
    angle = bearing(start, target, course * DEGREES_PER_POINT) + 45
    first, last = int((angle - TOLERANCE) // 90) % 4, int((angle + TOLERANCE) // 90) % 4
    return _CLOCKWISE[first] if first == last else _CLOCKWISE[first] + _CLOCKWISE[last]
