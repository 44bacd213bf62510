"""Carries out a GM's order to a group: whom it attacks, and how it moves."""

from msgspec.structs import replace

from engine.core.reports.facts import Deed, Weight
from engine.games.hidden_enemy.model.combat import can_fire, nearest_in_sight
from engine.games.hidden_enemy.model.routes import ARRIVED, halt_before, stops_passed, way_through, way_to_range
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.tasks import MOVES, Command, Intent
from engine.games.hidden_enemy.model.units import Group, Kind, Marker, Section, by_distance
from engine.games.hidden_enemy.rules.damage import overrun_wounded
from engine.games.hidden_enemy.rules.movement import give_ground, look_around, walk
from engine.games.hidden_enemy.rules.phase_context import PhaseContext
from engine.games.hidden_enemy.rules.report import MOVE
from engine.geometry.routes import route_length
from engine.geometry.table import Point

MARCH_DICE = 2


def command_for(state: State, group: Group) -> Command | None:
    """An order lapses when the unit that it names has left the table."""
    command = state.secrets.commands.get(group.id)
    return None if command and command.target and not _named(state, command) else command


def _named(state: State, command: Command) -> Section | Group | None:
    return state.sections.get(command.target) or state.all_groups.get(command.target)


def victim_of(state: State, group: Group, command: Command) -> Section | None:
    """The section that the order has it attack now."""
    ground, sections = state.ground, by_distance(state.sections.values(), group)
    named = state.sections.get(command.target)
    match command.intent:
        case Intent.CHARGE:
            return named or sections[0]
        case Intent.WAIT:
            return nearest_in_sight(ground, group, by_distance(sections, group, command.reach))
        case Intent.FIRE | Intent.KEEP_RANGE if named:
            return named if can_fire(ground, group, named) else None
        case Intent.FIRE:
            return nearest_in_sight(ground, group, sections)
    return None


def charges(group: Group, command: Command) -> bool:
    return command.intent is Intent.CHARGE or (command.intent is Intent.WAIT and group.kind is Kind.CHARGE)


def route_for(state: State, unit: Marker, command: Command) -> list[Point]:
    """The way that the order takes it, with no regard to the sections in between."""
    ground = state.ground
    if command.intent in (Intent.KEEP_RANGE, Intent.FOLLOW):
        other = _named(state, command) or next(iter(by_distance(state.sections.values(), unit)), unit)
        return way_to_range(ground, unit.at, other.at, command.range)
    goal = (unit.at[0], ground.table.top) if command.intent is Intent.RUN else command.place
    return way_through(ground, unit.at, (*command.via, goal) if goal else command.via)


def wants_to_move(state: State, group: Group, command: Command) -> bool:
    if command.intent in (Intent.KEEP_RANGE, Intent.FOLLOW):
        return route_length(route_for(state, group, command)) > ARRIVED
    return command.intent in MOVES


def walk_as_ordered(state: State, unit: Marker, command: Command, route: list[Point], inches: float) -> bool:
    """Returns whether it has come to the end of a route that ends."""
    passed = stops_passed(state.ground, route[0], command.via, walk(unit, route, inches))
    if passed:
        again = command.via[:passed] if command.intent is Intent.PATROL else ()
        command = state.secrets.commands[unit.id] = replace(command, via=(*command.via[passed:], *again))
    return command.intent in (Intent.MOVE, Intent.RUN) and route_length(route_for(state, unit, command)) <= ARRIVED


def march(context: PhaseContext, group: Group, command: Command) -> None:
    state, ground, start = context.state, context.ground, group.at
    is_hidden = group.id in state.secrets.ambushes
    inches = sum(context.roll("move", group.id, MARCH_DICE))
    if command.intent is Intent.FALL_BACK:
        give_ground(ground, group, by_distance(state.sections.values(), group)[0].at, inches)
        has_arrived = True
    else:
        route, _ = halt_before(route_for(state, group, command), state.sections.values())
        has_arrived = walk_as_ordered(state, group, command, route, inches)
    where = ground.describe_move(start, group.at)
    if is_hidden:
        context.log_secret(f"{group.name} moved {where}.")
    else:
        context.log(f"{group.name} moved {where}.", Deed(context.who(group), f"moves {where}", Weight.MINOR, MOVE))
        overrun_wounded(context, group)
    if has_arrived:
        _end_march(context, group, command, is_hidden)
    look_around(context)


def _end_march(context: PhaseContext, group: Group, command: Command, is_hidden: bool) -> None:
    """One that is still hidden lies in wait there, and any other holds."""
    state = context.state
    del state.secrets.commands[group.id]
    if command.intent is Intent.RUN:
        state.note_departure(group)
        del (state.secrets.ambushes if is_hidden else state.groups)[group.id]
        if is_hidden:
            context.log_secret(f"{group.name} made off over the border.")
        else:
            context.tell(Deed(context.who(group), "makes off over the border", Weight.MAJOR, MOVE, leaves=True))
    elif not is_hidden:
        state.secrets.commands[group.id] = Command(Intent.HOLD)
