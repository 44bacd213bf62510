"""Which weapons can fire at a target, and the number that each needs."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.electronics import ANGEL, is_stealthy, jammers, pod_heard, spotted_range
from engine.games.battletech.model.combat.loads import is_set_to, loads_of
from engine.games.battletech.model.combat.salvo import Conditions, Load, Salvo
from engine.games.battletech.model.combat.sight import Sight, Stance, is_clear_underwater, sight
from engine.games.battletech.model.combat.terms import Terms, total
from engine.games.battletech.model.combat.weapon_rules import salvo_of
from engine.games.battletech.model.designs import Gun, Part
from engine.games.battletech.model.heat import AIM_HEAT
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.plan import Setting
from engine.games.battletech.model.tables import ARMS, LEGS, chance, steps_reached
from engine.games.battletech.model.terrain.structures import shelter_of
from engine.games.battletech.model.view import Table

OWN_MOVEMENT = {Mode.STAND: 0, Mode.WALK: 1, Mode.RUN: 2, Mode.JUMP: 3}
SKIDDED = 3
"""In place of the modifier for its own movement."""
POINT_BLANK = (("a building in the next hex", 2),)
TARGET_HEXES = (3, 5, 7, 10, 18, 25)
_MOVED = {Mode.STAND: "", Mode.WALK: "walked", Mode.RUN: "ran", Mode.JUMP: "jumped"}
_OPEN_WATER = Sight(0, False, False)


class Shot(Struct, frozen=True):
    gun: Gun
    target: str
    terms: Terms
    number: int
    salvo: Salvo
    cover: bool = False
    legs_only: bool = False
    awash: bool = False
    """It fires only on an even roll."""
    fallbacks: tuple["Shot", ...] = ()
    """The gun's other loads, the best first, for when ammo or heat is short."""

    @property
    def expected(self) -> float:
        return chance(self.number) * self.salvo.average * (0.5 if self.awash else 1)

    @property
    def worth(self) -> float:
        return chance(self.number) * self.salvo.worth * (0.5 if self.awash else 1)

    def plus(self, name: str, modifier: int) -> "Shot":
        fallbacks = tuple(each.plus(name, modifier) for each in self.fallbacks if each.number + modifier <= 12)
        return replace(self, terms=(*self.terms, (name, modifier)), number=self.number + modifier, fallbacks=fallbacks)


def evasion(mode: Mode, hexes: int) -> int:
    return steps_reached(hexes, TARGET_HEXES) + (mode is Mode.JUMP)


def movement_terms(mech: Mech, target: Mech, gap: int) -> Terms:
    """Those that weapons and physical attacks share, terrain apart."""
    return (
        (_MOVED[mech.now.mode], OWN_MOVEMENT[mech.now.mode]),
        ("target's move", evasion(target.now.mode, target.now.hexes)),
        ("target prone", (-2 if gap == 1 else 1) * target.prone),
        ("target immobile", -4 * target.is_immobile),
        ("skidded", (SKIDDED - OWN_MOVEMENT[mech.now.mode]) * mech.now.skidded),
        ("target skidded", 2 * target.now.skidded),
        ("target stuck", -2 * bool(target.stuck)),
    )


def must_prop(mech: Mech) -> bool:
    """Whether it is prone, and the worse for it. A quad with four good hips is not."""
    return mech.prone and not (mech.design.quad and len(mech.working(Part.HIP)) == 4)


def cannot_fire(table: Table, mech: Mech) -> str:
    if mech.is_immobile:
        return "it is shut down" if mech.shut_down else "its pilot is unconscious"
    if mech.now.ramming:
        return "it is making a charge or a death from above"
    if mech.hits(Part.SENSORS) >= 2:
        return "its sensors are destroyed"
    if mech.design.quad and mech.prone and (mech.legs_lost >= 3 or not mech.limbs(ARMS)):
        return "a prone quad needs a front leg and one more to fire"
    if mech.prone and mech.design.arms and mech.limbs(ARMS) < 2:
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
        self.conditions = Conditions(self.gap, spotted_range(table, mech, target), is_stealthy(target))
        if self.there.is_sheltered:
            self.conditions = replace(self.conditions, shelter=shelter_of(table, target))

    def shot(self, gun: Gun, setting: Setting = "") -> Shot | str:
        """With its best load, or why there is none. The number may be over 12."""
        mech, in_leg = self.mech, gun.loc in self.mech.design.legs
        awash = in_leg and self.here.is_wading and self.table.battle.specials.leg_weapon_die
        underwater = self.here.is_submerged or (in_leg and self.here.is_wading and not awash)
        seen = self._through_water(gun) if underwater else self.sight or self._why_unseen()
        if isinstance(seen, str):
            return seen
        if isinstance(salvos := self._salvos(gun, setting, underwater), str):
            return salvos
        if in_leg and ((gun.loc in LEGS and must_prop(mech)) or (seen.own_cover and not awash)):
            return "a leg weapon cannot fire from prone or over cover"
        arm = 4 if mech.lost(gun.loc, Part.SHOULDER) else mech.lost(gun.loc, Part.UPPER_ARM, Part.LOWER_ARM)
        last, shots = (*seen.terms, ("arm damage", arm)), []
        for salvo in salvos:
            terms, legs_only = (*self.terms, *salvo.aim, *last), underwater and self.there.is_wading
            terms = POINT_BLANK if self.gap == 1 and not self.target.side else terms
            shots.append(Shot(gun, self.target.id, terms, total(terms), salvo, seen.cover, legs_only, awash))
        return _best_of(shots, setting) if len(shots) > 1 else shots[0]

    @cached_property
    def guidance(self) -> Conditions:
        """With the ECM and the pods, which only guided missiles heed."""
        table, mech, target = self.table, self.mech, self.target
        suites = jammers(table.enemies(mech.side), mech.at, target.at)
        is_jammed, by_angel = bool(suites) or is_stealthy(mech), any(suite.name == ANGEL for suite in suites)
        return replace(self.conditions, ecm=is_jammed, angel=by_angel, pod=pod_heard(table, mech, target))

    def _salvos(self, gun: Gun, setting: Setting, underwater: bool) -> list[Salvo] | str:
        if isinstance(loads := loads_of(self.mech, gun, setting), str):
            return loads
        if salvos := [salvo for load in loads if (salvo := self._salvo(load, underwater))]:
            return salvos
        reach = max((load.weapon.water if underwater else load.weapon.ranges)[-1] for load in loads)
        return f"the range is {self.gap}, and it reaches {reach}"

    def _salvo(self, load: Load, underwater: bool) -> Salvo | None:
        conditions = self.guidance if load.weapon.rack and load.is_guided else self.conditions
        return salvo_of(load, replace(conditions, underwater=True) if underwater else conditions)

    def _common_terms(self) -> Terms:
        mech = self.mech
        return (
            ("gunnery", mech.gunnery),
            *movement_terms(mech, self.target, self.gap),
            self.there.term,
            ("prone", 2 * must_prop(mech)),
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


def _best_of(shots: list[Shot], setting: Setting) -> Shot:
    """With the ammo that it is set to if that can hit, and otherwise with whatever does most."""
    best, *others = sorted(
        shots, key=lambda shot: (shot.number > 12, not is_set_to(shot.salvo.load, setting), -round(shot.worth, 6))
    )
    return replace(best, fallbacks=tuple(shot for shot in others if shot.number <= 12))
