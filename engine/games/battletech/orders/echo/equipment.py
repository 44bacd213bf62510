"""Says in words what the later weapons and gear will do, and writes their orders back."""

from collections.abc import Iterator

from engine.core.contract import Entry
from engine.core.reports.prose import listed
from engine.games.battletech.model.combat.equipment_state import (
    CAPACITOR_BLAST,
    CAPACITOR_HEAT,
    UNJAM_MODIFIER,
    ready_ams,
    recoil_modifier,
)
from engine.games.battletech.model.combat.gunnery import Shot
from engine.games.battletech.model.combat.terms import signed
from engine.games.battletech.model.combat.weapon_rules import CAPACITOR_DAMAGE
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.heat import STEALTH_HEAT
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.plan import Plan, Setting, Switch
from engine.games.battletech.model.tables import chance
from engine.games.battletech.model.view import View
from engine.games.battletech.orders.echo.spelling import spell_labels, spell_settings, spell_switch

_SWITCHED = {
    (Switch.AMS, True): "its AMS takes on the worst missile salvo each turn",
    (Switch.AMS, False): "its AMS lets missiles through, and spends no heat or ammo",
    (Switch.STEALTH, True): f"from the end of this turn it is harder to hit from afar, for {STEALTH_HEAT} heat a turn",
    (
        Switch.STEALTH,
        False,
    ): f"from the end of this turn it saves {STEALTH_HEAT} heat a turn, and its ECM covers friends",
}


def equipment_entries(view: View, plan: Plan) -> Iterator[Entry]:
    for book, ending, when in ((plan.settings, "", "from now on"), (plan.turn_settings, " this turn", "this turn")):
        for unit, settings in book.items():
            for line, setting in spell_settings(view.mechs[unit], settings):
                yield Entry(unit, f"{unit} {line}{ending}", f"{_meaning(setting, once=bool(ending))}, {when}")
    for unit, switches in plan.switches.items():
        for gear, on in switches.items():
            yield Entry(unit, f"{unit} {spell_switch(gear, on)}", _SWITCHED[gear, on])
    for unit in plan.unjamming:
        number = view.mechs[unit].gunnery + UNJAM_MODIFIER
        effect = f"makes no attack, and clears each jammed rotary on {number}+, {chance(number):.0%}"
        yield Entry(unit, f"{unit} unjam", effect)
    for unit, guns in plan.charging.items():
        effect = (
            f"holds that fire, for +{CAPACITOR_DAMAGE} damage on its next shot. A charge makes {CAPACITOR_HEAT} heat "
            f"a turn, and explodes for {CAPACITOR_BLAST} if it is hit"
        )
        yield Entry(unit, f"{unit} charge {spell_labels(view.mechs[unit], guns)}", effect)


def shot_notes(view: View, mech: Mech, shot: Shot) -> list[str]:
    """What sets it apart from a plain shot."""
    salvo, weapon, recoil = shot.salvo, shot.gun.weapon, recoil_modifier(mech, shot.gun)
    failure = "burn out" if salvo.load.gear is Part.CAPACITOR else "jam"
    notes = {
        f"{salvo.damage} damage": not salvo.rack and (salvo.damage != weapon.damage or len(set(weapon.damages)) > 1),
        f"cluster roll: {listed(signed(salvo.cluster))}": signed(salvo.cluster),
        f"the building stops {salvo.shelter} of each hit": salvo.shelter,
        "jammed by ECM": salvo.is_jammed,
        "half the rack": 0 < salvo.rack < weapon.rack,
        "fires only if it hits": salvo.needs_lock,
        "its only salvo": weapon.one_shot,
        f"{salvo.heat_dice}D6 heat to the target": salvo.heat_dice,
        f"{salvo.heat} heat": salvo.heat > weapon.heat,
        f"{1 - chance(salvo.fails_on + 1):.0%} to {failure}": salvo.fails_on,
    }
    found = [text for text, applies in notes.items() if applies]
    if recoil is not None and not mech.prone:
        number = mech.piloting_number + view.board.under(mech).piloting + recoil
        found.append(f"{1 - chance(number):.0%} to fall from the recoil")
    return found


def ams_heat(view: View, mech: Mech) -> int:
    """What its AMS could add. An enemy's is taken to be on."""
    return sum(ams.weapon.heat for ams in ready_ams(mech) if ams.weapon) if view.own.is_on(mech.id, Switch.AMS) else 0


def _meaning(setting: Setting, *, once: bool) -> str:
    if isinstance(setting, int):
        return f"fires {setting} a turn, or fewer if ammo or its heat limit is short"
    if not setting:
        return "its pilot chooses the ammo and the rate of fire"
    return f"fires only {setting} ammo" if once else f"fires {setting} ammo whenever that can hit"
