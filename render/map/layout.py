"""Decides where each counter and label goes."""

import math
from collections import defaultdict

from msgspec import Struct
from PIL import Image

from engine.core.scene.maps import Counter, Look, Scene
from render.map.frame import Frame, Pixel
from render.map.placement import FARTHEST, Room, around, beside, near
from render.map.tags import caption_sprite, tag_size

STACKED = 0.7
SHOULDER = 0.358
"""How far from the centre of a cell its other counters stand, as a share of its width."""


class Placed(Struct):
    counter: Counter
    radius: float
    true: Pixel
    at: Pixel
    """Moved aside if another counter was there first."""
    tag: Pixel | None = None
    stacked: bool = False
    """Drawn smaller, on the shoulder of another in its cell."""


class Caption(Struct):
    sprite: Image.Image
    at: Pixel
    tied_to: Pixel | None = None


class Layout(Struct):
    counters: list[Placed]
    """From the bottom of the pile to the top."""
    captions: list[Caption]


def lay_out(scene: Scene, frame: Frame) -> Layout:
    room = Room(frame.bounds)
    shown = [
        Placed(each, _radius(each, scene, frame), at, at)
        for each in scene.counters
        if frame.shows(at := frame.pixel(each.at))
    ]
    # A counter with no label only marks a place, and gives way to everything.
    named = [placed for placed in shown if placed.counter.label]
    named.sort(key=lambda placed: (placed.counter.look is not Look.SOLID, -placed.counter.glyph.size))
    (_stack_in_cells if frame.cell else _spread_out)(named, room, frame)
    for note in scene.notes:
        if note.radius:
            room.take(around(frame.pixel(note.at), (round(note.radius * frame.scale * 2),) * 2))
    # Through a crowd, nobody could follow a long line from a label to its counter.
    reach = FARTHEST // 2 if frame.crowded else FARTHEST
    for placed in named:
        size, points_down = tag_size(placed.counter), 90 < (placed.counter.heading or 0) % 360 < 270
        placed.tag = room.claim(size, placed.at, beside(placed.radius, size, above=points_down, reach=reach))
    marks = [placed for placed in shown if not placed.counter.label]
    named.reverse()
    return Layout([*marks, *sorted(named, key=lambda placed: placed.stacked)], _captions(scene, frame, room))


def _radius(counter: Counter, scene: Scene, frame: Frame) -> float:
    return frame.counter * counter.glyph.size * (0.34 if counter.look is Look.BARE else 0.48 if scene.terrain else 0.44)


def _spread_out(named: list[Placed], room: Room, frame: Frame) -> None:
    for placed in named:
        side = round(placed.radius * 2)
        placed.at = room.claim((side, side), placed.true, near()) or placed.true


def _stack_in_cells(named: list[Placed], room: Room, frame: Frame) -> None:
    """No counter leaves its hex or square, where it would seem to stand in another."""
    stacks: dict[Pixel, list[Placed]] = defaultdict(list)
    for placed in named:
        if stack := stacks[placed.true]:
            angle, (x, y) = math.radians(45 + 130 * (len(stack) - 1)), placed.true
            placed.at = (x + SHOULDER * frame.cell * math.sin(angle), y + SHOULDER * frame.cell * math.cos(angle))
            placed.stacked, placed.radius = True, placed.radius * STACKED
        stack.append(placed)
        room.take(around(placed.at, (round(placed.radius * 2),) * 2))


def _captions(scene: Scene, frame: Frame, room: Room) -> list[Caption]:
    captions, land = [], scene.terrain is not None
    for zone in scene.zones:
        if zone.label and (rect := frame.clipped(zone.box)) and rect[3] - rect[1] >= 30:
            sprite = caption_sprite(zone.label, zone.ink, bold=True, land=land)
            left, top, right, bottom = around((0, 0), (sprite.width + 18, sprite.height + 8))
            spots = [(x, y) for y in (rect[1] - top, rect[3] - bottom) for x in (rect[2] - right, rect[0] - left)]
            cornered = next(filter(None, (room.claim(sprite.size, spot) for spot in spots)), None)
            if at := cornered or room.claim(sprite.size, ((rect[0] + rect[2]) / 2, (rect[1] + rect[3]) / 2), near()):
                captions.append(Caption(sprite, at))
    for note in scene.notes:
        sprite = caption_sprite(note.text, note.ink, bold=False, land=land)
        spot = frame.pixel(note.at)
        places = beside(note.radius * frame.scale, sprite.size, above=False) if note.radius else near()
        if frame.shows(spot) and (at := room.claim(sprite.size, spot, places)):
            captions.append(Caption(sprite, at, spot if note.radius else None))
    return captions
