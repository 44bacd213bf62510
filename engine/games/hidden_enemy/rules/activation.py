"""A section carries out its actions, then throws for contact."""

from engine.core.reports.facts import Deed, Idle, Weight
from engine.games.hidden_enemy.model.actions import (
    Action,
    actions_of,
    end_of_turn_target,
    pace,
    settle_orders,
    target_of,
)
from engine.games.hidden_enemy.model.marching import blocker_of, pass_waypoints, route_of
from engine.games.hidden_enemy.model.routes import TOUCH, halt_before
from engine.games.hidden_enemy.model.tasks import Activity
from engine.games.hidden_enemy.model.units import Group, Kind, Section, gap
from engine.games.hidden_enemy.rules import capture, contact, damage
from engine.games.hidden_enemy.rules.enemy import ambush, tactics
from engine.games.hidden_enemy.rules.fire import volley
from engine.games.hidden_enemy.rules.melee import fight
from engine.games.hidden_enemy.rules.movement import look_around, walk
from engine.games.hidden_enemy.rules.phase_context import PhaseContext
from engine.games.hidden_enemy.rules.report import MOVE, why_silent


def activate(context: PhaseContext, section: Section) -> None:
    context.activated.add(section.id)
    settle(context, section)
    actions = actions_of(
        context.state, section, may_fire=section.id not in context.fired, may_summon=not context.summoned
    )
    _explain_silence(context, section, actions)
    for action in actions:
        if context.has(section):
            context.acted.add(section.id)
            if _act(context, section, action):
                break
    if context.has(section) and Action.ASSAULT not in actions and (group := _held_up_by(context, section)):
        context.umpire.tell(Idle(context.who(section), f"the way was barred by {group.name}", "had to halt", MOVE))
    _throw_for_contact(context, section)


def pass_over(context: PhaseContext, section: Section) -> None:
    """At the turn's end, a section whose card did not come up may only fire."""
    settle(context, section)
    if has_way := bool(route_of(context.state, section)):
        why = "the turn ended before its leaders' cards came up"
        why = why if section.leaders else "with its leaders fallen, only the commandant's card can give the order"
        context.umpire.tell(Idle(context.who(section), why, "could not move", MOVE))
    if section.id not in context.fired and (target := end_of_turn_target(context.state, section)):
        volley(context, section, target)
    elif not has_way:
        _explain_silence(context, section, [])
    _throw_for_contact(context, section)


def settle(context: PhaseContext, section: Section) -> None:
    """Drop each task that is done, and say so if it has lost sight of the target that it was given."""
    task = section.task
    settle_orders(context.state, section)
    if task.verb is Activity.FIRE and section.task is not task and (group := context.state.groups.get(task.target)):
        is_hidden = not context.ground.is_clear(section.at, group.at)
        context.mention(section, f"{'loses sight' if is_hidden else 'is out of range'} of {group.name}")


def _explain_silence(context: PhaseContext, section: Section, actions: list[Action]) -> None:
    if section.id not in context.fired and (idle := why_silent(context.state, section, actions)):
        context.umpire.tell(idle)


def _held_up_by(context: PhaseContext, section: Section) -> Group | None:
    return None if route_of(context.state, section) else blocker_of(context.state, section)


def _throw_for_contact(context: PhaseContext, section: Section) -> None:
    if context.has(section) and (group := contact.throw_for_contact(context, section)):
        tactics.spring(context, group, section, charging=group.kind is Kind.CHARGE)


def _act(context: PhaseContext, section: Section, action: Action) -> bool:
    """Returns whether that ends its activation."""
    match action:
        case Action.MOVE:
            _move(context, section)
        case Action.FIRE if target := target_of(context.state, section):
            volley(context, section, target)
        case Action.RALLY if section.shock:
            damage.remove_shock(context, section, 1 + section.rating)
            context.mention(section, "rallies")
        case Action.CARRY | Action.TEND:
            damage.pick_up(context, section)
            if action is Action.TEND and section.carried:
                damage.dress_wounds(context, section)
            context.mention(section, "sees to the wounded")
        case Action.SUMMON:
            capture.summon(context, section)
            if section.task.verb is Activity.SUMMON:
                section.finish_task()
        case Action.ASSAULT:
            return _assault(context, section)
    return False


def _move(context: PhaseContext, section: Section) -> None:
    if route := route_of(context.state, section):
        route, _ = halt_before(route, context.state.secrets.ambushes.values())
        covered = walk(section, route, pace(section, context.roll("move", section.id, favours=context.state.side)[0]))
        pass_waypoints(context.state, section, route[0], covered)
        where = context.ground.describe_move((section.trail or route)[0], section.at)
        verb = "creeps" if section.task.verb is Activity.SNEAK else "marches" if where.startswith("to ") else "moves"
        deed = Deed(context.who(section), f"{verb} {where}", Weight.MINOR, MOVE)
        context.log(f"{section.name} moved {covered:.0f}″ {context.ground.describe_move(route[0], section.at)}.", deed)
        ambush.watch(context)
        look_around(context)
    if context.has(section):
        capture.catch_runners(context, section)


def _assault(context: PhaseContext, section: Section) -> bool:
    _move(context, section)
    target = context.state.marker(section.task.target)
    if not target or not context.has(section):
        return True
    if blocker := _held_up_by(context, section):
        fight(context, section, blocker, french_attack=True)
    elif context.ground.compound.holds(target.at):
        if context.ground.from_compound(section.at) > TOUCH:
            return False
        capture.storm(context, section)
    elif isinstance(target, Group) and gap(section, target) <= TOUCH:
        fight(context, section, target, french_attack=True)
    else:
        return False
    section.finish_task()
    look_around(context)
    return True
