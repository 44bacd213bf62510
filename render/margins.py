"""Around the map: the title, the rulers, the key, the range scale and the compass."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from engine.core.scene import Ink, Ruler, Scene, Stroke
from render.frame import FOOTER, HEADER, LEFT_RULER, WIDTH, Frame
from render.ground import grid_lines
from render.lettering import stencil, write
from render.palette import GRID, INKS, PANEL
from render.sprites import swatch
from render.strokes import Pen

PLAIN, FAINT = INKS[Ink.PLAIN], INKS[Ink.FAINT]
BOTTOM_RULER = 46
LEGEND = FOOTER - BOTTOM_RULER
MARGIN = 32
DIAL = 150
SCALE_ROW = 38
KEY_ROW = 104


def framed(chart: Image.Image, scene: Scene, frame: Frame) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, HEADER + frame.height + FOOTER), PANEL)
    picture.paste(chart, (LEFT_RULER, HEADER))
    caption = stencil(scene.caption, 42)
    write(picture, caption, WIDTH - MARGIN, HEADER / 2, PLAIN, 1)
    title = stencil(scene.title, 50, True)
    write(picture, title.crop((0, 0, WIDTH - caption.width - 3 * MARGIN, title.height)), MARGIN, HEADER / 2, PLAIN)
    _rulers(picture, scene, frame)
    top = picture.height - LEGEND
    picture.paste(_legend(scene.sides, scene.key, scene.ruler.dial), (0, top))
    _range_scale(picture, scene.ruler, frame.scale, top + SCALE_ROW)
    return picture


def _rulers(picture: Image.Image, scene: Scene, frame: Frame) -> None:
    table, step = scene.table, scene.ruler.step
    for x in grid_lines(table.left, table.right, step, frame.scale):
        if 20 <= (at := frame.pixel((x, 0))[0]) <= frame.width - 20:
            write(picture, stencil(f"{x:g}"), LEFT_RULER + at, HEADER + frame.height + BOTTOM_RULER / 2, FAINT, 0.5)
    for y in grid_lines(table.bottom, table.top, step, frame.scale):
        if 10 <= (at := frame.pixel((0, y))[1]) <= frame.height - 10:
            write(picture, stencil(f"{y:g}"), LEFT_RULER - 2, HEADER + at, FAINT, 1)


def _range_scale(picture: Image.Image, ruler: Ruler, scale: float, y: int) -> None:
    draw, band, room = ImageDraw.Draw(picture), ruler.step, WIDTH - 2 * DIAL - 3 * MARGIN
    while band * scale < 150:
        band *= 2
    left = MARGIN
    for index in range(1, min(3, int(room // (band * scale))) + 1):
        right, label = MARGIN + round(index * band * scale), stencil(f"{index * band:g}{ruler.unit}", bold=True)
        draw.rectangle((left, y - 19, right, y + 19), GRID if index % 2 else PANEL, FAINT, 2)
        write(picture, label, right - 10, y, PLAIN, 1)
        left = right


@lru_cache(maxsize=32)
def _legend(
    sides: tuple[tuple[Ink, str], ...], key: tuple[tuple[Stroke, str], ...], dial: tuple[str, ...]
) -> Image.Image:
    strip = Image.new("RGB", (WIDTH, LEGEND), PANEL)
    pen, x = Pen(strip), MARGIN
    for ink, name in sides:
        mark = swatch(ink, 36)
        strip.paste(mark, (x, KEY_ROW - 18), mark)
        x = write(strip, stencil(name[:14], bold=True), x + 44, KEY_ROW, INKS[ink]) + 30
    for stroke, meaning in key:
        pen.strokes([(((x, KEY_ROW), (x + 62, KEY_ROW)), PLAIN, stroke)])
        x = write(strip, stencil(meaning), x + 72, KEY_ROW, FAINT) + 28
    if dial:
        _compass(strip, pen, dial)
    pen.finish()
    return strip


def _compass(strip: Image.Image, pen: Pen, dial: tuple[str, ...]) -> None:
    x, y = WIDTH - MARGIN - DIAL / 2, LEGEND / 2
    for index, name in enumerate(dial):
        across, up = math.sin(math.tau * index / len(dial)), math.cos(math.tau * index / len(dial))
        named = index * 4 % len(dial) == 0
        inner = 8 if named else 22
        pen.line(((x + across * inner, y - up * inner), (x + across * 32, y - up * 32)), FAINT, 3 if named else 2)
        if named:
            write(strip, stencil(name), x + across * 52, y - up * 52, PLAIN, 0.5)
