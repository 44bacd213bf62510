"""Edits that take from a counter's strength, and give it back."""

from engine.core.errors import OrderError
from engine.games.freeform.gm.forces import amend
from engine.games.freeform.gm.phrases import (
    leading_counter,
    whole_number,
)
from engine.games.freeform.model.pieces import Counter
from engine.games.freeform.model.state import State
from engine.games.freeform.scenario.forces import GREATEST


def damage(state: State, text: str) -> str:
    counter, rest = leading_counter(state, text)
    return _wound(state, counter, whole_number(rest, "the damage", 1, GREATEST))


def repair(state: State, text: str) -> str:
    counter, rest = leading_counter(state, text)
    return _wound(state, counter, -(whole_number(rest, "the repair", 1, GREATEST) if rest else counter.damage))


def _wound(state: State, counter: Counter, amount: int) -> str:
    if not counter.strength:
        raise OrderError(
            f"{counter.title} has no strength. Give it one with `set {counter.id} strength 4`, or remove it."
        )
    after = amend(state, counter, {"damage": max(0, min(counter.strength, counter.damage + amount))})
    left = f"has strength {counter.strength - after.damage} of {counter.strength}"
    return f"{counter.title} {'is destroyed' if after.destroyed else left}."
