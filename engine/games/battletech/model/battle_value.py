"""Battle Value 2. A damaged 'Mech counts only the armor, structure, speed and equipment that it has left."""

from collections import Counter
from collections.abc import Iterable, Iterator
from math import floor

from engine.games.battletech.model.designs import Design, Gyro, Item, Part, Rule, Weapon
from engine.games.battletech.model.designs.construction import ENGINE_SLOTS, Cockpit
from engine.games.battletech.model.mech import Mech, as_built
from engine.games.battletech.model.tables import CT, HD, INWARD, LT, RT, Loc, steps_reached

SKILL_FACTORS = (
    (242, 231, 221, 210, 193, 175, 168, 159, 150),
    (221, 211, 202, 192, 176, 160, 154, 146, 138),
    (193, 185, 176, 168, 154, 140, 135, 128, 121),
    (166, 158, 151, 144, 132, 120, 116, 110, 104),
    (138, 132, 126, 120, 110, 100, 95, 90, 85),
    (131, 119, 113, 108, 99, 90, 86, 81, 77),
    (124, 112, 107, 102, 94, 85, 81, 77, 72),
    (117, 106, 101, 96, 88, 80, 76, 72, 68),
    (110, 99, 95, 90, 83, 75, 71, 68, 64),
)
"""In hundredths, by gunnery and then piloting."""
_TARGET_HEXES = (3, 5, 7, 10, 18, 25)
_ENGINE_FACTORS = {0: 1, 2: 0.75, 3: 0.5}
_LINK_FACTORS = {Part.ARTEMIS: 1.2, Part.ARTEMIS_V: 1.3, Part.APOLLO: 1.15}
_HEAT_FACTORS = {Rule.ULTRA: 2, Rule.ROTARY: 6, Rule.STREAK: 0.5}
_CAPACITORS = {"Light PPC": 44, "PPC": 88, "Heavy PPC": 53, "Snub-Nose PPC": 87, "ER PPC": 114, "Clan ER PPC": 136}
_MELEE = {Part.HATCHET: (5, 0, 1.5), Part.SWORD: (10, 1, 1.725), Part.BLADE: (10, 0, 1.725), Part.MACE: (4, 0, 1)}
"""The tons for each point of damage, the damage added, and the value of a point."""
_ARRAY_SHARE, _BIN_PENALTY = 0.67, 15


def design_value(design: Design) -> int:
    """The published figure: undamaged, with a 4/5 pilot."""
    return machine_value(as_built(design))


def battle_value(mech: Mech, others: Iterable[Mech] = ()) -> int:
    """With its pilot's skills, and a twentieth of the C3 network that it shares with any of these."""
    linked = [each for each in others if mech.network and each.network == mech.network and each is not mech]
    value = machine_value(mech)
    bonus = (value + sum(map(machine_value, linked))) // 20 if linked else 0
    return ((value + bonus) * SKILL_FACTORS[mech.gunnery][mech.piloting] + 50) // 100


