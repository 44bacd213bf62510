"""Edits that damage and repair stands. Infantry aboard shares its carrier's damage."""

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words, is_number
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.brigade.gm.selection import take_selection
from engine.games.brigade.model.formations import put
from engine.games.brigade.model.odds import DISPERSED, RESULTS
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.state import State
from engine.games.brigade.rules.damage import inflict


def damage(state: State, text: str) -> str:
    words = Words(text)
    selection = take_selection(state, words)
    stands, condition = selection.living(), words.accept(*RESULTS[1:])
    levels = (
        0 if condition else _take_levels(words, f"`damage {selection.name} 1` or `damage {selection.name} dispersed`")
    )
    expect_end(words)
    ids, hit = {stand.id for stand in stands}, [each for each in selection.with_riders() if not each.is_dispersed]
    for stand in stands:
        if not (stand.aboard and stand.carrier in ids):
            inflict(state, selection.side, stand, levels or max(RESULTS.index(condition) - stand.damage, 0))
    return _conditions(hit)


def repair(state: State, text: str) -> str:
    words = Words(text)
    selection = take_selection(state, words)
    levels = _take_levels(words, f"`repair {selection.name} 1`") if words else DISPERSED
    expect_end(words)
    stands = [stand for stand in selection.with_riders() if stand.damage]
    rallies = selection.hq if selection.hq and selection.hq.broken and levels >= DISPERSED else None
    if not (stands or rallies):
        raise OrderError(f"{selection.name} has no damage.")
    for stand in stands:
        _mend(state, selection.side, stand, levels)
    for stand in stands:
        if stand.aboard and selection.force.stands[stand.carrier].is_dispersed:
            stand.aboard = stand.rides = False
        put(state.battle, stand, stand.at)
    if not rallies:
        return _conditions(stands)
    rallies.broken = False
    return f"{_conditions(stands)} {rallies.name} is no longer broken, but withdraws until given a mission.".strip()


def _take_levels(words: Words, example: str) -> int:
    if not is_number(words.peek()) or (levels := words.whole_number("the levels")) < 1:
        raise OrderError(f"Give the levels, 1 or more, as in {example}. A stand has no parts, and 3 disperse it.")
    words.accept("level", "levels")
    return levels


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
