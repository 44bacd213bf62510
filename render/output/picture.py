"""Puts the layers of a map together."""

from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby, pairwise

from msgspec import structs
from PIL import Image

from engine.core.scene.diagram import Diagram
from engine.core.scene.maps import Ink, Scene, Shade
from engine.core.scene.terrain import Terrain
from engine.geometry.table import Point
from render.canvas.palette import INKS, LAND_INKS
from render.canvas.pen import Casing, Pen
from render.map.frame import Frame, Pixel
from render.map.layout import STACKED, Layout, lay_out
from render.map.margins import draw_margins
from render.map.placement import around
from render.map.sprites import burst, counter_sprite
from render.map.strokes import draw_strokes
from render.map.tags import tag_sprite
from render.output.encoding import encode
from render.output.sheet import draw_sheet
from render.terrain.ground import draw_ground


def png(scene: Scene | Diagram, picture: bytes | None = None) -> bytes:
    """The same scene always gives the same bytes. `picture` is the data of the `Backdrop` that the scene names."""
    if isinstance(scene, Diagram):
        return encode(draw_sheet(scene), scene)
    scene = grounded(scene, picture)
    return encode(draw_map(scene, picture), scene)


def jpeg(scene: Scene, picture: bytes) -> bytes:
    """For a map on a photograph, whose colours this keeps better than a palette does, in a third of the time."""
    draw_map(grounded(scene, picture), picture).save(output := BytesIO(), "JPEG", quality=85, subsampling="4:4:4")
    return output.getvalue()


def grounded(scene: Scene, picture: bytes | None) -> Scene:
    """A picture hides all of the terrain but its hexes. Without one, the terrain shows."""
    if scene.backdrop and picture:
        return structs.replace(scene, terrain=Terrain(grid=scene.terrain.grid if scene.terrain else None))
    return structs.replace(scene, backdrop="")


def draw_map(scene: Scene, backdrop: bytes | None) -> Image.Image:
    frame = Frame.of(scene)
    layout = lay_out(scene, frame)
    picture = draw_ground(scene, frame, backdrop)
    if scene.backdrop:
        _draw_lines(Casing(picture, land=True), scene, frame, layout)
    _draw_lines(Pen(picture, land=scene.terrain is not None), scene, frame, layout)
    _draw_counters(picture, scene, frame, layout)
    draw_margins(picture, scene, frame)
    return picture


def _draw_lines(pen: Pen, scene: Scene, frame: Frame, layout: Layout) -> None:
    inks = LAND_INKS if scene.terrain else INKS
    for shade in scene.shades:
        for run in _border(shade):
            pen.line(frame.pixels(run), inks[shade.ink], 3, 0.8)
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
    """Each run of sides that no two of its areas share."""
    rings = [[(round(x, 3), round(y, 3)) for x, y in (*outline, outline[0])] for outline in shade.outlines]
    uses = Counter(frozenset(side) for ring in rings for side in pairwise(ring))
    for ring in rings:
        for unshared, run in groupby(pairwise(ring), lambda side: uses[frozenset(side)] == 1):
            if unshared:
                starts, ends = zip(*run, strict=True)
                yield starts[0], *ends


def _draw_counters(picture: Image.Image, scene: Scene, frame: Frame, layout: Layout) -> None:
    for placed in layout.counters:
        if placed.counter.hurt:
            _stamp(picture, burst(round(placed.radius * 2 + min(44, frame.counter * 0.8))), placed.at)
    for placed in layout.counters:
        size = round(frame.counter * STACKED) if placed.stacked else frame.counter
        _stamp(picture, counter_sprite(placed.counter, size, land=scene.terrain is not None), placed.at)
    for placed in layout.counters:
        if placed.tag:
            _stamp(picture, tag_sprite(placed.counter), placed.tag)
    for caption in layout.captions:
        _stamp(picture, caption.sprite, caption.at)


def _stamp(picture: Image.Image, sprite: Image.Image, centre: Pixel) -> None:
    picture.paste(sprite, around(centre, sprite.size), sprite)
