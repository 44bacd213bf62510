"""The chance of winning a duel of two companies, worked out from the volleys that each would fire if unhurt.

A company's losses are one number, its levels of damage, as if all fire fell on one stand until that was dispersed.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from engine.games.brigade.model.odds import DISPERSED, System, chances

Levels = tuple[int, int]
"""Of the side that forecasts, and then of its enemy. So are all pairs here."""
Spread = dict[Levels, float]
"""The chance of each, while the fight goes on."""


class Volley(Struct, frozen=True):
    firer: int
    """0 or 1."""
    attacks: tuple[int, ...]
    defence: int
    marks: int = 1
    """How many of the enemy's stands it bears on. Losses fall first on those that are engaged."""


class Duel(Struct, frozen=True):
    system: System
    routs: bool
    stands: tuple[int, int]
    """With those already dispersed."""
    cohesion: tuple[int, int]
    levels: Levels
    """At the start."""

    def left(self, side: int, levels: Levels) -> int:
        return self.stands[side] - levels[side] // DISPERSED

    def lost(self, side: int, levels: Levels) -> int:
        """Since the start."""
        return levels[side] // DISPERSED - self.levels[side] // DISPERSED


@lru_cache(maxsize=512)
def after(duel: Duel, turns: tuple[tuple[Volley, ...], ...]) -> tuple[Spread, float]:
    """How things may stand after these turns, and the chance of having won outright. Plans share their first turns."""
    if not turns:
        return {duel.levels: 1.0}, 0.0
    spread, won = after(duel, turns[:-1])
    for volley in turns[-1]:
        for shot in range(1 if duel.system.pools else len(volley.attacks)):
            spread = _summed(_fire(duel, spread, volley, shot))
    spread = _summed(_rally(duel, spread, 0))
    fighting = sum(spread.values())
    spread = _summed(_rally(duel, spread, 1))
    return spread, won + fighting - sum(spread.values())


def _fire(duel: Duel, spread: Spread, volley: Volley, shot: int) -> Iterator[tuple[Levels, float]]:
    firer, target = volley.firer, 1 - volley.firer
    for levels, chance in spread.items():
        attacks, hurt = volley.attacks[duel.lost(firer, levels) :], levels[target] % DISPERSED
        if shot >= len(attacks) or duel.lost(target, levels) >= volley.marks:
            yield levels, chance
            continue
        dice = sum(attacks) if duel.system.pools else attacks[shot]
        attack = max(dice - (0 if shot else levels[firer] % DISPERSED), 1)
        for taken, odds in enumerate(chances(duel.system, attack, max(volley.defence - hurt, 0))):
            yield _changed(levels, target, min(taken, DISPERSED - hurt)), chance * odds


def _rally(duel: Duel, spread: Spread, side: int) -> Iterator[tuple[Levels, float]]:
    """Leaves out the cases in which the side is wiped out, or breaks and so loses."""
    rolls = chances(System.POOL, duel.cohesion[side], 0)
    for levels, chance in spread.items():
        left, hurt = duel.left(side, levels), levels[side] % DISPERSED
        for hits, odds in enumerate(rolls) if left else ():
            if hits or not duel.routs or left > duel.stands[side] / 2:
                yield _changed(levels, side, -min(hits, hurt)), chance * odds


def _changed(levels: Levels, side: int, by: int) -> Levels:
    return (levels[0], levels[1] + by) if side else (levels[0] + by, levels[1])


def _summed(cases: Iterator[tuple[Levels, float]]) -> Spread:
    spread = defaultdict[Levels, float](float)
    for levels, chance in cases:
        spread[levels] += chance
    return spread
