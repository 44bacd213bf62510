"""Draws a record sheet."""

import math

from PIL import Image, ImageDraw

from engine.core.scene.diagram import Diagram, Pips
from engine.core.scene.maps import Ink
from render.canvas.cache import SPRITES
from render.canvas.lettering import stencil, write
from render.canvas.palette import CLEAR, INKS, PANEL, SPACE, mix
from render.canvas.pen import Pen
from render.map.frame import WIDTH

LARGEST_PIP = 34
FINE = 3


def draw_sheet(diagram: Diagram) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, diagram.height), PANEL)
    draw, pen = ImageDraw.Draw(picture), Pen(picture)
    for panel in diagram.panels:
        draw.polygon(panel.outline, mix(SPACE, INKS[panel.ink], panel.tint))
        pen.line([*panel.outline, *panel.outline[:2]], mix(SPACE, INKS[panel.ink], 0.72), 3)
    pen.finish()
    for pips in diagram.pips:
        _draw_pips(picture, pips)
    for label in diagram.labels:
        words, (x, y) = stencil(label.text, label.size, label.bold), label.at
        right = write(picture, words, x, y, INKS[label.ink], label.align)
        if label.struck:
            draw.line((right - words.width, y, right, y), INKS[Ink.DANGER], 3)
    return picture


def _draw_pips(picture: Image.Image, pips: Pips) -> None:
    left, top, right, bottom = pips.within
    width, height = right - left, bottom - top
    fits = (size for size in range(LARGEST_PIP, 4, -1) if (width // size) * (height // size) >= pips.total)
    size = next(fits, 4)
    columns = max(1, min(pips.total, int(width // size)))
    x, y = left + (width - columns * size) / 2, top + (height - math.ceil(pips.total / columns) * size) / 2
    for index in range(pips.total):
        sprite = _pip(size, pips.ink, index < pips.crossed)
        picture.paste(sprite, (round(x) + index % columns * size, round(y) + index // columns * size), sprite)


@SPRITES.keep
def _pip(size: int, ink: Ink, crossed: bool) -> Image.Image:
    """A crossed box is hollow as well as red."""
    image = Image.new(CLEAR, (size * FINE, size * FINE))
    draw, middle, radius = ImageDraw.Draw(image), size * FINE / 2, size * FINE * 0.4
    if crossed:
        for lean in (-0.75, 0.75):
            ends = (middle - radius * 0.75, middle - radius * lean, middle + radius * 0.75, middle + radius * lean)
            draw.line(ends, INKS[Ink.DANGER], max(FINE, size * FINE // 7))
    else:
        draw.circle((middle, middle), radius, INKS[ink])
    return image.reduce(FINE)
