"""The exact chances of each result of an attack, for showing odds."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache, reduce

from engine.games.full_thrust.model.fire import NEEDLE_HOLES_ON, die_damage

Chances = dict[tuple[int, int], float]
"""By the damage that armour may take, and the damage that goes straight to the hull."""
NOTHING: Chances = {(0, 0): 1.0}
FACES = range(1, 7)
NEGLIGIBLE = 1e-7
MOST_REROLLS = 6


def mixed(weighted: Iterable[tuple[float, Chances]]) -> Chances:
    total: Chances = defaultdict(float)
    for weight, chances in weighted:
        for result, chance in chances.items():
            total[result] += weight * chance
    return total


def added(first: Chances, second: Chances) -> Chances:
    total: Chances = defaultdict(float)
    for (plain, piercing), chance in first.items():
        for (more, deeper), other in second.items() if chance > NEGLIGIBLE else ():
            total[plain + more, piercing + deeper] += chance * other
    return total


def times(count: int, chances: Chances) -> Chances:
    return reduce(added, [chances] * count, NOTHING)


def mean(chances: Chances) -> float:
    return sum(sum(result) * chance for result, chance in chances.items())


def beam_die(modifier: int, row: int, again: int | None) -> Chances:
    """`again` is the row for re-rolls, if there are any."""
    extra = NOTHING if again is None else _rerolls(again, MOST_REROLLS)
    return mixed(
        (1 / 6, added({(die_damage(face, modifier, row), 0): 1}, extra if face == 6 else NOTHING)) for face in FACES
    )


@cache
def _rerolls(row: int, depth: int) -> Chances:
    extra = _rerolls(row, depth - 1) if depth else NOTHING
    return mixed((1 / 6, added({(0, die_damage(face, 0, row)): 1}, extra if face == 6 else NOTHING)) for face in FACES)


def die_from(least: int) -> Chances:
    """One that does its face value, or nothing below `least`."""
    return mixed((1 / 6, {(face * (face >= least), 0): 1}) for face in FACES)


def halved(chances: Chances) -> Chances:
    """Armour may take half, rounded up."""
    return mixed((chance, {(damage - damage // 2, damage // 2): 1}) for (damage, _), chance in chances.items())


def torpedo(needs: int) -> Chances:
    return mixed([((needs - 1) / 6, NOTHING), ((7 - needs) / 6, halved(die_from(1)))])


NEEDLE: Chances = {(0, 0): (NEEDLE_HOLES_ON - 1) / 6, (0, 1): (7 - NEEDLE_HOLES_ON) / 6}
