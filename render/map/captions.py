"""Finds room for all that is written on a map, other than the counters' own labels."""

import math
from collections.abc import Iterator

from msgspec import Struct

from engine.core.scene.maps import Look, Scene
from render.canvas.canvas import Pixel, Sprite, around
from render.canvas.themes import Theme
from render.map.frame import Frame
from render.map.placement import Room, beside, near
from render.map.sprites import mark_sprite
from render.map.tags import caption_sprite, tag_sprite

ARROWS = "↑↗→↘↓↙←↖"
MOST_SIGNPOSTS = 6


class Caption(Struct):
    sprite: Sprite
    at: Pixel
    tied_to: Pixel | None = None
    heading: float | None = None


def marks(scene: Scene, frame: Frame, theme: Theme, room: Room) -> Iterator[Caption]:
    """In a hex a mark stands low, to leave the number showing."""
    drop = frame.scale * 0.42 if scene.terrain and scene.terrain.grid else 0
    for mark in scene.marks:
        sprite, (x, y) = mark_sprite(mark.text, theme), frame.pixel(mark.at)
        size = sprite.size[0] - 6, sprite.size[1] - 6
        at = room.claim(size, (x, y + drop), near()) or (x, y)
        yield Caption(sprite, at, (x, y) if math.dist(at, (x, y + drop)) > size[0] / 2 else None, mark.heading)


def notes(scene: Scene, frame: Frame, theme: Theme, room: Room) -> Iterator[Caption]:
    """A name that cannot stand on its place is tied to it."""
    shown = [(note, spot) for note in scene.notes if frame.shows(spot := frame.pixel(note.at))]
    for note, spot in shown:
        if note.radius:
            room.take(around(spot, (round(note.radius * frame.scale * 2),) * 2))
    for note, spot in shown:
        sprite, radius = caption_sprite(note.text, note.ink, theme), note.radius * frame.scale
        places = beside(radius - 4, sprite.size, above=False) if note.radius else near()
        if at := room.claim(sprite.size, spot, places):
            is_off = any(abs(a - b) > side / 2 + radius + 10 for a, b, side in zip(at, spot, sprite.size, strict=True))
            yield Caption(sprite, at, spot if is_off else None)


def zones(scene: Scene, frame: Frame, theme: Theme, room: Room) -> Iterator[Caption]:
    for zone in scene.zones:
        if zone.label and (rect := frame.clipped(zone.box)) and rect[3] - rect[1] >= 16:
            sprite = caption_sprite(zone.label, zone.ink, theme)
            left, top, right, bottom = around((0, 0), (sprite.size[0] + 18, sprite.size[1] + 8))
            spots = [(x, y) for y in (rect[1] - top, rect[3] - bottom) for x in (rect[2] - right, rect[0] - left)]
            cornered = next(filter(None, (room.claim(sprite.size, spot) for spot in spots)), None)
            if at := cornered or room.claim(sprite.size, ((rect[0] + rect[2]) / 2, (rect[1] + rect[3]) / 2), near()):
                yield Caption(sprite, at)


def signposts(scene: Scene, frame: Frame, theme: Theme, room: Room) -> Iterator[Caption]:
    """The nearest units outside the crop are pointed to from its edge."""
    view = frame.view()
    outside = [each for each in scene.counters if each.label and each.look is Look.SOLID and not view.holds(each.at)]
    outside.sort(key=lambda each: math.dist(each.at, view.nearest(each.at)))
    inside = {(each.ink, each.group) for each in scene.counters if each.group and view.holds(each.at)}
    units = {
        (each.ink, each.label if (each.ink, each.group) in inside else each.group or each.label): each
        for each in outside
    }
    for (ink, label), each in list(units.items())[:MOST_SIGNPOSTS]:
        edge = view.nearest(each.at)
        arrow = ARROWS[round(math.atan2(each.at[0] - edge[0], each.at[1] - edge[1]) / math.tau * 8) % 8]
        sprite, (x, y) = tag_sprite(f"{arrow}{label}", ink, Look.GHOST, theme), frame.pixel(edge)
        across, down = sprite.size[0] / 2 + 8, sprite.size[1] / 2 + 8
        spot = min(max(x, across), frame.width - across), min(max(y, down), frame.height - down)
        if at := room.claim(sprite.size, spot, near()[:110]):
            yield Caption(sprite, at)
