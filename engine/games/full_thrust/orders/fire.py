"""Orders to fire, to hold fire, and to prefer a target."""

from engine.core.errors import OrderError
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.missiles import STRIKE_RANGE, in_strike_reach, strikeable
from engine.games.full_thrust.model.plan import Strike
from engine.games.full_thrust.model.units import Missile, Ship, Warhead
from engine.games.full_thrust.orders.roster import FleetOrder, Targets, each_of, missiles_of, one_of, ranked, ships_of
from engine.games.full_thrust.orders.spelling import group_named
from engine.games.full_thrust.orders.system_slots import Picked
from engine.games.full_thrust.orders.volleys import Weapons, chosen_weapons, give_targets, told_of

MAX_LISTED = 80
"""So many ids fit on one line of a draft."""


def fire(
    order: FleetOrder,
    enemy: Targets,
    weapons: Weapons = (),
    system: Picked | None = None,
    held: Weapons = (),
    only: bool = False,
    aim: Picked | None = None,
) -> None:
    """With no weapon named, this replaces the ship's fire orders, save those earlier on the same line."""
    named = (system,) if system else weapons or ((Picked(Kind.NEEDLE),) if aim and ships_of(order) else ())
    earlier = [
        clause.values.get("weapons", ()) for clause in order.clauses[: order.position] if "enemy" in clause.values
    ]
    if twice := next((each for each in named if not each.count and any(each in some for some in earlier)), None):
        raise OrderError(f"That fires {twice.name} twice, and the second order would undo the first.")
    if held:
        hold_fire(order, held)
    each_of(order, ships_of(order), lambda ship: give_targets(order, ship, named, enemy, aim))
    each_of(order, missiles_of(order), lambda missile: _strike(order, missile, (aim,) if aim else named, enemy))
    if only:
        hold_fire(order)


def fire_briefly(order: FleetOrder, enemy: Targets) -> None:
    """`RE on ME` means fire only if it says no more. After another order, the words may belong to that."""
    if len(order.clauses) > 1:
        raise OrderError("That names a target for an order that takes none. To fire on it, say `fire`.")
    fire(order, enemy)


def hold_fire(order: FleetOrder, weapons: Weapons = ()) -> None:
    def hold(ship: Ship) -> None:
        held = dict.fromkeys(weapon.label for weapon in chosen_weapons(order, ship, weapons))
        order.plan.fire[ship.id] = order.plan.fire.get(ship.id, {}) | held
        told_of(order, ship).update(held)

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
