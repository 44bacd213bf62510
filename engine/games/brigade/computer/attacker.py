"""A battalion in the attack: it picks an objective, shoots its way in while it has time, and goes on to the next."""

import math
from random import Random

from engine.games.brigade.computer.estimates import (
    NEARBY,
    Orders,
    destination,
    known_near,
    leaders,
    move_to,
    nearest_objective,
    slack,
)
from engine.games.brigade.model.battle import HOLDING_RANGE, Objective, garrison
from engine.games.brigade.model.force import Company, Headquarters, Task
from engine.games.brigade.model.formations import HQ_DISTANCE, abreast, shifted
from engine.games.brigade.model.pieces import Stand, gap, middle
from engine.games.brigade.model.platoons import Trait
from engine.games.brigade.model.view import View
from engine.games.brigade.rules.targeting import targets_of
from engine.geometry.table import Point, advance, bearing, within

SPREAD = 5
DISMOUNT_RANGE = 16
TURNS_IN_HAND = 1.5
RANDOM_SPREAD = 25
"""In centimetres of extra march: how far the first choice of objective is left to chance."""


def attack(view: View, hq: Headquarters, companies: list[Company], random: Random) -> Orders:
    members = [view.force.members(company.id) for company in companies]
    everyone = [stand for stands in members for stand in stands]
    here = middle(everyone)
    first = min(view.battle.objectives, key=lambda each: math.dist(each.at, here) + random.uniform(0, RANDOM_SPREAD))
    offsets = abreast([middle(stands) for stands in members], view.army.forward, SPREAD)
    orders, guarded = Orders(), set[Objective]()
    for company, stands, offset in zip(companies, members, offsets, strict=True):
        objective = first if view.turn == 1 else _objective(view, stands, guarded)
        orders += [
            (company.id, order) for order in _company_orders(view, company, stands, shifted(objective.at, offset))
        ]
    return orders + _follow(view, hq, here, destination(everyone) if view.turn > 1 else first.at)


def _objective(view: View, stands: list[Stand], guarded: set[Objective]) -> Objective:
    """The first company on a quiet objective stays there, and the rest go on if they have time."""
    current = nearest_objective(view.battle.objectives, destination(stands))
    if not garrison(stands, current) or known_near(view, current.at, HOLDING_RANGE + SPREAD):
        return current
    others = [
        each
        for each in view.battle.objectives
        if each != current and slack(view, stands, each.at) >= 0 and not _is_taken(view, each)
    ]
    if current in guarded and others:
        return nearest_objective(others, current.at)
    guarded.add(current)
    return current


def _is_taken(view: View, objective: Objective) -> bool:
    return len(garrison(view.force.on_table(), objective)) > len(known_near(view, objective.at, HOLDING_RANGE + SPREAD))


def _company_orders(view: View, company: Company, stands: list[Stand], goal: Point) -> list[str]:
    lead, orders = leaders(stands), []
    moving = any(stand.route and not stand.halted for stand in lead)
    arrived = within(middle(lead), goal, SPREAD)
    if _should_stand_and_fire(view, lead, goal):
        if moving:
            orders.append("halt")
    elif not arrived and not (moving and within(destination(stands), goal, NEARBY)):
        orders.append(move_to(view, goal, press=True))
    close = within(middle(lead), goal, HOLDING_RANGE) or gap(middle(lead), view.spotted) <= DISMOUNT_RANGE
    if close and any(stand.aboard and stand.rides for stand in stands):
        orders.append("dismount")
    hq = view.force.hqs[company.hq]
    if hq.mortars and view.force.is_working(hq):
        near = [contact for contact in view.spotted if within(contact.at, middle(lead), DISMOUNT_RANGE)]
        task = Task.SUPPORT if near and all(contact.platoon.on_foot for contact in near) else Task.SMOKE
        if task is not company.mortars:
            orders.append(f"mortars {task.value}")
    return orders


def _should_stand_and_fire(view: View, stands: list[Stand], goal: Point) -> bool:
    """Stabilised guns lose nothing by moving, but gain nothing by running ahead of their targets either."""
    if slack(view, stands, goal) < TURNS_IN_HAND:
        return False
    able = sum(any(targets_of(view.battle, stand, view.spotted, moved=False)) for stand in stands)
    needed = len(stands) if Trait.STABILISED in stands[0].platoon.traits else len(stands) / 2
    return able >= needed


def _follow(view: View, hq: Headquarters, here: Point, goal: Point) -> Orders:
    if not (stands := view.force.members(hq.id)):
        return []
    post = advance(here, bearing(goal, here), HQ_DISTANCE)
    lagging = math.dist(destination(stands), goal) > math.dist(post, goal) + HQ_DISTANCE
    return [(hq.id, move_to(view, post, press=False))] if lagging else []
