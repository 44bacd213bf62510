"""Edits to the messages between sides."""

import re

from msgspec.structs import replace

from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, counted
from engine.games.freeform.gm.phrases import (
    first_word,
    whole_number,
)
from engine.games.freeform.model.state import State
from engine.games.freeform.scenario.schema import LONGEST_DELAY


def set_courier(state: State, text: str) -> str:
    state.courier = whole_number(text, "the turns that a message takes", 0, LONGEST_DELAY)
    return f"New messages arrive {counted(state.courier, 'turn')} after the turn in which they are sent."


def delay(state: State, text: str) -> str:
    key, rest = _dispatch(state, text)
    turns = whole_number(re.sub(r"(?i)^by\b", "", rest) or "1", "the turns of delay", -LONGEST_DELAY, LONGEST_DELAY)
    due = max(state.turn, state.dispatches[key].due + turns)
    state.dispatches[key] = replace(state.dispatches[key], due=due)
    return f"`{key}` is due with the reports of turn {due}."


def stop(state: State, text: str) -> str:
    key, rest = _dispatch(state, text)
    if rest:
        raise OrderError(f"Stop one message at a time, as in `stop {key}`.")
    dispatch = state.dispatches.pop(key)
    return f"`{key}` will never reach {state.sides[dispatch.to]}, and {state.sides[dispatch.sender]} is not told."


def _dispatch(state: State, text: str) -> tuple[str, str]:
    word, rest = first_word(re.sub(r"(?i)^message\s+", "", text))
    if (key := "M" + key_of(word).removeprefix("m")) not in state.dispatches:
        riding = backticked(list(state.dispatches)[:20]) or "none"
        raise OrderError(f"Name a message that is on its way. Those are: {riding}.")
    return key, rest
