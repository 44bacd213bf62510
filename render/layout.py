"""Decides where each counter and label goes."""

from itertools import chain

from msgspec import Struct
from PIL import Image

from engine.core.scene import Counter, Look, Scene
from render.frame import Frame, Pixel
from render.placement import Room, around, beside, near
from render.tags import caption_sprite, tag_sprite


class Placed(Struct):
    counter: Counter
    radius: float
    true: Pixel
    at: Pixel
    """Moved aside if another counter was there first."""
    tag: Pixel | None = None


class Layout(Struct):
    counters: list[Placed]
    """From the bottom of the pile to the top."""
    captions: list[tuple[Image.Image, Pixel]]


def lay_out(scene: Scene, frame: Frame) -> Layout:
    room = Room(*frame.size)
    shown = [
        Placed(each, _radius(each, scene, frame), at, at)
        for each in scene.counters
        if frame.shows(at := frame.pixel(each.at))
    ]
    # A counter with no label only marks a place, and gives way to everything.
    named = [placed for placed in shown if placed.counter.label]
    named.sort(key=lambda placed: (placed.counter.look is not Look.SOLID, -placed.counter.glyph.size))
    for placed in _own_hexes_first(scene, named, room):
        side = round(placed.radius * 2)
        placed.at = room.claim((side, side), near(placed.true)) or placed.true
    for placed in named:
        size, points_down = tag_sprite(placed.counter).size, 90 < (placed.counter.heading or 0) % 360 < 270
        placed.tag = room.claim(size, beside(placed.at, placed.radius, size, above=points_down))
    marks = [placed for placed in shown if not placed.counter.label]
    return Layout([*marks, *reversed(named)], _captions(scene, frame, room))


def _radius(counter: Counter, scene: Scene, frame: Frame) -> float:
    return frame.counter * counter.glyph.size * (0.34 if counter.look is Look.BARE else 0.48 if scene.terrain else 0.44)


def _own_hexes_first(scene: Scene, named: list[Placed], room: Room) -> list[Placed]:
    """The first counter in each hex stays there, even if it touches its neighbours. Returns the others."""
    if not (scene.terrain and scene.terrain.grid):
        return named
    firsts = {placed.true: placed for placed in reversed(named)}
    for placed in firsts.values():
        room.take(around(placed.at, (round(placed.radius * 2),) * 2))
    return [placed for placed in named if firsts[placed.true] is not placed]


def _captions(scene: Scene, frame: Frame, room: Room) -> list[tuple[Image.Image, Pixel]]:
    captions, land = [], scene.terrain is not None
    for zone in scene.zones:
        if zone.label and (rect := frame.clipped(zone.box)) and rect[3] - rect[1] >= 30:
            sprite = caption_sprite(zone.label, zone.ink, bold=True, land=land)
            left, top, right, bottom = around((0, 0), (sprite.width + 18, sprite.height + 8))
            spots = [(x, y) for y in (rect[1] - top, rect[3] - bottom) for x in (rect[2] - right, rect[0] - left)]
            if at := room.claim(sprite.size, chain(spots, near(((rect[0] + rect[2]) / 2, (rect[1] + rect[3]) / 2)))):
                captions.append((sprite, at))
    for note in scene.notes:
        sprite = caption_sprite(note.text, note.ink, bold=False, land=land)
        if frame.shows(spot := frame.pixel(note.at)) and (at := room.claim(sprite.size, near(spot))):
            captions.append((sprite, at))
    return captions
