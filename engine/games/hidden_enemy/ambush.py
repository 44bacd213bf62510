"""Groups in ambush have no card, which would betray them. They act when a section moves, or as the turn ends."""

from engine.games.hidden_enemy import enemy
from engine.games.hidden_enemy.arrival import alarm
from engine.games.hidden_enemy.casualties import is_shaken
from engine.games.hidden_enemy.commands import MOVES, RETREATS, Command, Intent
from engine.games.hidden_enemy.concealment import bring_to_light, lying_in_wait
from engine.games.hidden_enemy.field import Field
from engine.games.hidden_enemy.movement import look_around
from engine.games.hidden_enemy.obedience import charges, command_for, march, victim_of
from engine.games.hidden_enemy.state import State
from engine.games.hidden_enemy.units import Group


def watch(field: Field) -> None:
    """Each that now has its victim springs on it, as a new card would."""
    state = field.state
    for group in list(state.secrets.ambushes.values()):
        command = _orders(state, group)
        if _is_lurking(field, group) and not is_shaken(group) and (victim := victim_of(state, group, command)):
            if command.intent is Intent.WAIT:
                state.secrets.commands.pop(group.id, None)
            bring_to_light(state, group)
            field.report(alarm(field, group, victim, field.ground.describe(group.at)), "❗")
            enemy.spring(field, group, victim, charging=charges(group, command))
            look_around(field)


def take_their_turn(field: Field) -> None:
    watch(field)
    for group in list(field.state.secrets.ambushes.values()):
        command = _orders(field.state, group)
        if not _is_lurking(field, group):
            continue
        if is_shaken(group) and command.intent not in RETREATS:
            enemy.rally(field, group)
        elif command.intent in MOVES:
            march(field, group, command)


def _orders(state: State, group: Group) -> Command:
    return command_for(state, group) or lying_in_wait(group)


def _is_lurking(field: Field, group: Group) -> bool:
    return not field.is_decided and group.id in field.state.secrets.ambushes
