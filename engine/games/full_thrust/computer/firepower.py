"""A ship's guns as a table, and the dice that they can count on when the enemy's move is not known."""

import math
from collections import Counter, defaultdict
from functools import cache

from engine.games.full_thrust.model.arcs import AFT
from engine.games.full_thrust.model.designs import Edition, Kind
from engine.games.full_thrust.model.fire import STEP, dice_at, mean_damage, mean_per_die, reach
from engine.games.full_thrust.model.units import Ship
from engine.geometry.table import Point

BAND, BANDS = STEP, 8
SECTORS = {"second": "AAAPPPPPPFFFFFFSSSSSSAAAA", "fleet-book": "4455556666111122223333444"}
"""The arc of each 15 degrees, clockwise from dead astern."""
PER_RADIAN = 12 / math.pi
ERRORS = (-3.3, -1.65, 0, 1.65, 3.3)
"""How far off a guess at an enemy's place may be, in inches, both along the line of fire and across it."""

Firepower = dict[tuple[str, int], float]
"""Beam dice, or their like, by arc and range band."""


def firepower_of(ship: Ship) -> Firepower:
    weapons = ship.weapons if ship.fire_controls else []
    table: Firepower = defaultdict(int)
    for (kind, arcs), count in Counter((weapon.kind, weapon.arcs) for weapon in weapons).items():
        for band in range(reach(kind) // BAND):
            for arc in arcs.replace(AFT, ""):
                table[arc, band] += count * _in_beam_dice(kind, (band + 1) * BAND)
    return table


def likely_dice(edition: Edition, firepower: Firepower, start: Point, course: int, target: Point) -> float:
    """A shot at the edge of an arc or a range band counts only in part, and so does one just outside it."""
    across, up = target[0] - start[0], target[1] - start[1]
    if (distance := math.hypot(across, up)) >= BAND * BANDS:
        return 0
    dice = 0.0
    for place, chance in _spread(
        edition, int(distance), int(math.atan2(across, up) * PER_RADIAN + 36 - 2 * course) % 24
    ):
        dice += firepower[place] * chance
    return dice


@cache
def _spread(edition: Edition, inches: int, sector: int) -> list[tuple[tuple[str, int], float]]:
    """The arcs and bands that a ship expected at this range and in this sector may prove to be in."""
    distance = inches + 0.5
    bands = Counter(max(0, int((distance + error) / BAND)) for error in ERRORS)
    sectors = (int(sector + 24.5 + math.atan2(error, distance) * PER_RADIAN) % 24 for error in ERRORS)
    arcs = Counter(SECTORS[edition][each] for each in sectors)
    return [((arc, band), arcs[arc] * bands[band] / len(ERRORS) ** 2) for arc in arcs for band in bands]


def _in_beam_dice(kind: Kind, distance: float) -> float:
    if kind in (Kind.TORPEDO, Kind.NEEDLE):
        return mean_per_die(kind, distance, 0, 0, rerolls=True) / mean_damage(0, 0, rerolls=True)
    return dice_at(kind, distance)
