"""What the enemy does on its cards, and how a section reacts when it first appears."""

import math

from engine.core.reports.facts import Deed, Weight
from engine.games.hidden_enemy.model.actions import target_of
from engine.games.hidden_enemy.model.board import Board, untended
from engine.games.hidden_enemy.model.combat import can_fire, is_shaken, nearest_in_sight
from engine.games.hidden_enemy.model.marching import route_of
from engine.games.hidden_enemy.model.routes import TOUCH, way_to
from engine.games.hidden_enemy.model.tasks import RETREATS, Activity, Command, Intent, Reaction, Task
from engine.games.hidden_enemy.model.units import Group, Kind, Section, by_distance, gap
from engine.games.hidden_enemy.rules import contact
from engine.games.hidden_enemy.rules.damage import overrun_wounded, remove_shock
from engine.games.hidden_enemy.rules.enemy.gm_orders import charges, command_for, march, victim_of, wants_to_move
from engine.games.hidden_enemy.rules.fire import volley
from engine.games.hidden_enemy.rules.melee import fight
from engine.games.hidden_enemy.rules.movement import look_around, walk
from engine.games.hidden_enemy.rules.phase_context import PhaseContext, is_smoke
from engine.games.hidden_enemy.rules.report import MOVE
from engine.geometry.table import Point

CHARGE_DICE = 3
FORMATION_RANGE = 6
PROWL_RANGE = 12
SUPPORT_RANGE = 9
_SHOOTERS = (Kind.SMOKE, Kind.BAND)


def spring(context: PhaseContext, group: Group, target: Section, *, charging: bool) -> None:
    """A new card takes effect at once, against the section that threw."""
    context.activated.add(group.id)
    if charging:
        _charge(context, group, target)
    elif can_fire(context.ground, group, target):
        volley(context, group, target)
    if context.has(group) and context.has(target) and not charging:
        _react(context, target, group)


def _react(context: PhaseContext, section: Section, group: Group) -> None:
    ground = context.ground
    if section.reaction is Reaction.RETURN_FIRE:
        _snap_shot(context, section, group)
    elif section.reaction is Reaction.TAKE_COVER and (piece := context.state.cover_for(section)):
        verb = "goes to ground in" if piece.holds(section.at) else "dives for"
        section.march, section.job = Task(Activity.MOVE, ground.square_of(piece.centre)), None
        if route := route_of(context.state, section):
            walk(section, route, context.roll("dash", section.id, favours=context.state.side)[0])
        what = f"{verb} {ground.describe(piece.centre)}, to await orders there"
        context.tell(Deed(context.who(section), what, topic=MOVE))
        look_around(context)


def _snap_shot(context: PhaseContext, section: Section, group: Group) -> None:
    may_fire = section.id not in context.fired and (
        not section.holds_fire or target_of(context.state, section) is group
    )
    if may_fire and context.has(group) and can_fire(context.ground, section, group):
        volley(context, section, group)


def play_card(context: PhaseContext, group: Group) -> None:
    """A leader's card moves his whole formation."""
    for member in (group, *_form_up(context, group)):
        if context.has(member) and member.id not in context.activated:
            context.activated.add(member.id)
            _activate(context, member)


def break_up_formations(board: Board) -> None:
    """A group that has lost touch with its formation's leader gets its own card back."""
    for group in board.groups.values():
        head = board.groups.get(group.led_by)
        if not (head and head.rating and gap(head, group) <= FORMATION_RANGE):
            group.led_by = ""


def _form_up(context: PhaseContext, head: Group) -> list[Group]:
    if not head.rating or head.kind not in _SHOOTERS or head.led_by:
        return []
    groups = context.state.groups.values()
    heads = {group.led_by for group in groups}
    for group in by_distance(groups, head, FORMATION_RANGE):
        if group is not head and group.kind in _SHOOTERS and not group.led_by and group.id not in heads:
            group.led_by = head.id
            context.log(f"The leader of {head.name} took {group.name} into his formation.")
    return [group for group in groups if group.led_by == head.id]


