"""Counters and marks, each drawn once and kept."""

from engine.core.scene.maps import Counter, Glyph, Ink, Look, Tone
from engine.geometry.table import Point
from render.canvas.cache import SPRITES
from render.canvas.canvas import Pixel, Sprite
from render.canvas.lettering import stencil, write
from render.canvas.palette import (
    ASH,
    GOLD,
    INKS,
    LAND_INKS,
    MARKINGS,
    MATTE,
    PANEL,
    PAPER,
    SPACE,
    WHITE,
    Colour,
    mix,
)
from render.canvas.themes import Theme
from render.map.easel import FINE, FRAMED, Easel, outline_of, polar
from render.map.emblems import OUTLINES, reach

HEADING_STEP = 15
"""Degrees. Finer headings would not show, and would fill the cache."""
MARK = 54
SHADOW = mix(MATTE, PANEL, 0.55)


def counter_sprite(counter: Counter, size: int, theme: Theme) -> Sprite:
    turn = 0 if counter.glyph.upright else _stepped(counter.heading or 0)
    return _counter(counter.glyph, counter.frame, turn, counter.ink, counter.look, size, theme)


def pointer_sprite(counter: Counter, size: int, theme: Theme) -> tuple[Sprite, Pixel] | None:
    """What shows its heading from under its base, and how far from its centre."""
    has_base = counter.look is Look.SOLID or (theme.land and counter.look is Look.GHOST)
    if counter.heading is None or not has_base or not (theme.land or counter.glyph.upright):
        return None
    heading, half = _stepped(counter.heading), size * counter.glyph.size / 2
    edge = min(reach(counter.ink, outline_of(counter.ink, counter.frame), heading), 1.25)
    rim = theme.inks[counter.ink] if counter.look is Look.GHOST else PANEL
    return pointer(round(half), heading, WHITE if theme.land else INKS[counter.ink], rim, theme), polar(
        half * (edge - 0.08), heading
    )


@SPRITES.keep
def pointer(half: int, heading: int, fill: Colour, rim: Colour, theme: Theme) -> Sprite:
    easel = Easel(half, 0.8)
    for colour, length, back in ((rim, 0.76, 0.76), (fill, 0.58, 0.6)):
        easel.draw.polygon(
            easel.points([polar(length, heading), polar(back, heading + 108), polar(back, heading - 108)]), colour
        )
    return easel.sprite(theme)


@SPRITES.keep
def dart(heading: int, ink: Ink, theme: Theme) -> Sprite:
    easel, corners = (
        Easel(26, 1),
        [polar(length, heading + turn) for length, turn in ((1, 0), (0.95, 142), (0.4, 180), (0.95, -142))],
    )
    for colour, size in ((WHITE, 1), (theme.inks[ink], 0.74)):
        easel.draw.polygon(easel.points(corners, size), colour)
    return easel.sprite(theme)


@SPRITES.keep
def burst(diameter: int, theme: Theme) -> Sprite:
    """The flash behind a unit that was just hit."""
    easel = Easel(diameter / 2, 1)
    spikes = [polar(0.66 if spike % 2 else 1 - spike % 3 * 0.06, spike * 15) for spike in range(24)]
    for colour, share in ((INKS[Ink.DANGER], 1.0), (GOLD, 0.84)):
        easel.draw.polygon(easel.points(spikes, share), colour)
    return easel.sprite(theme)


@SPRITES.keep
def swatch(ink: Ink, frame: tuple[Point, ...], diameter: int, theme: Theme) -> Sprite:
    easel = Easel(diameter / 2, 1.1)
    easel.base(ink, frame, 0.9 if frame or ink in OUTLINES else 1, INKS[ink], PANEL if theme.land else INKS[ink])
    return easel.sprite(theme)


@SPRITES.keep
def badge_sprite(badge: Glyph, diameter: int, theme: Theme) -> Sprite:
    easel, tones = Easel(diameter / 2, 1), MARKINGS | {Tone.BODY: PANEL, Tone.SHADE: ASH, Tone.LIGHT: WHITE}
    for tone, outline in easel.parts(badge, 1, 0):
        easel.draw.polygon(outline, tones[tone])
    return easel.sprite(theme)


@SPRITES.keep
def mark_sprite(text: str, theme: Theme) -> Sprite:
    easel = Easel(MARK / 2, 1)
    easel.base(Ink.PLAIN, (), 1, PANEL, WHITE)
    image = easel.image.reduce(FINE)
    write(image, stencil(text, 36 if len(text) < 2 else 30, True), MARK / 2, MARK / 2, GOLD, 0.5)
    return Sprite.of(image, theme)


@SPRITES.keep
def _counter(
    glyph: Glyph, frame: tuple[Point, ...], turn: int, ink: Ink, look: Look, size: int, theme: Theme
) -> Sprite:
    easel = Easel(size * glyph.size / 2, 1.4 if frame or ink in OUTLINES else 1.2)
    if theme.land and look is not Look.BARE:
        _printed(easel, glyph, frame, turn, ink, look)
    else:
        _lit(easel, glyph, frame, turn, ink, look)
    for angle in (45, 135) if look is Look.WRECK else ():
        cross = easel.points([polar(0.7, angle), polar(0.7, angle + 180)])
        easel.draw.line(cross, theme.inks[Ink.DANGER], round(easel.half / 4.5))
    return easel.sprite(theme)


def _lit(easel: Easel, glyph: Glyph, frame: tuple[Point, ...], turn: int, ink: Ink, look: Look) -> None:
    """In space a counter is a bright figure with a dark edge."""
    colour, hollow = ASH if look is Look.WRECK else INKS[ink], look is Look.GHOST
    dark, parts = mix(SPACE, colour, 0.14), easel.parts(glyph, FRAMED * 0.9 if frame else 1, turn)
    if look in (Look.SOLID, Look.WRECK):
        easel.base(ink, frame, 0.9, dark, mix(SPACE, colour, 0.72))
    tones = MARKINGS | {Tone.BODY: colour, Tone.SHADE: mix(colour, SPACE, 0.42), Tone.LIGHT: mix(colour, WHITE, 0.8)}
    for _, outline in parts:
        easel.draw.line([*outline, *outline[:2]], mix(SPACE, colour, 0.72) if hollow else PANEL, 4 * FINE)
    for tone, outline in parts:
        easel.draw.polygon(outline, dark if hollow else tones[tone])


def _printed(easel: Easel, glyph: Glyph, frame: tuple[Point, ...], turn: int, ink: Ink, look: Look) -> None:
    """On land a counter is a dark figure on a chip of its side's colour."""
    if look is Look.GHOST:
        chip, rim = PAPER, LAND_INKS[ink]
        body = mix(rim, MATTE, 0.33)
    else:
        chip = mix(ASH, WHITE, 0.35) if look is Look.WRECK else INKS[ink]
        rim = body = PANEL
    if look is Look.SOLID:
        easel.base(ink, frame, 1, SHADOW, SHADOW, easel.half * 0.12)
    easel.base(ink, frame, 1, chip, rim)
    tones = MARKINGS | {Tone.BODY: body, Tone.SHADE: mix(chip, body, 0.62), Tone.LIGHT: mix(chip, WHITE, 0.85)}
    for tone, outline in easel.parts(glyph, FRAMED if frame else 0.8, turn):
        easel.draw.polygon(outline, tones[tone])


def _stepped(heading: float) -> int:
    return round(heading / HEADING_STEP) * HEADING_STEP % 360
