"""The first turn's set-ups. Each is drawn by lot from a few sound ones, and fitted to the scenario's objectives."""

import math
from random import Random

from engine.games.brigade.computer.estimates import centre, is_protected, lead, nearest_objective
from engine.games.brigade.computer.habits import Habits
from engine.games.brigade.computer.jobs import Companies, Job, is_armour, is_recon, side_by_side
from engine.games.brigade.computer.positions import Positions, inside
from engine.games.brigade.model.battle import Objective, garrison
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.view import View
from engine.geometry.table import Box, Point, advance, bearing

AS_NEAR = 3
SIDESTEPS = (-3, 0, 3)
START_LINE = 44
"""The width that an attack starts on, so that no barrage catches much of it."""
TANKS_WIDTH = 10
CARRIERS_AHEAD, CARRIERS_INWARD = 10, 6
DEPTHS = (6, 8, 8)
"""How far behind the middle of an objective a company in the open may wait."""


def first_goals(view: View, companies: Companies, habits: Habits, random: Random) -> dict[Objective, Companies]:
    """Everything goes for one objective, if that would win. Or else a battalion with infantry takes the one in front
    of it, and a battalion without adds its weight to any."""
    objectives, groups = view.battle.objectives, dict[Objective, Companies]()
    if goals := _winning_goals(view) if habits.deploys else objectives:
        return {random.choice(goals): companies}
    for hq in view.force.hqs:
        if own := {unit: stands for unit, stands in companies.items() if stands[0].hq == hq}:
            stands = [stand for each in own.values() for stand in each]
            is_free = view.may_deploy and not any(stand.platoon.on_foot for stand in stands)
            goal = random.choice(objectives) if is_free else nearest_objective(objectives, centre(stands))
            groups.setdefault(goal, {}).update(own)
    return groups


def _winning_goals(view: View) -> list[Objective]:
    """The nearest of the enemy's objectives that would each put the side ahead."""
    if not (zone := view.army.zone):
        return []
    theirs = (each for each in view.battle.objectives if each.owner not in ("", view.side))
    gaps = {each: math.dist(zone.nearest(each.at), each.at) for each in theirs if lead(view) + 2 * each.points > 0}
    return [each for each, distance in gaps.items() if distance < min(gaps.values()) + AS_NEAR]


def start_line(view: View, zone: Box, group: Companies, goal: Objective, random: Random) -> dict[str, Point]:
    forward = view.army.forward
    middle = advance(zone.nearest(goal.at), forward + 90, random.choice(SIDESTEPS))
    return {unit: inside(view, zone, at) for unit, at in side_by_side(group, middle, forward, START_LINE).items()}


def strongpoint(view: View, zone: Box, companies: Companies, habits: Habits, random: Random) -> dict[str, Job]:
    """The tanks stand together before the middle, on the flank of an attack on either side. The rest are garrisons."""
    if not (own := [each for each in view.battle.objectives if zone.holds(each.at)]):
        return {}
    middle = sum(each.at[0] for each in own) / len(own), sum(each.at[1] for each in own) / len(own)
    tanks = {unit: stands for unit, stands in companies.items() if is_armour(stands) and len(own) > 1}
    positions, jobs = Positions(view, zone, random), {}
    for unit, stands in companies.items():
        if unit not in tanks:
            goal = nearest_objective(own, centre(stands))
            starts = {
                part: positions.near(members, *_post(view, members, goal, middle, habits))
                for part, members in _parts(unit, stands, habits).items()
            }
            jobs[unit] = Job(None, f"to hold {goal.name}, spread against shelling", starts=starts)
    line = advance(middle, view.army.forward, random.uniform(*habits.tanks_ahead))
    for unit, place in side_by_side(tanks, line, view.army.forward, TANKS_WIDTH).items():
        starts = {part: positions.near(members, place) for part, members in _parts(unit, tanks[unit], habits).items()}
        jobs[unit] = Job(None, "to keep the tanks together, between the flanks", starts=starts)
    return jobs


def _parts(unit: str, stands: list[Stand], habits: Habits) -> Companies:
    is_split = habits.splits_companies and len(stands) > 1 and not any(each.aboard for each in stands)
    return {each.id: [each] for each in stands} if is_split else {unit: stands}


def _post(
    view: View, stands: list[Stand], goal: Objective, middle: Point, habits: Habits
) -> tuple[Point, Objective | None]:
    """Where to be, and the ring to keep inside. Carriers whose infantry holds the ring go out to fire sooner."""
    riders = {each.carrier for each in view.force.on_table()}
    if len(stands) == 1 and stands[0].id in riders and habits.splits_companies:
        inward = advance(goal.at, bearing(goal.at, middle), min(CARRIERS_INWARD, math.dist(goal.at, middle)))
        return advance(inward, view.army.forward, CARRIERS_AHEAD), None
    return advance(goal.at, view.army.forward, 3 if is_recon(stands) else 0), goal


def far_side(view: View, companies: Companies, random: Random) -> dict[str, Job]:
    """With no cover or prepared position to lose, a garrison makes the enemy come the furthest."""
    jobs = {}
    for unit, stands in companies.items():
        goal = nearest_objective(view.battle.objectives, centre(stands))
        if garrison(stands, goal) and not any(map(is_protected, stands)):
            place = advance(goal.at, view.army.forward, -random.choice(DEPTHS))
            jobs[unit] = Job(place, f"to hold {goal.name} from its far side", faces=view.army.forward)
    return jobs
