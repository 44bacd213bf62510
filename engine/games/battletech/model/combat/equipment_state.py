"""What a battle does to equipment short of breaking it: jams, charges and pods, and what can explode."""

from engine.games.battletech.model.combat.electronics import is_stealthy
from engine.games.battletech.model.designs import Gun, Item, Part, Rule
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.tables import steps_reached

UNJAM_MODIFIER = 3
CAPACITOR_HEAT, CAPACITOR_BLAST = 5, 15
WEIGHT_CLASSES = (40, 60, 80)
"""Where medium, heavy and assault 'Mechs begin."""


def clearable(mech: Mech) -> list[Gun]:
    """Its jammed rotary autocannon. An Ultra stays jammed."""
    return [gun for gun in mech.guns() if gun.index in mech.jammed and gun.weapon.rule is Rule.ROTARY]


def cannot_unjam(mech: Mech) -> str:
    if not clearable(mech):
        return "a jammed Ultra stays so for the battle" if jammed(mech) else "no gun of its is jammed"
    if mech.is_immobile or mech.now.ramming:
        return "it must be able to act, and not charging"
    return "" if mech.now.mode in (Mode.STAND, Mode.WALK) else "that needs a turn in which it stands or walks"


def jammed(mech: Mech) -> list[Gun]:
    return [gun for gun in mech.guns() if gun.index in mech.jammed] if mech.jammed else []


def with_capacitors(mech: Mech) -> list[Gun]:
    """Its working PPCs that have a working one."""
    capacitors = mech.working(Part.CAPACITOR)
    return [gun for gun in mech.guns() if gun.linked in capacitors] if capacitors else []


def charged(mech: Mech) -> list[Gun]:
    return [gun for gun in with_capacitors(mech) if gun.index in mech.charged] if mech.charged else []


def chargeable(mech: Mech) -> list[Gun]:
    return [] if mech.is_immobile else [gun for gun in with_capacitors(mech) if gun.index not in mech.charged]


def ready_ams(mech: Mech) -> list[Item]:
    """Those that could fire, if they are switched on."""
    systems = () if mech.shut_down else mech.working(Part.AMS)
    return [ams for ams in systems if ams.weapon and (not ams.weapon.shots or mech.bins(ams.weapon))]


def recoil_modifier(mech: Mech, gun: Gun) -> int | None:
    """For the piloting roll that a heavy Gauss rifle forces in a turn of movement, or None if there is no roll."""
    if gun.weapon.rule is not Rule.HEAVY_GAUSS or mech.now.mode is Mode.STAND:
        return None
    return 2 - steps_reached(mech.design.tons, WEIGHT_CLASSES)


def blast_of(mech: Mech, item: Item) -> int:
    """The damage if a critical hit struck it now."""
    if item.index in mech.out:
        return 0
    if item.part is Part.AMMO:
        return item.explosion * mech.ammo[item.index]
    is_charged = any(item.index == gun.index or item == gun.linked for gun in charged(mech))
    return CAPACITOR_BLAST if is_charged else item.explosion


def equipment_conditions(mech: Mech) -> list[str]:
    """For its line in the roster. Everyone can see these."""
    notes = [f"{gun.label} jammed" for gun in jammed(mech)] + [f"{gun.label} charged" for gun in charged(mech)]
    if mech.design.stealth:
        notes.append(f"stealth {'on' if is_stealthy(mech) else 'off'}")
    if mech.pods:
        notes.append(f"{'iNarc' if any(pod.improved for pod in mech.pods) else 'Narc'} pod on it")
    return notes + ["TSM active"] * mech.is_tsm_active
