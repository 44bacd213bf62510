"""Writes a plan as order lines, each with what it will do."""

from collections.abc import Iterator, Mapping
from copy import copy

from engine.core.contract import Entry
from engine.games.hidden_enemy.display.effects import keeping, preview, risk
from engine.games.hidden_enemy.display.odds import Forecast, forecast
from engine.games.hidden_enemy.model.activation_deck import COMMAND_RANGE
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.tasks import COMPOUND, FOLLOWING_RANGE, Activity, Reaction, Task
from engine.games.hidden_enemy.model.units import Section
from engine.games.hidden_enemy.model.view import View

_REACTIONS = {
    Reaction.RETURN_FIRE: "will shoot back at once, and fire as it moves",
    Reaction.TAKE_COVER: "will dive for the nearest cover when a new enemy opens fire, and stay there",
    Reaction.PRESS_ON: "will keep moving under fire, without stopping to shoot or rally",
}
_CARRYING = {True: "will stop to pick up the badly wounded", False: "will leave the badly wounded where they fall"}


_FIRING = {True: "will not fire unless you give it a target", False: "will fire whenever it has a target"}


def spelled(view: View, task: Task) -> str:
    """In the standard words, with the tasks that follow it."""
    return " then ".join(_step(view, step) for step in task.steps)


def _step(view: View, task: Task) -> str:
    match task.verb:
        case Activity.PATROL:
            return f"patrol {', '.join(task.via)}"
        case Activity.KEEP_RANGE:
            return f"{keeping(task.range)} {task.target}"
        case Activity.FOLLOW if task.offset or task.range.most != FOLLOWING_RANGE:
            return f"follow {task.target} at {task.offset or f'{task.range.most:g}'}"
        case Activity.MOVE | Activity.SNEAK if task.offset:
            return f"{task.verb.name.lower()} {task.offset}"
    is_compound = task.target == view.chief.id and view.chief.is_inside
    text = f"{task.verb.value} {COMPOUND if is_compound else task.target}".strip()
    return f"{text} via {', '.join(task.via)}" if task.via else text


def write_plan(view: View, plan: Plan) -> list[Entry]:
    view = copy(view)
    plan.issue(view)
    previewed = (
        each for unit, each in view.sections.items() if plan.bugle or unit in plan.tasks or unit in plan.reactions
    )
    ahead = {each.id: forecast(view, each) for each in previewed}
    return [
        *(entry for each in view.sections.values() for entry in _orders(view, plan, each, ahead)),
        *_commandants_orders(view, plan, ahead),
    ]


def _orders(view: View, plan: Plan, section: Section, ahead: Mapping[str, Forecast]) -> Iterator[Entry]:
    unit = section.id
    if task := plan.tasks.get(unit):
        yield Entry(unit, f"{unit} {spelled(view, task)}", f"{section.name} will {preview(view, section, ahead[unit])}")
    if reaction := plan.reactions.get(unit):
        chance = "" if task else f" · {risk(ahead[unit])}"
        yield Entry(unit, f"{unit} {reaction.value}", f"{section.name} {_REACTIONS[reaction]}{chance}")
    if (holds := plan.holding_fire.get(unit)) is not None:
        yield Entry(unit, f"{unit} {'hold fire' if holds else 'fire auto'}", f"{section.name} {_FIRING[holds]}")
    if (carries := plan.carrying.get(unit)) is not None:
        yield Entry(unit, f"{unit} {'carry' if carries else 'leave'} wounded", f"{section.name} {_CARRYING[carries]}")


def _commandants_orders(view: View, plan: Plan, ahead: Mapping[str, Forecast]) -> Iterator[Entry]:
    unit, leader = view.setup.commandant.id, view.setup.commandant.leader
    if plan.bugle:
        chances = ", ".join(f"{section} {each.contact:.0%}" for section, each in ahead.items())
        effect = f"his card can move a section at any distance, at +1 to its contact roll · contact: {chances}"
        yield Entry(unit, f"{unit} bugle on", effect)
    elif plan.bugle is False:
        yield Entry(unit, f"{unit} bugle off", f"his card moves only a section within {COMMAND_RANGE}″")
    if view.escort and plan.joining == view.escort.id:
        yield Entry(unit, f"{unit} join {plan.joining}", f"{leader} will stay with {view.escort.name}")
    elif plan.joining:
        effect = f"{leader} will cross to {view.sections[plan.joining].name} on his card, once within {COMMAND_RANGE}″"
        yield Entry(unit, f"{unit} join {plan.joining}", effect)
    if plan.spare is not None and (villain := view.setup.enemy.accomplice):
        fate = "stand trial" if plan.spare else "be shot “resisting arrest”, though not every officer will do it"
        yield Entry(
            unit, f"{'spare' if plan.spare else 'shoot'} {villain.id}", f"if taken, {villain.name} is to {fate}"
        )
