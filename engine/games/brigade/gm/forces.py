"""Edits that add and remove stands."""

from itertools import count

from engine.core.commands.edit_words import read_alone, split_name
from engine.core.commands.edits import expect_end, take_side
from engine.core.commands.names import first_free
from engine.core.commands.words import Words, key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, did_you_mean, listed
from engine.games.brigade.gm.ids import new_company, taken_names
from engine.games.brigade.gm.placement import take_heading, take_place
from engine.games.brigade.gm.selection import take_selection
from engine.games.brigade.gm.visibility import go_to_ground
from engine.games.brigade.model.force import Call, Company, Force, Headquarters
from engine.games.brigade.model.formations import put
from engine.games.brigade.model.grid import place_text
from engine.games.brigade.model.pieces import Stand, gap
from engine.games.brigade.model.platoons import HEADQUARTERS, Platoon
from engine.games.brigade.model.state import State
from engine.games.brigade.scenario.schema import MOST_STANDS
from engine.geometry.table import Point

MOST_WORDS = 16
"""In the names of a side and a platoon together."""


def platoons_of(state: State) -> list[Platoon]:
    """A saved battle may list none, and then those in play are all that are known."""
    in_play = (stand.platoon for force in state.forces.values() for stand in force.stands.values())
    return list(state.battle.platoons or dict.fromkeys(each for each in in_play if each != HEADQUARTERS))


def add(state: State, text: str) -> str:
    side, platoon, rest = _side_and_platoon(state, text)
    force, army = state.forces[side], state.battle.armies[side]
    if len(force.stands) >= MOST_STANDS:
        raise OrderError(f"{army.name} has {MOST_STANDS} stands, which is the limit. `remove` one first.")
    details, name = split_name(rest)
    words = Words(details)
    place, heading, hidden = take_place(state, words), army.forward, False
    parent: Company | Headquarters = _nearest_battalion(force, place)
    while clause := words.accept("facing", "in", "hidden", ","):
        if clause == "facing":
            heading = float(take_heading(state, words, place))
        elif clause == "in":
            parent = _take_parent(state, side, words)
        hidden |= clause == "hidden"
    expect_end(words)
    if isinstance(parent, Company) and name:
        raise OrderError(f"Only a new company can be named, and this stand would join {parent.name}.")
    company = parent if isinstance(parent, Company) else new_company(state, side, parent, name)
    unit = first_free((f"{company.id}{number}" for number in count(1)), taken_names(state, side))
    force.stands[unit] = stand = Stand(
        id=unit, company=company.id, hq=company.hq, platoon=platoon, at=place, heading=heading
    )
    put(state.battle, stand, place)
    if hidden:
        go_to_ground(state, stand)
    command = f"{company.name} (`{company.id}`) of {force.hqs[company.hq].name}"
    return f"Added `{unit}`, {platoon.name}, at {place_text(place)}{', hidden' if hidden else ''}, in {command}."


def _side_and_platoon(state: State, text: str) -> tuple[str, Platoon, str]:
    """And the rest. It is read as typed, since a platoon's name may hold what no order can."""
    armies, platoons, typed = state.battle.armies, platoons_of(state), text.split()
    known = [(side, name, each) for side in armies for name in (side, armies[side].name) for each in platoons]
    for length in range(min(len(typed), MOST_WORDS), 0, -1):
        head = " ".join(typed[:length])
        if fits := [(side, each) for side, name, each in known if key_of(f"{name} {each.name}") == key_of(head)]:
            side, platoon = max(fits, key=lambda fit: head.casefold().endswith(fit[1].name.casefold()))
            return side, platoon, " ".join(typed[length:])
    words, names = Words(text), [each.name for each in platoons]
    take_side({side: army.name for side, army in armies.items()}, words)
    hint = did_you_mean(" ".join(words.take_while(lambda word: word != "at")), names)
    raise OrderError(f"After the side, name a platoon: {backticked(names, 'or')}.{hint}")


def _nearest_battalion(force: Force, place: Point) -> Headquarters:
    def remoteness(hq: Headquarters) -> tuple[bool, float]:
        return hq.broken, gap(place, (stand for stand in force.living() if stand.hq == hq.id))

    return min((hq for hq in force.hqs.values() if not hq.is_brigade), key=remoteness)


def _take_parent(state: State, side: str, words: Words) -> Company | Headquarters:
    selection, force = take_selection(state, words), state.forces[side]
    if selection.side != side or (selection.hq and selection.hq.is_brigade):
        example = next(iter(force.companies))
        raise OrderError(f"A stand joins a company or a battalion of its own side, as in `in {example}`.")
    return selection.hq or force.companies[selection.stands[0].company]


def remove(state: State, text: str) -> str:
    selection = read_alone(take_selection, state, text)
    force, gone, before = selection.force, {stand.id for stand in selection.with_riders()}, selection.force.ids
    if not force.stands.keys() - gone - force.hqs.keys():
        army = state.battle.armies[selection.side].name
        raise OrderError(f"That would leave {army} with no platoon. `add` another first, or give a `result`.")
    _strike_off(force, gone)
    if selection.hq and not any(company.hq == selection.hq.id for company in force.companies.values()):
        del force.hqs[selection.hq.id]
    if not gone and force.ids == before:
        raise OrderError(
            f"{selection.name} is already off the table. `remove {selection.name} battalion` takes out all of it."
        )
    force.removed += sorted(before - force.ids)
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
