"""The HQs: each battalion gets the mission that its companies' jobs need, and its HQ keeps out of the way."""

from collections.abc import Iterator, Mapping

from engine.games.brigade.computer.estimates import centre
from engine.games.brigade.computer.jobs import THERE, Companies, Job
from engine.games.brigade.computer.orders import Order
from engine.games.brigade.model.force import Headquarters, Mission
from engine.games.brigade.model.moves import Move
from engine.games.brigade.model.pace import closes
from engine.games.brigade.model.pieces import Aim, Intent, Works, gap
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.intents import OUT_OF_SIGHT
from engine.geometry.table import within

BACK_OFF = Move(intent=Intent(Aim.AVOID, distance=OUT_OF_SIGHT))


def direct(view: View, companies: Companies, jobs: Mapping[str, Job]) -> Iterator[Order]:
    for hq in view.force.hqs.values():
        own = {unit: stands for unit, stands in companies.items() if stands[0].hq == hq.id}
        if own and (order := _mission(view, hq, own, jobs)) and order.value is not (hq.next_mission or hq.mission):
            yield order
        for stand in view.force.members(hq.id):
            if not stand.in_cover and not stand.intent and gap(stand.at, view.spotted) < OUT_OF_SIGHT:
                yield Order(hq.id, "moves", BACK_OFF, "to keep out of the enemy's sight")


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
