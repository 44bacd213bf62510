"""NATO map symbols as thin polygons: a rectangle for a friend and a diamond for an enemy, each with its arm's sign."""

from itertools import pairwise

from engine.core.scene.maps import Glyph, GlyphPart, Tone
from engine.games.brigade.model.pieces import Stand, Works, middle
from engine.games.brigade.model.platoons import Arm
from engine.geometry.table import Point, advance, bearing

FRIENDLY = ((-1.15, -0.8), (-1.15, 0.8), (1.15, 0.8), (1.15, -0.8))
HOSTILE = ((0, 1.25), (1.25, 0), (0, -1.25), (-1.25, 0))
PEN = 0.085
OLD_WRECK_SIZE = 0.45
FRONT_DISTANCE = 3.4
FRONT_THICKNESS = 0.5
TOOTH = 1.4

_Parts = list[GlyphPart]


def _strokes(*points: Point) -> _Parts:
    parts: _Parts = []
    for start, end in pairwise(points):
        left, right = bearing(start, end) - 90, bearing(start, end) + 90
        corners = (start, left), (end, left), (end, right), (start, right)
        parts.append((Tone.BODY, tuple(advance(point, heading, PEN) for point, heading in corners)))
    return parts


def _track(half_length: float, radius: float) -> _Parts:
    """One polygon, round the outside and back round the inside, so that the side's colour shows through."""

    def oval(size: float) -> list[Point]:
        ends = ((half_length, 0), (-half_length, 180))
        points = [advance((x, 0), start + angle, size) for x, start in ends for angle in range(0, 181, 20)]
        return [*points, points[0]]

    return [(Tone.BODY, (*oval(radius + PEN), *reversed(oval(radius - PEN))))]


def _signs(x: float, y: float, track: _Parts, point: Point, band: tuple[Point, ...]) -> dict[Arm, Glyph]:
    """The diagonals run out to `x` and `y`, and anti-tank's chevron up to `point`. An HQ has a `band` on top."""
    slash = _strokes((-x, -y), (x, y))
    cross = slash + _strokes((-x, y), (x, -y))
    parts = {
        Arm.ARMOUR: track,
        Arm.CARRIER: track + cross,
        Arm.INFANTRY: cross,
        Arm.RECON: track + slash,
        Arm.ANTI_TANK: _strokes((-x, -y), point, (x, -y)),
        Arm.HQ: [(Tone.BODY, band)],
    }
    return {arm: Glyph(tuple(each), upright=True) for arm, each in parts.items()}


SYMBOLS = {
    FRIENDLY: _signs(1.08, 0.73, _track(0.36, 0.38), (0, 0.75), ((-1.15, 0.25), *FRIENDLY[1:3], (1.15, 0.25))),
    HOSTILE: _signs(0.6, 0.6, _track(0.3, 0.31), (0, 1.15), ((0, 1.25), (0.85, 0.4), (-0.85, 0.4))),
}
"""By frame and arm."""
OLD_WRECK = Glyph((), OLD_WRECK_SIZE, upright=True)


def frontage(stands: list[Stand]) -> tuple[Point, ...]:
    """A band before a company that is dug in, toothed where its position is deliberate."""
    if any(stand.route for stand in stands) or all(stand.works is Works.NONE for stand in stands):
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
