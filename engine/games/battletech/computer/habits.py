"""The leanings that set one computer player apart from another."""

from msgspec import Struct


class Habits(Struct, frozen=True):
    caution: float = 0.7
    """What a point of damage taken costs, when a point dealt is worth 1."""
    approach: float = 0.4
    """For each hex nearer to the enemy."""
    haste: float = 1.6
    """For each MP nearer to the exit, or to its objective."""
    cohesion: float = 0.8
    """Against each hex by which it runs ahead of its lance."""
    detour: int = 5
    """With weight on its side, it turns on an ambusher that is no more than this much further than the exit."""
    enters_south: int = 0
    """It marches on this many rows south of the book's formations."""
    hides_back: tuple[int, int] = (1, 3)
    """An ambusher hides between this many columns west of the corner that the march must turn."""
    hides_rows: tuple[int, int] = (1, 5)
    spring_at: int = 14
    """An ambusher rises when an enemy is this near."""
    is_rash: bool = False
    """It fires everything at the nearest enemy, never strikes a blow, forgets the exit and trusts fouled jets."""


REGULAR = Habits()
BREAKING_OUT = Habits(caution=0.25, approach=2)
"""The regular's, in a breakthrough. To hang back under fire only gives the ambusher more shots."""
AMBUSHING = Habits(caution=1.2, approach=0.1)
"""The regular's, once its ambush is sprung. The enemy must come to it, and to close would only get it surrounded."""
GREEN = Habits(caution=0, approach=3, cohesion=0, detour=-99, spring_at=3, is_rash=True)
