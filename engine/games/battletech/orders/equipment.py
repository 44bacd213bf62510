"""What the orders for ammo, rates of fire, switches, jams and capacitors do to a plan."""

from collections.abc import Container, Mapping

from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, listed
from engine.games.battletech.model.combat.equipment_state import cannot_unjam, chargeable, with_capacitors
from engine.games.battletech.model.combat.loads import settings_of
from engine.games.battletech.model.designs import Gun, Part
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.plan import Attack, Setting, Switch
from engine.games.battletech.orders.echo.spelling import spell_setting
from engine.games.battletech.orders.mechs import MechOrder, for_each_mech
from engine.games.battletech.orders.weapon_words import FULL_RATE
from engine.games.battletech.orders.weapons import Weapons, chosen_guns, chosen_settings


@for_each_mech
def set_weapons(order: MechOrder, mech: Mech, setting: Setting, weapons: Weapons = (), once: bool = False) -> None:
    guns = chosen_guns(mech, weapons) if weapons else mech.guns()
    record(order, mech, fitted_settings(mech, guns, setting), once=once)


def record(order: MechOrder, mech: Mech, settings: Mapping[int, Setting], *, once: bool) -> None:
    """A standing one takes the place of one for this turn."""
    plan = order.plan
    if not settings:
        return
    book = plan.turn_settings if once else plan.settings
    book[mech.id] = book.get(mech.id, {}) | dict(settings)
    if not once and mech.id in plan.turn_settings:
        plan.turn_settings[mech.id] = {
            gun: each for gun, each in plan.turn_settings[mech.id].items() if gun not in settings
        }


def named_settings(mech: Mech, weapons: Weapons, busy: Container[int] = ()) -> dict[int, Setting]:
    """Those that are given among the weapons, as in `W1 cluster`."""
    given = chosen_settings(mech, weapons, busy)
    return {index: each for guns, setting in given for index, each in fitted_settings(mech, guns, setting).items()}


def fitted_settings(mech: Mech, guns: list[Gun], setting: Setting) -> dict[int, Setting]:
    """For those of the guns that can fire so. It is refused if none can."""
    found = {gun.index: fitted for gun in guns if (fitted := _fitted(mech, gun, setting)) is not None}
    if found:
        return found
    what = "rate" if setting == FULL_RATE else spell_setting(setting)
    choosing = [gun for gun in guns if len(settings_of(mech, gun)) > 1] or guns[:1] * (len(guns) == 1)
    if not choosing or not (options := settings_of(mech, choosing[0])):
        subject = f"{guns[0]} of {mech.name}'s has no" if len(guns) == 1 else f"{mech.name} has no weapon with a"
        raise OrderError(f"{subject} choice of {'rate of fire' if isinstance(setting, int) else 'ammo'}.")
    lines = [f"{mech.id} set {choosing[0].label} to {spell_setting(each)}" for each in options]
    choices = backticked(map(spell_setting, options), "or")
    raise OrderError(f"{mech.name} cannot fire `{what}`. Its {choosing[0]} can fire {choices}.", lines)


@for_each_mech
def switch(order: MechOrder, mech: Mech, gear: Switch, on: bool) -> None:
    if gear not in switches_of(mech):
        raise OrderError(f"{mech.name} has no working {'AMS' if gear is Switch.AMS else 'stealth armor and ECM'}.")
    order.plan.switches[mech.id] = order.plan.switches.get(mech.id, {}) | {gear: on}


def switches_of(mech: Mech) -> list[Switch]:
    fitted = {Switch.AMS: mech.working(Part.AMS), Switch.STEALTH: mech.design.stealth and mech.working(Part.ECM)}
    return [gear for gear, has in fitted.items() if has]


@for_each_mech
def unjam(order: MechOrder, mech: Mech, weapons: Weapons = ()) -> None:
    """Every jammed gun is tried, whichever is named."""
    chosen_guns(mech, weapons)
    if reason := cannot_unjam(mech):
        raise OrderError(f"{mech.name} cannot clear a jam: {reason}.")
    order.plan.attacks.pop(mech.id, None)
    order.plan.charging.pop(mech.id, None)
    order.plan.unjamming = sorted({*order.plan.unjamming, mech.id})


@for_each_mech
def charge(order: MechOrder, mech: Mech, weapons: Weapons = ()) -> None:
    wanted = [gun for gun in (chosen_guns(mech, weapons) if weapons else mech.guns()) if gun in with_capacitors(mech)]
    if not wanted:
        raise OrderError(f"{mech.name} has no {'such ' * bool(weapons)}PPC with a working capacitor.")
    if not (guns := [gun for gun in wanted if gun in chargeable(mech)]):
        raise OrderError(f"{mech.name} {'cannot act' if mech.is_immobile else f'has {wanted[0]} charged already'}.")
    if firing := [str(gun) for gun in guns if gun.index in order.plan.attacks.get(mech.id, Attack()).named]:
        raise OrderError(f"{mech.name} is to fire {listed(firing)}, and a PPC charges only in a turn when it does not.")
    order.plan.unjamming = [unit for unit in order.plan.unjamming if unit != mech.id]
    order.plan.charging[mech.id] = sorted({*order.plan.charging.get(mech.id, ()), *(gun.index for gun in guns)})


def _fitted(mech: Mech, gun: Gun, setting: Setting) -> Setting | None:
    """The setting as this gun has it, or None."""
    options = settings_of(mech, gun)
    if not setting:
        return "" if options else None
    if setting == FULL_RATE:
        return next((each for each in reversed(options) if isinstance(each, int)), None)
    if setting == "standard" and "slug" in options:
        return "slug"
    return setting if any(setting in (each, *str(each).split()) for each in options) else None
