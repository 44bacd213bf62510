"""Hill shading, lit from the north-west."""

from PIL import Image, ImageDraw, ImageFilter, ImagePath

from engine.geometry.table import Box
from render.map.frame import Frame
from render.terrain.covers import FLAT, LIT, SHADED
from render.terrain.survey import Survey

SIDE = 280
"""The pixels along the table's longer side. Shading is soft, so it can be worked out small."""
EVEN = 128
PER_SHADE = 36
SHADING = bytes(min(SHADED, max(LIT, FLAT - round((light - EVEN) / PER_SHADE))) for light in range(256))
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
    if not (hills := [layer for layer in survey.layers if layer.level is not None]):
        return Image.new("L", size, EVEN)
    ranks = {level: rank for rank, level in enumerate(sorted({layer.level or 0 for layer in hills}), 1)}
    height, rise = Image.new("L", size), max(1, 255 // len(ranks))
    draw = ImageDraw.Draw(height)
    for layer in hills:
        for ring in layer.rings:
            path = ImagePath.Path(ring.numbers)
            path.transform((scale, 0, -table.left * scale, 0, -scale, table.top * scale))
            draw.polygon(path, (ranks[layer.level or 0] - ring.is_hole) * rise)
    soft = max(1.0, 0.28 * scale) if hexed else SIDE / 75
    slopes = ImageFilter.Kernel((3, 3), (0, 1, 1, -1, 0, 1, -1, -1, 0), rise / soft / 66, EVEN)
    # A kernel leaves the outermost pixels as they were.
    lit = height.filter(ImageFilter.GaussianBlur(soft)).filter(slopes)
    return lit.crop((1, 1, size[0] - 1, size[1] - 1)).resize(size, Image.Resampling.NEAREST)
