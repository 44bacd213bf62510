"""Ids for 'Mechs that the GM adds, chosen so that they give away no hidden one."""

from itertools import count

from engine.core.commands.names import first_free
from engine.games.battletech.model.state import State

SECRET_LETTERS = "YZ"
"""One for each side. No other id that is made here is such a letter and a number."""


def public_names(state: State) -> list[str]:
    """The ids and names that everyone knows to be taken."""
    return [*state.former_ids, *(text for mech in state.mechs.values() for text in (mech.id, mech.name))]


def secret_id(state: State, side: str) -> str:
    """For a 'Mech that the enemy has never seen. It gets another when it appears, so that no gap betrays the rest."""
    letter = SECRET_LETTERS[list(state.battle.sides).index(side)]
    return first_free((f"{letter}{number}" for number in count(1)), [*public_names(state), *state.held])
