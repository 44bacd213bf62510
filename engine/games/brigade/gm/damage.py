"""Edits that damage and repair stands. Infantry aboard shares its carrier's damage."""

from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.brigade.gm.selection import select
from engine.games.brigade.model.formations import put
from engine.games.brigade.model.odds import DISPERSED, RESULTS
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.state import State
from engine.games.brigade.rules.damage import inflict


def damage(state: State, unit: str, levels: int = 0, condition: int = 0) -> str:
    selection = select(state, unit)
    stands = selection.living()
    if not levels and all(stand.damage >= condition for stand in stands):
        raise OrderError(f"{selection.name} is {RESULTS[condition]} or worse already. `repair` takes levels off.")
    ids, hit = {stand.id for stand in stands}, [each for each in selection.with_riders() if not each.is_dispersed]
    for stand in stands:
        if not (stand.aboard and stand.carrier in ids):
            inflict(state, selection.side, stand, levels or max(condition - stand.damage, 0))
    return _conditions(hit)


def repair(state: State, unit: str, levels: int = DISPERSED) -> str:
    selection = select(state, unit)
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


def _conditions(stands: list[Stand]) -> str:
    by_condition: dict[str, list[str]] = {}
    for stand in stands:
        by_condition.setdefault(stand.condition, []).append(stand.id)
    return " ".join(f"{listed(ids)}: {condition}." for condition, ids in by_condition.items())


def _mend(state: State, side: str, stand: Stand, levels: int) -> None:
    if stand.is_dispersed:
        stand.route, stand.intent, stand.trail, stand.halted = (), None, (), False
    stand.damage, stand.hurt = max(stand.damage - levels, 0), 0
    contact = state.contacts[state.battle.enemy_of(side)].get(stand.id)
    if contact and (contact.spotted or contact.is_dispersed):
        contact.hurt = 0
