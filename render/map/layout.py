"""Decides where each counter and label goes."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence

from msgspec import Struct

from engine.core.scene.maps import Counter, Line, Look, Scene
from engine.geometry.table import Box
from render.canvas.canvas import Pixel, Rect, around
from render.canvas.themes import Theme
from render.map.captions import Caption, marks, notes, signposts, zones
from render.map.frame import Frame
from render.map.grouping import grouped, thinned
from render.map.placement import CELL, FARTHEST, Room, beside, near
from render.map.tags import tag_size
from render.terrain.numbers import number_rects

STACKED, SMALL = 0.7, 0.6
SHOULDER = 0.358
"""How far from the centre of a cell its other counters stand, as a share of its width."""


class Placed(Struct):
    counter: Counter
    size: int
    radius: float
    true: Pixel
    at: Pixel
    """Moved aside if another counter was there first."""
    tag: Pixel | None = None
    stacked: bool = False
    """Drawn smaller, on the shoulder of another in its cell."""
    members: Sequence[str] = ()
    """The labels of the units that it stands for, if it is merged."""

    @property
    def rect(self) -> Rect:
        return around(self.at, (round(self.radius * 2),) * 2)

    @property
    def points_down(self) -> bool:
        return 100 < (self.counter.heading or 0) % 360 < 260


class Layout(Struct):
    counters: list[Placed]
    """From the bottom of the pile to the top."""
    captions: list[Caption]
    lines: list[Line]
    covered: Callable[[Rect], bool] = lambda _: False
    """Whether a counter or a label lies on any of a rectangle."""


def lay_out(
    scene: Scene, frame: Frame, elsewhere: Box | None = None, hidden: Sequence[Rect] = (), *, signposted: bool = True
) -> Layout:
    """In the frame's own pixels. A close-up labels the counters that are `elsewhere`, and a heading covers `hidden`."""
    frame, theme, view = frame.alone(), Theme.of(scene), frame.view()
    room, groups = Room(frame.size), grouped([each for each in scene.counters if view.holds(each.at)], frame)
    for rect in hidden:
        room.take(rect)
    # A counter with no label only marks a place, and gives way to everything.
    named, bare, small = list[Placed](), list[Placed](), list[Placed]()
    for each in groups.counters:
        is_small = elsewhere is not None and elsewhere.holds(each.at)
        size = round(min(frame.counter, frame.cell * 0.8) or frame.counter * SMALL) if is_small else frame.counter
        at, share = frame.pixel(each.at), 0.34 if each.look is Look.BARE else 0.48 if theme.land else 0.44
        placed = Placed(
            each,
            size,
            size * each.glyph.size * share,
            at,
            at,
            members=groups.members.get(each.at, ()) if each.label == each.group else (),
        )
        (bare if not each.label else small if is_small else named).append(placed)
    named.sort(key=lambda placed: (placed.counter.look is not Look.SOLID, -placed.counter.glyph.size))
    (_stack_in_cells if frame.cell else _spread_out)(named, frame, room.copy())
    numbers = number_rects(scene, frame)
    _dock(named, room, [*numbers, *(placed.rect for placed in small)], 0.6 if theme.land else 0.9)
    for placed in (*named, *small):
        room.take(placed.rect)
    # What marks a place with a name of its own is not written over.
    for placed in bare:
        if placed.counter.look is Look.SOLID:
            room.take(placed.rect)
    captions = [*marks(scene, frame, theme, room), *notes(scene, frame, theme, room)]
    # Through a crowd, nobody could follow a long line from a label to its counter.
    reach = FARTHEST // 2 if frame.crowded else FARTHEST
    for placed in named:
        if not placed.tag:
            tag = tag_size(placed.counter)
            placed.tag = room.claim(tag, placed.at, beside(placed.radius, tag, above=placed.points_down, reach=reach))
    covered = room.copy().is_taken
    for rect in numbers:
        room.take(rect)
    captions += zones(scene, frame, theme, room)
    captions += signposts(scene, frame, theme, room) if signposted else ()
    named.reverse()
    counters = [*_uncluttered(bare, frame), *small, *sorted(named, key=lambda placed: placed.stacked)]
    return Layout(counters, captions, thinned(scene.lines, groups.moved, frame), covered)


def _uncluttered(bare: list[Placed], frame: Frame) -> list[Placed]:
    """Of unlabelled counters that would lie on one another, one is drawn."""
    room = Room(frame.size)
    return [placed for placed in bare if room.claim((round(placed.radius * 1.4),) * 2, placed.at)]


def _dock(named: list[Placed], room: Room, avoided: list[Rect], depth: float) -> None:
    """A label goes on the edge of its own counter, away from its pointer, if it then covers nothing else."""
    trial = room.copy()
    for rect in (*avoided, *(placed.rect for placed in named)):
        trial.take(rect)
    for placed in named:
        trial.free(placed.rect)
        size = tag_size(placed.counter)
        down = math.ceil((placed.radius * depth + size[1] / 2) / CELL)
        across = max(0, round((size[0] / 2 - placed.radius) / CELL))
        sides = [-1, 1] if placed.points_down else [1, -1]
        sides = sides if placed.counter.heading is None or 60 <= placed.counter.heading % 180 <= 120 else sides[:1]
        steps = [(x, side * down) for x in (0, across, -across) for side in sides]
        aside = math.ceil((placed.radius * 0.9 + size[0] / 2) / CELL) + 1
        steps += [(-aside if 0 < (placed.counter.heading or 0) % 360 < 180 else aside, 0)]
        tag = trial.claim(size, placed.at, steps)
        trial.take(placed.rect)
        if tag and room.claim(size, tag):
            placed.tag = tag


def _spread_out(named: list[Placed], frame: Frame, room: Room) -> None:
    for placed in named:
        side = round(placed.radius * 2)
        placed.at = room.claim((side, side), placed.true, near()) or placed.true


def _stack_in_cells(named: list[Placed], frame: Frame, room: Room) -> None:
    """No counter leaves its hex or square, where it would seem to stand in another."""
    stacks: dict[Pixel, int] = defaultdict(int)
    for placed in named:
        if under := stacks[placed.true]:
            angle, (x, y) = math.radians(45 + 130 * (under - 1)), placed.true
            placed.at = (x + SHOULDER * frame.cell * math.sin(angle), y + SHOULDER * frame.cell * math.cos(angle))
            placed.stacked, placed.size, placed.radius = True, round(placed.size * STACKED), placed.radius * STACKED
        stacks[placed.true] += 1
