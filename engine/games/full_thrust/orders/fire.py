"""Orders to fire, to hold fire, and to prefer a target."""

import math
import re

from engine.core.errors import OrderError
from engine.core.reports.prose import counted, listed
from engine.games.full_thrust.model.arcs import ARC_NAMES, arcs_to
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fire import bearing_on, reach, targets_of
from engine.games.full_thrust.model.missiles import STRIKE_RANGE, strikeable
from engine.games.full_thrust.model.plan import Strike
from engine.games.full_thrust.model.systems import systems_called
from engine.games.full_thrust.model.units import Missile, Ship, Warhead
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.order import Enemies, Order
from engine.games.full_thrust.orders.writer import group_named

MAX_LISTED = 80
"""So many ids fit on one line of a draft."""
_WEAPON = re.compile(r"(?:[abc]|sub)\d*|(?:beam|sub|pack|submunition)s?")


def names_weapon(view: View, word: str) -> bool:
    return bool(_WEAPON.fullmatch(word)) and not view.names.leading([word])


def read_fire(order: Order) -> None:
    """With no weapon named, this replaces the ship's fire orders, save those earlier on the same line."""
    order.only_in(Step.FIRE)
    words = order.words
    if words.rest[:2] in (["all", "at"], ["all", "on"]):
        words.take()
    aims_needle = not order.ships and "at" in words.rest[1:2]
    named = [words.take()] if aims_needle else _read_weapons(order)
    targets = order.enemies()
    order.each(order.ships, lambda ship: _fire(order, ship, named, targets))
    order.each(order.missiles, lambda missile: _strike(order, missile, named, targets.ranked(missile.at)))


def read_hold(order: Order) -> None:
    order.only_in(Step.FIRE)
    order.words.accept("fire")
    named = _read_weapons(order)

    def hold(ship: Ship) -> None:
        held = dict.fromkeys(weapon.label for weapon in _chosen(order, ship, named))
        order.plan.fire[ship.id] = order.plan.fire.get(ship.id, {}) | held
        order.told |= {(ship.id, label) for label in held}

    order.each(order.ships, hold)
    order.plan.strikes |= {missile.id: Strike(None) for missile in order.missiles}


def read_target(order: Order) -> None:
    targets = Enemies([], {}) if order.words.accept("none", "off") else order.enemies()
    ids = tuple(target.id for target in targets.ships)
    if order.ships and len(ids) > MAX_LISTED and not group_named(order.view, ids):
        raise OrderError(f"Name one whole group, or {MAX_LISTED} ships at most.")
    for ship in order.ships:
        order.plan.targets[ship.id] = ids
    for missile in order.missiles:
        nearest = targets.just_one("A missile").ranked(missile.at)[:1]
        order.plan.targets[missile.id] = tuple(target.id for target in nearest)
        order.plan.flights.pop(missile.id, None)


def _read_weapons(order: Order) -> list[str]:
    named = []
    while names_weapon(order.view, order.words.peek()):
        named.append(order.words.take())
        order.words.accept(",", "and")
    return named


def _chosen(order: Order, ship: Ship, named: list[str]) -> list[System]:
    """The weapons named, or else all those that this line has not yet dealt with."""
    weapons = ship.weapons
    if not weapons:
        raise OrderError(f"{ship.name} has no working weapon.")
    chosen: list[System] = []
    for word in named:
        beams = [weapon for weapon in weapons if weapon.kind is not Kind.PACK]
        if not (found := beams if word.startswith("beam") else systems_called(word, weapons)):
            working = " ".join(weapon.label for weapon in weapons)
            raise OrderError(f"{ship.name} has no working {word.upper()}. It has `{working}`.")
        chosen += found
    return chosen or [weapon for weapon in weapons if (ship.id, weapon.label) not in order.told]


def _fire(order: Order, ship: Ship, named: list[str], enemies: Enemies) -> None:
    """Each weapon takes the first target that it bears on, while fire controls last."""
    weapons, fire_controls = _chosen(order, ship, named), len(ship.working(Kind.FIRE_CONTROL))
    if not fire_controls:
        raise OrderError(f"{ship.name} has no working fire control.")
    if not weapons:
        raise OrderError(f"{ship.name} has no weapon left for that.")
    targets, labels = enemies.ranked(ship.at), {weapon.label for weapon in weapons}
    kept = {label: at for label, at in order.plan.fire.get(ship.id, {}).items() if label not in labels}
    engaged = {target for target in kept.values() if target}
    assigned: dict[str, str | None] = {}
    for target in targets:
        bearing = [weapon for weapon in bearing_on(ship, target, weapons) if weapon.label not in assigned]
        if bearing and len(engaged | {target.id}) <= fire_controls:
            engaged.add(target.id)
            assigned |= {weapon.label: target.id for weapon in bearing}
    idle = [weapon for weapon in weapons if weapon.label.lower() in named and weapon.label not in assigned]
    if idle or not assigned:
        raise OrderError(_why_not(order.view, ship, idle or weapons, targets, engaged))
    order.plan.fire[ship.id] = kept | assigned
    order.told |= {(ship.id, label) for label in assigned}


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
    others = sorted(targets_of(view, ship), key=lambda other: (other is not target, math.dist(ship.at, other.at)))
    return f"{why} Try `{ship.id} fire {others[0].id}`." if others else f"{why} It has no target this turn."


def _strike(order: Order, missile: Missile, named: list[str], targets: list[Ship]) -> None:
    in_reach = strikeable(order.view, missile)
    target = next((ship for ship in targets if ship in in_reach), None)
    if target is None:
        hint = f"Try `{missile.id} fire {in_reach[0].id}`." if in_reach else "It has no target this turn."
        raise OrderError(f"{missile.id} can attack only within {STRIKE_RANGE}″, and not in its aft arc. {hint}")
    system = None
    if named:
        if order.view.own.warheads[missile.id] is not Warhead.NEEDLE:
            raise OrderError(f"Only a needle warhead can aim at one system. Try `{missile.id} fire {target.id}`.")
        systems = systems_called(named[0], (each for kind in Kind for each in target.working(kind)))
        if not systems:
            raise OrderError(f"{target.name} has no working {named[0].upper()}.")
        system = systems[0].label
    order.plan.strikes[missile.id] = Strike(target.id, system)
