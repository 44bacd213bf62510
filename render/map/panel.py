"""Draws one view of the table: the map itself, or a close-up."""

import math

from engine.core.scene.maps import Ink, Scene, Stroke
from engine.geometry.table import Box, bearing
from render.canvas.canvas import Canvas, Pixel
from render.canvas.palette import PANEL, REACHES, WHITE
from render.canvas.pen import Casing, Pen
from render.canvas.themes import Theme
from render.map.easel import polar
from render.map.frame import Frame
from render.map.layout import Layout, Placed
from render.map.sprites import MARK, badge_sprite, burst, counter_sprite, dart, pointer, pointer_sprite
from render.map.strokes import SHORT_SHOT, draw_strokes
from render.map.tags import draw_tag
from render.terrain.ground import draw_ground
from render.terrain.numbers import draw_large_numbers, draw_small_numbers
from render.terrain.washes import border, draw_washes

PILE = ((10, 10), (5, 5))
"""Where the counters under a merged one show."""


def draw_board(scene: Scene, frame: Frame, backdrop: bytes | None) -> Canvas:
    """All that lies under the pieces."""
    canvas = draw_ground(scene, frame, Theme.of(scene), backdrop)
    draw_small_numbers(canvas, scene, frame)
    draw_washes(canvas, scene, frame)
    return canvas


def draw_pieces(canvas: Canvas, scene: Scene, frame: Frame, layout: Layout) -> None:
    theme = canvas.theme
    for pen in (Casing, Pen) if canvas.photo else (Pen,):
        _draw_lines(pen(canvas), theme, scene, frame, layout)
    draw_large_numbers(canvas, scene, frame, layout.covered)
    for placed in layout.counters:
        if placed.counter.hurt:
            canvas.stamp(
                burst(
                    round(placed.radius * 2 + min(40, placed.size * 0.66) * (1.3 if placed.counter.frame else 1)), theme
                ),
                placed.at,
            )
    for placed in layout.counters:
        _draw_counter(canvas, placed)
    _draw_blows(canvas, frame, layout)
    for placed in layout.counters:
        if placed.tag:
            draw_tag(canvas, placed.counter, placed.tag)
    for caption in layout.captions:
        if caption.heading is not None:
            heading = round(caption.heading)
            canvas.stamp(
                pointer(MARK // 2, heading, PANEL, WHITE, theme), _moved(caption.at, polar(MARK * 0.45, heading))
            )
        canvas.stamp(caption.sprite, caption.at)


def _draw_lines(pen: Pen, theme: Theme, scene: Scene, frame: Frame, layout: Layout) -> None:
    inks, view = theme.inks, frame.view(20)
    for shade in scene.shades:
        for run in border(shade):
            pen.line(frame.pixels(run), inks[shade.ink], *((5, 1) if shade.ink in REACHES else (3, 0.85)))
    shown = (line for line in layout.lines if _meet(Box.around(line.points), view))
    draw_strokes(pen, ((frame.pixels(line.points), inks[line.ink], line.stroke) for line in shown))
    for placed in layout.counters:
        colour = inks[placed.counter.ink]
        if not placed.stacked and math.dist(placed.at, placed.true) > placed.radius:
            pen.line((placed.true, placed.at), colour, 2.5)
            pen.dot(placed.true, colour, 6)
        if placed.tag and math.dist(placed.at, placed.tag) > placed.radius + 20:
            pen.line((placed.at, placed.tag), inks[Ink.PLAIN], 4)
    for caption in layout.captions:
        if caption.tied_to:
            pen.line((caption.at, caption.tied_to), inks[Ink.PLAIN], 2.5)
            pen.dot(caption.tied_to, inks[Ink.PLAIN], 5)


def _draw_counter(canvas: Canvas, placed: Placed) -> None:
    counter, theme = placed.counter, canvas.theme
    sprite = counter_sprite(counter, placed.size, theme)
    for under in PILE if placed.members else ():
        canvas.stamp(sprite, _moved(placed.at, under))
    if facing := pointer_sprite(counter, placed.size, theme):
        canvas.stamp(facing[0], _moved(placed.at, facing[1]))
    canvas.stamp(sprite, placed.at)
    if counter.badge and placed.tag:
        # On the shoulder that neither its pointer nor its label is near.
        across = 1 if (counter.heading or 0) % 360 > 180 else -1
        shift = across * placed.radius * 0.85, placed.radius * (0.7 if placed.tag[1] < placed.at[1] else -0.7)
        canvas.stamp(badge_sprite(counter.badge, max(28, round(placed.size * 0.46)), theme), _moved(placed.at, shift))


def _draw_blows(canvas: Canvas, frame: Frame, layout: Layout) -> None:
    """A hit on a neighbour is hidden by the two counters, so an arrowhead goes on top, between them."""
    for line in layout.lines:
        if line.stroke is Stroke.HIT and len(line.points) == 2:
            (x0, y0), (x1, y1) = frame.pixels(line.points)
            if frame.counter * 0.8 < math.hypot(x1 - x0, y1 - y0) <= SHORT_SHOT:
                heading = round(bearing(*line.points) / 15) * 15
                # A little to its left, to leave room for the answer.
                at = _moved(((x0 + x1) / 2, (y0 + y1) / 2), polar(14, heading - 120))
                canvas.stamp(dart(heading, line.ink, canvas.theme), at)


def _moved(at: Pixel, by: Pixel) -> Pixel:
    return at[0] + by[0], at[1] + by[1]


def _meet(one: Box, other: Box) -> bool:
    return one.left <= other.right and other.left <= one.right and one.bottom <= other.top and other.bottom <= one.top
