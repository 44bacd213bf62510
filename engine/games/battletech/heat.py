"""The heat phase and the end phase."""

from engine.games.battletech.clash import Clash, Jolt
from engine.games.battletech.damage import explode, wound_pilot
from engine.games.battletech.designs import Part
from engine.games.battletech.mech import SLOWING_HEAT, Mech
from engine.games.battletech.piloting import settle, try_to_wake
from engine.games.battletech.sight import Stance
from engine.games.battletech.state import Table
from engine.games.battletech.tables import LEGS, steps_reached

AIM_HEAT = (8, 13, 17, 24)
SHUTDOWN_HEAT = (14, 18, 22, 26, 30)
AMMO_HEAT = (19, 23, 28)
SCALDING_HEAT = (15, 25)
ENGINE_HIT_HEAT = 5
MOST_WATER_COOLING = 6


def cooling(table: Table, mech: Mech) -> int:
    sinks, stance = mech.working(Part.HEAT_SINK), Stance.of(table.board, mech)
    working = mech.design.heat_sinks - len(mech.design.layout.by_part[Part.HEAT_SINK]) + len(sinks)
    wet = working if stance.is_submerged else sum(sink.loc in LEGS for sink in sinks) * stance.is_wading
    return working + min(MOST_WATER_COOLING, wet)


def heat_balance(table: Table, mech: Mech) -> int:
    """Its heat after this turn if it does no more. Below zero is cooling to spare."""
    engine = 0 if mech.shut_down else ENGINE_HIT_HEAT * mech.hits(Part.ENGINE)
    return mech.heat + mech.now.heat + engine - cooling(table, mech)


def shutdown_number(heat: int) -> int:
    """What avoids a shutdown, or makes a restart."""
    return (0, 4, 6, 8, 10, 13)[steps_reached(heat, SHUTDOWN_HEAT)]


def ammo_number(heat: int) -> int:
    return (0, 4, 6, 8)[steps_reached(heat, AMMO_HEAT)]


def heat_effects(heat: int) -> list[str]:
    slower, wilder = steps_reached(heat, SLOWING_HEAT), steps_reached(heat, AIM_HEAT)
    shutdown, ammo = shutdown_number(heat), ammo_number(heat)
    effects = {
        f"−{slower} MP": slower,
        f"+{wilder} to hit": wilder,
        "shuts down" if shutdown > 12 else f"{shutdown}+ to avoid shutdown": shutdown,
        f"{ammo}+ to avoid an ammo explosion": ammo,
    }
    return [text for text, applies in effects.items() if applies]


def heat_and_end(clash: Clash) -> None:
    for mech in clash.state.active():
        before, mech.heat = mech.heat, max(0, heat_balance(clash.state, mech))
        if mech.heat != before:
            clash.log(mech, f"goes from heat {before} to {mech.heat}")
        _run_reactor(clash, mech)
        _cook_ammo(clash, mech)
        if mech.is_active and mech.hits(Part.LIFE_SUPPORT):
            hits = steps_reached(mech.heat, SCALDING_HEAT) + clash.stance(mech).is_submerged
            if hits:
                wound_pilot(clash, mech, hits, "failed life support")
        settle(clash, mech)
        if mech.is_active:
            try_to_wake(clash, mech)


def _run_reactor(clash: Clash, mech: Mech) -> None:
    number = shutdown_number(mech.heat)
    if not number and not mech.shut_down:
        return
    runs = not number or (not mech.knocked_out and clash.passes("shutdown", mech, number))
    if runs != mech.shut_down:
        clash.log(mech, "avoids a shutdown" if runs else "stays shut down")
        return
    clash.report(mech, "restarts" if runs else f"shuts down at heat {mech.heat}")
    if not runs:
        # This one roll is made before the 'Mech counts as shut down, when it would fail for certain.
        clash.jolts[mech.id].append(Jolt("the shutdown", 3))
        settle(clash, mech)
    mech.shut_down = not runs


def _cook_ammo(clash: Clash, mech: Mech) -> None:
    if not mech.is_active or not (number := ammo_number(mech.heat)) or not (bins := mech.bins()):
        return
    if clash.passes("ammo explosion", mech, number):
        clash.log(mech, "avoids an ammo explosion")
    else:
        explode(clash, mech, max(bins, key=lambda ammo: (ammo.weapon and ammo.weapon.salvo, mech.ammo[ammo.index])))
