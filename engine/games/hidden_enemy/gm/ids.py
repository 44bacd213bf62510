"""Gives out the ids of the sections that a GM adds."""

from engine.core.commands.names import Named, first_free
from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.games.hidden_enemy.gm.slots import everyone
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.scenario.schema import SectionSpec

_IDS = [f"{letter}{digit}" for letter in "RSTUV" for digit in range(1, 10)]
RESERVE_IDS = [f"{letter}{digit}" for letter in "QPO" for digit in range(1, 10)]
"""A section that is added off the table has one of these until it is seen, so that the others show no gap."""


def names_in_use(state: State) -> set[str]:
    units: list[Named | SectionSpec] = [*everyone(state), *state.setup.sections]
    return {key_of(text) for each in units for text in (each.id, each.name)}


def next_id(state: State) -> str:
    unit = free_id(state, _IDS[state.sections_added :])
    state.sections_added = _IDS.index(unit) + 1
    return unit


def free_id(state: State, ids: list[str]) -> str:
    if not (unit := first_free(ids, names_in_use(state))):
        raise OrderError(f"No more than {len(_IDS)} sections can be added in one game.")
    return unit
