"""NATO map symbols as thin polygons, and the line that marks a company's front."""

import math
from itertools import pairwise

from engine.core.scene.maps import Glyph, GlyphPart, Tone
from engine.games.brigade.model.pieces import Stand, Works, middle
from engine.games.brigade.model.platoons import Arm
from engine.geometry.table import Point, advance, bearing

SIZE = 1.0
HALF_WIDTH, HALF_HEIGHT = 0.92, 0.62
PEN = 0.075
FRONT_DISTANCE = 3.4
FRONT_THICKNESS = 0.5
TOOTH = 1.4

_Parts = list[GlyphPart]


def _box(across: float, up: float) -> tuple[Point, ...]:
    return (-across, -up), (-across, up), (across, up), (across, -up)


def _strokes(*points: Point) -> _Parts:
    parts: _Parts = []
    for start, end in pairwise(points):
        left, right = bearing(start, end) - 90, bearing(start, end) + 90
        corners = (start, left), (end, left), (end, right), (start, right)
        parts.append((Tone.BODY, tuple(advance(point, heading, PEN) for point, heading in corners)))
    return parts


def _oval(radius: float) -> tuple[Point, ...]:
    halves = ((0.3, 0), (-0.3, 180))
    return tuple(advance((x, 0), start + angle, radius) for x, start in halves for angle in range(0, 181, 20))


def _symbol(*parts: GlyphPart) -> Glyph:
    frame = (
        (Tone.BODY, _box(HALF_WIDTH + PEN, HALF_HEIGHT + PEN)),
        (Tone.LIGHT, _box(HALF_WIDTH - PEN, HALF_HEIGHT - PEN)),
    )
    return Glyph((*frame, *parts), SIZE, upright=True)


_LOW_LEFT, _HIGH_LEFT, _HIGH_RIGHT, _LOW_RIGHT = _box(HALF_WIDTH - PEN / math.sqrt(2), HALF_HEIGHT - PEN / math.sqrt(2))
_TRACK = (Tone.BODY, _oval(0.38)), (Tone.LIGHT, _oval(0.38 - 2 * PEN))
_SLASH = _strokes(_LOW_LEFT, _HIGH_RIGHT)
_CROSS = _SLASH + _strokes(_HIGH_LEFT, _LOW_RIGHT)

SYMBOLS = {
    Arm.ARMOUR: _symbol(*_TRACK),
    Arm.CARRIER: _symbol(*_TRACK, *_CROSS),
    Arm.INFANTRY: _symbol(*_CROSS),
    Arm.RECON: _symbol(*_TRACK, *_SLASH),
    Arm.ANTI_TANK: _symbol(*_strokes(_LOW_LEFT, (0, HALF_HEIGHT), _LOW_RIGHT)),
    Arm.HQ: _symbol(
        (Tone.BODY, (_HIGH_LEFT, _HIGH_RIGHT, (HALF_WIDTH, 0.15), (-HALF_WIDTH, 0.15))),
        *_strokes((-HALF_WIDTH, 0), (-HALF_WIDTH, -1.05)),
    ),
}
OLD_WRECKS = {arm: Glyph(glyph.parts, SIZE * 0.5, upright=True) for arm, glyph in SYMBOLS.items()}


def frontage(stands: list[Stand]) -> tuple[Point, ...]:
    """A band before a company that has stopped, toothed where its position is deliberate."""
    if not stands or any(stand.route for stand in stands):
        return ()
    (x, y), heading = middle(stands), stands[0].heading
    dx, dy = advance((0, 0), heading, 1)
    depth = max((stand.at[0] - x) * dx + (stand.at[1] - y) * dy for stand in stands) + FRONT_DISTANCE
    half = max(abs((stand.at[0] - x) * dy - (stand.at[1] - y) * dx) for stand in stands) + FRONT_DISTANCE
    teeth = round(half / TOOTH) if any(stand.works is Works.DELIBERATE for stand in stands) else 0
    steps = 2 * teeth or 1
    front = [
        (half * (2 * step / steps - 1), FRONT_THICKNESS + (TOOTH if teeth and step % 2 else 0))
        for step in range(steps + 1)
    ]
    wing = [(half, -2), (half - FRONT_THICKNESS, -2), (half - FRONT_THICKNESS, 0)]
    outline = [*front, *wing, *((-across, ahead) for across, ahead in reversed(wing))]
    return tuple(
        (x + across * dy + (depth + ahead) * dx, y - across * dx + (depth + ahead) * dy) for across, ahead in outline
    )