def machine_value(mech: Mech) -> int:
    walk, jump = mech.cool_walk_mp + mech.design.tsm, len(mech.working(Part.JUMP_JET))
    run = (walk * (3 + bool(mech.working(Part.MASC)) + bool(mech.working(Part.SUPERCHARGER))) + 1) // 2
    evasion = max(steps_reached(run, _TARGET_HEXES), steps_reached(jump, _TARGET_HEXES) + 1 if jump else 0)
    defence = _defence(mech) * (1 + (evasion + 2 * mech.design.stealth) / 10)
    offence = _offence(mech, jump) * _rounded(100 * (1 + (run + (jump + 1) // 2 - 5) / 10) ** 1.2) / 100
    return _rounded((defence + offence) * (0.95 if mech.design.cockpit is Cockpit.SMALL else 1))


def _rounded(value: float) -> int:
    """Halves go up, even those that floating point has left a little short."""
    return floor(value + 0.5 + 1e-7)


def _defence(mech: Mech) -> float:
    design, ams = mech.design, [item.weapon for item in mech.working(Part.AMS) if item.weapon]
    value = 2.5 * sum(mech.armor.values()) + design.tons * (1 if design.gyro is Gyro.HEAVY_DUTY else 0.5)
    value += 1.5 * sum(mech.structure.values()) * _ENGINE_FACTORS[ENGINE_SLOTS[design.engine][1]]
    value += sum(item.gear.bv for item in design.layout.items if item.gear and item.index not in mech.out)
    value += sum(weapon.bv for weapon in ams) + _ammo_value(mech, ams)
    return max(1, value - _explosive_penalty(design))


def _explosive_penalty(design: Design) -> int:
    charged = {gun.index for gun in design.layout.guns if gun.linked and gun.linked.part is Part.CAPACITOR}
    explosive = [
        (loc, item)
        for loc, item in design.layout.slots
        if item.explosion or item.part is Part.CAPACITOR or item.index in charged
    ]
    exposed_locs = {loc for loc in {loc for loc, _ in explosive} if _is_exposed(design, loc)}
    exposed = {item.index for loc, item in explosive if loc in exposed_locs}
    return sum(_BIN_PENALTY if item.ammo else 1 for _, item in explosive if item.index in exposed)


def _is_exposed(design: Design, loc: Loc) -> bool:
    if (case := design.case_in(loc)) is Part.CASE_II:
        return False
    if loc in (HD, CT, *design.legs):
        return True
    if loc in (LT, RT):
        return not case or ENGINE_SLOTS[design.engine][1] == 3
    return not case and _is_exposed(design, INWARD[loc])


def _ammo_value(mech: Mech, weapons: Iterable[Weapon]) -> float:
    """A family's bins count for no more than its weapons."""
    most, held = Counter[str](), Counter[str]()
    for weapon in weapons:
        most[weapon.family] += int(2 * weapon.bv)
    for ammo in filter(None, (item.ammo for item in mech.bins())):
        held[ammo.family] += int(2 * ammo.bv)
    return (most & held).total() / 2


def _offence(mech: Mech, jump: int) -> float:
    design = mech.design
    sinks = design.heat_sinks - len(design.layout.by_part[Part.HEAT_SINK]) + len(mech.working(Part.HEAT_SINK))
    moving = max(3, (jump + 1) // 2 if design.improved_jets else jump) if jump else 2
    allowance: float = 6 + sinks * design.sink_rate - moving - 10 * design.stealth
    value = _ammo_value(mech, (gun.weapon for gun in mech.guns())) + design.tons * (1.5 if design.tsm else 1)
    for worth, heat in sorted(_facing_values(mech), key=lambda each: (each[1] > 0, -round(each[0], 6), each[1])):
        value += worth if allowance > 0 or not heat else worth / 2
        allowance -= heat
    for part, (tons, added, rate) in _MELEE.items():
        value += len(mech.working(part)) * (-(-design.tons // tons) + added) * rate * (1 + design.tsm)
    return value


def _facing_values(mech: Mech) -> list[tuple[float, float]]:
    """Each weapon's value and heat. Outside the arms, the weaker of the front and the rear counts half."""
    weapons, arms = list(_weapon_values(mech)), mech.design.arms
    lead = sum(-worth if item.rear else worth for item, worth, _ in weapons if item.loc not in arms)
    halve_rear = lead > -1e-7
    return [(worth / (1 + (item.loc not in arms and item.rear == halve_rear)), heat) for item, worth, heat in weapons]


def _weapon_values(mech: Mech) -> Iterator[tuple[Item, float, float]]:
    has_computer, guns = bool(mech.working(Part.TARGETING_COMPUTER)), mech.guns()
    for gun in guns:
        weapon, link = gun.weapon, gun.linked.part if gun.linked and gun.linked.index not in mech.out else Part.WEAPON
        worth, heat = weapon.bv, weapon.heat * _HEAT_FACTORS.get(weapon.rule, 1) * (0.25 if weapon.one_shot else 1)
        if link is Part.CAPACITOR:
            worth, heat = worth + _CAPACITORS["Clan " * weapon.clan + weapon.name], heat + 5
        worth *= _LINK_FACTORS.get(link, 1) * (1.25 if has_computer and weapon.direct_fire else 1)
        yield mech.design.layout.items[gun.index], worth, heat
    for array in mech.working(Part.MG_ARRAY):
        yield array, _ARRAY_SHARE * sum(gun.weapon.bv for gun in guns if gun.linked == array), 0
