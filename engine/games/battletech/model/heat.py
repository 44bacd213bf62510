"""How much heat a 'Mech gains and sheds, and what each level of heat does to it."""

from engine.games.battletech.model.combat.electronics import is_stealthy
from engine.games.battletech.model.combat.equipment_state import CAPACITOR_HEAT, charged
from engine.games.battletech.model.combat.sight import Stance
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import SLOWING_HEAT, Mech
from engine.games.battletech.model.tables import steps_reached
from engine.games.battletech.model.view import Table

AIM_HEAT = (8, 13, 17, 24)
SHUTDOWN_HEAT = (14, 18, 22, 26, 30)
AMMO_HEAT = (19, 23, 28)
ENGINE_HIT_HEAT, STEALTH_HEAT = 5, 10
MOST_WATER_COOLING = 6


def cooling(table: Table, mech: Mech) -> int:
    sinks, stance = mech.working(Part.HEAT_SINK), Stance.of(table.board, mech)
    working = mech.design.heat_sinks - len(mech.design.layout.by_part[Part.HEAT_SINK]) + len(sinks)
    wet = working if stance.is_submerged else sum(sink.loc in mech.design.legs for sink in sinks) * stance.is_wading
    return working * mech.design.sink_rate + min(MOST_WATER_COOLING, wet * mech.design.sink_rate)


def heat_balance(table: Table, mech: Mech) -> int:
    """Its heat after this turn if it does no more. Below zero is cooling to spare."""
    engine = 0 if mech.shut_down else ENGINE_HIT_HEAT * mech.hits(Part.ENGINE)
    gear = STEALTH_HEAT * is_stealthy(mech) + CAPACITOR_HEAT * len(charged(mech))
    return mech.heat + mech.now.heat + engine + gear - cooling(table, mech)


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
