"""Carries out a GM's order to a group: whom it attacks, and how it moves."""

import math

from engine.games.hidden_enemy.model.combat import can_fire, nearest_in_sight
from engine.games.hidden_enemy.model.enemy_orders import Command, Intent
from engine.games.hidden_enemy.model.routes import ARRIVED, halt_before
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Group, Kind, Section, by_distance
from engine.games.hidden_enemy.rules.damage import overrun_wounded
from engine.games.hidden_enemy.rules.movement import give_ground, look_around, walk
from engine.games.hidden_enemy.rules.phase_context import PhaseContext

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


def march(context: PhaseContext, group: Group, command: Command) -> None:
    state, ground, start = context.state, context.ground, group.at
    is_hidden = group.id in state.secrets.ambushes
    inches = sum(context.roll("move", group.id, MARCH_DICE))
    if command.intent is Intent.FALL_BACK:
        give_ground(ground, group, by_distance(state.sections.values(), group)[0].at, inches)
        has_arrived = True
    else:
        goal = command.place or (start[0], ground.table.top)
        walk(group, halt_before(ground.route(start, goal), state.sections.values())[0], inches)
        has_arrived = math.dist(group.at, goal) <= ARRIVED
    (context.log_secret if is_hidden else context.log)(f"{group.name} moved {ground.describe_move(start, group.at)}.")
    if not is_hidden:
        overrun_wounded(context, group)
    if has_arrived:
        _end_march(context, group, command, is_hidden)
    look_around(context)


def _end_march(context: PhaseContext, group: Group, command: Command, is_hidden: bool) -> None:
    """One that is still hidden lies in wait there, and any other holds."""
    state = context.state
    del state.secrets.commands[group.id]
    if command.intent is Intent.RUN:
        del (state.secrets.ambushes if is_hidden else state.groups)[group.id]
        text = f"{group.name} made off over the border."
        if is_hidden:
            context.log_secret(text)
        else:
            context.announce(text, "🏳️")
    elif not is_hidden:
        state.secrets.commands[group.id] = Command(Intent.HOLD)
