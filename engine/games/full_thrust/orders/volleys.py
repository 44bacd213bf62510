"""Shares one ship's weapons among the targets of a fire order, or says why it cannot."""

import math
from itertools import product

from engine.core.errors import OrderError
from engine.core.reports.prose import counted, listed
from engine.games.full_thrust.model.arcs import ARC_NAMES, arcs_of, open_arcs
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fire import bearing_on, reach, targets_of, usual_aim
from engine.games.full_thrust.model.fittings import CORE, SALVO_MOUNTS
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.roster import FleetOrder, Targets, ranked
from engine.games.full_thrust.orders.system_slots import Picked

Weapons = tuple[Picked, ...]
TOO_LATE_TO_LAUNCH = "Missiles are launched with the movement orders, and ships have already moved."


def told_of(order: FleetOrder, ship: Ship) -> set[str]:
    """The weapons that this line has already fired or held."""
    told: set[str] = order.memo.setdefault(f"told {ship.id}", set())
    return told


def chosen_weapons(order: FleetOrder, ship: Ship, named: Weapons) -> list[System]:
    """The weapons named, or else all those that this line has not yet dealt with."""
    if not (weapons := ship.weapons):
        raise OrderError(f"{ship.name} has no working weapon.")
    told, chosen = told_of(order, ship), []
    for picked in named:
        if picked.name.startswith((Kind.MISSILE, *SALVO_MOUNTS)):
            raise OrderError(TOO_LATE_TO_LAUNCH)
        if not (found := picked.among(weapons)):
            if any(each.label in ship.defended for each in picked.among(ship.design.weapons)):
                raise OrderError(f"The class 1 beams of {ship.name} have fired as point defence this turn.")
            working = " ".join(weapon.label for weapon in weapons)
            raise OrderError(f"{ship.name} has no working {picked.name}. It has `{working}`.")
        chosen += _so_many(ship, [each for each in found if each.label not in told], picked.count) or found
    return chosen or [weapon for weapon in weapons if weapon.label not in told]


def _so_many(ship: Ship, weapons: list[System], count: int | None) -> list[System]:
    """A number picks among weapons only if they are alike."""
    if count is None:
        return []
    if count > len(weapons) or (count < len(weapons) and len({(each.kind, each.arcs) for each in weapons}) > 1):
        labels = " ".join(weapon.label for weapon in weapons) or "none"
        raise OrderError(f"Say which {count} you mean. Of those, {ship.name} has `{labels}` left to fire.")
    return weapons[:count]


def give_targets(order: FleetOrder, ship: Ship, named: Weapons, enemy: Targets, aim: Picked | None) -> None:
    """Each weapon takes the first target that it bears on, while fire controls last. Needle beams choose last."""
    weapons, plan = chosen_weapons(order, ship, named), order.plan
    if not ship.fire_controls:
        raise OrderError(f"{ship.name} has no working {'fire control' if ship.is_in_control else 'bridge'}.")
    if aim and any(weapon.kind is not Kind.NEEDLE for weapon in weapons):
        raise OrderError("Only a needle beam can aim at one system.")
    if not weapons:
        raise OrderError(f"{ship.name} has no weapon left for that.")
    targets, waiting = ranked(order.view, enemy, ship.at), {weapon.label: weapon for weapon in weapons}
    orders = {label: at for label, at in order.plan.fire.get(ship.id, {}).items() if label not in waiting}
    aims = {label: system for label, system in plan.aims.get(ship.id, {}).items() if orders.get(label)}
    engaged, kept = {(target, aims.get(label, "")) for label, target in orders.items() if target}, set(orders)
    for are_needles, target in product((False, True), targets):
        firing = [each for each in waiting.values() if (each.kind is Kind.NEEDLE) == are_needles]
        for weapon in bearing_on(ship, target, firing) if firing else ():
            system = _aimed_at(target, aim) if are_needles else ""
            if len(engaged | {(target.id, system)}) <= ship.fire_controls:
                engaged.add((target.id, system))
                orders[waiting.pop(weapon.label).label] = target.id
                aims |= {weapon.label: system} if system else {}
    idle = [waiting[picked.name] for picked in named if picked.name in waiting]
    if idle or orders.keys() == kept:
        raise OrderError(_why_not(order.view, ship, idle or weapons, targets, engaged))
    plan.fire[ship.id] = orders
    if aims or ship.id in plan.aims:
        plan.aims[ship.id] = aims
    told_of(order, ship).update(orders.keys() - kept)


def _aimed_at(target: Ship, aim: Picked | None) -> str:
    if aim is None or aim.name == usual_aim(target):
        return usual_aim(target)
    if not (systems := aim.among(filter(target.has, target.design.all_systems))):
        raise OrderError(f"{target.name} has no working {aim.name}.")
    if systems[0].kind in CORE:
        raise OrderError("A needle beam cannot reach a core system. It can aim at any other, such as the `drive`.")
    return systems[0].label


def _why_not(view: View, ship: Ship, weapons: list[System], targets: list[Ship], engaged: set[tuple[str, str]]) -> str:
    if any(bearing_on(ship, target, weapons) for target in targets):
        busy = listed(f"{system}{' of ' * bool(system)}{view.ships[target].name}" for target, system in sorted(engaged))
        needles = " A needle beam needs one to itself." * any(weapon.kind is Kind.NEEDLE for weapon in weapons)
        return f"{ship.name} has {counted(len(engaged), 'fire control')}, already on {busy}.{needles}"
    target = min(targets, key=lambda target: math.dist(ship.at, target.at))
    distance, arcs = math.dist(ship.at, target.at), arcs_of(ship, target.at)
    in_arc = [weapon for weapon in weapons if set(open_arcs(ship, target.at)) & set(weapon.arcs)]
    what = weapons[0].label if len(weapons) == 1 else "its weapons"
    if in_arc:
        longest = max(reach(weapon.kind) for weapon in in_arc)
        # Rounded up, so that 12.04 is not shown as the 12.0 that would be in range.
        why = f"{target.name} is {math.ceil(distance * 10) / 10}″ from {ship.name}, and {what} can reach {longest}″."
    else:
        why = f"{target.name} is in the {ARC_NAMES[arcs[0]]} arc of {ship.name}, where {what} cannot fire."
    others = sorted(targets_of(view, ship), key=lambda other: other is not target)
    return f"{why} Try `{ship.id} fire {others[0].id}`." if others else f"{why} It has no target this turn."
