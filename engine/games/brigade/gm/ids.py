"""Ids and names for the companies and stands that a GM adds."""

from collections.abc import Iterator
from itertools import product
from string import ascii_uppercase

from engine.core.commands.names import first_free
from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.games.brigade.model.force import Company, Headquarters, Task
from engine.games.brigade.model.names import bar_to_name
from engine.games.brigade.model.state import State

INITIALS = "YZ"
"""Each side's new companies have their own, so that a gap in its ids never betrays one of the enemy's."""


def new_company(state: State, side: str, hq: Headquarters, name: str) -> Company:
    taken = taken_names(state, side)
    if name and (bar := bar_to_name(name)):
        raise OrderError(bar)
    if key_of(name) in map(key_of, taken):
        raise OrderError(f"“{name}” is taken. Give another name.")
    if not (unit := first_free(_company_ids(state, side), taken)):
        raise OrderError("This side has no id left for a new company. Add the stand to one that it has, with `in`.")
    state.forces[side].companies[unit] = company = Company(unit, name or f"Detachment {unit}", hq.id, Task.SMOKE)
    return company


def _company_ids(state: State, side: str) -> Iterator[str]:
    initial = INITIALS[list(state.forces).index(side)]
    return (initial + "".join(rest) for length in (1, 2) for rest in product(ascii_uppercase, repeat=length))


def taken_names(state: State, side: str) -> list[str]:
    """Every id there has been, and the side's own names."""
    own = state.forces[side]
    names = [name for hq in own.hqs.values() for name in (hq.name, f"{hq.name} HQ")]
    names += [company.name for company in own.companies.values()]
    return names + [unit for force in state.forces.values() for unit in (*force.ids, *force.removed)]
