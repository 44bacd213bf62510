"""The heat phase and the end phase."""

from engine.core.reports.facts import Deed, Weight
from engine.games.battletech.model.combat.equipment_state import blast_of
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.heat import ammo_number, heat_balance, heat_effects, shutdown_number
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.plan import Switch
from engine.games.battletech.model.tables import steps_reached
from engine.games.battletech.rules.damage import explode, wound_pilot
from engine.games.battletech.rules.phase_context import PhaseContext, RollDue
from engine.games.battletech.rules.piloting import settle, try_to_wake
from engine.games.battletech.rules.report import who

SCALDING_HEAT = (15, 25)


def heat_and_end(context: PhaseContext) -> None:
    for mech in context.state.active():
        before, mech.heat = mech.heat, max(0, heat_balance(context.state, mech))
        if mech.heat != before:
            context.log(mech, f"goes from heat {before} to {mech.heat}")
        if mech.heat > before and (effects := heat_effects(mech.heat)[:2]) != heat_effects(before)[:2]:
            context.confide(Deed(who(mech), f"heats up to {mech.heat} ({', '.join(effects)})", topic="heat"))
        _run_reactor(context, mech)
        _cook_ammo(context, mech)
        if mech.is_active and mech.hits(Part.LIFE_SUPPORT):
            hits = steps_reached(mech.heat, SCALDING_HEAT) + context.stance(mech).is_submerged
            if hits:
                wound_pilot(context, mech, hits, "failed life support")
        settle(context, mech)
        if mech.is_active:
            try_to_wake(context, mech)
            _switch_stealth(context, mech)


def _switch_stealth(context: PhaseContext, mech: Mech) -> None:
    if mech.design.stealth and mech.stealth_off == context.state.secrets[mech.side].is_on(mech.id, Switch.STEALTH):
        mech.stealth_off = not mech.stealth_off
        context.deed(mech, f"switches its stealth armor {'off' if mech.stealth_off else 'on'}")


def _run_reactor(context: PhaseContext, mech: Mech) -> None:
    number = shutdown_number(mech.heat)
    if not number and not mech.shut_down:
        return
    runs = not number or (not mech.knocked_out and context.passes("shutdown", mech, number))
    if runs != mech.shut_down:
        context.log(mech, "avoids a shutdown" if runs else "stays shut down")
        return
    if runs:
        context.deed(mech, "restarts")
    else:
        context.harm(mech, f"shuts down at heat {mech.heat}", Weight.MAJOR)
        # This one roll is made before the 'Mech counts as shut down, when it would fail for certain.
        context.rolls_due[mech.id].append(RollDue("the shutdown", 3))
        settle(context, mech)
    mech.shut_down = not runs


def _cook_ammo(context: PhaseContext, mech: Mech) -> None:
    if not mech.is_active or not (number := ammo_number(mech.heat)):
        return
    if not (bins := [item for item in mech.bins() if item.explosion]):
        return
    if context.passes("ammo explosion", mech, number):
        context.log(mech, "avoids an ammo explosion")
    else:
        worst = max(bins, key=lambda ammo: (ammo.explosion, mech.ammo[ammo.index]))
        context.harm(mech, f"overheats to {mech.heat}")
        with context.during("in the heat"):
            explode(context, mech, worst, blast_of(mech, worst))
