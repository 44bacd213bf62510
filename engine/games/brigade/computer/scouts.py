"""Scouts watch from cover, and at the last slip into an objective that nobody seems to hold."""

from engine.games.brigade.computer.estimates import (
    centre,
    destination,
    known_near,
    nearest_objective,
    slack,
    turns_left,
)
from engine.games.brigade.computer.jobs import Companies, Job
from engine.games.brigade.model.battle import HOLDING_RANGE, Objective
from engine.games.brigade.model.pace import closes
from engine.games.brigade.model.pieces import ANY_RANGE
from engine.games.brigade.model.view import View
from engine.geometry.table import Point, advance, within

OUTPOST_DISTANCE = 22
"""How far on the enemy's side of an objective its scouts watch, or how far short of an enemy's they stop."""
AMBUSH_RANGE = 15
LAST_TURNS = 7


def scout(view: View, companies: Companies) -> dict[str, Job]:
    jobs, free = {}, list(view.battle.objectives)
    opens_at = AMBUSH_RANGE if turns_left(view) > LAST_TURNS else ANY_RANGE
    for unit, stands in companies.items():
        goal = nearest_objective(free or view.battle.objectives, destination(stands))
        free, is_ours = [each for each in free if each != goal], goal.owner == view.side
        if not is_ours and slack(view, stands, goal.at) < 2 and not known_near(view, goal.at):
            jobs[unit] = Job(goal.at, f"no enemy is known to be at {goal.name}", opens_at=opens_at)
        elif is_ours and all(stand.in_cover for stand in stands):
            jobs[unit] = Job(None, "to watch from cover", opens_at=opens_at)
        elif closes(centre(stands), _lookout(view, goal), view.spotted):
            jobs[unit] = Job(None, "it has found the enemy", opens_at=opens_at)
        else:
            jobs[unit] = Job(_lookout(view, goal), f"to watch {goal.name}", opens_at=opens_at)
    return jobs


def _lookout(view: View, objective: Objective) -> Point:
    ahead = OUTPOST_DISTANCE if objective.owner == view.side else -OUTPOST_DISTANCE
    post = advance(objective.at, view.army.forward, ahead)
    return view.battle.ground.nearest_refuge(post, lambda refuge: within(refuge, post, HOLDING_RANGE)) or post
