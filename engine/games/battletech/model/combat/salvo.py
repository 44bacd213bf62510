"""One firing of one weapon: what goes into it, and what it does if it hits."""

from functools import cache

from msgspec import Struct

from engine.games.battletech.model.combat.terms import Terms, total
from engine.games.battletech.model.designs import Ammo, Part, Rule, Weapon
from engine.games.battletech.model.tables import MISSILE_HITS, WAYS

_LONE_MISSILES = (Rule.NARC, Rule.INARC, Rule.THUNDERBOLT)
_SCATTERGUNS = (Rule.HAG, Rule.LBX, Rule.SILVER_BULLET)


class Load(Struct, frozen=True, cache_hash=True):
    """One way in which a gun can fire."""

    weapon: Weapon
    """With the figures of its ammo."""
    ammo: Ammo | None = None
    rate: int = 1
    """The rounds that it fires."""
    gear: Part | None = None
    """Its working Artemis, Apollo or array, or its charged capacitor."""
    computer: bool = False

    @property
    def is_missile(self) -> bool:
        return self.weapon.rule in _LONE_MISSILES or (self.weapon.rack > 0 and self.weapon.rule not in _SCATTERGUNS)

    @property
    def is_guided(self) -> bool:
        """Whether ECM or a Narc pod can matter to it."""
        return self.weapon.rule in (Rule.ATM, Rule.STREAK) or bool(self.ammo and self.ammo.guidance)


class Conditions(Struct, frozen=True, cache_hash=True):
    """All that a weapon's own rules need to know of a shot."""

    gap: int
    spotted: int = 0
    """The range from the nearest 'Mech linked by C3, if there is one."""
    stealth: bool = False
    """The target's."""
    underwater: bool = False
    ecm: bool = False
    """It is jammed."""
    angel: bool = False
    """It is jammed by an Angel suite."""
    pod: Rule | None = None
    """The best Narc pod on the target that its missiles can hear."""
    shelter: int = 0
    """What the target's building takes from each hit."""


class Salvo(Struct):
    """Made by `salvo_of`, which shares it, so nothing else may change it."""

    load: Load
    band: int
    """The shooter's own: 0 at short range, 1 at medium and 2 at long."""
    aim: Terms
    """Its modifiers to hit, those for range included."""
    heat: int
    damage: int
    """Of each missile, pellet or round."""
    rack: int
    """Its row of the cluster table, or 0 if it makes one hit."""
    group: int
    """The damage dealt for each location roll, if it has a rack."""
    cluster: Terms = ()
    """Its modifiers to the cluster roll."""
    needs_lock: bool = False
    """A miss costs no heat or ammo."""
    all_hit: bool = False
    is_jammed: bool = False
    """ECM has cost it its guidance."""
    one_place: bool = False
    """All its hits strike one location."""
    fails_on: int = 0
    """It jams, or burns out, on a natural roll of this or less."""
    heat_dice: int = 0
    """The target gains this many D6 of heat."""
    shelter: int = 0
    average: float = 0
    """The damage of a hit, after any `shelter`."""
    worth: float = 0
    """That, and its other effects counted as so much damage."""

    def mean_hits(self) -> float:
        return self.rack if self.all_hit else _mean_hits(self.rack, total(self.cluster)) if self.rack else 1

    def mean_past_shelter(self) -> float:
        """The damage, when the building takes its share of every group."""
        if not self.rack or self.all_hit:
            return self._past_shelter(self.rack or 1)
        counts = (cluster_hits(self.rack, roll + total(self.cluster)) for roll in range(2, 13))
        return sum(ways * self._past_shelter(count) for ways, count in zip(WAYS, counts, strict=True)) / 36

    def _past_shelter(self, count: int) -> int:
        groups, rest = divmod(count * self.damage, self.group) if self.rack else (0, self.damage)
        return groups * max(0, self.group - self.shelter) + max(0, rest - self.shelter)


def cluster_hits(rack: int, roll: int) -> int:
    """For a roll with its modifiers."""
    return MISSILE_HITS[rack][min(12, max(2, roll)) - 2]


@cache
def _mean_hits(rack: int, modifier: int) -> float:
    return sum(ways * cluster_hits(rack, roll + modifier) for roll, ways in enumerate(WAYS, 2)) / 36
