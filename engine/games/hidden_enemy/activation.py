"""A section carries out its actions, then throws for contact."""

from engine.games.hidden_enemy import casualties, contact, enemy, quarry
from engine.games.hidden_enemy.field import Field
from engine.games.hidden_enemy.fire import volley
from engine.games.hidden_enemy.intentions import Action, actions_of, is_done, pace, route_of, target_of
from engine.games.hidden_enemy.melee import fight
from engine.games.hidden_enemy.movement import TOUCH, look_around, walk
from engine.games.hidden_enemy.state import Section, Task, Verb, by_distance


def activate(field: Field, section: Section) -> None:
    field.activated.add(section.id)
    settle_orders(field, section)
    actions = actions_of(field.state, section, may_fire=section.id not in field.fired, may_summon=not field.summoned)
    for action in actions:
        if field.has(section):
            field.acted.add(section.id)
            if _act(field, section, action):
                break
    _throw_for_contact(field, section)


def pass_over(field: Field, section: Section) -> None:
    """At the turn's end, a section whose card did not come up may only fire."""
    settle_orders(field, section)
    if route_of(field.state, section):
        field.dispatch.waiting.append(section.name)
    if section.id not in field.fired and section.task.verb is not Verb.SNEAK:
        _fire(field, section)
    if section.id in field.fired:
        field.acted.add(section.id)
    _throw_for_contact(field, section)


def settle_orders(field: Field, section: Section) -> None:
    """A finished job gives way to the march, and a finished march to holding."""
    if section.job and is_done(field.state, section):
        section.job = None
    if not section.job and field.ground.spot(section.march.target) and not route_of(field.state, section):
        section.march = Task(Verb.HOLD)


def _throw_for_contact(field: Field, section: Section) -> None:
    if field.has(section) and (group := contact.throw_for_contact(field, section)):
        enemy.spring(field, group, section)


def _act(field: Field, section: Section, action: Action) -> bool:
    """Returns whether that ends its activation."""
    match action:
        case Action.MOVE:
            _move(field, section)
        case Action.FIRE:
            _fire(field, section)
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


def _fire(field: Field, section: Section) -> None:
    if target := target_of(field.state, section):
        volley(field, section, target)


def _move(field: Field, section: Section) -> None:
    if route := route_of(field.state, section):
        covered = walk(section, route, pace(section, field.roll("move", section.id, favours=field.state.side)[0]))
        place = field.dispatch.moves[section.name] = field.ground.describe(section.at)
        field.log(f"{section.name} moved {covered:.0f}″, to {place}.")
        look_around(field)
    quarry.catch_runners(field, section)


def _assault(field: Field, section: Section) -> bool:
    _move(field, section)
    target = field.state.marker(section.task.target)
    if not target or not field.has(section):
        return True
    if field.ground.compound.holds(target.at):
        if field.ground.from_compound(section.at) > TOUCH:
            return False
        quarry.storm(field, section)
    elif reached := [each for each in by_distance(field.state.groups.values(), section, TOUCH) if each is target]:
        fight(field, section, reached[0], french_attack=True)
    else:
        return False
    section.job = None
    look_around(field)
    return True
