"""Edits that hide and reveal stands, and the look that both sides take after any edit, with no dice."""

from collections import Counter

from engine.core.errors import OrderError
from engine.games.brigade.gm.placement import Facing, relocate
from engine.games.brigade.gm.selection import select
from engine.games.brigade.model.force import Call
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.sight import Lookouts, is_hidden
from engine.games.brigade.rules.movement import review_intents
from engine.games.brigade.rules.spotting import note_contacts
from engine.games.brigade.rules.transport import carry
from engine.geometry.table import Point


def go_to_ground(state: State, stand: Stand) -> None:
    stand.gone_to_ground, stand.fired_on_turn, state.ruled_seen[stand.id] = True, None, False


def look_again(state: State, done: str) -> str:
    for force in state.forces.values():
        carry(force)
    for side in state.forces:
        _look(state, side)
        review_intents(state, side)
    _clear_wrecks(state)
    return done


def _look(state: State, side: str) -> None:
    """It repeats the look that ended the last turn, so whatever the edit left alone looks just as it did."""
    turn, enemy, contacts = max(state.turn - 1, 1), state.forces[state.battle.enemy_of(side)], state.contacts[side]
    for unit, contact in list(contacts.items()):
        if contact.spotted and (unit not in enemy.stands or state.ruled_seen.get(unit) is False):
            _erase(state, side, unit)
    lookouts = Lookouts(state.battle, () if state.is_deploying else state.forces[side].on_table())
    seen = [
        stand
        for stand in enemy.on_table()
        if (
            state.ruled_seen[stand.id]
            if stand.id in state.ruled_seen
            else lookouts.see(stand.at, hidden=is_hidden(stand, turn))
        )
    ]
    note_contacts(state, side, seen, turn, lose_others=True)
    for unit, contact in list(contacts.items()):
        if contact.is_dispersed and not (unit in enemy.stands and enemy.stands[unit].is_dispersed):
            _erase(state, side, unit)


def _erase(state: State, side: str, unit: str) -> None:
    """The contact leaves no ghost, and no standing order names it."""
    force, number = state.forces[side], state.contacts[side].pop(unit).id
    force.contacts_erased += 1
    for stand in force.stands.values():
        stand.targets = tuple(target for target in stand.targets if target != number)
    for hq in force.hqs.values():
        if hq.call.unit == number:
            hq.call = Call(hq.call.task)


def _clear_wrecks(state: State) -> None:
    """The public map keeps a wreck only while a stand lies dispersed there."""
    lying = Counter(
        (side, stand.platoon, stand.at)
        for side, force in state.forces.items()
        for stand in force.stands.values()
        if stand.is_dispersed
    )
    wrecks, state.common.wrecks = state.common.wrecks, []
    for wreck in wrecks:
        if lying[key := (wreck.side, wreck.platoon, wreck.at)]:
            lying[key] -= 1
            state.common.wrecks.append(wreck)


def hide(state: State, unit: str) -> str:
    selection = select(state, unit)
    if all(stand.gone_to_ground and state.ruled_seen.get(stand.id) is False for stand in selection.on_table()):
        raise OrderError(f"{selection.name} is hidden already.")
    for stand in selection.on_table():
        go_to_ground(state, stand)
    return f"{selection.name} is out of the enemy's sight, and counts as in cover for spotting until it moves or fires."


def reveal(state: State, unit: str, place: Point | None = None, facing: Facing | None = None) -> str:
    selection = select(state, unit)
    if not place and all(state.ruled_seen.get(stand.id) for stand in selection.on_table()):
        raise OrderError(f"{selection.name} is revealed already.")
    where = f" at {relocate(state, selection, place, facing)}" if place else ""
    for stand in selection.on_table():
        stand.gone_to_ground, state.ruled_seen[stand.id] = False, True
    enemy = state.battle.armies[state.battle.enemy_of(selection.side)]
    return f"{enemy.name} sees {selection.name}{where}, until spotting next loses it."
