"""An open table: patches of cover, contours, roads, streams and walls."""

from PIL import Image, ImageDraw

from engine.core.scene.terrain import Cover, Patch, Terrain, Track
from engine.geometry.shapes import Shape
from engine.geometry.table import Box, Point
from render.canvas.palette import PANEL, Colour, mix
from render.canvas.pen import Pen
from render.map.frame import Frame, Rect
from render.terrain.covers import CONTOUR, STYLES, VARIANTS, motif, raised

MOTIF = 36
ROUNDED_FROM = 10
"""An outline with this many corners is taken for a curve, and drawn as one."""

# Each track's casing and core: colour and width.
TRACKS: dict[Track, tuple[tuple[Colour, float], ...]] = {
    Track.STREAM: (((110, 164, 204), 13), ((168, 208, 228), 6)),
    Track.ROAD: (((122, 104, 84), 14), ((250, 240, 208), 8)),
    Track.WALL: (((70, 56, 46), 15), ((226, 210, 184), 7)),
}


def draw_landscape(terrain: Terrain, frame: Frame) -> Image.Image:
    picture = Image.new("RGB", frame.size, STYLES[terrain.base].fill)
    _scatter(picture, terrain.base, (0, 0, *frame.size), None)
    pen = Pen(picture)
    for patch, level in _levels(terrain):
        if rect := frame.clipped(Box.around(patch.outline)):
            outline = frame.pixels(_rounded(patch.outline))
            fill = raised(STYLES[patch.cover].fill, level)
            mask = Image.new("1", (rect[2] - rect[0], rect[3] - rect[1]))
            ImageDraw.Draw(mask).polygon([(x - rect[0], y - rect[1]) for x, y in outline], 1)
            picture.paste(fill, rect, mask)
            _scatter(picture, patch.cover, rect, mask)
            pen.line([*outline, outline[0]], CONTOUR if patch.cover is Cover.HILL else mix(fill, PANEL, 0.35), 2.5)
    draw_ways(pen, terrain, frame)
    pen.finish()
    return picture


def draw_ways(pen: Pen, terrain: Terrain, frame: Frame) -> None:
    """All casings of a kind go down before its cores, so that junctions are open."""
    for track, layers in TRACKS.items():
        for colour, width in layers:
            for path in (frame.pixels(way.points) for way in terrain.ways if way.track is track):
                pen.band(path, colour, width)


def _levels(terrain: Terrain) -> list[tuple[Patch, int]]:
    """Each patch, and for a hill how many others it stands on."""
    hills: list[Shape] = []
    levels = []
    for patch in terrain.patches:
        is_hill = patch.cover is Cover.HILL
        levels.append((patch, sum(hill.holds(patch.outline[0]) for hill in hills) if is_hill else 0))
        if is_hill:
            hills.append(Shape(patch.outline))
    return levels


def _rounded(outline: tuple[Point, ...]) -> tuple[Point, ...]:
    """Chaikin's corner cutting, which keeps the middle of every side in place."""
    if len(outline) < ROUNDED_FROM:
        return outline
    sides = zip(outline, (*outline[1:], outline[0]), strict=True)
    return tuple((x0 + (x1 - x0) * at, y0 + (y1 - y0) * at) for (x0, y0), (x1, y1) in sides for at in (0.25, 0.75))


def _scatter(picture: Image.Image, cover: Cover, rect: Rect, mask: Image.Image | None) -> None:
    """Motifs stand in staggered rows, as on a survey map. Rows that repeat also compress well."""
    style, inset = STYLES[cover], MOTIF // 4
    if style.paint is None:
        return
    width, height = rect[2] - rect[0], rect[3] - rect[1]
    for row, y in enumerate(range(MOTIF // 2, height - inset, round(style.spacing * 0.87))):
        for column, x in enumerate(range(MOTIF // 3 + row % 2 * style.spacing // 2, width - inset, style.spacing)):
            corners = ((x - inset, y - inset), (x + inset, y + inset), (x - inset, y + inset), (x + inset, y - inset))
            if mask is None or all(map(mask.getpixel, corners)):
                mark = motif(cover, MOTIF, (row * 2 + column * column) % VARIANTS)
                picture.paste(mark, (rect[0] + x - MOTIF // 2, rect[1] + y - MOTIF // 2), mark)
