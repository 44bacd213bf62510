"""A plan as lines of orders, each with what it will do."""

from collections.abc import Iterator

from engine.core.contract import Entry
from engine.core.reports.prose import counted, listed
from engine.games.brigade.model.force import WEAPONS, Call, Force, Mission, Task
from engine.games.brigade.model.odds import System, chances
from engine.games.brigade.model.pieces import ANY_RANGE
from engine.games.brigade.model.plan import Plan, as_ordered
from engine.games.brigade.model.table.grid import square_of
from engine.games.brigade.model.table.places import area_text, compass_point, place_text
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.move_text import move_effect, move_text
from engine.games.brigade.rules.command import command_dice, fires_dice

PRIORITY = "priority of fires"
MORTAR_EFFECTS = {
    Task.SMOKE: "its first stands to be fired on get +1 defence",
    Task.SUPPORT: "its first stands to fire on infantry get +1 attack",
    Task.OFF: "it leaves the mortars to other companies",
}


def write_plan(view: View, plan: Plan) -> list[Entry]:
    force = view.force
    entries = [Entry(force.company_of(unit), f"{unit} {order}", effect) for unit, order, effect in _orders(view, plan)]
    roster = {unit: index for index, unit in enumerate(roll_call(force))}
    return sorted(entries, key=lambda entry: roster[entry.unit])


def roll_call(force: Force) -> Iterator[str]:
    """Each HQ, then its companies."""
    for hq in force.hqs:
        yield hq
        yield from (company.id for company in force.companies.values() if company.hq == hq)


def call_text(call: Call) -> str:
    if call.task is Task.OFF:
        return "shell off"
    return f"{call.task.value} {square_of(call.square) if call.square else call.unit or 'at will'}"


def range_text(distance: float) -> str:
    return "fire at will" if distance >= ANY_RANGE else f"fire within {distance:g}" if distance else "hold fire"


def _orders(view: View, plan: Plan) -> Iterator[tuple[str, str, str]]:
    ordered = as_ordered(view, plan)
    for unit, place in plan.places.items():
        stands = [stand for stand in ordered.members(unit) if not stand.aboard]
        cover = f"{sum(stand.in_cover for stand in stands)} of {counted(len(stands), 'stand')} in cover"
        yield (
            unit,
            f"deploy {place_text(view.battle, place)}",
            f"starts at {area_text(view.battle, place)}, with {cover}",
        )
    for unit, mission in plan.missions.items():
        yield unit, f"mission {mission.value}", _mission_effect(view.force, unit, mission)
    for unit, move in plan.moves.items():
        yield unit, move_text(view, move), move_effect(view, ordered, unit, move)
    for unit, heading in plan.facings.items():
        yield unit, f"face {compass_point(heading)}", "faces that way whenever it has stopped"
    for unit, rides in plan.riding.items():
        effect = (
            "the carriers wait until the infantry is aboard" if rides else "infantry gets down once its carrier stops"
        )
        yield unit, "mount" if rides else "dismount", effect
    for unit, distance in plan.ranges.items():
        effect = "fires on any contact in range" if distance >= ANY_RANGE else f"stays silent beyond {distance:g} cm"
        yield unit, range_text(distance), effect if distance else "stays silent, even under fire"
    for unit, targets in plan.targets.items():
        effect = f"prefers {', then '.join(targets)}" if targets else "takes the shot that should do most damage"
        yield unit, f"target {', '.join(targets) or 'none'}", effect
    yield from _fire_support(view, ordered, plan)


def _fire_support(view: View, ordered: Force, plan: Plan) -> Iterator[tuple[str, str, str]]:
    for unit, task in plan.mortars.items():
        yield unit, f"mortars {task.value}", MORTAR_EFFECTS[task]
    for unit, call in plan.calls.items():
        yield unit, call_text(call), _call_effect(call)
    for unit in plan.priorities:
        yield unit, PRIORITY, _priority_effect(view.force, ordered, unit)


def _priority_effect(force: Force, ordered: Force, unit: str) -> str:
    hq = ordered.hqs[unit]
    if force.hqs[unit].has_priority:
        return f"{hq.name} keeps it"
    losers = listed(each.name for each in force.hqs.values() if each.has_priority > ordered.hqs[each.id].has_priority)
    return f"{hq.name} takes it from {losers}, and rolls {fires_dice(ordered, hq)} Fires dice from this turn on"


def _mission_effect(force: Force, unit: str, mission: Mission) -> str:
    hq = force.hqs[unit]
    if hq.mission is mission:
        return f"{hq.name} keeps its mission"
    chance = 1 - chances(System.POOL, command_dice(force), 0)[0]
    return f"{hq.name} changes from {hq.mission.value} once a Command roll succeeds, {chance:.0%} each turn"


def _call_effect(call: Call) -> str:
    if call.task is Task.OFF:
        return "calls for no fire"
    if call.task not in WEAPONS:
        return f"each Fires hit gives one stand of {call.unit} {call.task.value}, as mortars do"
    if call.square:
        return f"{WEAPONS[call.task]} on every stand in {square_of(call.square)}, yours too, each turn until changed"
    first = f"the square of {call.unit} while that is in sight or else " if call.unit else ""
    return f"{WEAPONS[call.task]} on {first}the best square with contacts, never one with your own stands"
