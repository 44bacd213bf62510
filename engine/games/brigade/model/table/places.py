"""Places in the map's own words, as an order spells them."""

import math

from engine.games.brigade.model.battle import HOLDING_RANGE, Battle
from engine.games.brigade.model.table.grid import SQUARE, middle_of_square, square_of, whole_place
from engine.geometry.table import Point, bearing, within

COMPASS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")


def compass_point(heading: float) -> str:
    return COMPASS[round(heading / 45) % 8]


def place_text(battle: Battle, point: Point) -> str:
    """To the centimetre, as in `C4`, `Aldorf` or `3 east 2 north of C4`."""
    point = whole_place(battle.table, point)
    square = middle_of_square(point)
    anchors = [*battle.landmarks.items(), (square_of(square), square)]
    # The fewest offsets read best, and a name better than a square.
    near = [(name, at) for name, at in anchors if math.dist(at, point) <= SQUARE]
    name, (x, y) = min(near, key=lambda anchor: (anchor[1][0] != point[0]) + (anchor[1][1] != point[1]))
    offsets = ((point[0] - x, "east", "west"), (point[1] - y, "north", "south"))
    words = [f"{abs(offset):g} {plus if offset > 0 else minus}" for offset, plus, minus in offsets if offset]
    return f"{' '.join(words)} of {name}" if words else name


def area_text(battle: Battle, point: Point) -> str:
    """For reports: the objective or named terrain that is there, or else the square."""
    names = [name for name, at in battle.landmarks.items() if within(at, point, SQUARE / 2)]
    return names[0] if names else square_of(point)


def region_text(battle: Battle, point: Point) -> str:
    """Roughly where, as in "at Aldorf" or "north of Aldorf", so that a whole company is in one region."""
    if not battle.landmarks:
        return f"in {square_of(point)}"
    name, at = min(battle.landmarks.items(), key=lambda landmark: math.dist(landmark[1], point))
    if within(at, point, HOLDING_RANGE):
        return f"at {name}"
    return f"{compass_point(round(bearing(at, point) / 90) * 90)} of {name}"


def heading_to(start: Point, end: Point) -> int:
    """To the nearest point of the compass."""
    return round(bearing(start, end) / 45) % 8 * 45
