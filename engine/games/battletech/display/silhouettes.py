"""'Mechs from the front, each assembled from a few blocks. Only the right half of a pair is given."""

from functools import lru_cache

from engine.core.scene.maps import Glyph, GlyphPart, Tone
from engine.games.battletech.model.designs import Design, Part
from engine.games.battletech.model.tables import ARMS, CT, LA, LT, RA, RT, Loc
from engine.geometry.table import Point

BODY, SHADE, LIGHT = Tone.BODY, Tone.SHADE, Tone.LIGHT
_ON_SCREEN = {RA: -1, RT: -1, LA: 1, LT: 1, CT: 1}
"""It faces the viewer, so its right arm is on the left."""
HEAVY_GUN = 8


@lru_cache(maxsize=64)
def glyph_of(design: Design) -> Glyph:
    """Weight sets the build, and the weapons show where they are: launchers as boxes, big guns as barrels."""
    bulk = 0.72 + 0.3 * design.tons / 100
    shoulder, hip = 0.46 * bulk, 0.2 * bulk
    leg = ((0.04, -0.08), (hip + 0.13, -0.06), (hip + 0.24, -0.46), (hip + 0.2, -0.8), (hip + 0.36, -0.98))
    leg_inside = ((hip - 0.06, -0.98), (hip - 0.02, -0.8), (hip - 0.04, -0.46))
    chest = ((0, 0.62), (shoulder, 0.62), (shoulder, 0.3), (hip, 0.04), (hip + 0.06, -0.2), (0, -0.24))
    parts: list[GlyphPart] = []
    for side in (-1, 1):
        parts += [
            _flipped(BODY, side, *leg, *leg_inside),
            _flipped(BODY, side, (-0.02, 0.62), *chest[1:], (-0.02, -0.24)),
        ]
        if design.layout.by_part[Part.JUMP_JET] and design.tons < 60:
            parts.append(_flipped(SHADE, side, (0.2, 0.6), (0.42, 1.0), (0.44, 0.6)))
    for loc in (*ARMS, LT, RT, CT):
        parts += _arm(design, loc, shoulder) if loc in ARMS else _torso_weapons(design, loc, shoulder)
    width = 0.13 + 0.07 * design.tons / 100
    parts += [
        (BODY, ((-width, 0.58), (-width, 0.82), (-width / 2, 0.94), (width / 2, 0.94), (width, 0.82), (width, 0.58))),
        _box(LIGHT, 1, -width * 0.7, width * 0.7, 0.79, 0.68),
    ]
    return Glyph(tuple(parts), size=round(0.9 + 0.2 * design.tons / 100, 2), upright=True)


def _flipped(tone: Tone, side: int, *outline: Point) -> GlyphPart:
    return tone, tuple((round(side * x, 3), y) for x, y in outline)


def _box(tone: Tone, side: int, inner: float, outer: float, top: float, bottom: float) -> GlyphPart:
    return _flipped(tone, side, (inner, top), (outer, top), (outer, bottom), (inner, bottom))


def _arm(design: Design, loc: Loc, shoulder: float) -> list[GlyphPart]:
    side, x = _ON_SCREEN[loc], shoulder + 0.03
    weapons = [gun.weapon for gun in design.layout.guns if gun.loc is loc]
    parts = [
        _flipped(BODY, side, (x - 0.05, 0.68), (x + 0.2, 0.66), (x + 0.3, 0.42), (x - 0.05, 0.34)),
        _flipped(BODY, side, (x + 0.04, 0.4), (x + 0.24, 0.42), (x + 0.32, -0.14), (x + 0.1, -0.16)),
    ]
    if any(item.loc is loc for item in design.layout.by_part[Part.HATCHET]):
        parts += [
            _box(BODY, side, x + 0.2, x + 0.28, 0, -0.72),
            _flipped(BODY, side, (x + 0.26, -0.36), (x + 0.56, -0.2), (x + 0.56, -0.72), (x + 0.26, -0.58)),
        ]
    elif any(weapon.rack for weapon in weapons):
        parts += [_box(BODY, side, x + 0.04, x + 0.44, 0.2, -0.28), _box(LIGHT, side, x + 0.14, x + 0.34, 0.08, -0.16)]
    elif any(weapon.damage >= HEAVY_GUN or weapon.slots > 2 for weapon in weapons):
        parts += [_box(BODY, side, x + 0.08, x + 0.38, 0.16, -0.26), _box(BODY, side, x + 0.16, x + 0.31, -0.2, -0.72)]
    elif weapons:
        parts.append(_box(BODY, side, x + 0.19, x + 0.28, -0.1, -0.46))
    return parts


def _torso_weapons(design: Design, loc: Loc, shoulder: float) -> list[GlyphPart]:
    side = _ON_SCREEN[loc]
    weapons = [gun.weapon for gun in design.layout.guns if gun.loc is loc and not gun.rear]
    if loc is CT:
        return [_box(LIGHT, 1, -0.1, 0.1, 0.42, 0.24)] if weapons else []
    if any(weapon.rack >= 6 for weapon in weapons):
        return [_box(BODY, side, 0.22, shoulder + 0.2, 0.98, 0.56), _box(LIGHT, side, 0.3, shoulder + 0.12, 0.9, 0.7)]
    if any(weapon.damage >= HEAVY_GUN for weapon in weapons):
        return [_box(LIGHT, side, 0.12, shoulder - 0.04, 0.52, 0.3)]
    return []
