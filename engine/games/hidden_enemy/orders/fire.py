"""Turns an order to fire into a task, or says why it cannot be done."""

from collections.abc import Sequence
from functools import partial

from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.hidden_enemy.model.actions import best_target
from engine.games.hidden_enemy.model.combat import arms_of, can_fire, score_to_hit
from engine.games.hidden_enemy.model.tasks import COMPOUND, Activity, Reaction, Task
from engine.games.hidden_enemy.model.units import Group, Section, gap
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.orders.combat import target_for
from engine.games.hidden_enemy.orders.sequences import each_section, give_task
from engine.games.hidden_enemy.orders.slots import THEM, PlayerOrder, Target


def fire_at(order: PlayerOrder, targets: Sequence[Target]) -> None:
    def give(section: Section) -> None:
        for number, enemy in enumerate(targets):
            give_task(order, section, partial(_fire, order.view, enemy=enemy), then=number > 0)

    each_section(order, give)


def fire_at_both(view: View, section: Section, first: Target, second: Target) -> Task:
    one, other = (target_for(view, section, each) for each in (first, second))
    options = (f"`{section.id} fire at {text}`" for text in (one, other, f"{one} then {other}"))
    raise OrderError(f"A section fires at one group at a time. Say which: {listed(options, 'or')}.")


def open_fire(order: PlayerOrder, *, at_will: bool = False, goes_on: bool = False) -> None:
    """A section halts to fire at its best target. One that has none, or is told to march too, fires when it can."""

    def give(section: Section) -> None:
        earlier = [] if order.after_then else [each.verb for each in order.memo.get(section.id, ())]
        if Activity.FIRE in earlier:  # As in `aim at B and fire`.
            return
        is_marching = any(verb is not Activity.HOLD for verb in earlier)
        is_holding_fire = order.plan.ordered(section).holds_fire
        if goes_on and earlier == [Activity.HOLD] and not is_holding_fire:  # One that holds fires by itself.
            return
        if is_marching:
            order.plan.reactions[section.id] = Reaction.RETURN_FIRE
        elif best_target(order.view, section) or not (at_will or is_holding_fire):
            give_task(order, section, partial(_fire, order.view, enemy=None))
        else:
            order.plan.holding_fire[section.id] = False
        if is_holding_fire:
            order.plan.holding_fire[section.id] = False

    each_section(order, give)


def _fire(view: View, section: Section, enemy: Target | None) -> Task:
    best = best_target(view, section)
    instead = f"Try `{section.id} fire at {best.id}`." if best else "It fires by itself once it has a target."
    is_named = enemy and (view.groups or enemy != THEM)
    target = _group_to_shoot(view, section, target_for(view, section, enemy)) if enemy and is_named else best
    if not target:
        raise OrderError(f"{section.name} can see no enemy. {instead}")
    if score_to_hit(section, target) is None:
        arms = f"{'rifles' if section.has_rifles else 'mixed arms'} reach {arms_of(section)[-1][0]}″"
        reach = f"{gap(section, target):.0f}″ from {target.name}, and {arms}"
        raise OrderError(
            f"{section.name}: that is {reach}. {instead} `{section.id} close with {target.id}` gets nearer."
        )
    if not can_fire(view.ground, section, target):
        raise OrderError(f"{section.name} cannot see {target.name}, for cover lies between. {instead}")
    return Task(Activity.FIRE, target.id)


def _group_to_shoot(view: View, section: Section, unit: str) -> Group:
    if unit in view.groups:
        return view.groups[unit]
    if unit == COMPOUND and view.garrison:
        return view.garrison[0]
    instead = f"Try `{section.id} summon` or `{section.id} assault compound`."
    if unit == COMPOUND:
        raise OrderError(f"Nobody is to be seen on the walls. {instead}")
    why = "is wanted alive" if view.setup.victory.wanted == "alive" else "keeps out of the line of fire"
    raise OrderError(f"{view.fugitives[unit].name} {why}. {instead}")
