"""The defence: garrisons stay dug in, the reserve meets the main attack, and lost ground is retaken at the end."""

from random import Random

from msgspec.structs import replace

from engine.games.brigade.computer.book import far_side, strongpoint
from engine.games.brigade.computer.estimates import (
    centre,
    destination,
    is_held,
    known_near,
    leaders,
    near_side,
    nearest_objective,
    slack,
    turns_left,
    weight,
)
from engine.games.brigade.computer.habits import Habits
from engine.games.brigade.computer.jobs import Companies, Job, is_armour
from engine.games.brigade.computer.raids import raid
from engine.games.brigade.model.battle import HOLDING_RANGE, Objective, garrison
from engine.games.brigade.model.moves import Move
from engine.games.brigade.model.pace import CONTACT_RANGE
from engine.games.brigade.model.pieces import Aim, Intent, Stand, nearest
from engine.games.brigade.model.platoons import Arm
from engine.games.brigade.model.view import View
from engine.geometry.table import advance, within

REAL_THREAT = 15
"""In weight: about a company of tanks."""
SUPPORTING_RANGE = 14
LAST_CHANCE = 1.5
"""In turns to spare."""


def defend(view: View, companies: Companies, habits: Habits, random: Random) -> dict[str, Job]:
    threats = dict.fromkeys(view.battle.objectives, 0)
    for contact in view.contacts.values():
        if not contact.is_dispersed and contact.turn >= view.turn - 2:
            threats[nearest_objective(threats, contact.at)] += weight([contact])
    jobs = {unit: _job(view, stands, threats, habits) for unit, stands in companies.items()}
    if view.turn == 1 and habits.deploys and not habits.keeps_away:
        zone = view.army.zone
        jobs |= strongpoint(view, zone, companies, habits, random) if zone else far_side(view, companies, random)
    elif habits.raids:
        jobs |= raid(view, companies)
    if habits.deploys and len({each.arm for each in view.battle.platoons}) > 1:
        # An attack's tanks have most of its dice, and are what takes the ground.
        return {unit: replace(job, prefers=(Arm.ARMOUR.value,)) for unit, job in jobs.items()}
    return jobs


def _job(view: View, stands: list[Stand], threats: dict[Objective, int], habits: Habits) -> Job:
    here = centre(stands)
    if habits.charges and (enemy := nearest(here, view.spotted)) and within(here, enemy.at, CONTACT_RANGE):
        return Job(enemy.at, f"to close with {enemy.id}", stops_to_fire=True)
    if habits.keeps_away and (enemy := nearest(here, view.spotted)):
        back_off = Move(intent=Intent(Aim.AVOID, distance=max(enemy.platoon.range) + 1))
        return Job(here, f"to keep out of the range of {enemy.id}", moves=((stands[0].company, back_off),))
    home, main = nearest_objective(threats, here), max(threats, key=threats.__getitem__)
    if habits.gives_ground:
        depth = HOLDING_RANGE + 3 if turns_left(view) > 1 else 0
        return Job(advance(home.at, view.army.forward, -depth), f"to be at {home.name} only at the end")
    is_alone = {each.company for each in garrison(view.force.on_table(), home)} == {stands[0].company}
    is_spare = is_armour(stands) and not threats[home] and len(threats) > 1
    if is_spare or not (is_alone and is_held(view, home)):
        if lost := [each for each in threats if _can_retake(view, stands, each)]:
            goal = nearest_objective(lost, here)
            return Job(near_side(goal, here), f"to take back {goal.name}")
        is_wanted = threats[main] >= REAL_THREAT and (home == main or threats[home] < threats[main] / 3)
        if is_wanted and is_armour(stands) and _can_help(view, stands, main):
            place = advance(near_side(main, here), view.army.forward, habits.tanks_ahead[0])
            return Job(place, f"the main attack is on {main.name}", stops_to_fire=True)
    goal = nearest_objective(threats, end := destination(stands))
    is_on_its_way = any(each.route for each in leaders(stands)) and within(end, goal.at, SUPPORTING_RANGE)
    return Job(end, f"to hold {goal.name}") if is_on_its_way else Job(None, "to hold its ground")


def _can_help(view: View, stands: list[Stand], objective: Objective) -> bool:
    return not within(centre(stands), objective.at, SUPPORTING_RANGE) and slack(view, stands, objective.at) >= 0


def _can_retake(view: View, stands: list[Stand], objective: Objective) -> bool:
    if not 0 <= slack(view, stands, objective.at) < LAST_CHANCE or is_held(view, objective):
        return False
    own = len(garrison(view.force.on_table(), objective)) + len(leaders(stands))
    return len(known_near(view, objective.at)) <= own + 1
