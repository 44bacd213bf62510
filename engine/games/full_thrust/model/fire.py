"""The ranges, dice and damage of the weapons that ships fire at ships."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from engine.games.full_thrust.model.arcs import open_arcs
from engine.games.full_thrust.model.board import Board
from engine.games.full_thrust.model.fittings import BEAMS, CORE, Kind, System
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import TOLERANCE, within

# The width of a range band in inches, and the dice in the nearest band. Each band further costs one die.
BANDS = {
    Kind.A_BATTERY: (12, 3),
    Kind.B_BATTERY: (12, 2),
    Kind.C_BATTERY: (12, 1),
    Kind.PACK: (6, 3),
    **{kind: (12, rating) for rating, kind in BEAMS.items()},
    Kind.TORPEDO: (30, 1),
    Kind.NEEDLE: (12, 1),
}
STEP = 6
"""Every weapon's dice and chances change at a multiple of this range."""
LONGEST_RANGE = 36
"""In the second edition."""
UNSCREENED = frozenset((Kind.PACK, Kind.TORPEDO, Kind.NEEDLE))
# Damage by screen level, for die faces 1 to 6.
DAMAGE = (
    (0, 0, 0, 1, 1, 2),
    (0, 0, 0, 0, 1, 2),
    (0, 0, 0, 0, 1, 1),
    (0, 0, 0, 0, 0, 1),
)
REROLL_MEAN = 2 / 15
"""What the Fleet Book's re-rolls add to each die."""
NEEDLE_HOLES_ON, NEEDLE_WRECKS_ON = 5, 6
_LATER_AIMS = (Kind.SCREEN, Kind.FIRE_CONTROL, *(kind for kind in Kind if kind not in (*CORE, Kind.DRIVE)))


def step_at(distance: float) -> int:
    return max(0, math.ceil((distance - TOLERANCE) / STEP) - 1)


def dice_at(kind: Kind, distance: float) -> int:
    return _dice_in(step_at(distance))[kind]


@cache
def _dice_in(step: int) -> dict[Kind, int]:
    return {kind: max(0, dice - step * STEP // band) for kind, (band, dice) in BANDS.items()}


def reach(kind: Kind) -> int:
    return math.prod(BANDS[kind])


def torpedo_needs(distance: float) -> int:
    return 2 + step_at(distance)


def bearing_on(ship: Ship, target: Ship, weapons: Iterable[System]) -> dict[System, int]:
    """Those of the weapons that have the target in arc and in range, with their dice."""
    if not (arcs := open_arcs(ship, target.at)):
        return {}
    dice, first, last = _dice_in(step_at(math.dist(ship.at, target.at))), arcs[0], arcs[-1]
    return {each: dice[each.kind] for each in weapons if dice[each.kind] and (first in each.arcs or last in each.arcs)}


def targets_of(view: View, ship: Ship) -> Iterator[Ship]:
    """The enemies that any of its weapons can fire on, nearest first."""
    longest = _reach_by_arc(tuple(ship.weapons)) if ship.fire_controls else {}
    for enemy in view.enemies_within(ship.side, ship.at, max(longest.values())) if longest else ():
        for arc in open_arcs(ship, enemy.at):
            if arc in longest and within(ship.at, enemy.at, longest[arc]):
                yield enemy
                break


@lru_cache(maxsize=512)
def _reach_by_arc(weapons: tuple[System, ...]) -> dict[str, int]:
    return {arc: reach(each.kind) for each in sorted(weapons, key=lambda each: reach(each.kind)) for arc in each.arcs}


def screen_against(weapon: System, target: Ship) -> int:
    return 0 if weapon.kind in UNSCREENED else target.screen


def die_damage(face: int, modifier: int, screen: int) -> int:
    return DAMAGE[screen][max(1, min(6, face + modifier)) - 1]


@cache
def mean_damage(modifier: int, screen: int, *, rerolls: bool = False) -> float:
    return sum(die_damage(face, modifier, screen) for face in range(1, 7)) / 6 + REROLL_MEAN * rerolls


@cache
def blank_chance(modifier: int, screen: int) -> float:
    return sum(not die_damage(face, modifier, screen) for face in range(1, 7)) / 6


def mean_per_die(kind: Kind, distance: float, modifier: int, screen: int, *, rerolls: bool) -> float:
    if kind is Kind.TORPEDO:
        return (7 - torpedo_needs(distance)) / 6 * 3.5
    if kind is Kind.NEEDLE:
        return (7 - NEEDLE_HOLES_ON) / 6
    return mean_damage(modifier, screen, rerolls=rerolls)


def expected_damage(board: Board, ship: Ship, target: Ship, weapons: Iterable[System]) -> dict[System, float]:
    """The mean damage of each of the weapons that bear."""
    if not (arcs := open_arcs(ship, target.at)):
        return {}
    step, first, last = step_at(math.dist(ship.at, target.at)), arcs[0], arcs[-1]
    means = _means(step, *_modifiers(board, ship, target), target.screen, board.battle.is_fleet_book)
    return {
        each: means[each.kind] for each in weapons if each.kind in means and (first in each.arcs or last in each.arcs)
    }


@cache
def _means(step: int, bonus: int, penalty: int, screen: int, rerolls: bool) -> dict[Kind, float]:
    """For each kind of weapon that reaches."""
    return {
        kind: dice
        * mean_per_die(
            kind,
            (step + 1) * STEP,
            bonus - penalty * (kind is not Kind.PACK),
            screen * (kind not in UNSCREENED),
            rerolls=rerolls,
        )
        for kind, dice in _dice_in(step).items()
        if dice
    }


def die_modifier(board: Board, ship: Ship, weapon: System, target: Ship) -> int:
    bonus, penalty = _modifiers(board, ship, target)
    return bonus - penalty * (weapon.kind is not Kind.PACK)


def _modifiers(board: Board, ship: Ship, target: Ship) -> tuple[int, int]:
    """For a sensor lock, and for last turn's ECM."""
    return ship.lock.bonus if ship.lock and ship.lock.target == target.id else 0, ship.ecm_turn == board.turn - 1


def aim_of(plan: Plan, ship: Ship, weapon: System, target: Ship) -> str:
    """The system that a needle beam aims for, and nothing for any other weapon. Each aim takes a fire control."""
    if weapon.kind is not Kind.NEEDLE:
        return ""
    return plan.aims.get(ship.id, {}).get(weapon.label) or usual_aim(target)


def usual_aim(target: Ship) -> str:
    """A drive that still gives thrust, then screens, then fire controls, then any other system that it can reach."""
    kinds = (Kind.DRIVE, *_LATER_AIMS) if target.drive_thrust else _LATER_AIMS
    return next((system.label for kind in kinds for system in target.working(kind)), Kind.DRIVE.value)
