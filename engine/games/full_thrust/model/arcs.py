"""Courses on the clock face, and the four firing arcs."""

from engine.geometry.table import TOLERANCE, Point, advance, bearing, within

DEGREES_PER_POINT = 30
ARC_NAMES = {"F": "fore", "S": "starboard", "A": "aft", "P": "port"}
_BOUNDARIES = {(True, True): "FS", (False, True): "SA", (False, False): "AP", (True, False): "PF"}
_ON_THE_LINE = TOLERANCE / 4
AHEAD = {course: advance((0, 0), course * DEGREES_PER_POINT, 1) for course in range(1, 13)}
"""One inch along each course."""


def along(start: Point, course: int, length: float) -> Point:
    x, y = AHEAD[course]
    return start[0] + length * x, start[1] + length * y


def points_off_bow(start: Point, course: int, target: Point) -> float:
    """From 0 for dead ahead to 6 for dead astern."""
    return abs((bearing(start, target, course * DEGREES_PER_POINT) + 180) % 360 - 180) / DEGREES_PER_POINT


def turned(course: int, points: int) -> int:
    """Starboard is positive."""
    return (course + points - 1) % 12 + 1


def points_between(course: int, wanted: int) -> int:
    """The shorter turn from one course to another; a half circle is made to starboard."""
    return (wanted - course + 5) % 12 - 5


def arcs_to(start: Point, course: int, target: Point) -> str:
    """The arc that the target is in, or both arcs, clockwise, when it is on their boundary."""
    (x, y), across, up = AHEAD[course], target[0] - start[0], target[1] - start[1]
    ahead, starboard = across * x + up * y, across * y - up * x
    margin = abs(ahead) - abs(starboard)
    if margin > _ON_THE_LINE:
        return "F" if ahead > 0 else "A"
    if margin < -_ON_THE_LINE:
        return "S" if starboard > 0 else "P"
    return "F" if within(start, target, 0) else _BOUNDARIES[ahead > 0, starboard > 0]
