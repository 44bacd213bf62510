"""Edits to the couriers, and to messages that are on their way or came in the turn under review."""

from msgspec.structs import replace

from engine.core.commands.slots.values import Total
from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.freeform.model.state import State
from engine.games.freeform.scenario.forces import checked_distance
from engine.games.freeform.scenario.schema import LONGEST_DELAY


def set_courier(state: State, turns: int) -> str:
    state.courier, state.courier_speed = turns, 0
    return f"New messages arrive {counted(state.courier, 'turn')} after the turn in which they are sent."


def set_courier_speed(state: State, length: float) -> str:
    if not checked_distance(state.board, length, "A courier's speed"):
        raise OrderError("A courier needs some speed. For a fixed delay and no riders, give `courier 1`.")
    state.courier_speed = float(length)
    return f"Couriers ride {state.board.length(length)} a turn, to wherever their addressee is."


def set_command_range(state: State, length: float) -> str:
    state.command_range = checked_distance(state.board, length, "The range of command")
    return f"Orders must ride to a counter over {state.board.length(length)} from its commander."


def delay(state: State, message: str, turns: Total | None = None) -> str:
    sent = state.dispatches.get(message) or state.delivered[message]
    was, change = sent.due, turns.number if turns else 1
    if abs(change) > LONGEST_DELAY:
        raise OrderError(f"A message can be held up by {LONGEST_DELAY} turns at a time.")
    if (due := max(state.turn, was + change)) == was:
        why = "which is the soonest that it can come" if change else "and a delay of 0 changes nothing"
        raise OrderError(f"`{message}` is already due with the reports of turn {was}, {why}.")
    state.delivered.pop(message, None)
    state.dispatches[message] = replace(sent, due=due, passed="", taken_by="")
    if sent.at:
        return f"The rider of `{message}` lies up until turn {due}."
    return f"`{message}` is due with the reports of turn {due}."


def stop(state: State, message: str) -> str:
    sent = state.dispatches.pop(message, None) or state.delivered.pop(message)
    return f"`{message}` will never reach {state.sides[sent.to]}, and {state.sides[sent.sender]} is not told."


def hand_over(state: State, message: str, side: str) -> str:
    sent = state.dispatches.pop(message, None) or state.delivered[message]
    if side in (sent.sender, sent.to):
        raise OrderError(f"`{message}` is from {state.sides[sent.sender]} to {state.sides[sent.to]}. Name another.")
    state.delivered[message] = replace(sent, taken_by=side, passed="", due=state.last_turn)
    return f"{state.sides[side]} reads `{message}`. It never reaches {state.sides[sent.to]}, and nobody else is told."
