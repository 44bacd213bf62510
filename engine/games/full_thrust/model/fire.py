"""The ranges, dice and damage of beams and submunition packs."""

import math
from collections.abc import Iterable, Iterator
from functools import cache

from engine.games.full_thrust.model.arcs import arcs_to
from engine.games.full_thrust.model.board import Board
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import TOLERANCE, within

# The width of a range band in inches, and the dice in the nearest band. Each band further costs one die.
BANDS = {
    Kind.A_BATTERY: (12, 3),
    Kind.B_BATTERY: (12, 2),
    Kind.C_BATTERY: (12, 1),
    Kind.PACK: (6, 3),
}
LONGEST_RANGE = 36
# Damage by screen level, for die faces 1 to 6.
DAMAGE = (
    (0, 0, 0, 1, 1, 2),
    (0, 0, 0, 0, 1, 2),
    (0, 0, 0, 0, 1, 1),
    (0, 0, 0, 0, 0, 1),
)


def dice_at(kind: Kind, distance: float) -> int:
    band, dice = BANDS[kind]
    return max(0, dice - max(0, math.ceil((distance - TOLERANCE) / band) - 1))


def reach(kind: Kind) -> int:
    return math.prod(BANDS[kind])


def bearing_on(ship: Ship, target: Ship, weapons: Iterable[System]) -> dict[System, int]:
    """Those of the weapons that have the target in arc and in range, with their dice."""
    distance = math.dist(ship.at, target.at)
    if distance > LONGEST_RANGE + TOLERANCE:
        return {}
    arcs = arcs_to(ship.at, ship.course, target.at)
    in_arc = (weapon for weapon in weapons if arcs[0] in weapon.arcs or arcs[-1] in weapon.arcs)
    dice = {kind: dice_at(kind, distance) for kind in BANDS}
    return {weapon: dice[weapon.kind] for weapon in in_arc if dice[weapon.kind]}


def targets_of(view: View, ship: Ship) -> Iterator[Ship]:
    """The enemies that any of its weapons can fire on, nearest first."""
    longest: dict[str, int] = {}
    for kind, arcs in (
        {(weapon.kind, weapon.arcs) for weapon in ship.weapons} if ship.working(Kind.FIRE_CONTROL) else ()
    ):
        longest |= {arc: max(longest.get(arc, 0), reach(kind)) for arc in arcs}
    for enemy in view.enemies_within(ship.side, ship.at, max(longest.values())) if longest else ():
        for arc in arcs_to(ship.at, ship.course, enemy.at):
            if arc in longest and within(ship.at, enemy.at, longest[arc]):
                yield enemy
                break


def screen_against(weapon: System, target: Ship) -> int:
    return 0 if weapon.kind is Kind.PACK or not target.design.screens else len(target.working(Kind.SCREEN))


def die_damage(face: int, modifier: int, screen: int) -> int:
    return DAMAGE[screen][max(1, min(6, face + modifier)) - 1]


@cache
def mean_damage(modifier: int, screen: int) -> float:
    return sum(die_damage(face, modifier, screen) for face in range(1, 7)) / 6


def expected_damage(board: Board, ship: Ship, target: Ship, weapons: Iterable[System]) -> dict[System, float]:
    """The mean damage of each of the weapons that bear."""
    bearing = bearing_on(ship, target, weapons)
    per_die = {
        kind: mean_damage(die_modifier(board, ship, weapon, target), screen_against(weapon, target))
        for kind, weapon in {weapon.kind: weapon for weapon in bearing}.items()
    }
    return {weapon: dice * per_die[weapon.kind] for weapon, dice in bearing.items()}


def die_modifier(board: Board, ship: Ship, weapon: System, target: Ship) -> int:
    bonus = ship.lock.bonus if ship.lock and ship.lock.target == target.id else 0
    return bonus - (weapon.kind is not Kind.PACK and ship.ecm_turn == board.turn - 1)
