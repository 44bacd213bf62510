"""Turns standing intents into routes. It is given only a side's own force and its own contacts."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable

from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.force import Force
from engine.games.brigade.model.formations import line_up, places_for_group, shifted
from engine.games.brigade.model.pieces import Aim, Contact, Intent, Stand, in_sight, middle, nearest
from engine.games.brigade.model.table.grid import kept_inside
from engine.geometry.table import Point, advance, bearing, within

RANGE_MARGIN = 0.1
"""A stand aims this far on the right side of a range, since places are rounded."""
NEAR_ENOUGH = 1


def steer(battle: Battle, side: str, force: Force, contacts: Iterable[Contact]) -> None:
    """Plot each intent afresh, from where everything is now."""
    if not (stands := [stand for stand in force.living() if stand.intent]):
        return
    known = {contact.id: contact for contact in contacts if not contact.is_dispersed}
    spotted, followers = in_sight(known.values()), defaultdict[Intent, list[Stand]](list)
    for stand in stands:
        match stand.intent:
            case Intent(aim=Aim.PATROL) as intent:
                stand.route = stand.route or intent.beat
            case Intent(aim=Aim.FOLLOW) as intent:
                followers[intent].append(stand)
            case Intent() as intent:
                enemy = known.get(intent.unit) if intent.unit else nearest(stand.at, spotted)
                stand.route = _way_to_range(battle, side, stand, intent, enemy) if enemy else ()
    for intent, group in followers.items():
        _follow(battle, side, force, intent, group)


def leaders_of(force: Force, intent: Intent) -> list[Stand]:
    if not intent.whole_battalion:
        return force.members(intent.unit)
    return [stand for stand in force.living() if stand.hq == intent.unit and stand.id != stand.hq]


def end_spent_intents(force: Force, contacts: Iterable[Contact]) -> list[str]:
    """Halt the stands whose contact or friend is no more, and return their companies."""
    known, ended = {"", *(contact.id for contact in contacts if not contact.is_dispersed)}, []
    for stand in force.living():
        if (intent := stand.intent) and not (
            leaders_of(force, intent) if intent.aim is Aim.FOLLOW else intent.unit in known
        ):
            stand.intent, stand.route = None, ()
            ended.append(stand.company)
    return list(dict.fromkeys(ended))


def way_to_cover(battle: Battle, stand: Stand, suits: Callable[[Point], bool]) -> tuple[Point, ...]:
    if stand.in_cover:
        return ()
    refuge = battle.ground.nearest_refuge(stand.at, lambda each: battle.table.holds(each) and suits(each))
    return (kept_inside(battle.table, refuge),) if refuge else ()


def _way_to_range(battle: Battle, side: str, stand: Stand, intent: Intent, enemy: Contact) -> tuple[Point, ...]:
    distance = math.dist(stand.at, enemy.at)
    least = {Aim.CLOSE: 0, Aim.KEEP: intent.distance - NEAR_ENOUGH}.get(intent.aim, intent.distance)
    most = math.inf if intent.aim is Aim.AVOID else intent.distance
    if least <= distance <= most:
        return ()
    wanted = intent.distance + (RANGE_MARGIN if intent.aim is Aim.AVOID else -RANGE_MARGIN)
    outward = bearing(enemy.at, stand.at) if distance else battle.armies[side].forward + 180
    goal = kept_inside(battle.table, advance(enemy.at, outward, wanted))
    return () if within(stand.at, goal, RANGE_MARGIN / 2) else (goal,)


def _follow(battle: Battle, side: str, force: Force, intent: Intent, stands: list[Stand]) -> None:
    """All that follow one friend in one way form up together, as they would on a place."""
    here, leaders = middle([each for each in stands if each.id != each.hq] or stands), leaders_of(force, intent)
    if not leaders or (intent.bearing is None and within(here, middle(leaders), intent.distance + NEAR_ENOUGH)):
        for stand in stands:
            stand.route = ()
        return
    lead = middle(leaders)
    post = advance(lead, bearing(lead, here) if intent.bearing is None else intent.bearing, intent.distance)
    heading = bearing(here, lead) if intent.bearing is None else battle.armies[side].forward
    companies = list(dict.fromkeys(stand.company for stand in stands))
    for company, place in places_for_group(force, companies, post, heading).items():
        for unit, slot in line_up([stand for stand in stands if stand.company == company], heading).items():
            stand, goal = force.stands[unit], kept_inside(battle.table, shifted(place, slot))
            stand.route = () if within(stand.at, goal, NEAR_ENOUGH) else (goal,)
