"""The edit that brings on a stand, and finds it a place in the chain of command."""

from collections.abc import Iterator
from itertools import count, product
from string import ascii_uppercase

from engine.core.commands.edit_words import split_name
from engine.core.commands.edits import expect_end, take_side
from engine.core.commands.names import first_free
from engine.core.commands.words import Words, key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, did_you_mean
from engine.games.brigade.formations import put
from engine.games.brigade.forms import MOST_STANDS
from engine.games.brigade.gm.parties import take_party
from engine.games.brigade.gm.placing import take_heading, take_place
from engine.games.brigade.gm.sightings import go_to_ground
from engine.games.brigade.grid import place_text
from engine.games.brigade.orders.vocabulary import bar_to_name
from engine.games.brigade.platoons import HEADQUARTERS, Platoon
from engine.games.brigade.state import Company, Force, Headquarters, Stand, State, Task, gap
from engine.geometry.table import Point

MOST_WORDS = 16
"""In the names of a side and a platoon together."""
INITIALS = "YZ"
"""Each side's new companies have their own, so that a gap in its ids never betrays one of the enemy's."""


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
    company = parent if isinstance(parent, Company) else _raise_company(state, side, parent, name)
    unit = first_free((f"{company.id}{number}" for number in count(1)), _taken(state, side))
    force.stands[unit] = stand = Stand(
        id=unit, company=company.id, hq=company.hq, platoon=platoon, at=place, heading=heading
    )
    put(state.battle, stand, place)
    if hidden:
        go_to_ground(state, stand)
    command = f"{company.name} (`{company.id}`) of {force.hqs[company.hq].name}"
    return f"Added `{unit}`, {platoon.name}, at {place_text(place)}{', hidden' * hidden}, in {command}."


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
    party, force = take_party(state, words), state.forces[side]
    if party.side != side or (party.hq and party.hq.is_brigade):
        example = next(iter(force.companies))
        raise OrderError(f"A stand joins a company or a battalion of its own side, as in `in {example}`.")
    return party.hq or force.companies[party.stands[0].company]


def _raise_company(state: State, side: str, hq: Headquarters, name: str) -> Company:
    taken = _taken(state, side)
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


def _taken(state: State, side: str) -> list[str]:
    """Every id there has been, and the side's own names."""
    own = state.forces[side]
    names = [name for hq in own.hqs.values() for name in (hq.name, f"{hq.name} HQ")]
    names += [company.name for company in own.companies.values()]
    return names + [unit for force in state.forces.values() for unit in (*force.ids, *force.removed)]
