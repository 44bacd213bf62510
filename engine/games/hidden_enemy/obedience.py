"""How a group carries out a GM's order: whom it attacks, and how it moves."""

import math

from engine.games.hidden_enemy.casualties import overrun_wounded
from engine.games.hidden_enemy.commands import Command, Intent
from engine.games.hidden_enemy.field import Field
from engine.games.hidden_enemy.fire import can_fire, nearest_in_sight
from engine.games.hidden_enemy.movement import ARRIVED, give_ground, halt_before, look_around, walk
from engine.games.hidden_enemy.state import State
from engine.games.hidden_enemy.units import Group, Kind, Section, by_distance

MARCH_DICE = 2


def command_for(state: State, group: Group) -> Command | None:
    """An order against a section lapses when that section has left the table."""
    command = state.secrets.commands.get(group.id)
    return None if command and command.target and command.target not in state.sections else command


def victim_of(state: State, group: Group, command: Command) -> Section | None:
    """The section that the order has it attack now."""
    ground, sections = state.ground, by_distance(state.sections.values(), group)
    named = state.sections.get(command.target)
    match command.intent:
        case Intent.CHARGE:
            return named or sections[0]
        case Intent.WAIT:
            return nearest_in_sight(ground, group, by_distance(sections, group, command.reach))
        case Intent.FIRE if named:
            return named if can_fire(ground, group, named) else None
        case Intent.FIRE:
            return nearest_in_sight(ground, group, sections)
    return None


def charges(group: Group, command: Command) -> bool:
    return command.intent is Intent.CHARGE or (command.intent is Intent.WAIT and group.kind is Kind.CHARGE)


def march(field: Field, group: Group, command: Command) -> None:
    state, ground, start = field.state, field.ground, group.at
    is_hidden = group.id in state.secrets.ambushes
    inches = sum(field.roll("move", group.id, MARCH_DICE))
    if command.intent is Intent.FALL_BACK:
        give_ground(ground, group, by_distance(state.sections.values(), group)[0].at, inches)
        has_arrived = True
    else:
        goal = command.place or (start[0], ground.table.top)
        walk(group, halt_before(ground.route(start, goal), state.sections.values())[0], inches)
        has_arrived = math.dist(group.at, goal) <= ARRIVED
    (field.log_secret if is_hidden else field.log)(f"{group.name} moved {ground.describe_move(start, group.at)}.")
    if not is_hidden:
        overrun_wounded(field, group)
    if has_arrived:
        _end_march(field, group, command, is_hidden)
    look_around(field)


def _end_march(field: Field, group: Group, command: Command, is_hidden: bool) -> None:
    """One that is still hidden lies in wait there, and any other holds."""
    state = field.state
    del state.secrets.commands[group.id]
    if command.intent is Intent.RUN:
        del (state.secrets.ambushes if is_hidden else state.groups)[group.id]
        text = f"{group.name} made off over the border."
        if is_hidden:
            field.log_secret(text)
        else:
            field.report(text, "🏳️")
    elif not is_hidden:
        state.secrets.commands[group.id] = Command(Intent.HOLD)
