"""The attack: each company shoots its way on to an objective while it has time, and then goes on to the next."""

from random import Random

from msgspec.structs import replace

from engine.games.brigade.computer.book import first_goals, start_line
from engine.games.brigade.computer.estimates import (
    destination,
    is_held,
    known_near,
    nearest_objective,
    slack,
    turns_left,
    weight,
)
from engine.games.brigade.computer.habits import Habits
from engine.games.brigade.computer.jobs import Companies, Job, is_armour, side_by_side
from engine.games.brigade.model.battle import Objective, garrison
from engine.games.brigade.model.view import View

RING_WIDTH = 10
"""Three companies abreast on this are all in an objective's ring."""
CLOSING_TURNS = 4
TIGHT = 1.5
"""With fewer turns to spare, the cover on the way is not worth the delay."""


def attack(view: View, companies: Companies, habits: Habits, random: Random) -> dict[str, Job]:
    jobs = _guards(view, companies)
    free = {unit: stands for unit, stands in companies.items() if unit not in jobs}
    for goal, group in (first_goals(view, free, habits, random) if view.turn == 1 else _goals(view, free)).items():
        jobs |= _advance(view, group, goal, habits)
        if view.may_deploy and view.army.zone and habits.deploys:
            has_tanks = any(map(is_armour, group.values()))
            for unit, start in start_line(view, view.army.zone, group, goal, random).items():
                dismounts = has_tanks and any(each.aboard for each in group[unit])
                jobs[unit] = replace(jobs[unit], starts={unit: start}, dismounts=dismounts, hurries=False)
    return jobs


def _advance(view: View, group: Companies, goal: Objective, habits: Habits) -> dict[str, Job]:
    why, jobs = f"to {'hold' if _is_secure(view, goal) else 'take'} {goal.name}", {}
    width = habits.frontage if turns_left(view) > CLOSING_TURNS else RING_WIDTH
    for unit, place in side_by_side(group, goal.at, view.army.forward, width).items():
        spare = slack(view, group[unit], goal.at)
        jobs[unit] = Job(
            place, why, stops_to_fire=spare >= habits.turns_in_hand, hurries=spare < TIGHT and habits.deploys
        )
    return jobs


def _goals(view: View, companies: Companies) -> dict[Objective, Companies]:
    """Each keeps to its objective until that is secure, and then takes the nearest that it can reach in time."""
    objectives, groups = view.battle.objectives, dict[Objective, Companies]()
    wanted = [each for each in objectives if not _is_secure(view, each)]
    for unit, stands in companies.items():
        goal = nearest_objective(objectives, destination(stands))
        if goal not in wanted and (near := [each for each in wanted if slack(view, stands, each.at) >= 0]):
            goal = nearest_objective(near, goal.at)
        groups.setdefault(goal, {})[unit] = stands
    return groups


def _is_secure(view: View, objective: Objective) -> bool:
    return is_held(view, objective) and not known_near(view, objective.at)


def _guards(view: View, companies: Companies) -> dict[str, Job]:
    """The weakest company on a quiet objective stays there."""
    jobs = {}
    for objective in view.battle.objectives:
        there = [unit for unit, stands in companies.items() if garrison(stands, objective)]
        if there and _is_secure(view, objective):
            unit = min(there, key=lambda unit: (is_armour(companies[unit]), weight(companies[unit])))
            jobs[unit] = Job(objective.at, f"to guard {objective.name}")
    return jobs
