"""The leanings that set one computer player apart from another."""

from msgspec import Struct


class Habits(Struct, frozen=True):
    caution: float = 0.55
    """What a point of damage taken costs, when a point dealt is worth 1."""
    approach: float = 0.45
    """For each hex nearer to the enemy."""
    haste: float = 1.6
    """For each MP nearer to the exit, or to its objective."""
    spring_at: int = 6
    """An ambusher rises when an enemy is this near."""
    is_rash: bool = False
    """It fires everything at the nearest enemy, never strikes a blow, forgets the exit and trusts fouled jets."""


REGULAR = Habits()
GREEN = Habits(caution=0, approach=3, spring_at=13, is_rash=True)
