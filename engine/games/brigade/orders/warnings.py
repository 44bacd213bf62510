"""What a side would regret about its orders, old and new."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator

from engine.core.reports.prose import listed
from engine.games.brigade.model.battle import HOLDING_RANGE
from engine.games.brigade.model.force import WEAPONS, Force, Headquarters, Mission
from engine.games.brigade.model.intents import leaders_of
from engine.games.brigade.model.moves import Move
from engine.games.brigade.model.odds import DEGRADED
from engine.games.brigade.model.pace import STEP, closes, leads_home
from engine.games.brigade.model.pieces import Aim, Stand, gap
from engine.games.brigade.model.plan import Plan, as_ordered
from engine.games.brigade.model.table.grid import middle_of_square, square_of
from engine.games.brigade.model.table.places import area_text
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.units import battalion_name
from engine.games.brigade.rules.command import fires_dice
from engine.games.brigade.rules.modifiers import reach_of
from engine.games.brigade.rules.targeting import MOST_ON_A_SQUARE
from engine.geometry.routes import split_route
from engine.geometry.table import within

ESCORT_RANGE = 35
"""A battalion's HQ forms up a little nearer than this to its last company."""


def warnings(view: View, plan: Plan) -> list[str]:
    force = as_ordered(view, plan)
    marching = [stand for stand in force.on_table() if stand.route]
    found = [*_held_up(marching), *_unarmed_and_alone(view, force, marching), *_idle_moves(force, plan)]
    for hq in force.hqs.values():
        found += _against_mission(view, hq, [stand for stand in marching if stand.hq == hq.id and not stand.halted])
        found += _danger_close(force, hq)
    return [*found, *_idle_targets(view, force, plan), *_wasted_barrages(force)]


def _companies(stands: Iterable[Stand]) -> list[str]:
    return list(dict.fromkeys(stand.company for stand in stands))


def _held_up(marching: list[Stand]) -> Iterator[str]:
    if halted := _companies(stand for stand in marching if stand.halted):
        yield f"Halted on contact: {listed(halted)}. To go on, give `{', '.join(halted)} press on`."
    if pinned := [stand.id for stand in marching if stand.damage >= DEGRADED]:
        yield f"Degraded, and so able only to seek cover until rallied: {listed(pinned)}."


def _unarmed_and_alone(view: View, force: Force, marching: list[Stand]) -> Iterator[str]:
    """It attacks with no armed friend near, or goes nearer than any to a contact or an objective not its side's."""
    escorts = [(each.at, *each.route)[-1] for each in force.on_table() if any(each.platoon.attack)]
    goals = [each.at for each in view.battle.objectives if each.owner != view.side]
    for stand in (each for each in marching if not any(each.platoon.attack)):
        end = stand.route[-1]
        dangers = [at for at in (*goals, *(each.at for each in view.spotted)) if within(end, at, HOLDING_RANGE)]
        leads = any(all(math.dist(end, at) < math.dist(each, at) for each in escorts) for at in dangers)
        attacks = stand.presses_on and not stand.intent and not leads_home(view.battle, view.side, stand)
        if leads or (attacks and not any(within(end, each, ESCORT_RANGE) for each in escorts)):
            hq = force.hqs.get(stand.id)
            remedy = f" To send its battalion, name `{battalion_name(force, hq)}`." if hq and not hq.is_brigade else ""
            yield f"{stand.id} has no weapons, and is going to {area_text(view.battle, end)} alone.{remedy}"


def _idle_moves(force: Force, plan: Plan) -> Iterator[str]:
    for unit, move in plan.moves.items():
        stands = force.members(unit)
        if move == Move(presses_on=True) and not any(stand.route or stand.intent for stand in stands):
            yield f"{unit} has no route to press on with. Say where it is to go."
        if move.intent and move.intent.aim is Aim.FOLLOW:
            theirs = {
                each.intent for each in leaders_of(force, move.intent) if each.intent and each.intent.aim is Aim.FOLLOW
            }
            if any(stands[0] in leaders_of(force, intent) for intent in theirs):
                yield f"{unit} is following a unit that is following it."
        if move.intent and move.intent.aim is Aim.CLOSE and not any(stand.opens_at for stand in stands):
            yield f"{unit} is closing on the enemy while holding its fire. `{unit} fire at will` lifts that."


def _idle_targets(view: View, force: Force, plan: Plan) -> Iterator[str]:
    for unit, targets in plan.targets.items():
        stands = [stand for stand in force.members(unit) if not stand.aboard]
        if not (stands and targets and (contact := view.contacts.get(targets[0]))):
            continue
        reach = max(reach_of(stand, on_foot=contact.platoon.on_foot, moved=False) for stand in stands)
        if not reach:
            yield f"{unit} has no weapon that can hurt {contact.id}."
        elif not any(stand.opens_at for stand in stands):
            yield f"{unit} is holding its fire. `{unit} fire {contact.id}` lifts that."
        elif (distance := gap(contact.at, stands)) > reach and not any(stand.route for stand in stands):
            yield f"{contact.id} is {distance:.0f} cm from {unit}, whose range is {reach} cm."


def _wasted_barrages(force: Force) -> Iterator[str]:
    squares = Counter(hq.call.square for hq in force.hqs.values() if hq.call.square and fires_dice(force, hq))
    for square, count in squares.items():
        if count > MOST_ON_A_SQUARE:
            yield f"{count} HQs are firing on {square_of(square)}, where only {MOST_ON_A_SQUARE} barrages can land."


def _against_mission(view: View, hq: Headquarters, marching: list[Stand]) -> list[str]:
    mission = hq.next_mission or hq.mission
    if mission is Mission.WITHDRAW:
        barred = [stand for stand in marching if not leads_home(view.battle, view.side, stand)]
        rule = "will fall back instead"
    else:
        steps = ((stand, split_route((stand.at, *stand.route), STEP)[0][-1]) for stand in marching)
        barred = [stand for stand, end in steps if closes(stand.at, end, view.spotted)]
        rule = "may not close on a known enemy"
    if not barred or mission is Mission.ATTACK:
        return []
    remedy = "" if hq.is_brigade else f" To change that, give `{hq.id} mission attack`."
    return [f"{listed(_companies(barred))} {rule}, since the mission of {hq.name} is {mission.value}.{remedy}"]


def _danger_close(force: Force, hq: Headquarters) -> list[str]:
    if not (hq.call.square and fires_dice(force, hq)):
        return []
    exposed = [each.id for each in force.on_table() if hq.call.square in map(middle_of_square, (each.at, *each.route))]
    where = f"The {WEAPONS[hq.call.task]} of {hq.id} on {square_of(hq.call.square)}"
    return [f"{where} may hit your own {listed(exposed)}."] if exposed else []
