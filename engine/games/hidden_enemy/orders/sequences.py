"""Gives tasks to sections, and joins the tasks of one line into a sequence."""

from collections.abc import Callable
from contextlib import suppress
from copy import copy
from functools import reduce
from typing import Any

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.hidden_enemy.model.marching import end_of
from engine.games.hidden_enemy.model.tasks import MOST_STEPS, MOST_WAYPOINTS, Activity, Task
from engine.games.hidden_enemy.model.units import Section
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.orders.slots import PlayerOrder
from engine.games.hidden_enemy.orders.writer import spelled

_ENDLESS = (Activity.HOLD, Activity.FOLLOW, Activity.PATROL)
_WALKS = (Activity.MOVE, Activity.SNEAK)
_MOVES = (*_WALKS, Activity.ADVANCE, Activity.KEEP_RANGE)
_CHORES = (Activity.RALLY, Activity.TEND)
_CRIES = {"open fire": "fire", "charge": "assault"}


def each_section(order: PlayerOrder, give: Callable[[Section], object]) -> None:
    def obey(unit: str) -> None:
        if unit not in order.view.sections:
            raise _not_for_commandant(order.view)
        give(order.view.sections[unit])

    order.each(obey)


def tasking(choose: Callable[..., Task]) -> Callable[..., None]:
    """Makes a verb's function from one that takes the view, a section and the verb's values, and returns a task."""

    def apply(order: PlayerOrder, **values: Any) -> None:
        each_section(order, lambda section: give_task(order, section, lambda at: choose(order.view, at, **values)))

    return apply


def give_task(order: PlayerOrder, section: Section, choose: Callable[[Section], Task], *, then: bool = False) -> None:
    """`choose` sees the section where the line's earlier tasks will leave it."""
    if _is_only_a_cry(order):
        return
    steps, ahead = order.memo.get(section.id, []), copy(section)
    for step in steps:
        ahead.at = end_of(order.view, ahead.at, step)
        ahead.take_up(step)
    is_then = then or order.after_then
    with suppress(OrderError):  # It may make sense only after the first task.
        if len(steps) == 1 and not is_then and steps[0] == choose(section):
            return  # It says the same again.
    steps = _joined(order.view, section, steps, choose(ahead), is_then=is_then)
    if len(steps) > MOST_STEPS or len(steps[-1].via) > MOST_WAYPOINTS:
        raise OrderError(f"An order may have {MOST_STEPS} steps, each by way of {MOST_WAYPOINTS} squares at most.")
    order.memo[section.id] = steps
    order.plan.tasks[section.id] = reduce(lambda later, step: replace(step, then=later), reversed(steps))


def _is_only_a_cry(order: PlayerOrder) -> bool:
    """As the first words are in `open fire! shoot the mob`."""
    this, *later = order.clauses[order.position :]
    return bool(later) and not later[0].after_then and _CRIES.get(this.verb.name) == later[0].verb.name


def _joined(view: View, section: Section, steps: list[Task], task: Task, *, is_then: bool) -> list[Task]:
    if not steps:
        return [task]
    last = steps[-1]
    if last.verb is Activity.HOLD and task.verb in (Activity.FIRE, Activity.RALLY) and len(steps) == 1:
        return [task, last]
    if last.verb in _ENDLESS or not (is_then or _follows_plainly(last, task)):
        raise _contradiction(view, section, last, task)
    if last.verb in _WALKS and last.target != view.chief.id:
        if task.verb is Activity.HOLD:
            return steps
        if task.verb is last.verb and not (last.offset or task.offset):
            return [*steps[:-1], replace(task, via=(*last.via, last.target, *task.via))]
    return [*steps, task]


def _follows_plainly(first: Task, second: Task) -> bool:
    """Whether `and` between them can only mean `then`."""
    if first.verb in _MOVES:
        return second.verb in (*_CHORES, Activity.HOLD, Activity.ASSAULT, Activity.SUMMON)
    return second.verb is Activity.HOLD or (first.verb in _CHORES and second.verb in _MOVES)


def _contradiction(view: View, section: Section, first: Task, second: Task) -> OrderError:
    one, other, unit = spelled(view, first), spelled(view, second), section.id
    if first.verb in _ENDLESS:
        text = f"`{one}` goes on until you change it, so `{other}` would undo it. Give one of them."
        return OrderError(text, [f"{unit} {one}", f"{unit} {other}"])
    fires = " A marching section fires as it goes." if Activity.FIRE in (first.verb, second.verb) else ""
    text = f"`{other}` would undo `{one}`. Give one of them, or join them with `then`.{fires}"
    return OrderError(text, [f"{unit} {one} then {other}", f"{unit} {one}", f"{unit} {other}"])


def _not_for_commandant(view: View) -> OrderError:
    unit, leader = view.setup.commandant.id, view.setup.commandant.leader
    if not view.escort:
        return OrderError(f"{leader} is out of the fight.")
    return OrderError(
        f"{leader} goes where {view.escort.name} goes, so give that order to {view.escort.id}. "
        f"His own orders are `{unit} bugle on`, `{unit} bugle off` and `{unit} join` with a section."
    )
