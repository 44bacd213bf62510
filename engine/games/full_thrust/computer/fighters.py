"""Gives the computer's fighter groups their missions, and holds its carriers steady to launch and land them.

A group that catches bombers kills most of them at no cost, which is worth far more than one attack on a ship. So those
that can dogfight look for that first. The rest strike together, because a ship's point defence fires only once a turn.
"""

import math
from collections import Counter
from collections.abc import Mapping

from engine.games.full_thrust.computer.forecast import Contact, Forecast
from engine.games.full_thrust.computer.ordnance import defence_of, dogfight_kills, menace, punch
from engine.games.full_thrust.model.fleet_book import fighters
from engine.games.full_thrust.model.fleet_book.fighters import BOMBERS, LAND, REACH, SECONDARY_MOVE, is_spent, main_move
from engine.games.full_thrust.model.movement import STEADY, move_of
from engine.games.full_thrust.model.navigation import Lookout
from engine.games.full_thrust.model.plan import Duty, Mission, Plan
from engine.games.full_thrust.model.units import FighterGroup, Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import within

LAUNCH_RANGE = 84
"""From the nearest enemy ship. Flying costs nothing, and a carrier that has launched is free to steer."""
HUNTERS, ONE_FLIGHT = 4, 28
"""So many enemy fighters would spoil a strike from further off than this."""
HUNTING_RANGE = 48
"""From an enemy group, which is likely to be coming this way."""
WORTH_A_DOGFIGHT = 4
"""The damage that it must save, for a group that could be attacking a ship instead."""
OVERKILL, LOSS = 1.5, 0.4
"""What a strike allows for bad dice, and the weight of the damage that the fighters it loses could have done."""
TARGETS = 12
TURNS_TO_REARM = 3
"""From landing to the next attack."""


def missions_for(view: View, forecast: Forecast) -> dict[str, Mission]:
    """For each group that is flying or should launch."""
    if not view.afloat(view.side):
        return {}
    groups = [each for each in view.groups(view.side) if each.is_flying or _should_launch(view, forecast, each)]
    missions = {group.id: LAND for group in groups if is_spent(group)}
    missions |= _interceptions(view, [group for group in groups if group.id not in missions], WORTH_A_DOGFIGHT)
    strikers = [group for group in groups if group.id not in missions and group.design.type != "interceptor"]
    missions |= _strikes(view, forecast.contacts, strikers)
    missions |= _interceptions(view, [group for group in groups if group.id not in missions], -math.inf)
    return {group.id: missions.get(group.id) or screening(view) for group in groups}


def screening(view: View) -> Mission:
    return Mission(Duty.SCREEN, max(view.afloat(view.side), key=lambda ship: ship.design.mass).id)


def give_missions(view: View, missions: Mapping[str, Mission], plan: Plan) -> None:
    plan.missions = {unit: mission for unit, mission in missions.items() if mission != view.own.missions.get(unit)}
    plan.helm |= dict.fromkeys(held_steady(view, missions), STEADY)


def held_steady(view: View, missions: Mapping[str, Mission]) -> list[str]:
    """The ships that launch, and those that land a group in time for it to fight again."""
    ships = []
    for unit, mission in missions.items():
        if not (group := view.fighters[unit]).is_flying:
            ships.append(group.carrier)
        elif mission == LAND and view.turn + TURNS_TO_REARM <= view.battle.turn_limit and group.strength > 1:
            home = fighters.home_of(view, group)
            if home and within(group.at, move_of(view, home).end, main_move(group) + REACH) and _can_coast(view, home):
                ships.append(home.id)
    return ships


def _should_launch(view: View, forecast: Forecast, group: FighterGroup) -> bool:
    carrier = view.ships[group.carrier]
    is_near = any(within(carrier.at, each.at, LAUNCH_RANGE) for each in forecast.contacts)
    return fighters.is_ready(view, group) and is_near and not is_in_reserve(view, group) and _can_coast(view, carrier)


def is_in_reserve(view: View, group: FighterGroup) -> bool:
    """Bombers wait aboard while enemy fighters could catch them on the way, until a strike is one flight off."""
    if group.is_flying or group.design.type not in BOMBERS or view.turn + TURNS_TO_REARM > view.battle.turn_limit:
        return False
    foes = (each for each in view.groups() if each.side != group.side and each.design.type not in BOMBERS)
    is_guarded = sum(each.strength for each in foes if not is_spent(each)) >= HUNTERS
    return is_guarded and not view.enemies_within(group.side, view.place_of(group), ONE_FLIGHT)


