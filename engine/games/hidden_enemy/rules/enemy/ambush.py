"""Plays the groups in ambush, which have no card: they act when a section moves, or as the turn ends."""

from engine.core.reports.facts import Weight
from engine.games.hidden_enemy.model.combat import is_shaken
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.tasks import RETREATS, Command, Intent
from engine.games.hidden_enemy.model.units import Group, Section
from engine.games.hidden_enemy.rules.enemy import tactics
from engine.games.hidden_enemy.rules.enemy.arrival import alarm
from engine.games.hidden_enemy.rules.enemy.concealment import lying_in_wait, reveal_group
from engine.games.hidden_enemy.rules.enemy.gm_orders import charges, command_for, march, victim_of, wants_to_move
from engine.games.hidden_enemy.rules.movement import look_around
from engine.games.hidden_enemy.rules.phase_context import PhaseContext


def watch(context: PhaseContext) -> None:
    """Each that now has its victim springs on it, as a new card would."""
    state = context.state
    for group in list(state.secrets.ambushes.values()):
        command = _orders(state, group)
        if _is_lurking(context, group) and not is_shaken(group) and (victim := _victim(state, group, command)):
            if command.intent is Intent.WAIT:
                state.secrets.commands.pop(group.id, None)
            reveal_group(state, group)
            context.announce(alarm(context, group, victim, context.ground.describe(group.at)), "❗", Weight.LEAD)
            tactics.spring(context, group, victim, charging=charges(group, command))
            look_around(context)


def take_their_turn(context: PhaseContext) -> None:
    watch(context)
    for group in list(context.state.secrets.ambushes.values()):
        command = _orders(context.state, group)
        if not _is_lurking(context, group):
            continue
        if is_shaken(group) and command.intent not in RETREATS:
            tactics.rally(context, group)
        elif wants_to_move(context.state, group, command):
            march(context, group, command)


def _orders(state: State, group: Group) -> Command:
    return command_for(state, group) or lying_in_wait(group)


def _victim(state: State, group: Group, command: Command) -> Section | None:
    return None if wants_to_move(state, group, command) else victim_of(state, group, command)


def _is_lurking(context: PhaseContext, group: Group) -> bool:
    return not context.is_decided and group.id in context.state.secrets.ambushes
