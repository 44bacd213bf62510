"""Edits to the messages between sides."""

from msgspec.structs import replace

from engine.core.commands.slots.values import Total
from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.freeform.model.state import State
from engine.games.freeform.scenario.schema import LONGEST_DELAY


def set_courier(state: State, turns: int) -> str:
    state.courier = turns
    return f"New messages arrive {counted(state.courier, 'turn')} after the turn in which they are sent."


def delay(state: State, message: str, turns: Total | None = None) -> str:
    was, change = state.dispatches[message].due, turns.number if turns else 1
    if abs(change) > LONGEST_DELAY:
        raise OrderError(f"A message can be held up by {LONGEST_DELAY} turns at a time.")
    if (due := max(state.turn, was + change)) == was:
        why = "which is the soonest that it can come" if change else "and a delay of 0 changes nothing"
        raise OrderError(f"`{message}` is already due with the reports of turn {was}, {why}.")
    state.dispatches[message] = replace(state.dispatches[message], due=due)
    return f"`{message}` is due with the reports of turn {due}."


def stop(state: State, message: str) -> str:
    sent = state.dispatches.pop(message)
    return f"`{message}` will never reach {state.sides[sent.to]}, and {state.sides[sent.sender]} is not told."
