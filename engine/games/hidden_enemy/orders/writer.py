"""Writes a plan as order lines, each with what it will do."""

from collections.abc import Iterator
from copy import copy

from engine.core.contract import Entry
from engine.core.reports.prose import counted
from engine.games.hidden_enemy.display.odds import contact_chance
from engine.games.hidden_enemy.model.actions import actions_of
from engine.games.hidden_enemy.model.activation_deck import COMMAND_RANGE
from engine.games.hidden_enemy.model.combat import EFFECT, fire_dice, melee_dice, score_to_hit, shelter_of
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.routes import blocker_of, has_arrived, route_of
from engine.games.hidden_enemy.model.surrender import surrender_chance, within_call
from engine.games.hidden_enemy.model.units import Activity, Group, Kind, Reaction, Section, Task
from engine.games.hidden_enemy.model.view import View
from engine.geometry.routes import route_length

_REACTIONS = {
    Reaction.RETURN_FIRE: "will shoot back at once, and fire as it moves",
    Reaction.TAKE_COVER: "will dive for the nearest cover when a new enemy opens fire, and stay there",
    Reaction.PRESS_ON: "will keep moving under fire, without stopping to shoot or rally",
}
_CARRYING = {True: "will stop to pick up the badly wounded", False: "will leave the badly wounded where they fall"}


def spelled(view: View, task: Task) -> str:
    is_compound = task.target == view.chief.id and view.chief.is_inside
    return f"{task.verb.value} {'compound' if is_compound else task.target}".strip()


def write_plan(view: View, plan: Plan) -> list[Entry]:
    view = copy(view)
    plan.issue(view)
    return [
        *(entry for each in view.sections.values() for entry in _orders(view, plan, each)),
        *_commandants_orders(view, plan),
    ]


def _orders(view: View, plan: Plan, section: Section) -> Iterator[Entry]:
    unit = section.id
    if task := plan.tasks.get(unit):
        yield Entry(unit, f"{unit} {spelled(view, task)}", f"{section.name} will {_preview(view, section)}")
    if reaction := plan.reactions.get(unit):
        chance = "" if task else f" · {risk(view, section)}"
        yield Entry(unit, f"{unit} {reaction.value}", f"{section.name} {_REACTIONS[reaction]}{chance}")
    if (carries := plan.carrying.get(unit)) is not None:
        yield Entry(unit, f"{unit} {'carry' if carries else 'leave'} wounded", f"{section.name} {_CARRYING[carries]}")


def _commandants_orders(view: View, plan: Plan) -> Iterator[Entry]:
    unit, leader = view.setup.commandant.id, view.setup.commandant.leader
    if plan.bugle:
        chances = ", ".join(f"{each.id} {contact_chance(view, each):.0%}" for each in view.sections.values())
        effect = f"his card can move a section at any distance, at +1 to its contact roll · contact: {chances}"
        yield Entry(unit, f"{unit} bugle on", effect)
    elif plan.bugle is False:
        yield Entry(unit, f"{unit} bugle off", f"his card moves only a section within {COMMAND_RANGE}″")
    if plan.joining:
        effect = f"{leader} will cross to {view.sections[plan.joining].name} on his card, once within {COMMAND_RANGE}″"
        yield Entry(unit, f"{unit} join {plan.joining}", effect)
    if plan.spare is not None and (villain := view.setup.enemy.accomplice):
        fate = "stand trial" if plan.spare else "be shot “resisting arrest”, though not every officer will do it"
        yield Entry(
            unit, f"{'spare' if plan.spare else 'shoot'} {villain.id}", f"if taken, {villain.name} is to {fate}"
        )


def risk(view: View, section: Section) -> str:
    return f"{contact_chance(view, section):.0%} chance of contact"


def _preview(view: View, section: Section) -> str:
    actions = ", ".join(action.value for action in actions_of(view, section))
    coming = f"next: {actions} · " if actions else ""
    return f"{purpose(view, section)}{_odds(view, section)} · {coming}{risk(view, section)}"


def purpose(view: View, section: Section) -> str:
    """What it is doing, as in "will ..." or "to ..."."""
    task, chief = section.task, view.chief
    target, spot = view.marker(task.target), view.ground.spot(task.target)
    goal = "the compound" if chief.is_inside else chief.name
    if spot:
        goal = view.ground.describe(spot)
        if has_arrived(view, section):
            return f"stay where it is, in {goal}"
        if task.target == view.ground.square_of(section.at):
            goal = f"the middle of {goal}"
    elif target and target is not chief:
        goal = target.name
    way = f", {route_length(route):.0f}″ to go" if (route := route_of(view, section)) else ""
    if blocker := blocker_of(view, section):
        way = f", but {blocker.name} bars the way" + (f" after {route_length(route):.0f}″" if route else "")
    return {
        Activity.ADVANCE: f"advance on {goal}{way}" if way else f"stand off, and call on {chief.name}",
        Activity.MOVE: f"move to {goal}{way}",
        Activity.SNEAK: f"sneak to {goal}{way}",
        Activity.HOLD: f"hold at {view.ground.square_of(section.at)}",
        Activity.FIRE: f"stand and fire at {goal}",
        Activity.ASSAULT: f"assault {goal}{way}",
        Activity.RALLY: f"rally off {section.shock} shock",
        Activity.TEND: f"tend {goal if target else 'the wounded'}{way}",
        Activity.SUMMON: f"call on {chief.name} to surrender{way}",
    }[task.verb]


def _odds(view: View, section: Section) -> str:
    verb, target = section.task.verb, view.marker(section.task.target)
    if verb is Activity.FIRE and isinstance(target, Group) and (score := score_to_hit(section, target)):
        dice, shelter = fire_dice(section), shelter_of(view.ground, target)
        each = (7 - score) * (7 - EFFECT[shelter][1]) / 36
        return (
            f" {shelter.value}: {counted(dice, 'die', 'dice')} at {score}+, for about {dice * each:.1f} casualties "
            f"({1 - (1 - each) ** dice:.0%} for at least one)"
        )
    if verb is Activity.ASSAULT:
        foes = [target] if isinstance(target, Group) else view.garrison
        known = foes and all(foe.kind is not Kind.SMOKE for foe in foes)
        against = f" against {' and then '.join(str(melee_dice(foe)) for foe in foes)}" if known else ""
        return f", with {counted(melee_dice(section), 'die', 'dice')}{against}"
    if verb in (Activity.SUMMON, Activity.ADVANCE) and view.chief in within_call(view, section):
        return f" ({surrender_chance(view):.0%} that he gives up)"
    return ""
