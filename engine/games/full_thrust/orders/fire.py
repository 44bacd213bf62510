"""Orders to fire, to hold fire, and to prefer a target."""

import math

from engine.core.errors import OrderError
from engine.core.reports.prose import counted, listed
from engine.games.full_thrust.model.arcs import ARC_NAMES, arcs_to
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fire import bearing_on, reach, targets_of
from engine.games.full_thrust.model.missiles import STRIKE_RANGE, in_strike_reach, strikeable
from engine.games.full_thrust.model.plan import Strike
from engine.games.full_thrust.model.units import Missile, Ship, Warhead
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.roster import FleetOrder, Targets, each_of, missiles_of, one_of, ranked, ships_of
from engine.games.full_thrust.orders.spelling import group_named
from engine.games.full_thrust.orders.system_slots import Picked

MAX_LISTED = 80
"""So many ids fit on one line of a draft."""
Weapons = tuple[Picked, ...]


def fire(
    order: FleetOrder,
    enemy: Targets,
    weapons: Weapons = (),
    system: Picked | None = None,
    held: Weapons = (),
    only: bool = False,
) -> None:
    """With no weapon named, this replaces the ship's fire orders, save those earlier on the same line."""
    named = (system,) if system else weapons
    earlier = [
        clause.values.get("weapons", ()) for clause in order.clauses[: order.position] if "enemy" in clause.values
    ]
    if twice := next((each for each in named if not each.count and any(each in some for some in earlier)), None):
        raise OrderError(f"That fires {twice.name} twice, and the second order would undo the first.")
    if held:
        hold_fire(order, held)
    each_of(order, ships_of(order), lambda ship: _fire(order, ship, named, enemy))
    each_of(order, missiles_of(order), lambda missile: _strike(order, missile, named, enemy))
    if only:
        hold_fire(order)


def fire_briefly(order: FleetOrder, enemy: Targets) -> None:
    """`RE on ME` means fire only if it says no more. After another order, the words may belong to that."""
    if len(order.clauses) > 1:
        raise OrderError("That names a target for an order that takes none. To fire on it, say `fire`.")
    fire(order, enemy)


def hold_fire(order: FleetOrder, weapons: Weapons = ()) -> None:
    def hold(ship: Ship) -> None:
        held = dict.fromkeys(weapon.label for weapon in _chosen(order, ship, weapons))
        order.plan.fire[ship.id] = order.plan.fire.get(ship.id, {}) | held
        _told(order, ship).update(held)

    each_of(order, ships_of(order, "hold one weapon" if weapons else ""), hold)
    order.plan.strikes |= {missile.id: Strike(None) for missile in missiles_of(order)}


def ask_target(order: FleetOrder) -> None:
    lines = [f"{' '.join(order.units)} fire {enemy.id}" for enemy in order.view.enemies(order.view.side)[:24]]
    raise OrderError("Name the enemy ship. With no order, the gunners pick their own targets.", lines)


def prefer(order: FleetOrder, enemies: Targets | None = None) -> None:
    view, ids, ships = order.view, tuple(each.id for each in enemies or ()), ships_of(order)
    if ships and len(ids) > MAX_LISTED and not group_named(view, ids):
        raise OrderError(f"Name one whole group, or {MAX_LISTED} ships at most.")
    for ship in ships:
        order.plan.targets[ship.id] = (ranked(view, (), ship.at)[0].id,) if enemies == () else ids
    for missile in missiles_of(order):
        quarry = None if enemies is None else one_of(view, enemies, missile.at, "A missile")
        order.plan.targets[missile.id] = (quarry.id,) if quarry else ()
        order.plan.flights.pop(missile.id, None)


def set_auto_fire(order: FleetOrder, on: bool) -> None:
    order.plan.auto_fire = on


def _told(order: FleetOrder, ship: Ship) -> set[str]:
    """The weapons that this line has already fired or held."""
    told: set[str] = order.memo.setdefault(f"told {ship.id}", set())
    return told


