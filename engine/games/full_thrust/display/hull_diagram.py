"""The foot of a ship system display: armour, the hull's rows with their crew stars, and the core systems."""

import math
from collections.abc import Iterator

from engine.core.scene.diagram import Label, Panel
from engine.core.scene.maps import Ink
from engine.games.full_thrust.model.fittings import Kind
from engine.games.full_thrust.model.systems import THRESHOLDS
from engine.games.full_thrust.model.units import Ship
from engine.geometry.table import Point

EDGE, TRACK = 40, 1150
"""Where the boxes begin, and how far they may run."""
LARGEST_BOX, SMALLEST_BOX = 76, 46
CORE_NAMES = {Kind.BRIDGE: "Bridge", Kind.LIFE_SUPPORT: "Life support", Kind.POWER_CORE: "Power core"}
CORE_WIDTH, CORE_HEIGHT = 370, 84

Marks = list[Panel | Label]


def row_ending(ship: Ship, row: int) -> str:
    """What happens when this row is full."""
    return f"systems fail on {THRESHOLDS[row]}+" if any(ship.design.rows[row + 1 :]) else "destroyed"


def hull_heading(ship: Ship) -> str:
    design = ship.design
    parts = [f"Hull {ship.hull} of {design.damage_points}"]
    parts += [f"armour {ship.armour} of {design.armour}"] if design.armour else []
    parts += [f"★ crew {design.parties_left(ship.damage)} of {len(design.crew_boxes)}"] if design.hull else []
    return " · ".join(parts)


def damage_track(ship: Ship, top: float, ink: Ink) -> tuple[Marks, float]:
    """With the height at which it ends. A row too long for the sheet runs on below."""
    design = ship.design
    size = max(SMALLEST_BOX, min(LARGEST_BOX, TRACK // max(design.rows)))
    marks: Marks = [Label(hull_heading(ship), (EDGE, top), size=44, bold=True)]
    top += 44
    for box, middle in enumerate(_middles(design.armour, top, size)):
        marks += _box(_circle(middle, size / 2 - 7), middle, size, Ink.PLAIN, is_hit=box < ship.armour_lost)
        top = middle[1] + size / 2 + 6
    first = 1
    for row, boxes in enumerate(filter(None, design.rows)):
        middles = _middles(boxes, top, size)
        for box, middle in enumerate(middles, first):
            marks += _box(_oblong(middle, size - 12, size - 12), middle, size, ink, is_hit=box <= ship.damage)
            if box > ship.damage and box in design.crew_boxes:
                marks.append(Label("★", middle, Ink.GOAL, round(size * 0.7), align=0.5))
        first, (x, y) = first + boxes, middles[-1]
        is_full = ship.damage >= first - 1
        marks.append(
            Label(f"◂ {row_ending(ship, row)}", (x + size / 2 + 14, y), Ink.DANGER if is_full else Ink.FAINT, 34)
        )
        top = y + size / 2
    return marks, top


def core_systems(ship: Ship, top: float, ink: Ink) -> Iterator[Panel | Label]:
    yield Label("Core systems", (EDGE, top + CORE_HEIGHT / 2), Ink.FAINT, 34, bold=True)
    for index, (kind, name) in enumerate(CORE_NAMES.items()):
        middle, is_hit = (540 + index * (CORE_WIDTH + 24), top + CORE_HEIGHT / 2), kind in ship.lost
        yield Panel(_oblong(middle, CORE_WIDTH, CORE_HEIGHT), Ink.DANGER if is_hit else ink)
        yield Label(name, middle, Ink.FAINT if is_hit else Ink.PLAIN, 38, True, 0.5, struck=is_hit)


def _middles(boxes: int, top: float, size: int) -> list[Point]:
    places = (divmod(box, TRACK // size) for box in range(boxes))
    return [(EDGE + (column + 0.5) * size, top + (line + 0.5) * size) for line, column in places]


def _box(outline: tuple[Point, ...], middle: Point, size: int, ink: Ink, *, is_hit: bool) -> Marks:
    if not is_hit:
        return [Panel(outline, ink, 0.7)]
    return [Panel(outline, Ink.DANGER), Label("✕", middle, Ink.DANGER, round(size * 0.74), align=0.5)]


def _oblong(middle: Point, width: float, height: float) -> tuple[Point, ...]:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return tuple((middle[0] + x * width / 2, middle[1] + y * height / 2) for x, y in corners)


def _circle(middle: Point, radius: float) -> tuple[Point, ...]:
    angles = (math.tau * step / 28 for step in range(28))
    return tuple((middle[0] + radius * math.sin(angle), middle[1] + radius * math.cos(angle)) for angle in angles)
