"""Gives ids, names and leaders to the sections that a GM adds."""

from msgspec.structs import replace

from engine.core.commands.names import Named, first_free
from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.games.hidden_enemy.gm.slots import everyone
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Section
from engine.games.hidden_enemy.scenario.schema import Leader, SectionSpec
from engine.geometry.table import Point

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


_UNNAMED = "Relief"


def march_on(state: State, section: Section) -> Section:
    """Put a section that was held back on the table."""
    if section.id in RESERVE_IDS and all(section.id != spec.id for spec in state.setup.sections):
        name = "" if section.name == f"{_UNNAMED} {section.id}" else section.name
        section = new_section(replace(section.spec, name=name), next_id(state), section.at)
    state.sections[section.id] = section
    return section


def new_section(model: SectionSpec, unit: str, at: Point) -> Section:
    leaders = Leader("Lieutenant", f"of {unit}", 2), Leader("Sergeant", f"of {unit}", 1)
    spec = replace(model, id=unit, name=model.name or f"{_UNNAMED} {unit}", at=at, leaders=leaders)
    return Section(id=unit, at=at, men=spec.men, spec=spec, leaders=list(leaders))
