"""The special rules of weapons and their gear, each as a change to a plain salvo."""

from bisect import bisect_left
from collections.abc import Callable
from functools import lru_cache

from engine.games.battletech.model.combat.salvo import Conditions, Load, Salvo
from engine.games.battletech.model.designs import Guidance, Part, Rule

BANDS = ("short", "medium", "long")
CAPACITOR_DAMAGE = 5
HEAT_DIE_WORTH, POD_WORTH = 3, 2
"""As so much damage."""

Special = Callable[[Salvo, Conditions], None]


@lru_cache(maxsize=4096)
def salvo_of(load: Load, conditions: Conditions) -> Salvo | None:
    """The modifiers, heat and average damage by which every shot is resolved and valued. None is out of range."""
    weapon = load.weapon
    ranges = weapon.water if conditions.underwater else weapon.ranges
    if (band := bisect_left(ranges, conditions.gap)) == len(ranges):
        return None
    spotted = min(band, bisect_left(ranges, conditions.spotted or conditions.gap))
    aim = (
        (f"{BANDS[band]} range", 2 * band),
        ("C3", 2 * (spotted - band)),
        ("minimum range", max(0, weapon.minimum - conditions.gap + 1)),
        ("stealth", spotted * conditions.stealth),
        ("weapon", weapon.to_hit[band]),
        ("targeting computer", -(load.computer and weapon.direct_fire)),
    )
    salvo = Salvo(load, band, aim, weapon.heat * load.rate, weapon.damages[band], weapon.rack, weapon.group)
    guidance = load.ammo.guidance if load.ammo else Guidance.NONE
    for special in (_BY_RULE.get(weapon.rule), _BY_GEAR.get(load.gear), _BY_AMMO.get(guidance)):
        if special:
            special(salvo, conditions)
    salvo.aim = tuple(term for term in salvo.aim if term[1])
    salvo.shelter = conditions.shelter
    salvo.average = salvo.mean_past_shelter() if salvo.shelter else salvo.damage * salvo.mean_hits()
    salvo.worth += salvo.average
    return salvo


def _burst(salvo: Salvo) -> None:
    """Several rounds share one roll to hit, and then roll on the cluster table."""
    if salvo.load.rate > 1:
        salvo.rack, salvo.group = salvo.load.rate, salvo.damage


def _guide(salvo: Salvo, conditions: Conditions, name: str, cluster: int, to_hit: int = 0) -> None:
    salvo.is_jammed = conditions.ecm
    if not conditions.ecm:
        salvo.aim += ((name, to_hit),)
        salvo.cluster += ((name, cluster),)


def _rapid_fire(salvo: Salvo, _: Conditions) -> None:
    _burst(salvo)
    salvo.fails_on = (0, 2, 2, 3, 3, 4)[salvo.load.rate - 1]


def _array(salvo: Salvo, _: Conditions) -> None:
    _burst(salvo)
    salvo.one_place = True


def _hyper_assault(salvo: Salvo, _: Conditions) -> None:
    salvo.cluster += ((f"{BANDS[salvo.band]} range", 2 - 2 * salvo.band),)


def _streak(salvo: Salvo, conditions: Conditions) -> None:
    salvo.needs_lock, salvo.all_hit, salvo.is_jammed = True, not conditions.angel, conditions.angel


def _atm(salvo: Salvo, conditions: Conditions) -> None:
    _guide(salvo, conditions, "ATM", 2)


def _thunderbolt(salvo: Salvo, conditions: Conditions) -> None:
    if conditions.gap <= salvo.load.weapon.minimum:
        salvo.damage //= 2


def _extended_lrm(salvo: Salvo, conditions: Conditions) -> None:
    if conditions.gap <= salvo.load.weapon.minimum:
        salvo.rack = -(-salvo.rack // 2)


def _plasma(salvo: Salvo, _: Conditions) -> None:
    """The rifle does damage as well. The cannon does none."""
    salvo.heat_dice = 1 if salvo.damage else 2
    salvo.worth += HEAT_DIE_WORTH * salvo.heat_dice


def _beacon(salvo: Salvo, _: Conditions) -> None:
    salvo.worth += POD_WORTH


def _apollo(salvo: Salvo, _: Conditions) -> None:
    salvo.aim += (("Apollo", -1),)
    salvo.cluster += (("Apollo", -1),)


def _capacitor(salvo: Salvo, _: Conditions) -> None:
    """Its heat is the same whether it fires or holds its charge, so that is no part of the salvo's."""
    salvo.damage += CAPACITOR_DAMAGE
    salvo.fails_on = 2


def _artemis(salvo: Salvo, conditions: Conditions) -> None:
    if salvo.load.gear is Part.ARTEMIS:
        _guide(salvo, conditions, "Artemis", 2)


def _artemis_v(salvo: Salvo, conditions: Conditions) -> None:
    if salvo.load.gear is Part.ARTEMIS_V:
        _guide(salvo, conditions, "Artemis V", 3, to_hit=-1)


def _homing(salvo: Salvo, conditions: Conditions) -> None:
    if conditions.pod:
        salvo.aim += (("iNarc pod", -(conditions.pod is Rule.INARC)),)
        salvo.cluster += (("Narc pod", 2),)


_BY_RULE: dict[Rule, Special] = {
    Rule.ULTRA: _rapid_fire,
    Rule.ROTARY: _rapid_fire,
    Rule.HAG: _hyper_assault,
    Rule.STREAK: _streak,
    Rule.ATM: _atm,
    Rule.THUNDERBOLT: _thunderbolt,
    Rule.EXTENDED_LRM: _extended_lrm,
    Rule.PLASMA: _plasma,
    Rule.NARC: _beacon,
    Rule.INARC: _beacon,
}
"""The other rules are all in the figures of the weapon and its ammo."""
_BY_GEAR: dict[Part | None, Special] = {Part.APOLLO: _apollo, Part.CAPACITOR: _capacitor, Part.MG_ARRAY: _array}
_BY_AMMO: dict[Guidance, Special] = {
    Guidance.ARTEMIS: _artemis,
    Guidance.ARTEMIS_V: _artemis_v,
    Guidance.NARC: _homing,
}
