"""Draws a record sheet."""

import math

from PIL import Image, ImageDraw

from engine.core.scene.diagram import Diagram, Panel, Pips
from engine.core.scene.maps import Ink
from engine.geometry.table import Box
from render.canvas.cache import SPRITES
from render.canvas.canvas import Canvas, Sprite
from render.canvas.lettering import inked, words
from render.canvas.palette import CLEAR, INKS, SPACE, mix
from render.canvas.themes import Theme
from render.map.frame import WIDTH

LARGEST_PIP = 34
FINE = 3


def draw_sheet(diagram: Diagram) -> Image.Image:
    canvas = Canvas.blank((WIDTH, diagram.height), Theme.of(diagram))
    for panel in diagram.panels:
        canvas.draw.polygon(panel.outline, canvas.index(mix(SPACE, INKS[panel.ink], 0.14)))
    for panel in diagram.panels:
        _draw_outline(canvas, panel)
    for pips in diagram.pips:
        _draw_pips(canvas, pips)
    for label in diagram.labels:
        sprite, (x, y) = words(label.text, INKS[label.ink], canvas.theme, label.size, label.bold), label.at
        canvas.stamp(sprite, label.at, label.align)
        if label.struck:
            left = round(x - sprite.size[0] * label.align)
            canvas.fill(INKS[Ink.DANGER], (left, round(y) - 1, left + sprite.size[0], round(y) + 2))
    return canvas.finished()


def _draw_outline(canvas: Canvas, panel: Panel) -> None:
    """Drawn large and shrunk, as a sheet has fine curves."""
    box = Box.around(panel.outline, 3)
    left, top = math.floor(box.left), math.floor(box.bottom)
    mask = Image.new("L", (math.ceil(box.width + 1) * FINE, math.ceil(box.height + 1) * FINE))
    points = [((x - left) * FINE, (y - top) * FINE) for x, y in (*panel.outline, *panel.outline[:2])]
    ImageDraw.Draw(mask).line(points, 255, 3 * FINE)
    sprite = inked(mask.reduce(FINE), mix(SPACE, INKS[panel.ink], 0.72), SPACE, canvas.theme)
    canvas.image.paste(sprite.image, (left, top), sprite.mask)


def _draw_pips(canvas: Canvas, pips: Pips) -> None:
    left, top, right, bottom = pips.within
    width, height = right - left, bottom - top
    fits = (size for size in range(LARGEST_PIP, 4, -1) if (width // size) * (height // size) >= pips.total)
    size = next(fits, 4)
    columns = max(1, min(pips.total, int(width // size)))
    x, y = left + (width - columns * size) / 2, top + (height - math.ceil(pips.total / columns) * size) / 2
    for index in range(pips.total):
        sprite = _pip(size, pips.ink, index < pips.crossed, canvas.theme)
        corner = round(x) + index % columns * size, round(y) + index // columns * size
        canvas.image.paste(sprite.image, corner, sprite.mask)


@SPRITES.keep
def _pip(size: int, ink: Ink, crossed: bool, theme: Theme) -> Sprite:
    """A crossed box is hollow as well as red."""
    image = Image.new(CLEAR, (size * FINE, size * FINE))
    draw, middle, radius = ImageDraw.Draw(image), size * FINE / 2, size * FINE * 0.4
    if crossed:
        for lean in (-0.75, 0.75):
            ends = (middle - radius * 0.75, middle - radius * lean, middle + radius * 0.75, middle + radius * lean)
            draw.line(ends, INKS[Ink.DANGER], max(FINE, size * FINE // 7))
    else:
        draw.circle((middle, middle), radius, INKS[ink])
    return Sprite.of(image.reduce(FINE), theme)
