"""Counters and their tags. Each is drawn large, shrunk for smooth edges, and kept."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from engine.core.scene import Counter, Glyph, Ink, Look, Tone
from render.frame import Pixel
from render.lettering import TEXT, stencil, write
from render.palette import ASH, GOLD, INKS, PANEL, SPACE, WHITE, Colour, mix

COUNTER = 62
"""The length in pixels of a glyph of size 1."""
FINE = 3
TAG_HEIGHT = 36
BAR = 11


def counter_sprite(counter: Counter) -> Image.Image:
    return _counter(counter.glyph, round(counter.heading or 0) % 360, counter.ink, counter.look)


def tag_sprite(counter: Counter) -> Image.Image:
    # The bar has twenty steps, and is never empty or full unless the unit is.
    health = counter.health
    steps = None if health is None else 20 if health >= 1 else min(19, math.ceil(health * 20))
    return _tag(counter.label, counter.ink, counter.look, steps, counter.hurt)


@lru_cache(maxsize=64)
def burst(diameter: int) -> Image.Image:
    """The flash behind a unit that was just hit."""
    image, draw = _canvas(diameter, diameter)
    middle = image.width / 2
    for colour, reach in ((INKS[Ink.DANGER], 1.0), (GOLD, 0.8)):
        radii = [middle * reach * (0.62 if spike % 2 else 1.0 - spike % 3 * 0.07) for spike in range(28)]
        draw.polygon([_polar(middle, radius, spike * 360 / 28) for spike, radius in enumerate(radii)], colour)
    return image.reduce(FINE)


@lru_cache(maxsize=32)
def swatch(ink: Ink, diameter: int) -> Image.Image:
    image, draw = _canvas(diameter, diameter)
    _base(draw, ink, image.width / 2, image.width / 2 - FINE, INKS[ink], INKS[ink])
    return image.reduce(FINE)


@lru_cache(maxsize=1024)
def _counter(glyph: Glyph, heading: int, ink: Ink, look: Look) -> Image.Image:
    half = COUNTER * glyph.size / 2 * FINE
    side = round(COUNTER * glyph.size * 1.16)
    image, draw = _canvas(side, side)
    middle, colour = image.width / 2, ASH if look is Look.WRECK else INKS[ink]
    if look in (Look.SOLID, Look.WRECK):
        _base(draw, ink, middle, half * 0.9, mix(SPACE, colour, 0.14), mix(SPACE, colour, 0.72))
    tones = {Tone.BODY: colour, Tone.SHADE: mix(colour, SPACE, 0.42), Tone.LIGHT: mix(colour, WHITE, 0.8)}
    cos, sin = math.cos(math.radians(heading)) * half, math.sin(math.radians(heading)) * half
    parts = [
        (tones[tone], [(middle + x * cos + y * sin, middle + x * sin - y * cos) for x, y in outline])
        for tone, outline in glyph.parts
    ]
    for _, outline in parts:
        draw.line([*outline, *outline[:2]], colour if look is Look.GHOST else PANEL, 4 * FINE)
    for fill, outline in parts:
        draw.polygon(outline, mix(SPACE, colour, 0.14) if look is Look.GHOST else fill)
    if look is Look.WRECK:
        for angle in (45, 135):
            cross = [_polar(middle, half * 0.7, angle), _polar(middle, half * 0.7, angle + 180)]
            draw.line(cross, INKS[Ink.DANGER], 7 * FINE)
    return image.reduce(FINE)


def _base(draw: ImageDraw.ImageDraw, ink: Ink, middle: float, radius: float, fill: Colour, rim: Colour) -> None:
    """The first side is round and the second square, here and in their tags."""
    if ink is Ink.SECOND_SIDE:
        low, high = middle - radius * 0.88, middle + radius * 0.88
        draw.rounded_rectangle((low, low, high, high), 3 * FINE, fill, rim, round(2.5 * FINE))
    else:
        draw.circle((middle, middle), radius, fill, rim, round(2.5 * FINE))


@lru_cache(maxsize=2048)
def _tag(label: str, ink: Ink, look: Look, health: int | None, hurt: int) -> Image.Image:
    name = stencil(label, TEXT, True)
    harm = stencil(f"−{hurt}", TEXT, True) if hurt else None
    width = name.width + 16
    image = Image.new("RGBA", (width + (harm.width + 10 if harm else 0), TAG_HEIGHT + BAR * (health is not None)))
    filled = look is Look.SOLID
    if harm:
        image.paste(mix(INKS[Ink.DANGER], PANEL, 0.15), (0, 0), _plate(image.width, ink))
        write(image, harm, width + 2, TAG_HEIGHT / 2, WHITE)
    image.paste(INKS[ink] if filled else mix(SPACE, INKS[ink], 0.14), (0, 0), _plate(width, ink))
    write(image, name, width / 2, TAG_HEIGHT / 2, PANEL if filled else INKS[ink], 0.5)
    draw = ImageDraw.Draw(image)
    if look is Look.WRECK:
        draw.line((4, TAG_HEIGHT // 2, width - 5, TAG_HEIGHT // 2), INKS[Ink.DANGER], 3)
    if health is not None:
        draw.rectangle((2, TAG_HEIGHT, width - 3, image.height - 1), PANEL)
        draw.rectangle((4, TAG_HEIGHT + 2, width - 5, image.height - 3), mix(INKS[Ink.DANGER], PANEL, 0.3))
        draw.rectangle((4, TAG_HEIGHT + 2, 4 + (width - 9) * health // 20, image.height - 3), INKS[Ink.PLAIN])
    return image


@lru_cache(maxsize=512)
def _plate(width: int, ink: Ink) -> Image.Image:
    mask = Image.new("L", (width * FINE, TAG_HEIGHT * FINE))
    radius = 2 if ink is Ink.SECOND_SIDE else TAG_HEIGHT * 0.45
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), radius * FINE, 255)
    return mask.reduce(FINE)


def _canvas(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", (width * FINE, height * FINE))
    return image, ImageDraw.Draw(image)


def _polar(middle: float, radius: float, degrees: float) -> Pixel:
    return middle + radius * math.sin(math.radians(degrees)), middle - radius * math.cos(math.radians(degrees))
