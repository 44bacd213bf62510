"""Hill shading, lit from the north-west, and the paler water along a coast."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImagePath

from engine.core.scene.terrain import Cover
from engine.geometry.table import Box
from render.map.frame import Frame, PixelPath
from render.terrain.covers import FLAT, LIT, SHADED
from render.terrain.lines import Line
from render.terrain.survey import Survey

SIDE = 280
"""The pixels along the table's longer side. Shading is soft, so it can be worked out small."""
EVEN = 128
SURF = 110
"""The light along a coast."""
PER_SHADE = 32
SHADING = bytes(min(SHADED, max(LIT, FLAT - int((light - EVEN) / PER_SHADE))) for light in range(256))
"""The level of shading for each level of light."""


def shading_in(light: Image.Image, table: Box, frame: Frame) -> Image.Image:
    """The level of shading for each pixel of a frame. It is worked out at half the size."""
    view, across, down = frame.view(), light.width / table.width, light.height / table.height
    left, right = (min(light.width, (x - table.left) * across) for x in (view.left, view.right))
    top, bottom = (min(light.height, (table.top - y) * down) for y in (view.top, view.bottom))
    near = light.crop((int(left), int(top), min(light.width, int(right) + 1), min(light.height, int(bottom) + 1)))
    if not near.width * near.height or near.point(SHADING).getextrema() == (FLAT, FLAT):
        return Image.new("L", frame.size, FLAT)
    width, height = (frame.width + 1) // 2, (frame.height + 1) // 2
    half = light.resize((width, height), Image.Resampling.BILINEAR, (left, top, right, bottom))
    return half.point(SHADING).resize((2 * width, 2 * height), Image.Resampling.NEAREST)


def light_on(survey: Survey, table: Box, *, hexed: bool) -> Image.Image:
    scale = SIDE / max(table.width, table.height)
    size = max(3, round(table.width * scale)), max(3, round(table.height * scale))
    soft = max(1.0, 0.28 * scale) if hexed else SIDE / 75

    def path(ring: Line) -> PixelPath:
        points = ImagePath.Path(ring.numbers)
        points.transform((scale, 0, -table.left * scale, 0, -scale, table.top * scale))
        return points

    light = Image.new("L", size, EVEN)
    if hills := [layer for layer in survey.layers if layer.level is not None]:
        ranks = {level: rank for rank, level in enumerate(sorted({layer.level or 0 for layer in hills}), 1)}
        draw, rise = ImageDraw.Draw(height := Image.new("L", size)), max(1, 255 // len(ranks))
        for layer in hills:
            for ring in layer.rings:
                draw.polygon(path(ring), (ranks[layer.level or 0] - ring.is_hole) * rise)
        slopes = ImageFilter.Kernel((3, 3), (0, 1, 1, -1, 0, 1, -1, -1, 0), rise / soft / 66, EVEN)
        lit = height.filter(ImageFilter.GaussianBlur(soft)).filter(slopes)
        # A kernel leaves the outermost pixels as they were.
        light = lit.crop((1, 1, size[0] - 1, size[1] - 1)).resize(size, Image.Resampling.NEAREST)
    if coasts := [ring for layer in survey.layers if layer.cover is Cover.SEA for ring in layer.rings]:
        draw = ImageDraw.Draw(surf := Image.new("L", size))
        for ring in coasts:
            draw.line(path(ring), SURF, round(2.5 * soft))
        light = ImageChops.add(light, surf.filter(ImageFilter.GaussianBlur(soft * 1.2)))
    return light
