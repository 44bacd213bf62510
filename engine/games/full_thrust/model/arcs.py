"""Courses on the clock face, and the firing arcs: four in the second edition and six in the Fleet Book."""

import math

from engine.games.full_thrust.model.units import Ship
from engine.geometry.table import TOLERANCE, Point, advance, bearing, within

DEGREES_PER_POINT = 30
ARC_NAMES = {"F": "fore", "S": "starboard", "A": "aft", "P": "port"} | {
    "1": "fore",
    "2": "fore starboard",
    "3": "aft starboard",
    "4": "aft",
    "5": "aft port",
    "6": "fore port",
}
AFT = "4"
"""The Fleet Book's blind arc."""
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


def six_arcs_to(start: Point, course: int, target: Point) -> str:
    """As `arcs_to`, by the keys of `SIX_ARCS`."""
    if (distance := math.dist(start, target)) <= TOLERANCE:
        return "1"
    sixths = (math.atan2(target[0] - start[0], target[1] - start[1]) * 3 / math.pi - course / 2 + 0.5) % 6
    slack = _ON_THE_LINE / distance
    first, last = int(sixths + 6 - slack) % 6, int(sixths + slack) % 6
    return "123456"[first] if first == last else "123456"[first] + "123456"[last]


def arcs_of(ship: Ship, target: Point) -> str:
    """By the ship's edition."""
    return (six_arcs_to if ship.design.hull else arcs_to)(ship.at, ship.course, target)


def open_arcs(ship: Ship, target: Point) -> str:
    """Those of `arcs_of` that it may fire into: none, one or two."""
    arcs = arcs_of(ship, target)
    return arcs if ship.fires_aft else arcs.replace(AFT, "")