def _chosen(order: FleetOrder, ship: Ship, named: Weapons) -> list[System]:
    """The weapons named, or else all those that this line has not yet dealt with."""
    if not (weapons := ship.weapons):
        raise OrderError(f"{ship.name} has no working weapon.")
    told, chosen = _told(order, ship), []
    for picked in named:
        if picked.name.startswith(Kind.MISSILE):
            raise OrderError("Missiles are launched with the movement orders, and ships have already moved.")
        if not (found := picked.among(weapons)):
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


def _fire(order: FleetOrder, ship: Ship, named: Weapons, enemy: Targets) -> None:
    """Each weapon takes the first target that it bears on, while fire controls last."""
    weapons, fire_controls = _chosen(order, ship, named), len(ship.working(Kind.FIRE_CONTROL))
    if not fire_controls:
        raise OrderError(f"{ship.name} has no working fire control.")
    if not weapons:
        raise OrderError(f"{ship.name} has no weapon left for that.")
    targets, waiting = ranked(order.view, enemy, ship.at), {weapon.label: weapon for weapon in weapons}
    orders = {label: at for label, at in order.plan.fire.get(ship.id, {}).items() if label not in waiting}
    engaged, kept = {target for target in orders.values() if target}, set(orders)
    for target in targets:
        if waiting and len(engaged | {target.id}) <= fire_controls:
            for weapon in bearing_on(ship, target, waiting.values()):
                engaged.add(target.id)
                orders[waiting.pop(weapon.label).label] = target.id
    idle = [waiting[picked.name] for picked in named if picked.name in waiting]
    if idle or orders.keys() == kept:
        raise OrderError(_why_not(order.view, ship, idle or weapons, targets, engaged))
    order.plan.fire[ship.id] = orders
    _told(order, ship).update(orders.keys() - kept)


def _why_not(view: View, ship: Ship, weapons: list[System], targets: list[Ship], engaged: set[str]) -> str:
    if any(bearing_on(ship, target, weapons) for target in targets):
        busy = listed(view.ships[target].name for target in sorted(engaged))
        return f"{ship.name} has {counted(len(engaged), 'fire control')}, already on {busy}."
    target = min(targets, key=lambda target: math.dist(ship.at, target.at))
    distance, arcs = math.dist(ship.at, target.at), arcs_to(ship.at, ship.course, target.at)
    in_arc = [weapon for weapon in weapons if set(arcs) & set(weapon.arcs)]
    what = weapons[0].label if len(weapons) == 1 else "its weapons"
    if in_arc:
        longest = max(reach(weapon.kind) for weapon in in_arc)
        # Rounded up, so that 12.04 is not shown as the 12.0 that would be in range.
        why = f"{target.name} is {math.ceil(distance * 10) / 10}″ from {ship.name}, and {what} can reach {longest}″."
    else:
        why = f"{target.name} is in the {ARC_NAMES[arcs[0]]} arc of {ship.name}, where {what} cannot fire."
    others = sorted(targets_of(view, ship), key=lambda other: other is not target)
    return f"{why} Try `{ship.id} fire {others[0].id}`." if others else f"{why} It has no target this turn."


def _strike(order: FleetOrder, missile: Missile, named: Weapons, enemy: Targets) -> None:
    targets = ranked(order.view, enemy, missile.at)
    target = next((ship for ship in targets if in_strike_reach(missile.at, missile.course, ship.at)), None)
    if target is None:
        in_reach = strikeable(order.view, missile, 1)
        hint = f"Try `{missile.id} fire {in_reach[0].id}`." if in_reach else "It has no target this turn."
        raise OrderError(f"{missile.id} can attack only within {STRIKE_RANGE}″, and not in its aft arc. {hint}")
    if named and (named[1:] or order.view.own.warheads[missile.id] is not Warhead.NEEDLE):
        raise OrderError(f"Only a needle warhead can aim, and at one system. Try `{missile.id} fire {target.id}`.")
    systems = named[0].among(each for kind in Kind for each in target.working(kind)) if named else []
    if named and not systems:
        raise OrderError(f"{target.name} has no working {named[0].name}.")
    order.plan.strikes[missile.id] = Strike(target.id, systems[0].label if systems else None)
