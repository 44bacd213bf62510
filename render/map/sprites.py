"""Counters. Each is drawn large, shrunk for smooth edges, and kept."""

import math

from PIL import Image, ImageDraw

from engine.core.scene.maps import Counter, Glyph, Ink, Look, Tone
from render.canvas.cache import SPRITES
from render.canvas.palette import ASH, CLEAR, GOLD, INKS, LAND_INKS, PANEL, PAPER, SPACE, WHITE, Colour, mix
from render.map.emblems import OUTLINES, reach
from render.map.frame import Pixel

FINE = 3
MARKINGS = {Tone.RED: (206, 32, 48), Tone.BLUE: (24, 60, 150)}
HEADING_STEP = 5
"""Degrees. Finer headings would not show, and would fill the cache."""


def counter_sprite(counter: Counter, size: int, *, land: bool) -> Image.Image:
    heading = None if counter.heading is None else round(counter.heading / HEADING_STEP) * HEADING_STEP % 360
    return _counter(counter.glyph, heading, counter.ink, counter.look, size, land)


@SPRITES.keep
def burst(diameter: int) -> Image.Image:
    """The flash behind a unit that was just hit."""
    image, draw = _canvas(diameter)
    middle = image.width / 2
    for colour, share in ((INKS[Ink.DANGER], 1.0), (GOLD, 0.8)):
        radii = [middle * share * (0.62 if spike % 2 else 1.0 - spike % 3 * 0.07) for spike in range(28)]
        draw.polygon([_polar(middle, radius, spike * 360 / 28) for spike, radius in enumerate(radii)], colour)
    return image.reduce(FINE)


@SPRITES.keep
def swatch(ink: Ink, diameter: int) -> Image.Image:
    image, draw = _canvas(diameter)
    _base(draw, ink, image.width / 2, (image.width / 2 - FINE) * (0.86 if ink in OUTLINES else 1), INKS[ink], INKS[ink])
    return image.reduce(FINE)


@SPRITES.keep
def _counter(glyph: Glyph, heading: int | None, ink: Ink, look: Look, size: int, land: bool) -> Image.Image:
    half = size * glyph.size / 2 * FINE
    image, draw = _canvas(round(size * glyph.size * (1.52 if land or glyph.upright else 1.16)))
    middle, colour = image.width / 2, ASH if look is Look.WRECK else INKS[ink]
    turn = 0 if glyph.upright else heading or 0
    if land and look is not Look.BARE:
        _printed_counter(draw, glyph, ink, look, middle, half, heading, turn)
    else:
        if look in (Look.SOLID, Look.WRECK):
            if glyph.upright and heading is not None:
                _pointer(draw, ink, middle, half * 0.9, heading, colour, colour)
            _base(draw, ink, middle, half * 0.9, mix(SPACE, colour, 0.14), mix(SPACE, colour, 0.72))
        _lit_figure(draw, _parts(glyph, middle, half, turn), colour, hollow=look is Look.GHOST)
    if look is Look.WRECK:
        for angle in (45, 135):
            cross = [_polar(middle, half * 0.7, angle), _polar(middle, half * 0.7, angle + 180)]
            draw.line(cross, INKS[Ink.DANGER], 7 * FINE)
    return image.reduce(FINE)


def _lit_figure(
    draw: ImageDraw.ImageDraw, parts: list[tuple[Tone, list[Pixel]]], colour: Colour, *, hollow: bool
) -> None:
    """Bright, with a dark edge."""
    tones = MARKINGS | {Tone.BODY: colour, Tone.SHADE: mix(colour, SPACE, 0.42), Tone.LIGHT: mix(colour, WHITE, 0.8)}
    for _, outline in parts:
        draw.line([*outline, *outline[:2]], colour if hollow else PANEL, 4 * FINE)
    for tone, outline in parts:
        draw.polygon(outline, mix(SPACE, colour, 0.14) if hollow else tones[tone])


def _printed_counter(
    draw: ImageDraw.ImageDraw,
    glyph: Glyph,
    ink: Ink,
    look: Look,
    middle: float,
    half: float,
    heading: int | None,
    turn: int,
) -> None:
    """On land a counter is a dark figure on a chip of its side's colour."""
    if look is Look.GHOST:
        chip, rim = mix(PAPER, INKS[ink], 0.16), mix(LAND_INKS[ink], PAPER, 0.2)
        body = mix(rim, PAPER, 0.25)
    else:
        chip = mix(ASH, WHITE, 0.35) if look is Look.WRECK else INKS[ink]
        rim = body = mix(chip, PANEL, 0.88)
    if heading is not None and look is not Look.WRECK:
        _pointer(draw, ink, middle, half, heading, chip if look is Look.GHOST else WHITE, rim)
    _base(draw, ink, middle, half, chip, rim)
    tones = MARKINGS | {Tone.BODY: body, Tone.SHADE: mix(chip, body, 0.55), Tone.LIGHT: mix(chip, WHITE, 0.85)}
    for tone, outline in _parts(glyph, middle, half * 0.8, turn):
        draw.polygon(outline, tones[tone])


def _parts(glyph: Glyph, middle: float, half: float, turn: int) -> list[tuple[Tone, list[Pixel]]]:
    cos, sin = math.cos(math.radians(turn)) * half, math.sin(math.radians(turn)) * half
    return [
        (tone, [(middle + x * cos + y * sin, middle + x * sin - y * cos) for x, y in outline])
        for tone, outline in glyph.parts
    ]


def _pointer(
    draw: ImageDraw.ImageDraw, ink: Ink, middle: float, half: float, heading: int, fill: Colour, rim: Colour
) -> None:
    edge = min(reach(ink, heading), 1.25)
    for colour, length, spread in ((rim, edge + 0.5, 44), (fill, edge + 0.34, 34)):
        flanks = (_polar(middle, half * 0.85, heading + side * spread) for side in (-1, 1))
        draw.polygon([_polar(middle, half * length, heading), *flanks], colour)


def _base(draw: ImageDraw.ImageDraw, ink: Ink, middle: float, radius: float, fill: Colour, rim: Colour) -> None:
    if outline := OUTLINES.get(ink):
        for colour, size in ((rim, radius), (fill, radius - 3 * FINE)):
            draw.polygon([(middle + x * size, middle + y * size) for x, y in outline], colour)
    elif ink is Ink.SECOND_SIDE:
        low, high = middle - radius * 0.88, middle + radius * 0.88
        draw.rounded_rectangle((low, low, high, high), 3 * FINE, fill, rim, round(2.5 * FINE))
    else:
        draw.circle((middle, middle), radius, fill, rim, round(2.5 * FINE))


def _canvas(side: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new(CLEAR, (side * FINE, side * FINE))
    return image, ImageDraw.Draw(image)


def _polar(middle: float, radius: float, degrees: float) -> Pixel:
    return middle + radius * math.sin(math.radians(degrees)), middle - radius * math.cos(math.radians(degrees))
