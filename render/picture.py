"""Puts the layers of a map together."""

from collections import Counter
from collections.abc import Iterator
from io import BytesIO

from msgspec import structs
from PIL import Image

from engine.core.diagram import Diagram
from engine.core.scene import Ink, Scene, Shade
from engine.core.terrain import Terrain
from engine.geometry.table import Point
from render.easel import at_easel
from render.encoding import encode
from render.frame import Frame, Pixel
from render.ground import draw_ground
from render.layout import STACKED, Layout, lay_out
from render.margins import draw_margins
from render.palette import INKS, LAND_INKS
from render.pen import Casing, Pen
from render.placement import around
from render.sheet import draw_sheet
from render.sprites import burst, counter_sprite
from render.strokes import draw_strokes
from render.tags import tag_sprite


@at_easel
def png(scene: Scene | Diagram, picture: bytes | None = None) -> bytes:
    """The same scene always gives the same bytes. `picture` is the data of the `Backdrop` that the scene names."""
    if isinstance(scene, Diagram):
        return encode(draw_sheet(scene), scene)
    scene = grounded(scene, picture)
    return encode(draw_map(scene, picture), scene)


@at_easel
def jpeg(scene: Scene, picture: bytes) -> bytes:
    """For a map on a photograph, whose colours this keeps better than a palette does, in a third of the time."""
    draw_map(grounded(scene, picture), picture).save(output := BytesIO(), "JPEG", quality=85, subsampling="4:4:4")
    return output.getvalue()


def grounded(scene: Scene, picture: bytes | None) -> Scene:
    """A picture hides all of the terrain but its hexes. Without one, the terrain shows."""
    if scene.backdrop and picture:
        return structs.replace(scene, terrain=Terrain(grid=scene.terrain.grid if scene.terrain else None))
    return structs.replace(scene, backdrop="")


def draw_map(scene: Scene, picture: bytes | None) -> Image.Image:
    frame = Frame.of(scene)
    layout = lay_out(scene, frame)
    chart = draw_ground(scene, frame, picture)
    if scene.backdrop:
        _draw_lines(Casing(chart, land=True), scene, frame, layout)
    _draw_lines(Pen(chart, land=scene.terrain is not None), scene, frame, layout)
    _draw_counters(chart, scene, frame, layout)
    draw_margins(chart, scene, frame)
    return chart


def _draw_lines(pen: Pen, scene: Scene, frame: Frame, layout: Layout) -> None:
    inks = LAND_INKS if scene.terrain else INKS
    for shade in scene.shades:
        for side in _border(shade):
            pen.line(frame.pixels(side), inks[shade.ink], 3, 0.8)
    draw_strokes(pen, ((frame.pixels(line.points), inks[line.ink], line.stroke) for line in scene.lines))
    for placed in layout.counters:
        colour = inks[placed.counter.ink]
        if placed.at != placed.true and not placed.stacked:
            pen.line((placed.true, placed.at), colour, 2.5)
            pen.dot(placed.true, colour, 6)
        if placed.tag:
            pen.line((placed.at, placed.tag), inks[Ink.PLAIN], 4)
    for caption in layout.captions:
        if caption.tied_to:
            pen.line((caption.at, caption.tied_to), inks[Ink.FAINT], 3)
    pen.finish()


def _border(shade: Shade) -> Iterator[tuple[Point, ...]]:
    """The sides that no two of its areas share."""
    sides: Counter[tuple[Point, ...]] = Counter()
    for outline in shade.outlines:
        corners = [(round(x, 3), round(y, 3)) for x, y in outline]
        sides.update((min(side), max(side)) for side in zip(corners, [*corners[1:], corners[0]], strict=True))
    return (side for side, count in sides.items() if count == 1)


def _draw_counters(chart: Image.Image, scene: Scene, frame: Frame, layout: Layout) -> None:
    for placed in layout.counters:
        if placed.counter.hurt:
            _stamp(chart, burst(round(placed.radius * 2 + min(44, frame.counter * 0.8))), placed.at)
    for placed in layout.counters:
        size = round(frame.counter * STACKED) if placed.stacked else frame.counter
        _stamp(chart, counter_sprite(placed.counter, size, land=scene.terrain is not None), placed.at)
    for placed in layout.counters:
        if placed.tag:
            _stamp(chart, tag_sprite(placed.counter), placed.tag)
    for caption in layout.captions:
        _stamp(chart, caption.sprite, caption.at)


def _stamp(chart: Image.Image, sprite: Image.Image, centre: Pixel) -> None:
    chart.paste(sprite, around(centre, sprite.size), sprite)
