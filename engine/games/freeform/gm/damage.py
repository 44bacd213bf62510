"""Edits that take from a counter's strength, and give it back."""

from engine.core.errors import OrderError
from engine.games.freeform.gm.forces import amend
from engine.games.freeform.model.pieces import GREATEST, Counter
from engine.games.freeform.model.state import State


def damage(state: State, unit: str, n: int) -> str:
    return _wound(state, state.counters[unit], n)


def repair(state: State, unit: str, n: int = GREATEST) -> str:
    return _wound(state, state.counters[unit], -n)


def _wound(state: State, counter: Counter, amount: int) -> str:
    if not counter.strength:
        raise OrderError(
            f"{counter.title} has no strength. Give it one with `set {counter.id} strength 4`, or remove it."
        )
    after = amend(state, counter, {"damage": max(0, min(counter.strength, counter.damage + amount))})
    if counter.destroyed and amount > 0:
        raise OrderError(f"{counter.title} is already destroyed.")
    if after.damage == counter.damage:
        return f"{counter.title} was already at full strength."
    left = f"has strength {counter.strength - after.damage} of {counter.strength}"
    return f"{counter.title} {'is destroyed' if after.destroyed else left}."
