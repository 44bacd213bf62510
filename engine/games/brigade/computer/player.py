"""The computer's orders for a turn. It says only what must change."""

from collections.abc import Mapping
from random import Random

from engine.core.computer.advice import Tip
from engine.games.brigade.computer.artillery import call_for_fire
from engine.games.brigade.computer.attacker import attack
from engine.games.brigade.computer.companies import carry_out
from engine.games.brigade.computer.defender import defend
from engine.games.brigade.computer.habits import GREEN, REGULAR, Habits
from engine.games.brigade.computer.headquarters import direct
from engine.games.brigade.computer.jobs import Companies, Job, is_recon
from engine.games.brigade.computer.orders import Order, as_plan, as_tips
from engine.games.brigade.computer.scouts import scout
from engine.games.brigade.model.force import Mission
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.plan import Plan
from engine.games.brigade.model.view import View


def advise(view: View, random: Random, habits: Habits = REGULAR) -> list[Tip]:
    return as_tips(view, orders_for(view, assign(view, habits, random), habits))


def advise_green(view: View, random: Random) -> list[Tip]:
    return advise(view, random, GREEN)


def plan_of(view: View, habits: Habits, random: Random) -> Plan:
    """For imagined games, which have no parser."""
    return as_plan(orders_for(view, assign(view, habits, random), habits))


def companies_of(view: View) -> Companies:
    companies = Companies()
    for stand in view.force.living():
        if stand.company in view.force.companies:
            companies.setdefault(stand.company, []).append(stand)
    return companies


def _role(view: View, stands: list[Stand], habits: Habits) -> Mission:
    """Its mission, except that a side with every objective only defends, and a side with none only attacks."""
    owns, hq = [each.owner == view.side for each in view.battle.objectives], view.force.hqs[stands[0].hq]
    mission = hq.next_mission or hq.mission
    if (mission is Mission.SCREEN or is_recon(stands)) and not habits.raids:
        return Mission.SCREEN
    if mission is Mission.DEFEND and any(owns):
        return mission
    return Mission.DEFEND if all(owns) else Mission.ATTACK


def assign(view: View, habits: Habits, random: Random) -> dict[str, Job]:
    roles = {role: Companies() for role in Mission}
    for unit, stands in companies_of(view).items():
        roles[_role(view, stands, habits)][unit] = stands
    jobs = attack(view, roles[Mission.ATTACK], habits, random) if roles[Mission.ATTACK] else {}
    jobs |= defend(view, roles[Mission.DEFEND], habits, random) if roles[Mission.DEFEND] else {}
    return jobs | scout(view, roles[Mission.SCREEN])


def orders_for(view: View, jobs: Mapping[str, Job], habits: Habits) -> list[Order]:
    companies = companies_of(view)
    orders = [order for unit, job in jobs.items() for order in carry_out(view, unit, companies[unit], job, habits)]
    return [*orders, *direct(view, companies, jobs), *call_for_fire(view, habits)]
