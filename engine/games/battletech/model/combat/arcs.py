"""Firing arcs, and the side from which an attack strikes."""

from functools import lru_cache

from engine.games.battletech.model.board import GRID
from engine.games.battletech.model.designs import Gun, Item
from engine.games.battletech.model.mech import Mech, Twist
from engine.games.battletech.model.tables import ARMS, LA, LEGS, RA, Arc, Loc
from engine.geometry.hexes import Hex
from engine.geometry.table import bearing

_TURNS = {Twist.LEFT: -1, Twist.RIGHT: 1}
_OWN_SIDE = {LA: Arc.LEFT, RA: Arc.RIGHT}


@lru_cache(maxsize=2048)
def heading(start: Hex, end: Hex) -> int:
    """Rounded, because the boundaries of arcs are hit exactly."""
    return round(bearing(GRID.centre(start), GRID.centre(end))) % 360


def towards(start: Hex, end: Hex) -> int:
    """The facing that points most nearly there."""
    return (heading(start, end) + 30) // 60 % 6


def firing_arc(start: Hex, facing: int, end: Hex) -> Arc:
    angle = (heading(start, end) - 60 * facing) % 360
    if angle >= 300 or angle <= 60:
        return Arc.FRONT
    return Arc.RIGHT if angle <= 120 else Arc.REAR if angle < 240 else Arc.LEFT


def torso_arc(mech: Mech, twist: Twist, end: Hex) -> Arc:
    return firing_arc(mech.at, mech.facing + _TURNS.get(twist, 0), end)


def hit_column(target: Mech, attacker: Hex) -> Arc:
    angle = (heading(target.at, attacker) - 60 * target.facing) % 360
    if angle >= 270 or angle <= 90:
        return Arc.FRONT
    return Arc.RIGHT if angle <= 150 else Arc.REAR if angle < 210 else Arc.LEFT


def reaches(loc: Loc, arc: Arc) -> bool:
    return arc is Arc.FRONT or arc is _OWN_SIDE.get(loc)


def bears(mech: Mech, twist: Twist, gun: Gun | Item, end: Hex) -> bool:
    arc = torso_arc(mech, Twist.NONE if gun.loc in LEGS else twist, end)
    if gun.rear or (twist is Twist.FLIP and gun.loc in ARMS):
        return arc is Arc.REAR
    return arc is Arc.FRONT if mech.design.quad else reaches(gun.loc, arc)
