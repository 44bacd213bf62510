"""Finds a melee that is too tight to read, and room for a close-up of it."""

import collections
import math

from msgspec import Struct, structs

from engine.core.scene.maps import Scene
from engine.geometry.table import Box
from render.canvas.canvas import Pixel, Rect, Size
from render.map.cropping import closer, frame_of
from render.map.frame import HEADER, LEFT_RULER, WIDTH, Frame
from render.map.grouping import grouped

BLOCK = 76
KNOT, LOOSE_KNOT = 7, 3
"""So many counters within three blocks by three are a melee. Fewer will do if there is empty map to put it on."""
LARGE_CELL = 100
"""Hexes this wide have room for their labels."""
LEAST, WIDEST = 560, 860
BELOW = 760
TALLEST = 1320
"""A map that is taller than this gets no close-up under it, as chat apps shrink tall pictures."""
RULERS = LEFT_RULER, 46
GAP, CLEARANCE = 14, 110
MOST_SHOWN = 24
ZOOMS = (2, 1.59)


class CloseUp(Struct, frozen=True):
    frame: Frame
    """Its corner is counted from the corner of the whole picture."""
    is_beside: bool

    @property
    def bounds(self) -> Rect:
        """With its rulers."""
        left, top, right, bottom = self.frame.bounds
        return left - RULERS[0], top, right, bottom + RULERS[1]

    @property
    def covered(self) -> Box:
        """The part of the table whose counters are left for it to label."""
        return self.frame.view(-self.frame.counter * 0.6)


def with_close_up(scene: Scene) -> tuple[Frame, CloseUp | None]:
    """The map gives up its empty sides to make room. One with a menu on it is left whole."""
    frame = frame_of(scene)
    view, bare = frame.view(), frame.alone()
    shown = [each for each in scene.counters if each.label and view.holds(each.at)]
    if scene.marks or len(shown) <= KNOT or frame.cell >= LARGE_CELL:
        return frame, None
    shown = grouped(shown, frame).counters
    spots = bare.pixels([each.at for each in shown])
    crowd, heart = _heart(spots, bare.pixels([each.at for each in shown if each.hurt]))
    # Land is worth seeing even where it is empty, so it takes more to give it up.
    if crowd < LOOSE_KNOT + (0 if not scene.terrain else 1 if any(each.hurt for each in shown) else 2):
        return frame, None
    # It must still show where an order may lead.
    xs = [x for x, _ in (*spots, *bare.pixels(scene.numbered))]
    first, last = max(0, min(xs) - CLEARANCE), min(frame.width, max(xs) + CLEARANCE)
    spare = round(frame.width - (last - first)) - RULERS[0] - 2 * GAP
    if is_beside := spare >= LEAST and frame.height >= LEAST:
        size = min(spare, WIDEST), frame.height
        width, corner = frame.width - size[0] - RULERS[0] - 2 * GAP, (WIDTH - GAP - size[0], HEADER)
        start = round(min(max((first + last - width) / 2, 0), frame.width - width))
        frame = structs.replace(frame, left=frame.left + start / frame.scale, width=width)
    elif crowd >= KNOT and frame.height <= TALLEST:
        size, corner = (frame.width - GAP, BELOW), (LEFT_RULER, HEADER + frame.height + RULERS[1] + GAP)
    else:
        return frame, None
    zoom, (x, y) = _aim(spots, heart, size)
    close = closer(bare, scene, (bare.left + x / bare.scale, bare.top - y / bare.scale), zoom, size)
    return frame, CloseUp(structs.replace(close, corner=corner), is_beside)


def _heart(spots: list[Pixel], hurt: list[Pixel]) -> tuple[int, Pixel]:
    """How many are in the densest part, and where it is. Those just hit count twice in choosing it."""
    crowds, hits = _nearby(spots), _nearby(hurt)
    x, y = densest = max(crowds, key=lambda at: (crowds[at] >= KNOT, crowds[at] + hits[at], crowds[at]))
    return crowds[densest], ((x + 0.5) * BLOCK, (y + 0.5) * BLOCK)


def _nearby(spots: list[Pixel]) -> collections.Counter[tuple[int, int]]:
    """For each block, how many are in it or next to it."""
    blocks = [(int(x // BLOCK), int(y // BLOCK)) for x, y in spots]
    return collections.Counter((x + dx, y + dy) for x, y in blocks for dx in (0, -1, 1) for dy in (0, -1, 1))


def _aim(spots: list[Pixel], heart: Pixel, size: Size) -> tuple[float, Pixel]:
    """The zoom, and the centre. The knot takes in the nearest counters one by one, for as long as they fit."""
    nearest = sorted(spots, key=lambda spot: math.dist(spot, heart))
    tight = sum(math.dist(spot, heart) <= 3 * BLOCK for spot in nearest)
    for zoom in ZOOMS:
        knot = nearest[:1]
        for spot in nearest[1:MOST_SHOWN]:
            box = Box.around([*knot, spot])
            if (
                box.width * zoom <= size[0] - 150
                and box.height * zoom <= size[1] - 130
                and any(math.dist(spot, each) <= 2 * BLOCK for each in knot)
            ):
                knot.append(spot)
        if len(knot) >= min(MOST_SHOWN, tight) * 0.8:
            break
    return zoom, Box.around(knot).centre
