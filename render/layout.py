"""Decides where each counter and label goes."""

from itertools import chain

from msgspec import Struct
from PIL import Image

from engine.core.scene import Counter, Look, Scene
from render.frame import Frame, Pixel
from render.lettering import stencil
from render.palette import INKS, Colour
from render.placement import Room, around, beside, near
from render.sprites import COUNTER, tag_sprite


class Placed(Struct):
    counter: Counter
    true: Pixel
    at: Pixel
    """Moved aside if another counter was there first."""
    tag: Pixel | None = None

    @property
    def radius(self) -> float:
        return COUNTER * self.counter.glyph.size * (0.34 if self.counter.look is Look.BARE else 0.44)


class Layout(Struct):
    counters: list[Placed]
    """From the bottom of the pile to the top."""
    words: list[tuple[Image.Image, Pixel, Colour]]


def lay_out(scene: Scene, frame: Frame) -> Layout:
    room = Room(*frame.size)
    shown = [Placed(each, at, at) for each in scene.counters if frame.shows(at := frame.pixel(each.at))]
    # A counter with no label only marks a future place, and gives way to everything.
    named = [placed for placed in shown if placed.counter.label]
    named.sort(key=lambda placed: (placed.counter.look is not Look.SOLID, -placed.counter.glyph.size))
    for placed in named:
        side = round(placed.radius * 2)
        placed.at = room.claim((side, side), near(placed.true)) or placed.true
    for placed in named:
        size, points_down = tag_sprite(placed.counter).size, 90 < (placed.counter.heading or 0) % 360 < 270
        placed.tag = room.claim(size, beside(placed.at, placed.radius, size, above=points_down))
    marks = [placed for placed in shown if not placed.counter.label]
    return Layout([*marks, *reversed(named)], _words(scene, frame, room))


def _words(scene: Scene, frame: Frame, room: Room) -> list[tuple[Image.Image, Pixel, Colour]]:
    words = []
    for zone in scene.zones:
        if (rect := frame.clipped(zone.box)) and rect[3] - rect[1] >= 30:
            mask = stencil(zone.label, bold=True)
            left, top, right, bottom = around((0, 0), (mask.width + 32, mask.height + 8))
            spots = [(x, y) for y in (rect[1] - top, rect[3] - bottom) for x in (rect[2] - right, rect[0] - left)]
            if at := room.claim(mask.size, chain(spots, near(((rect[0] + rect[2]) / 2, (rect[1] + rect[3]) / 2)))):
                words.append((mask, at, INKS[zone.ink]))
    for note in scene.notes:
        mask = stencil(note.text)
        if frame.shows(spot := frame.pixel(note.at)) and (at := room.claim(mask.size, near(spot))):
            words.append((mask, at, INKS[note.ink]))
    return words
