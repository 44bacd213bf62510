"""Edits that damage, repair and remove stands. Infantry aboard shares its carrier's lot."""

from engine.core.commands.edit_words import read_alone
from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words, is_number
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.brigade.damage import inflict
from engine.games.brigade.formations import put
from engine.games.brigade.gm.parties import Party, take_party
from engine.games.brigade.odds import DISPERSED, RESULTS
from engine.games.brigade.state import Call, Force, Stand, State


def damage(state: State, text: str) -> str:
    words = Words(text)
    party = take_party(state, words)
    stands, condition = party.living(), words.accept(*RESULTS[1:])
    levels = 0 if condition else _take_levels(words, f"`damage {party.name} 1` or `damage {party.name} dispersed`")
    expect_end(words)
    ids, hit = {stand.id for stand in stands}, [each for each in _with_riders(party) if not each.is_dispersed]
    for stand in stands:
        if not (stand.aboard and stand.carrier in ids):
            inflict(state, party.side, stand, levels or max(RESULTS.index(condition) - stand.damage, 0))
    return _conditions(hit)


def repair(state: State, text: str) -> str:
    words = Words(text)
    party = take_party(state, words)
    levels = _take_levels(words, f"`repair {party.name} 1`") if words else DISPERSED
    expect_end(words)
    stands = [stand for stand in _with_riders(party) if stand.damage]
    rallies = party.hq if party.hq and party.hq.broken and levels >= DISPERSED else None
    if not (stands or rallies):
        raise OrderError(f"{party.name} has no damage.")
    for stand in stands:
        _mend(state, party.side, stand, levels)
    for stand in stands:
        if stand.aboard and party.force.stands[stand.carrier].is_dispersed:
            stand.aboard = stand.rides = False
        put(state.battle, stand, stand.at)
    if not rallies:
        return _conditions(stands)
    rallies.broken = False
    return f"{_conditions(stands)} {rallies.name} is no longer broken, but withdraws until given a mission.".strip()


def remove(state: State, text: str) -> str:
    party = read_alone(take_party, state, text)
    force, gone, before = party.force, {stand.id for stand in _with_riders(party)}, party.force.ids
    if not force.stands.keys() - gone - force.hqs.keys():
        army = state.battle.armies[party.side].name
        raise OrderError(f"That would leave {army} with no platoon. `add` another first, or give a `result`.")
    _strike_off(force, gone)
    if party.hq and not any(company.hq == party.hq.id for company in force.companies.values()):
        del force.hqs[party.hq.id]
    if not gone and force.ids == before:
        raise OrderError(f"{party.name} is already off the table. `remove {party.name} battalion` takes out all of it.")
    force.removed += sorted(before - force.ids)
    if party.hq and party.hq.id in force.hqs:
        return f"{party.name} has no stand now, and commands from off the table."
    riders = sorted(gone - {stand.id for stand in party.stands})
    return f"{party.name} is out of the game{f', with {listed(riders)} aboard' * bool(riders)}."


def _take_levels(words: Words, example: str) -> int:
    if not is_number(words.peek()) or (levels := words.whole_number("the levels")) < 1:
        raise OrderError(f"Give the levels, 1 or more, as in {example}. A stand has no parts, and 3 disperse it.")
    words.accept("level", "levels")
    return levels


def _with_riders(party: Party) -> list[Stand]:
    ids = {stand.id for stand in party.stands}
    return [each for each in party.force.stands.values() if each.id in ids or (each.aboard and each.carrier in ids)]


def _conditions(stands: list[Stand]) -> str:
    by_condition: dict[str, list[str]] = {}
    for stand in stands:
        by_condition.setdefault(stand.condition, []).append(stand.id)
    return " ".join(f"{listed(ids)}: {condition}." for condition, ids in by_condition.items())


def _mend(state: State, side: str, stand: Stand, levels: int) -> None:
    if stand.is_dispersed:
        stand.route, stand.trail, stand.halted = (), (), False
    stand.damage, stand.hurt = max(stand.damage - levels, 0), 0
    contact = state.contacts[state.battle.enemy_of(side)].get(stand.id)
    if contact and (contact.spotted or contact.is_dispersed):
        contact.hurt = 0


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
