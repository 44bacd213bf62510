"""A section carries out its actions, then throws for contact."""

from engine.games.hidden_enemy import ambush, casualties, contact, enemy, quarry
from engine.games.hidden_enemy.field import Field
from engine.games.hidden_enemy.fire import volley
from engine.games.hidden_enemy.intentions import (
    Action,
    actions_of,
    blocker_of,
    has_arrived,
    is_done,
    pace,
    parting_shot,
    route_of,
    target_of,
)
from engine.games.hidden_enemy.melee import fight
from engine.games.hidden_enemy.movement import TOUCH, halt_before, look_around, walk
from engine.games.hidden_enemy.units import Group, Kind, Section, Task, Verb, gap


def activate(field: Field, section: Section) -> None:
    field.activated.add(section.id)
    settle_orders(field, section)
    actions = actions_of(field.state, section, may_fire=section.id not in field.fired, may_summon=not field.summoned)
    for action in actions:
        if field.has(section):
            field.acted.add(section.id)
            if _act(field, section, action):
                break
    if field.has(section) and Action.ASSAULT not in actions and (group := _held_up_by(field, section)):
        field.dispatch.add_chore(section.name, f"found the way barred by {group.name}")
    _throw_for_contact(field, section)


def pass_over(field: Field, section: Section) -> None:
    """At the turn's end, a section whose card did not come up may only fire."""
    settle_orders(field, section)
    if route_of(field.state, section):
        field.dispatch.waiting.append(section.name)
    if section.id not in field.fired and (target := parting_shot(field.state, section)):
        volley(field, section, target)
    _throw_for_contact(field, section)


def settle_orders(field: Field, section: Section) -> None:
    """A finished job gives way to the march, and a finished march to holding."""
    if section.job and is_done(field.state, section):
        section.job = None
    if not section.job and field.ground.spot(section.march.target) and has_arrived(field.state, section):
        section.march = Task(Verb.HOLD)


def _held_up_by(field: Field, section: Section) -> Group | None:
    return None if route_of(field.state, section) else blocker_of(field.state, section)


def _throw_for_contact(field: Field, section: Section) -> None:
    if field.has(section) and (group := contact.throw_for_contact(field, section)):
        enemy.spring(field, group, section, charging=group.kind is Kind.CHARGE)


def _act(field: Field, section: Section, action: Action) -> bool:
    """Returns whether that ends its activation."""
    match action:
        case Action.MOVE:
            _move(field, section)
        case Action.FIRE if target := target_of(field.state, section):
            volley(field, section, target)
        case Action.RALLY if section.shock:
            casualties.remove_shock(field, section, 1 + section.rating)
            field.dispatch.add_chore(section.name, "rallied")
        case Action.CARRY | Action.TEND:
            casualties.pick_up(field, section)
            if action is Action.TEND and section.carried:
                casualties.dress_wounds(field, section)
            field.dispatch.add_chore(section.name, "saw to the wounded")
        case Action.SUMMON:
            quarry.summon(field, section)
            if section.task.verb is Verb.SUMMON:
                section.job = None
        case Action.ASSAULT:
            return _assault(field, section)
    return False


def _move(field: Field, section: Section) -> None:
    if route := route_of(field.state, section):
        route, _ = halt_before(route, field.state.secrets.ambushes.values())
        covered = walk(section, route, pace(section, field.roll("move", section.id, favours=field.state.side)[0]))
        field.dispatch.moves[section.name] = field.ground.describe_move((section.trail or route)[0], section.at)
        field.log(f"{section.name} moved {covered:.0f}″ {field.ground.describe_move(route[0], section.at)}.")
        ambush.watch(field)
        look_around(field)
    if field.has(section):
        quarry.catch_runners(field, section)


def _assault(field: Field, section: Section) -> bool:
    _move(field, section)
    target = field.state.marker(section.task.target)
    if not target or not field.has(section):
        return True
    if blocker := _held_up_by(field, section):
        fight(field, section, blocker, french_attack=True)
    elif field.ground.compound.holds(target.at):
        if field.ground.from_compound(section.at) > TOUCH:
            return False
        quarry.storm(field, section)
    elif isinstance(target, Group) and gap(section, target) <= TOUCH:
        fight(field, section, target, french_attack=True)
    else:
        return False
    section.job = None
    look_around(field)
    return True
