"""What the enemy does on its cards, and how a section reacts when it first appears."""

import math

from engine.games.hidden_enemy import contact
from engine.games.hidden_enemy.casualties import is_shaken, overrun_wounded, remove_shock, untended
from engine.games.hidden_enemy.commands import MOVES, RETREATS, Command, Intent
from engine.games.hidden_enemy.field import Field, is_smoke
from engine.games.hidden_enemy.fire import can_fire, nearest_in_sight, volley
from engine.games.hidden_enemy.intentions import route_of
from engine.games.hidden_enemy.melee import fight
from engine.games.hidden_enemy.movement import TOUCH, look_around, walk, way_to
from engine.games.hidden_enemy.obedience import charges, command_for, march, victim_of
from engine.games.hidden_enemy.state import Board
from engine.games.hidden_enemy.units import Group, Kind, Reaction, Section, Task, Verb, by_distance, gap
from engine.geometry.table import Point

CHARGE_DICE = 3
FORMATION_RANGE = 6
PROWL_RANGE = 12
SUPPORT_RANGE = 9
_SHOOTERS = (Kind.SMOKE, Kind.BAND)


def spring(field: Field, group: Group, target: Section, *, charging: bool) -> None:
    """A new card takes effect at once, against the section that threw."""
    field.activated.add(group.id)
    if charging:
        _charge(field, group, target)
    elif can_fire(field.ground, group, target):
        volley(field, group, target)
    if field.has(group) and field.has(target) and not charging:
        _react(field, target, group)


def _react(field: Field, section: Section, group: Group) -> None:
    ground = field.ground
    if section.reaction is Reaction.RETURN_FIRE:
        _snap_shot(field, section, group)
    elif section.reaction is Reaction.TAKE_COVER and (piece := field.state.cover_for(section)):
        verb = "went to ground in" if piece.holds(section.at) else "dived for"
        section.march, section.job = Task(Verb.MOVE, ground.square_of(piece.centre)), None
        if route := route_of(field.state, section):
            walk(section, route, field.roll("dash", section.id, favours=field.state.side)[0])
        field.report(f"{section.name} {verb} {ground.describe(piece.centre)}, to await orders there.", "🥾")
        look_around(field)


def _snap_shot(field: Field, section: Section, group: Group) -> None:
    if section.id not in field.fired and field.has(group) and can_fire(field.ground, section, group):
        volley(field, section, group)


def play_card(field: Field, group: Group) -> None:
    """A leader's card moves his whole formation."""
    for member in (group, *_form_up(field, group)):
        if field.has(member) and member.id not in field.activated:
            field.activated.add(member.id)
            _activate(field, member)


def break_up_formations(board: Board) -> None:
    """A group that has lost touch with its formation's leader gets its own card back."""
    for group in board.groups.values():
        head = board.groups.get(group.led_by)
        if not (head and head.rating and gap(head, group) <= FORMATION_RANGE):
            group.led_by = ""


def _form_up(field: Field, head: Group) -> list[Group]:
    if not head.rating or head.kind not in _SHOOTERS or head.led_by:
        return []
    groups = field.state.groups.values()
    heads = {group.led_by for group in groups}
    for group in by_distance(groups, head, FORMATION_RANGE):
        if group is not head and group.kind in _SHOOTERS and not group.led_by and group.id not in heads:
            group.led_by = head.id
            field.log(f"The leader of {head.name} took {group.name} into his formation.")
    return [group for group in groups if group.led_by == head.id]


def _activate(field: Field, group: Group) -> None:
    sections = field.state.sections.values()
    nearest = by_distance(sections, group)[0]
    if group.may_grow and (newcomer := contact.grow(field, group, nearest)):
        spring(field, newcomer, nearest, charging=newcomer.kind is Kind.CHARGE)
        if not field.has(group):
            return
        nearest = by_distance(sections, group)[0]
    command = command_for(field.state, group)
    if is_shaken(group) and not (command and command.intent in RETREATS):
        rally(field, group)
        if is_smoke(group):
            field.log(f"{group.name} did not fire.")
    elif command:
        _obey(field, group, command)
    elif group.kind is Kind.CHARGE:
        _charge(field, group, nearest)
    elif target := nearest_in_sight(field.ground, group, sections):
        volley(field, group, target)
    elif group.kind is not Kind.CANNON and not group.is_garrison:
        _prowl(field, group, nearest)


def rally(field: Field, group: Group) -> None:
    remove_shock(field, group, 1 + group.rating)


def _obey(field: Field, group: Group, command: Command) -> None:
    state = field.state
    victim = victim_of(state, group, command)
    if command.intent in (Intent.HOLD, Intent.FIRE):
        victim = victim or nearest_in_sight(field.ground, group, state.sections.values())
    if command.intent in MOVES:
        march(field, group, command)
    elif victim:
        if command.intent is Intent.WAIT:
            del state.secrets.commands[group.id]
        (_charge if charges(group, command) else volley)(field, group, victim)
    else:
        field.log(f"{group.name} did not fire.")


def _charge(field: Field, group: Group, target: Section) -> None:
    inches = sum(field.roll("charge", group.id, CHARGE_DICE, hurts=field.state.side))
    covered = walk(group, way_to(field.ground, group.at, target.at, TOUCH), inches)
    field.log(f"{group.name} ran {covered:.0f}″ at {target.name}.")
    look_around(field)  # Smoke that charges is seen through before it fights.
    overrun_wounded(field, group)
    if gap(group, target) > TOUCH + 0.01:
        field.dispatch.add_news("❗", f"{group.name} closed to {gap(group, target):.0f}″ from {target.name}.")
    for section in by_distance(field.state.sections.values(), target, SUPPORT_RANGE):
        if section.reaction is not Reaction.PRESS_ON:
            _snap_shot(field, section, group)
    if field.has(group) and gap(group, target) <= TOUCH + 0.01:
        fight(field, target, group, french_attack=False)
    look_around(field)


def _prowl(field: Field, group: Group, section: Section) -> None:
    prey = by_distance(untended(field.state), group, PROWL_RANGE)
    route = field.ground.route(group.at, prey[0].at) if prey else _way_nearer(field, group, section)
    start = group.at
    walk(group, route, field.roll("move", group.id)[0])
    field.log(f"{group.name} saw no target, and moved {field.ground.describe_move(start, group.at)}.")
    overrun_wounded(field, group)
    look_around(field)


def _way_nearer(field: Field, group: Group, section: Section) -> list[Point]:
    """To the next cover that is nearer the section, or with none straight towards it."""
    nearer = [
        piece.centre
        for piece in field.ground.pieces
        if piece.reach + TOUCH < math.dist(piece.centre, section.at) < gap(group, section) - 1
    ]
    if not nearer:
        return way_to(field.ground, group.at, section.at, 2 * TOUCH)
    return field.ground.route(group.at, min(nearer, key=lambda centre: math.dist(centre, group.at)))
