"""Turns an order to assault, rally, tend or summon into a task, or says why it cannot be done."""

from collections.abc import Sequence

from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.hidden_enemy.model.actions import best_target
from engine.games.hidden_enemy.model.tasks import COMPOUND, Activity, Task
from engine.games.hidden_enemy.model.units import Fugitive, Group, Section, by_distance
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.orders.movement import squares_of, waypoints
from engine.games.hidden_enemy.orders.slots import THEM, Goal, SomeEnemy, Target


def target_for(view: View, section: Section, enemy: Target) -> str:
    """An id, or COMPOUND."""
    if not isinstance(enemy, SomeEnemy):
        return enemy
    if enemy == THEM:
        return _only_enemy(view, section)
    groups = [group for group in by_distance(view.groups.values(), section) if enemy.kind in (None, group.kind)]
    found = [group.id for group in groups if enemy.square in ("", view.ground.square_of(group.at))]
    if not found:
        where = (
            f"in {enemy.square}. To go there, give `{section.id} move to {enemy.square}`" if enemy.square else "seen"
        )
        raise OrderError(f"There is no {enemy.kind.value if enemy.kind else 'enemy'} {where}.")
    if enemy.square and found[1:]:
        raise OrderError(f"{enemy.square} holds {listed(found)}. Say which.")
    return found[0]


def _only_enemy(view: View, section: Section) -> str:
    """That of the line's last task, or else the only group. With no group on the table, it is the chief."""
    if section.task != view.sections[section.id].task and section.task.target in view.groups:
        return section.task.target
    groups = by_distance(view.groups.values(), section)
    if groups[1:]:
        raise OrderError(f"That could be {listed((group.name for group in groups[:8]), 'or')}. Say which.")
    return groups[0].id if groups else view.chief.id


def assault(view: View, section: Section, enemy: Target = COMPOUND, via: Sequence[Goal] = ()) -> Task:
    target, way = view.marker(target_for(view, section, enemy)), waypoints(squares_of(view, section, via))
    if isinstance(target, Group) and not target.is_garrison:
        return Task(Activity.ASSAULT, target.id, way)
    fugitive = target if isinstance(target, Fugitive) and not target.is_inside else view.chief
    return Task(Activity.ASSAULT, at_large(fugitive).id, way)


def charge(view: View, section: Section) -> Task:
    """With no target named it means the compound, unless another enemy is in sight."""
    if (group := best_target(view, section)) and not group.is_garrison:
        options = (
            f"`{section.id} {task}`" for task in (f"assault {group.id}", f"fire at {group.id}", "assault compound")
        )
        raise OrderError(f"Say what to attack: {listed(options, 'or')}.")
    return assault(view, section)


def at_large(fugitive: Fugitive) -> Fugitive:
    if not fugitive.is_at_large:
        raise OrderError(f"{fugitive.name} is already {fugitive.fate.value}.")
    return fugitive


def rally(view: View, section: Section, shock: int = 0) -> Task:
    if not section.shock:
        raise OrderError(f"{section.name}: there is no shock to rally off. To stay put, give `{section.id} hold`.")
    if shock not in (0, section.shock):
        raise OrderError(f"{section.name} rallies until all its {section.shock} shock is gone: `{section.id} rally`.")
    return Task(Activity.RALLY)


def tend(view: View, section: Section, wounded: str = "", square: str = "") -> Task:
    if square:
        there = [each.id for each in view.wounded.values() if view.ground.square_of(each.at) == square]
        if not there:
            raise OrderError(f"No wounded are lying in {square}.")
        return Task(Activity.TEND, there[0])
    if wounded or section.carried:
        return Task(Activity.TEND, wounded)
    if not view.wounded:
        raise OrderError(f"{section.name}: nobody is being carried, and no wounded are lying out.")
    return Task(Activity.TEND, by_distance(view.wounded.values(), section)[0].id)


def summon(view: View, section: Section, fugitive: str = "") -> Task:
    """Every wanted man within call hears it, whichever is named."""
    return Task(Activity.SUMMON)


def surrender(view: View, section: Section) -> Task:
    raise OrderError(f"A section never surrenders. To call on {view.chief.name} to, give `{section.id} summon`.")
