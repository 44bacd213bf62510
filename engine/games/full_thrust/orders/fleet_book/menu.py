"""The legal Fleet Book orders that menus offer for one ship or fighter group, each without its id."""

import math

from engine.games.full_thrust.model.fleet_book.policies import policy_is_on
from engine.games.full_thrust.model.fleet_book.salvoes import launches_of, loaded_mounts
from engine.games.full_thrust.model.plan import Duty, Plan, Policy, Salvo
from engine.games.full_thrust.model.units import FighterGroup, Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.fleet_book import missions, policies
from engine.games.full_thrust.orders.spelling import policy_text

NEAREST = 8


def salvoes(view: View, ship: Ship) -> list[str]:
    """At the ships that are heading into range, with the most that it can fire first."""
    lines, mounts = [], len(loaded_mounts(ship))
    for enemy in view.enemies_within(ship.side, ship.at, math.inf)[:NEAREST] if mounts else ():
        launches = launches_of(view, ship, [Salvo(mounts, quarry=enemy.id)], may_fire_aft=False)
        count = sum(not launch.falls_short for launch in launches)
        lines += [f"launch {number} at {enemy.id}" for number in range(count, 0, -1)]
    return lines


def missions_for(view: View, plan: Plan, group: FighterGroup) -> list[str]:
    """The likeliest of each kind first."""
    at = view.place_of(group)
    foes = sorted(
        (each for each in view.airborne() if each.side != group.side), key=lambda each: math.dist(at, each.at)
    )
    friends = sorted(view.afloat(group.side), key=lambda ship: (ship.id != group.carrier, -ship.design.mass))
    options = {
        Duty.ATTACK: [f"attack {enemy.id}" for enemy in view.enemies_within(group.side, at, math.inf)[:NEAREST]],
        Duty.INTERCEPT: [*(f"intercept {foe.id}" for foe in foes[:NEAREST]), "intercept"],
        Duty.SCREEN: [f"screen {ship.id}" for ship in friends[:NEAREST]],
        Duty.LAND: ["land"],
    }
    legal = [lines for duty, lines in options.items() if not missions.objection(view, plan, group, duty)]
    return [line for lines in legal for line in lines[:1]] + [line for lines in legal for line in lines[1:]]


def switches(view: View, plan: Plan, unit: str) -> list[str]:
    """Each policy that it can have, set the other way."""
    able = (policy for policy in Policy if not policies.objection(view, unit, policy))
    return [policy_text(policy.name, not policy_is_on(view, plan, unit, policy)) for policy in able]
