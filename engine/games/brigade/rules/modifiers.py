"""Attack and defence values, with every modifier named. Both dice systems share them."""

import math

from msgspec import Struct

from engine.games.brigade.model.odds import DEGRADED
from engine.games.brigade.model.pieces import Piece, Works
from engine.games.brigade.model.platoons import Trait
from engine.geometry.table import TOLERANCE, Point, bearing, within

POINT_BLANK = 5
LONG_RANGE = 2 / 3
HALF_FRONT = 60


class Value(Struct, frozen=True):
    base: int
    terms: list[tuple[int, str]]
    least: int

    @property
    def total(self) -> int:
        return max(self.least, self.base + sum([amount for amount, _ in self.terms]))

    def __str__(self) -> str:
        terms = "".join(f", {amount:+} {reason}" for amount, reason in self.terms)
        return f"{self.total} ({self.base}{terms})" if terms else str(self.total)


def reach_of(firer: Piece, *, on_foot: bool, moved: bool) -> int:
    """How far it can fire on infantry or on vehicles, or 0 if it cannot."""
    platoon = firer.platoon
    jolted = moved and not on_foot and Trait.MISSILES in platoon.traits and Trait.STABILISED not in platoon.traits
    return platoon.range[on_foot] if platoon.attack[on_foot] and not jolted else 0


def bar_to_fire(firer: Piece, target: Piece, *, moved: bool) -> str:
    """Why its weapons cannot be used, sight aside, or nothing if they can."""
    value, reach = firer.platoon.weapon_against(target.platoon)
    if not (value and reach):
        return "it has no weapon for that"
    if not within(firer.at, target.at, reach):
        return f"its range is {reach} cm"
    if not reach_of(firer, on_foot=target.platoon.on_foot, moved=moved):
        return "its missiles cannot be fired after moving"
    return ""


def attack_value(firer: Piece, target: Piece, *, moved: bool, supported: bool = False) -> Value:
    value, reach = firer.platoon.weapon_against(target.platoon)
    traits, distance, terms = firer.platoon.traits, math.dist(firer.at, target.at) - TOLERANCE, _own_terms(firer)
    if moved and Trait.STABILISED not in traits:
        terms.append((-1, "moved"))
    if distance <= POINT_BLANK:
        terms.append((2, "point blank"))
    elif distance > reach * LONG_RANGE and Trait.MISSILES not in traits:
        terms.append((-1, "long range"))
    if supported:
        terms.append((1, "support"))
    return Value(value, terms, 1)


def defence_value(target: Piece, *, flanked: bool = False, smoke: bool = False, from_air: bool = False) -> Value:
    terms = _own_terms(target)
    if target.works is Works.DELIBERATE and not from_air:
        terms.append((2, "deliberate"))
    elif (target.works is Works.HASTY or target.in_cover) and not from_air:
        terms.append((1, "hasty"))
    if flanked:
        terms.append((-1, "flank"))
    if smoke:
        terms.append((1, "smoke"))
    return Value(target.platoon.defence, terms, 0)


def is_on_flank(target: Piece, source: Point) -> bool:
    return HALF_FRONT + TOLERANCE < bearing(target.at, source, target.heading) < 360 - HALF_FRONT - TOLERANCE


def is_flanked(target: Piece, dice: list[tuple[Point, int]]) -> bool:
    """In pooled fire the flank counts if most of the dice come from it."""
    return sum(count if is_on_flank(target, source) else -count for source, count in dice) > 0


def _own_terms(piece: Piece) -> list[tuple[int, str]]:
    terms = [(-piece.damage, piece.condition)] if piece.damage else []
    if Trait.LARGE in piece.platoon.traits and piece.damage < DEGRADED:
        terms.append((1, "Large"))
    return terms
