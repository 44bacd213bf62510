"""A 'Mech's volley under its side's orders, with all that they leave to the pilot."""

from msgspec.structs import replace

from engine.games.battletech.model.board import label
from engine.games.battletech.model.combat.equipment_state import (
    CAPACITOR_HEAT,
    UNJAM_MODIFIER,
    cannot_unjam,
    chargeable,
    clearable,
)
from engine.games.battletech.model.combat.fire_control import FireControl
from engine.games.battletech.model.combat.volley import Volley
from engine.games.battletech.model.designs import Gun
from engine.games.battletech.model.heat import heat_balance
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.plan import Attack
from engine.games.battletech.model.tables import chance
from engine.games.battletech.model.terrain.structures import stand_in
from engine.games.battletech.model.view import Standing, Table

CLEARED_WORTH = 4
"""A cleared rotary is worth this many of its rounds in damage, over the turns to come."""


def volley_of(table: Table, mech: Mech, attack: Attack, orders: Standing) -> Volley:
    """With no target ordered, the pilot takes the side's preferred one, or else the one it can hurt most."""
    if mech.id in orders.club_hunts:
        return Volley()
    if attack.site in table.board.structures and attack.site:
        site = stand_in(table, mech, attack.site)
        table, attack = replace(table, mechs=table.mechs | {site.id: site}), replace(attack, target=site.id)
    elif attack.site:
        return Volley(faults=[f"Nothing is left in {label(attack.site)} for {mech.name} to fire on."])
    can_unjam = bool(mech.jammed) and not (attack.target or attack.named or attack.blow or cannot_unjam(mech))
    if can_unjam and mech.id in orders.unjamming:
        return Volley(unjams=True)
    control = FireControl(table, mech, orders)
    if attack.target or attack.named or attack.hold:
        return control.best(attack, attack.target)
    volley, is_free = _at_will(control, attack, orders.targets.get(mech.id, "")), mech.side in table.auto_fire
    if can_unjam and (is_worth_unjamming(mech, volley) if is_free else not (volley.shots or volley.charging)):
        return Volley(unjams=True)
    if is_free:
        volley.charging += spare_charges(table, mech, volley, control.heat_limit)
    return volley


def is_worth_unjamming(mech: Mech, volley: Volley) -> bool:
    """Whether to give up this volley for it."""
    gain = CLEARED_WORTH * sum(gun.weapon.damage for gun in clearable(mech)) * chance(mech.gunnery + UNJAM_MODIFIER)
    return gain > volley.worth and not cannot_unjam(mech)


def spare_charges(table: Table, mech: Mech, volley: Volley, heat_limit: int) -> list[Gun]:
    """The idle PPCs that it has the heat to charge."""
    busy = [*volley.charging, *(shot.gun for shot in volley.shots)]
    if not (idle := [gun for gun in chargeable(mech) if gun not in busy]):
        return []
    return idle[: max(0, heat_limit - heat_balance(table, mech) - volley.heat) // CAPACITOR_HEAT]


def _at_will(control: FireControl, attack: Attack, preferred: str) -> Volley:
    options = {target.id: control.best(attack, target.id) for target in control.targets()}
    if preferred in options and options[preferred].shots:
        return options[preferred]
    return max(options.values(), key=lambda volley: volley.worth) if options else control.best(attack, "")
