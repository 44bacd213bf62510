"""What a side is asked for, with examples that are legal now, and how the game stands."""

import math
from collections import Counter
from collections.abc import Iterator

from engine.core.contract import Units
from engine.core.reports.prose import backticked, listed
from engine.games.brigade.model.battle import garrison
from engine.games.brigade.model.force import Mission
from engine.games.brigade.model.pieces import middle, nearest
from engine.games.brigade.model.table.grid import kept_inside, square_of
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.units import battalion_name
from engine.games.brigade.rules.command import fires_dice


def prompt(view: View, units: Units = None) -> str:
    force = view.force
    own = {*force.hqs, *force.companies} if units is None else units
    companies = [each for each in force.companies.values() if each.id in own and force.members(each.id)]
    if not companies:
        return "You have no companies left to order."
    company = max(companies, key=lambda each: force.hqs[each.hq].mission is Mission.ATTACK)
    at, hq = middle(force.members(company.id)), force.hqs[company.hq]
    if hq.mission is Mission.ATTACK:
        goal = min(view.battle.objectives, key=lambda each: math.dist(each.at, at))
        examples = [f"{battalion_name(force, hq)} attack {goal.name}", f"{company.id} move {square_of(goal.at)}"]
    else:
        examples = [f"{company.id} fire within 15", f"{company.id} move {square_of(at)}"]
    if contact := nearest(at, view.spotted):
        callers = [each.id for each in force.hqs.values() if each.id in own and fires_dice(force, each)]
        examples[1:] = [f"{company.id} target {contact.id}", *(f"{each} shell {contact.id}" for each in callers[:1])]
    elif view.may_deploy and view.army.zone:
        examples[1] = f"{company.id} deploy {square_of(kept_inside(view.army.zone, view.army.zone.centre))}"
    lead = "This turn only, you may deploy anywhere in your zone" if view.may_deploy else "Orders stand until changed"
    quiet = "" if view.spotted or view.may_deploy else " `run on` skips quiet turns."
    return f"{lead}. Try {backticked(examples, 'or')}.{quiet}"


def score_line(view: View) -> str:
    return " ".join([_losses(view), *_by_the_gm(view)])


def _by_the_gm(view: View) -> Iterator[str]:
    armies, common = view.battle.armies, view.common
    for side, ruled in common.ruled.items():
        yield f"In turn {ruled.turn} the GM set the points of {armies[side].name} to {ruled.points}."
    if awards := [f"{armies[side].name} {points:+}" for side, points in common.awards.items()]:
        yield f"Points from the GM: {', '.join(awards)}."


def _losses(view: View) -> str:
    clock = f"Turn {view.turn} of {view.battle.turn_limit}."
    if not view.side:
        lost = Counter(wreck.side for wreck in view.common.wrecks)
        losses = ", ".join(f"{army.name} {lost[side]}" for side, army in view.battle.armies.items())
        return f"{clock} Stands lost in open fighting: {losses}."
    own = len(view.force.stands) - len(view.force.living())
    theirs = sum(contact.is_dispersed for contact in view.contacts.values())
    manned = listed(each.name for each in view.battle.objectives if garrison(view.force.on_table(), each))
    return f"{clock} Stands lost: yours {own}, theirs {theirs} seen. You have troops at {manned or 'no objective'}."
