"""Which weapons can fire at a target, and the number that each needs."""

from msgspec import Struct

from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.sight import Sight, Stance, is_clear_underwater, sight
from engine.games.battletech.model.designs import Gun, Part, Weapon
from engine.games.battletech.model.heat import AIM_HEAT
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.tables import ARMS, LEGS, chance, steps_reached
from engine.games.battletech.model.view import Table

OWN_MOVEMENT = {Mode.STAND: 0, Mode.WALK: 1, Mode.RUN: 2, Mode.JUMP: 3}
TARGET_HEXES = (3, 5, 7, 10, 18, 25)
_MOVED = {Mode.STAND: "", Mode.WALK: "walked", Mode.RUN: "ran", Mode.JUMP: "jumped"}
_OPEN_WATER = Sight(0, False, False)

Terms = tuple[tuple[str, int], ...]
"""The parts of a target number."""


class Shot(Struct, frozen=True):
    gun: Gun
    target: str
    terms: Terms
    number: int
    cover: bool = False
    legs_only: bool = False
    awash: bool = False
    """It fires only on an even roll."""

    @property
    def expected(self) -> float:
        return chance(self.number) * self.gun.weapon.average * (0.5 if self.awash else 1)

    def plus(self, name: str, modifier: int) -> "Shot":
        terms = (*self.terms, (name, modifier))
        return Shot(self.gun, self.target, terms, self.number + modifier, self.cover, self.legs_only, self.awash)


def total(terms: Terms) -> int:
    return sum([modifier for _, modifier in terms])


def spelled(terms: Terms) -> str:
    (skill, base), *rest = terms
    return ", ".join([f"{skill} {base}", *(f"{name} {value:+}".replace("-", "−") for name, value in rest if value)])


def evasion(mode: Mode, hexes: int) -> int:
    return steps_reached(hexes, TARGET_HEXES) + (mode is Mode.JUMP)


def movement_terms(mech: Mech, target: Mech, gap: int) -> Terms:
    """Those that weapons and physical attacks share, terrain apart."""
    return (
        (_MOVED[mech.now.mode], OWN_MOVEMENT[mech.now.mode]),
        ("target's move", evasion(target.now.mode, target.now.hexes)),
        ("target prone", (-2 if gap == 1 else 1) * target.prone),
        ("target immobile", -4 * target.is_immobile),
    )


def range_terms(weapon: Weapon, gap: int, *, underwater: bool = False) -> Terms | None:
    for band, last in enumerate(weapon.water if underwater else weapon.ranges):
        if gap <= last:
            return (("short", "medium", "long")[band] + " range", 2 * band), (
                "minimum range",
                max(0, weapon.minimum - gap + 1),
            )
    return None


def cannot_fire(table: Table, mech: Mech) -> str:
    if mech.is_immobile:
        return "it is shut down" if mech.shut_down else "its pilot is unconscious"
    if mech.now.ramming:
        return "it is making a charge or a death from above"
    if mech.hits(Part.SENSORS) >= 2:
        return "its sensors are destroyed"
    if mech.prone and mech.limbs(ARMS) < 2:
        return "a prone 'Mech needs both arms to fire"
    if table.battle.specials.no_fire_underwater and Stance.of(table.board, mech).is_submerged:
        return "it is submerged"
    return ""


class Solution:
    """One 'Mech's fire at one target. Arcs are left to the caller, as they depend on the twist."""

    def __init__(self, table: Table, mech: Mech, target: Mech) -> None:
        self.table, self.mech, self.target = table, mech, target
        self.here, self.there = Stance.of(table.board, mech), Stance.of(table.board, target)
        self.gap = distance(mech.at, target.at)
        self.sight = sight(table.board, self.here, self.there)
        self.terms = tuple(term for term in self._common_terms() if term[1] or term[0] == "gunnery")

    def shot(self, gun: Gun) -> Shot | str:
        """Or why there is none. The number may be over 12."""
        mech, specials, in_leg = self.mech, self.table.battle.specials, gun.loc in LEGS
        awash = in_leg and self.here.is_wading and specials.leg_weapon_die
        underwater = self.here.is_submerged or (in_leg and self.here.is_wading and not awash)
        seen = self._through_water(gun) if underwater else self.sight or self._why_unseen()
        if isinstance(seen, str):
            return seen
        if (ranged := range_terms(gun.weapon, self.gap, underwater=underwater)) is None:
            return (
                f"the range is {self.gap}, and it reaches {(gun.weapon.water if underwater else gun.weapon.ranges)[-1]}"
            )
        if gun.index in mech.out or (gun.weapon.shots and not mech.shots_left(gun.weapon)):
            return "it is destroyed" if gun.index in mech.out else "it has no ammo"
        if in_leg and (mech.prone or (seen.own_cover and not awash)):
            return "a leg weapon cannot fire from prone or over cover"
        arm = 4 if mech.lost(gun.loc, Part.SHOULDER) else mech.lost(gun.loc, Part.UPPER_ARM, Part.LOWER_ARM)
        terms = (*self.terms, *ranged, ("woods between", seen.woods), ("cover", int(seen.cover)), ("arm damage", arm))
        return Shot(gun, self.target.id, terms, total(terms), seen.cover, underwater and self.there.is_wading, awash)

    def _common_terms(self) -> Terms:
        mech = self.mech
        return (
            ("gunnery", mech.gunnery),
            *movement_terms(mech, self.target, self.gap),
            ("target in woods", self.table.board.cells[self.target.at].woods),
            ("prone", 2 * mech.prone),
            ("heat", steps_reached(mech.heat, AIM_HEAT)),
            ("sensors", 2 * mech.hits(Part.SENSORS)),
        )

    def _why_unseen(self) -> str:
        return f"{self.target.name} is submerged" if self.there.is_submerged else "there is no line of sight"

    def _through_water(self, gun: Gun) -> Sight | str:
        if not gun.weapon.water or self.table.battle.specials.no_fire_underwater:
            return "it does not work underwater"
        clear = is_clear_underwater(self.table.board, self.here, self.there)
        return _OPEN_WATER if clear else "it is underwater, and a shot cannot cross the surface or the bed"
