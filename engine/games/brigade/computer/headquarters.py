"""The HQs: each battalion gets the mission that its companies' jobs need, and its HQ keeps out of the way."""

import math
from collections.abc import Iterator, Mapping
from functools import partial

from engine.games.brigade.computer.estimates import centre
from engine.games.brigade.computer.jobs import THERE, Companies, Job
from engine.games.brigade.computer.orders import Order
from engine.games.brigade.model.force import Headquarters, Mission
from engine.games.brigade.model.moves import Move
from engine.games.brigade.model.pace import closes
from engine.games.brigade.model.pieces import Aim, Intent, Stand, Works, nearest
from engine.games.brigade.model.table.grid import whole_place
from engine.games.brigade.model.table.sight import OPEN_SIGHT
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.intents import OUT_OF_SIGHT
from engine.geometry.table import Point, advance, bearing, within

BACK_OFF = Move(intent=Intent(Aim.AVOID, distance=OUT_OF_SIGHT))
WIDE_BERTH = 55
"""In degrees."""


def direct(view: View, companies: Companies, jobs: Mapping[str, Job]) -> Iterator[Order]:
    for hq in view.force.hqs.values():
        own = {unit: stands for unit, stands in companies.items() if stands[0].hq == hq.id}
        if own and (order := _mission(view, hq, own, jobs)) and order.value is not (hq.next_mission or hq.mission):
            yield order
        for stand in view.force.members(hq.id):
            if not stand.in_cover and (stand.intent or not stand.route):
                yield from _flight(view, stand, companies)


def _flight(view: View, hq: Stand, companies: Companies) -> Iterator[Order]:
    if not (enemy := nearest(hq.at, view.spotted)) or not within(hq.at, enemy.at, OUT_OF_SIGHT):
        return
    has_room = view.battle.table.holds(advance(enemy.at, bearing(enemy.at, hq.at), OPEN_SIGHT))
    is_hunted = enemy.works is Works.NONE and not enemy.in_cover
    if is_hunted and not has_room and (refuge := _refuge(view, hq.at, enemy.at, companies)):
        move = Move((whole_place(view.battle.table, refuge),), presses_on=True)
        yield Order(hq.id, "moves", move, f"it has no room to back away from {enemy.id}")
    elif not hq.intent:
        yield Order(hq.id, "moves", BACK_OFF, "to keep out of the enemy's sight")


def _refuge(view: View, here: Point, hunter: Point, companies: Companies) -> Point | None:
    """The nearest cover, or else company of its own, that is not towards the hunter."""

    def leads_away(place: Point) -> bool:
        return WIDE_BERTH <= bearing(here, place, bearing(here, hunter)) <= 360 - WIDE_BERTH

    troops = min(filter(leads_away, map(centre, companies.values())), key=partial(math.dist, here), default=None)
    return view.battle.ground.nearest_refuge(here, leads_away) or troops


def _mission(view: View, hq: Headquarters, companies: Companies, jobs: Mapping[str, Job]) -> Order | None:
    goals = [
        (centre(stands), place)
        for unit, stands in companies.items()
        if (place := jobs[unit].place) and not within(jobs[unit].start(stands), place, THERE)
    ]
    if any(closes(start, goal, view.spotted) for start, goal in goals):
        return Order(hq.id, "missions", Mission.ATTACK, "no other mission may close on the enemy")
    if hq.mission is Mission.WITHDRAW:
        return Order(hq.id, "missions", Mission.ATTACK if goals else Mission.DEFEND, "to stop its retreat")
    is_exposed = any(each.works is Works.NONE and not each.in_cover for stands in companies.values() for each in stands)
    if not goals and is_exposed and hq.mission is Mission.ATTACK:
        return Order(hq.id, "missions", Mission.DEFEND, "to dig in where it is")
    return None
