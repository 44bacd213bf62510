"""Battalions that defend or screen."""

from engine.games.brigade.computer.estimates import (
    Orders,
    destination,
    known_near,
    leaders,
    move_to,
    nearest_objective,
    slack,
    turns_left,
)
from engine.games.brigade.model.battle import HOLDING_RANGE, Objective, garrison
from engine.games.brigade.model.force import Company, Headquarters, Mission
from engine.games.brigade.model.pieces import Stand, middle
from engine.games.brigade.model.view import View
from engine.games.brigade.rules.targeting import targets_of
from engine.geometry.table import Point, advance, within

THREAT_RANGE = 35
OUTPOST_DISTANCE = 22
"""How far on the enemy's side of an objective its scouts watch, or how far short of an enemy's they stop."""
LAST_TURNS = 7


def defend(view: View, hq: Headquarters, companies: list[Company]) -> Orders:
    """Hold the prepared positions. Late on, companies with nothing to do counter-attack where they can arrive."""
    if hq.mission is Mission.WITHDRAW:
        return [] if hq.next_mission else [(hq.id, "mission defend")]
    orders = Orders()
    for company in companies:
        stands = view.force.members(company.id)
        if goal := _counter_attack(view, stands, _is_only_garrison(view, company)):
            orders.append((company.id, move_to(view, goal.at, press=True)))
    return [(hq.id, "mission attack"), *orders] if orders else []


def _is_only_garrison(view: View, company: Company) -> bool:
    garrisons = ({stand.company for stand in garrison(view.force.on_table(), each)} for each in view.battle.objectives)
    return {company.id} in garrisons


def _counter_attack(view: View, stands: list[Stand], is_needed: bool) -> Objective | None:
    busy = any(stand.route or any(targets_of(view.battle, stand, view.spotted, moved=False)) for stand in stands)
    if turns_left(view) > LAST_TURNS or busy or is_needed:
        return None
    pressed = [
        each
        for each in view.battle.objectives
        if slack(view, stands, each.at) >= 0
        and not garrison(stands, each)
        and len(known_near(view, each.at, 2 * HOLDING_RANGE)) > len(garrison(view.force.on_table(), each))
    ]
    return nearest_objective(pressed, middle(stands)) if pressed else None


def scout(view: View, companies: list[Company]) -> Orders:
    """Find a place to watch from, in cover if there is any, and stay silent unless the enemy comes close."""
    orders, free = Orders(), list(view.battle.objectives)
    for company in companies:
        stands = view.force.members(company.id)
        objective = nearest_objective(free or view.battle.objectives, destination(stands))
        free = [each for each in free if each != objective]
        if view.turn == 1:
            orders.append((company.id, "fire within 15"))
            if not all(stand.in_cover for stand in stands) or objective.owner != view.side:
                orders.append((company.id, move_to(view, _lookout(view, objective), press=False)))
        elif any(stand.halted for stand in leaders(stands)):
            orders.append((company.id, "press on"))
        fighting = view.turn > 1 and (view.common.shots or view.force.shots)
        if fighting and stands[0].opens_at < THREAT_RANGE and turns_left(view) <= LAST_TURNS:
            orders.append((company.id, "fire at will"))
    return orders


def _lookout(view: View, objective: Objective) -> Point:
    ahead = OUTPOST_DISTANCE if objective.owner == view.side else -OUTPOST_DISTANCE
    post = advance(objective.at, view.army.forward, ahead)
    return view.battle.ground.nearest_refuge(post, lambda refuge: within(refuge, post, HOLDING_RANGE)) or post
