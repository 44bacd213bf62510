"""Puts the layers of a map together."""

from io import BytesIO

from PIL import Image

from engine.core.scene import Ink, Scene
from render.frame import Frame, Pixel
from render.ground import draw_ground
from render.layout import Layout, lay_out
from render.lettering import write
from render.margins import framed
from render.palette import INKS, to_indexed
from render.placement import around
from render.sprites import burst, counter_sprite, tag_sprite
from render.strokes import Pen


def png(scene: Scene) -> bytes:
    """The same scene always gives the same bytes."""
    frame = Frame.showing(scene.focus, scene.table, scene.ruler.step)
    layout = lay_out(scene, frame)
    chart = draw_ground(scene, frame)
    _draw_lines(chart, scene, frame, layout)
    _draw_counters(chart, layout)
    output = BytesIO()
    to_indexed(framed(chart, scene, frame)).save(output, "PNG", compress_level=3)
    return output.getvalue()


def _draw_lines(chart: Image.Image, scene: Scene, frame: Frame, layout: Layout) -> None:
    pen = Pen(chart)
    pen.strokes(([frame.pixel(point) for point in line.points], INKS[line.ink], line.stroke) for line in scene.lines)
    for placed in layout.counters:
        colour = INKS[placed.counter.ink]
        if placed.at != placed.true:
            pen.line((placed.true, placed.at), colour, 2.5)
            pen.dot(placed.true, colour, 6)
        if placed.tag:
            pen.line((placed.at, placed.tag), INKS[Ink.PLAIN], 4)
    pen.finish()


def _draw_counters(chart: Image.Image, layout: Layout) -> None:
    for placed in layout.counters:
        if placed.counter.hurt:
            _stamp(chart, burst(round(placed.radius * 2 + 44)), placed.at)
    for placed in layout.counters:
        _stamp(chart, counter_sprite(placed.counter), placed.at)
    for placed in layout.counters:
        if placed.tag:
            _stamp(chart, tag_sprite(placed.counter), placed.tag)
    for mask, (x, y), colour in layout.words:
        write(chart, mask, x, y, colour, 0.5)


def _stamp(chart: Image.Image, sprite: Image.Image, centre: Pixel) -> None:
    chart.paste(sprite, around(centre, sprite.size), sprite)