def _activate(context: PhaseContext, group: Group) -> None:
    sections = context.state.sections.values()
    nearest = by_distance(sections, group)[0]
    if group.may_grow and (newcomer := contact.grow(context, group, nearest)):
        spring(context, newcomer, nearest, charging=newcomer.kind is Kind.CHARGE)
        if not context.has(group):
            return
        nearest = by_distance(sections, group)[0]
    command = command_for(context.state, group)
    if is_shaken(group) and not (command and command.intent in RETREATS):
        rally(context, group)
        if is_smoke(group):
            context.log(f"{group.name} did not fire.")
    elif command:
        _obey(context, group, command)
    elif group.kind is Kind.CHARGE:
        _charge(context, group, nearest)
    elif target := nearest_in_sight(context.ground, group, sections):
        volley(context, group, target)
    elif group.kind is not Kind.CANNON and not group.is_garrison:
        _prowl(context, group, nearest)


def rally(context: PhaseContext, group: Group) -> None:
    remove_shock(context, group, 1 + group.rating)


def _obey(context: PhaseContext, group: Group, command: Command) -> None:
    state = context.state
    victim = victim_of(state, group, command)
    if command.intent in (Intent.HOLD, Intent.FIRE, Intent.KEEP_RANGE, Intent.FOLLOW):
        victim = victim or nearest_in_sight(context.ground, group, state.sections.values())
    if wants_to_move(state, group, command):
        march(context, group, command)
    elif victim:
        if command.intent is Intent.WAIT:
            del state.secrets.commands[group.id]
        (_charge if charges(group, command) else volley)(context, group, victim)
    else:
        context.log(f"{group.name} did not fire.")


def _charge(context: PhaseContext, group: Group, target: Section) -> None:
    inches = sum(context.roll("charge", group.id, CHARGE_DICE, hurts=context.state.side))
    covered = walk(group, way_to(context.ground, group.at, target.at, TOUCH), inches)
    context.log(f"{group.name} ran {covered:.0f}″ at {target.name}.")
    look_around(context)  # Smoke that charges is seen through before it fights.
    overrun_wounded(context, group)
    if gap(group, target) > TOUCH + 0.01:
        what = f"rushes to within {gap(group, target):.0f}″ of {target.name}"
        context.tell(Deed(context.who(group), what, Weight.MAJOR, MOVE))
    for section in by_distance(context.state.sections.values(), target, SUPPORT_RANGE):
        if section.reaction is not Reaction.PRESS_ON:
            _snap_shot(context, section, group)
    if context.has(group) and gap(group, target) <= TOUCH + 0.01:
        fight(context, target, group, french_attack=False)
    look_around(context)


def _prowl(context: PhaseContext, group: Group, section: Section) -> None:
    prey = by_distance(untended(context.state), group, PROWL_RANGE)
    route = context.ground.route(group.at, prey[0].at) if prey else _way_nearer(context, group, section)
    start = group.at
    walk(group, route, context.roll("move", group.id)[0])
    where = context.ground.describe_move(start, group.at)
    deed = Deed(
        context.who(group), f"prowls {where}" if where.startswith("to ") else "prowls nearer", Weight.MINOR, MOVE
    )
    context.log(f"{group.name} saw no target, and moved {where}.", deed)
    overrun_wounded(context, group)
    look_around(context)


def _way_nearer(context: PhaseContext, group: Group, section: Section) -> list[Point]:
    """To the next cover that is nearer the section, or with none straight towards it."""
    nearer = [
        piece.centre
        for piece in context.ground.pieces
        if piece.reach + TOUCH < math.dist(piece.centre, section.at) < gap(group, section) - 1
    ]
    if not nearer:
        return way_to(context.ground, group.at, section.at, 2 * TOUCH)
    return context.ground.route(group.at, min(nearer, key=lambda centre: math.dist(centre, group.at)))
