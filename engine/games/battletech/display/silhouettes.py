"""A 'Mech's figure on its counter. Weight sets the build, weapons show where they are, and damage shows too."""

from collections.abc import Iterator
from functools import lru_cache

from engine.core.scene.maps import Glyph, GlyphPart
from engine.games.battletech.display.outlines import (
    ARMS,
    HEADS,
    LEGS,
    MOUNTS,
    QUAD_BODY,
    QUAD_DROP,
    QUAD_LEGS,
    TORSOS,
    Piece,
)
from engine.games.battletech.model.designs import MELEE_WEAPONS, Design, Weapon
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.tables import LA, LL, LT, RA, RL, RT, Loc

HEAVY_GUN = 8
LARGE_BUILD = 60
"""From this tonnage, a light gun is too small to show on an arm."""
LOOKS = {
    "Archer": ("sunk", "hunched", "bay"),
    "Crusader": ("antennae", "wedge", "box"),
    "Hatchetman": ("crest", "wedge", "box"),
    "Javelin": ("flat", "barrel", "tubes"),
    "Panther": ("ears", "wedge", "tubes"),
    "Stinger": ("antennae", "wedge", "box"),
    "Thunderbolt": ("flat", "barrel", "drum"),
    "Warhammer": ("flat", "wedge", "box"),
    "UrbanMech": ("sunk", "hunched", "tubes"),
    "Wasp": ("antennae", "wedge", "box"),
}
"""A head, a torso, and how a launcher in a side torso is carried. Any other chassis gets them by its weight."""
BIRDS = {"Catapult", "Cicada", "Crab", "Jenner", "King Crab", "Locust", "Marauder", "Raven", "Stalker", "Bushwacker"}
BIRDS |= {"Black Hawk", "Cauldron-Born", "Daishi", "Mad Cat", "Masakari", "Puma", "Ryoken", "Uller", "Vulture"}


def glyph_of(mech: Mech) -> Glyph:
    return _glyph(mech.design, frozenset(loc for loc in Loc if not mech.structure[loc]), mech.prone)


@lru_cache(maxsize=128)
def _glyph(design: Design, lost: frozenset[Loc], is_prone: bool) -> Glyph:
    parts = list((_quad_figure if design.quad else _figure)(design, lost))
    parts.sort(key=lambda part: part[0].value)
    if is_prone:
        parts = [(tone, tuple((y, -x) for x, y in outline)) for tone, outline in parts]
    return Glyph(tuple(parts), size=round(0.94 + 0.16 * design.tons / 100, 2), upright=True)


def _figure(design: Design, lost: frozenset[Loc]) -> Iterator[GlyphPart]:
    is_bird = design.short_name in BIRDS
    usual = ("visor", "wedge", "tubes") if design.tons < 55 else ("flat", "barrel", "box")
    head, torso, launcher = ("sunk", "hunched", "box") if is_bird else LOOKS.get(design.short_name, usual)
    shoulder = 0.24 + 0.3 * design.tons / 100
    # It faces the viewer, so its right is on the left.
    for side, arm, flank, leg in ((-1, RA, RT, RL), (1, LA, LT, LL)):
        yield from _placed(TORSOS[torso], side, stretch=shoulder)
        yield from _placed(HEADS[head], side)
        if leg not in lost:
            legs = "bird" if is_bird else "pods" if _weapons(design, leg) else "plain"
            yield from _placed(LEGS[legs], side, shoulder * 0.42, 0.6 + shoulder)
        if arm not in lost:
            yield from _placed(ARMS[_arm(design, arm)], side, shoulder, 0.62 + shoulder * 0.8)
        if flank not in lost and (weapons := _weapons(design, flank)):
            yield from _placed(MOUNTS[_mount(weapons, launcher)], side, shoulder)


def _quad_figure(design: Design, lost: frozenset[Loc]) -> Iterator[GlyphPart]:
    shoulder = 0.3 + 0.2 * design.tons / 100
    for side, front, flank, rear in ((-1, RA, RT, RL), (1, LA, LT, LL)):
        yield from _placed(QUAD_BODY, side, stretch=shoulder)
        for leg, piece in ((front, QUAD_LEGS["front"]), (rear, QUAD_LEGS["rear"])):
            if leg not in lost:
                yield from _placed(piece, side, shoulder)
        if flank not in lost and (weapons := _weapons(design, flank)):
            yield from _placed(MOUNTS[_mount(weapons, "box")], side, shoulder * 0.7, drop=QUAD_DROP)


def _placed(piece: Piece, side: int, offset: float = 0, stretch: float = 1, drop: float = 0) -> Iterator[GlyphPart]:
    for tone, outline in piece:
        yield tone, tuple((round(side * (offset + stretch * x), 3), y - drop) for x, y in outline)


def _weapons(design: Design, loc: Loc) -> list[Weapon]:
    return [gun.weapon for gun in design.layout.guns if gun.loc is loc and not gun.rear]


def _arm(design: Design, loc: Loc) -> str:
    weapons = _weapons(design, loc)
    if any(item.loc is loc for part in MELEE_WEAPONS for item in design.layout.by_part[part]):
        return "hatchet"
    if any(weapon.rack for weapon in weapons):
        return "pod"
    if any(map(_is_heavy, weapons)):
        return "cannon"
    return "gun" if any(weapon.heat for weapon in weapons) and design.tons < LARGE_BUILD else "fist"


def _mount(weapons: list[Weapon], launcher: str) -> str:
    if any(weapon.rack >= 4 for weapon in weapons):
        return launcher
    return "muzzle" if any(map(_is_heavy, weapons)) else "lenses"


def _is_heavy(weapon: Weapon) -> bool:
    return not weapon.rack and (weapon.damage >= HEAVY_GUN or weapon.slots > 2)
