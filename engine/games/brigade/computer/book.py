"""The first turn's set-ups. Each is drawn by lot from a few sound ones, and fitted to the scenario's objectives."""

import math
from itertools import pairwise
from random import Random

from engine.games.brigade.computer.estimates import centre, nearest_objective
from engine.games.brigade.computer.habits import Habits
from engine.games.brigade.computer.jobs import Companies, Job, side_by_side
from engine.games.brigade.model.battle import Objective, garrison
from engine.games.brigade.model.pieces import Works
from engine.games.brigade.model.table.grid import kept_inside, whole_place
from engine.games.brigade.model.view import View
from engine.geometry.table import Box, Point, advance

DEPLOYED_APART = 13
DEPTHS = (6, 8, 8)
"""How far behind the middle of an objective a company in the open may wait."""


def first_goals(view: View, companies: Companies, habits: Habits, random: Random) -> dict[Objective, Companies]:
    """A battalion with infantry takes the objective in front of it, and one without adds its weight to any."""
    objectives, groups = view.battle.objectives, dict[Objective, Companies]()
    if not habits.deploys:
        return {random.choice(objectives): companies}
    for hq in view.force.hqs:
        if own := {unit: stands for unit, stands in companies.items() if stands[0].hq == hq}:
            stands = [stand for each in own.values() for stand in each]
            is_free = view.may_deploy and not any(stand.platoon.on_foot for stand in stands)
            goal = random.choice(objectives) if is_free else nearest_objective(objectives, centre(stands))
            groups.setdefault(goal, {}).update(own)
    return groups


def start_line(view: View, zone: Box, group: Companies, goal: Objective) -> dict[str, Point]:
    places = side_by_side(group, zone.nearest(goal.at), view.army.forward, DEPLOYED_APART)
    return {unit: _inside(view, zone, place) for unit, place in places.items()}


def strongpoint(view: View, zone: Box, companies: Companies, habits: Habits, random: Random) -> dict[str, Job]:
    """The reserve goes between two neighbouring objectives, and the other garrisons may join them."""
    x, y = advance((0, 0), view.army.forward + 90, 1)
    own = [each for each in view.battle.objectives if zone.holds(each.at)]
    if len(line := sorted(own, key=lambda each: each.at[0] * x + each.at[1] * y)) < 2:
        return {}
    pair, gives_up = random.choice(list(pairwise(line))), random.random() < habits.refused_flanks
    keepers = {min(companies, key=lambda unit: math.dist(centre(companies[unit]), each.at)): each for each in line}
    jobs = {}
    for unit, stands in companies.items():
        if unit not in keepers:
            share, (one, other) = random.uniform(0.3, 0.7), pair
            place = one.at[0] + (other.at[0] - one.at[0]) * share, one.at[1] + (other.at[1] - one.at[1]) * share
            jobs[unit] = Job(None, f"to cover both {one.name} and {other.name}", start=_inside(view, zone, place))
        elif gives_up and keepers[unit] not in pair:
            goal = nearest_objective(pair, centre(stands))
            place = _inside(view, zone, advance(goal.at, view.army.forward, -3))
            jobs[unit] = Job(None, f"to hold {goal.name}, giving up {keepers[unit].name}", start=place)
    return jobs


def far_side(view: View, companies: Companies, random: Random) -> dict[str, Job]:
    """With no cover or prepared position to lose, a garrison makes the enemy come the furthest."""
    jobs = {}
    for unit, stands in companies.items():
        goal = nearest_objective(view.battle.objectives, centre(stands))
        if garrison(stands, goal) and not any(each.in_cover or each.works is Works.DELIBERATE for each in stands):
            place = advance(goal.at, view.army.forward, -random.choice(DEPTHS))
            jobs[unit] = Job(place, f"to hold {goal.name} from its far side")
    return jobs


def _inside(view: View, zone: Box, place: Point) -> Point:
    return whole_place(view.battle.table, kept_inside(zone, place))
