"""Edits that add and remove stands."""

from itertools import count

from engine.core.commands.names import first_free
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.brigade.gm.ids import new_company, taken_names
from engine.games.brigade.gm.placement import Facing, heading_of
from engine.games.brigade.gm.selection import select
from engine.games.brigade.gm.visibility import go_to_ground
from engine.games.brigade.model.force import Call, Company, Force, Headquarters
from engine.games.brigade.model.formations import put
from engine.games.brigade.model.pieces import Stand, gap
from engine.games.brigade.model.platoons import HEADQUARTERS, Platoon
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.places import place_text
from engine.games.brigade.scenario.schema import MOST_STAND_TURNS, MOST_STANDS
from engine.geometry.table import Point


def platoons_of(state: State) -> list[Platoon]:
    """A saved battle may list none, and then those in play are all that are known."""
    in_play = (stand.platoon for force in state.forces.values() for stand in force.stands.values())
    return list(state.battle.platoons or dict.fromkeys(each for each in in_play if each != HEADQUARTERS))


def add(
    state: State,
    side: str,
    platoon: Platoon,
    place: Point,
    *,
    facing: Facing | None = None,
    parent: str = "",
    hidden: bool = False,
    name: str = "",
) -> str:
    force = state.forces[side]
    _check_room(state, side)
    above = _parent(state, side, parent) if parent else _nearest_battalion(force, place)
    if isinstance(above, Company) and name:
        raise OrderError(f"Only a new company can be named, and this stand would join {above.name}.")
    company = above if isinstance(above, Company) else new_company(state, side, above, name)
    unit = first_free((f"{company.id}{number}" for number in count(1)), taken_names(state, side))
    heading = float(heading_of(facing, place)) if facing else state.battle.armies[side].forward
    force.stands[unit] = stand = Stand(
        id=unit, company=company.id, hq=company.hq, platoon=platoon, at=place, heading=heading
    )
    put(state.battle, stand, place)
    if hidden:
        go_to_ground(state, stand)
    command = f"{company.name} (`{company.id}`) of {force.hqs[company.hq].name}"
    where = place_text(state.battle, place) + (", hidden" if hidden else "")
    return f"Added `{unit}`, {platoon.name}, at {where}, in {command}."


def _check_room(state: State, side: str) -> None:
    if len(state.forces[side].stands) >= MOST_STANDS:
        army = state.battle.armies[side].name
        raise OrderError(f"{army} has {MOST_STANDS} stands, which is the limit. `remove` one first.")
    if (sum(len(each.stands) for each in state.forces.values()) + 1) * state.battle.turn_limit > MOST_STAND_TURNS:
        raise OrderError(
            f"Stands times turns may come to {MOST_STAND_TURNS:,}, which is the limit. `remove` one first."
        )


def _nearest_battalion(force: Force, place: Point) -> Headquarters:
    def remoteness(hq: Headquarters) -> tuple[bool, float]:
        return hq.broken, gap(place, (stand for stand in force.living() if stand.hq == hq.id))

    return min((hq for hq in force.hqs.values() if not hq.is_brigade), key=remoteness)


def _parent(state: State, side: str, unit: str) -> Company | Headquarters:
    selection, force = select(state, unit), state.forces[side]
    if selection.side != side or (selection.hq and selection.hq.is_brigade):
        example = next(iter(force.companies))
        raise OrderError(f"A stand joins a company or a battalion of its own side, as in `in {example}`.")
    return selection.hq or force.companies[selection.stands[0].company]


def remove(state: State, unit: str) -> str:
    selection = select(state, unit)
    force, gone, before = selection.force, {stand.id for stand in selection.with_riders()}, selection.force.ids
    if not force.stands.keys() - gone - force.hqs.keys():
        army = state.battle.armies[selection.side].name
        raise OrderError(f"That would leave {army} with no platoon. `add` another first, or give a `result`.")
    names = {each.id: each.name for each in force.companies.values()} | {
        each.id: each.name for each in force.hqs.values()
    }
    _strike_off(force, gone)
    if selection.hq and not any(company.hq == selection.hq.id for company in force.companies.values()):
        del force.hqs[selection.hq.id]
    if not gone and force.ids == before:
        raise OrderError(
            f"{selection.name} is already off the table. `remove {selection.name} battalion` takes out all of it."
        )
    force.removed += sorted(before - force.ids)
    force.removed_names |= {each: name for each, name in names.items() if each not in force.ids}
    if selection.hq and selection.hq.id in force.hqs:
        return f"{selection.name} has no stand now, and commands from off the table."
    riders = sorted(gone - {stand.id for stand in selection.stands})
    return f"{selection.name} is out of the game{f', with {listed(riders)} aboard' if riders else ''}."


def _strike_off(force: Force, gone: set[str]) -> None:
    force.stands = {unit: stand for unit, stand in force.stands.items() if unit not in gone}
    for stand in force.stands.values():
        if stand.carrier in gone:
            stand.carrier, stand.rides = "", False
    emptied = force.companies.keys() - {stand.company for stand in force.stands.values()}
    force.companies = {unit: company for unit, company in force.companies.items() if unit not in emptied}
    for hq in force.hqs.values():
        if hq.call.unit in emptied:
            hq.call = Call()
