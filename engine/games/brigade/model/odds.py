"""The two dice systems, and their exact chances."""

from collections import Counter
from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from itertools import pairwise, product

from engine.core.umpire import Umpire

HITS = {1: -1, 2: 0, 3: 0, 4: 1, 5: 1, 6: 2}
D10_STEPS = (5, 8, 10)
"""The least total for each level of damage."""
RESULTS = ("nothing", "disrupted", "degraded", "dispersed")
DEGRADED, DISPERSED = 2, 3


class System(Enum):
    POOL = "pool"
    D10 = "d10"

    @property
    def pools(self) -> bool:
        """Whether stands that fire together on one target make one attack."""
        return self is System.POOL


def hits(faces: Iterable[int]) -> int:
    return max(0, sum(HITS[face] for face in faces))


def pool_damage(scored: int, cancelled: int) -> int:
    return min(max(scored - cancelled, 0), DISPERSED)


def d10_damage(total: int) -> int:
    return sum(total >= step for step in D10_STEPS)


@lru_cache(maxsize=4096)
def chances(system: System, attack: int, defence: int) -> tuple[float, ...]:
    """Of each of the RESULTS, on a fresh stand."""
    ways = [0] * len(RESULTS)
    if system is System.D10:
        for face in range(1, 11):
            ways[d10_damage(face + attack - defence)] += 1
    else:
        attacks = _scores(attack)
        for cancelled, defences in enumerate(_scores(defence)):
            bounds = (0, cancelled + 1, cancelled + 2, cancelled + 3, len(attacks))
            for level, (least, beyond) in enumerate(pairwise(bounds)):
                ways[level] += sum(attacks[least:beyond]) * defences
    return tuple(count / sum(ways) for count in ways)


@lru_cache(maxsize=4096)
def mean_damage(system: System, attack: int, defence: int, most: int = DISPERSED) -> float:
    """`most` is how many levels the target has left."""
    return sum(min(level, most) * chance for level, chance in enumerate(chances(system, attack, defence)))


@lru_cache(maxsize=128)
def _scores(dice: int) -> list[int]:
    """In how many ways these hit dice score 0, 1, 2 and so on."""
    totals = _totals(dice)
    return [sum(totals[total] for total in range(-dice, 1)), *(totals[total] for total in range(1, 2 * dice + 1))]


def _totals(dice: int) -> Counter[int]:
    totals = Counter({0: 1})
    for _ in range(dice):
        before, totals = totals, Counter()
        for (total, ways), score in product(before.items(), HITS.values()):
            totals[total + score] += ways
    return totals


def roll_hits(umpire: Umpire, purpose: str, unit: str, dice: int, side: str) -> int:
    return hits(umpire.roll(purpose, unit, dice, needs="4+", favours=side)) if dice else 0