def _can_coast(view: View, ship: Ship) -> bool:
    return view.remembered(("coast", ship.id), lambda: not Lookout(view, ship).is_doomed(move_of(view, ship)))


def _interceptions(view: View, groups: list[FighterGroup], least: float) -> dict[str, Mission]:
    """Interceptors choose first, and take any fight."""
    foes = [each for each in view.airborne() if each.side != view.side and not is_spent(each)]
    left, missions = {foe.id: float(foe.strength) for foe in foes}, {}

    def gain(group: FighterGroup, foe: FighterGroup) -> float:
        kills = min(left[foe.id], group.strength * dogfight_kills(group.design, foe.design))
        replies = foe.design.type not in BOMBERS and left[foe.id] == foe.strength
        losses = replies * min(group.strength, foe.strength * dogfight_kills(foe.design, group.design))
        return kills * menace(view, foe) - losses * menace(view, group)

    for group in sorted(groups, key=lambda each: each.design.type != "interceptor"):
        near = [foe for foe in foes if left[foe.id] > 0 and within(view.place_of(group), foe.at, HUNTING_RANGE)]
        if near and group.design.type not in BOMBERS:
            foe = max(near, key=lambda each: gain(group, each))
            if group.design.type == "interceptor" or gain(group, foe) > least:
                missions[group.id] = Mission(Duty.INTERCEPT, foe.id)
                left[foe.id] -= group.strength * dogfight_kills(group.design, foe.design)
    return missions


def _strikes(view: View, contacts: list[Contact], groups: list[FighterGroup]) -> dict[str, Mission]:
    """Each target gets enough groups to kill it, up to a wave. Those that would only feed its defence are left out."""
    missions, taken, waves = dict[str, Mission](), Counter[str](), Counter[str]()
    while groups and contacts:
        start = view.place_of(groups[0])
        near = sorted(contacts, key=lambda each: (taken[each.ship.id], math.dist(start, each.at) // 24, -each.worth))
        strikes = ((*_strike(view, each, groups, waves[each.ship.id]), each.ship.id) for each in near[:TARGETS])
        value, sent, target = max(strikes, key=lambda each: each[0] / 4 ** taken[each[2]])
        if value <= 0:
            break
        taken[target] += 1
        waves[target] += sum(view.fighters[unit].design.type not in BOMBERS for unit in sent)
        missions |= dict.fromkeys(sent, Mission(Duty.ATTACK, target))
        groups = [group for group in groups if group.id not in sent]
    last = next(reversed(missions.values()), None)
    return missions | {group.id: last for group in groups if last}


def _strike(view: View, contact: Contact, groups: list[FighterGroup], wave: int) -> tuple[float, list[str]]:
    """Its worth for each group and each turn of flight, and the groups to send: the first that can be there."""
    ship, kills = contact.ship, defence_of(view, contact.ship)
    turns = {group.id: _turns_to(view, group, contact) for group in groups}
    soonest, boxes = min(turns.values()), (ship.hull + ship.armour) * OVERKILL
    sent, strength, damage, at_stake = [], 0, 0.0, 0.0
    for group in groups:
        has_room = group.design.type in BOMBERS or wave < fighters.WAVE
        if has_room and turns[group.id] == soonest and damage * (1 - kills / max(1, strength)) < boxes:
            sent.append(group.id)
            wave += group.design.type not in BOMBERS
            strength += group.strength
            damage += group.strength * punch(group.design, ship.screen)
            at_stake += group.strength * max(0, menace(view, group) - punch(group.design, 1))
    if not sent:
        return 0, sent
    lost = min(1, kills / strength)
    value = min(boxes, damage * (1 - lost)) - LOSS * lost * at_stake
    return value * contact.worth / len(sent) / soonest, sent


def _turns_to(view: View, group: FighterGroup, contact: Contact) -> int:
    reach = main_move(group) + REACH + SECONDARY_MOVE * (group.endurance > 1)
    return 1 + max(0, math.ceil((math.dist(view.place_of(group), contact.at) - reach) / fighters.MAIN_MOVE))
