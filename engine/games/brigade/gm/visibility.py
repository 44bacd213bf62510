"""Edits that hide and reveal stands, and the look that both sides take after any edit, with no dice."""

from collections import Counter

from engine.core.commands.edit_words import read_alone
from engine.core.commands.words import Words
from engine.games.brigade.gm.placement import relocate
from engine.games.brigade.gm.selection import take_selection
from engine.games.brigade.model.force import Call
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.sight import Lookouts, is_hidden
from engine.games.brigade.model.state import State
from engine.games.brigade.rules.spotting import note_contacts
from engine.games.brigade.rules.transport import carry


def go_to_ground(state: State, stand: Stand) -> None:
    stand.gone_to_ground, stand.fired_on_turn, state.ruled_seen[stand.id] = True, None, False


def look_again(state: State) -> None:
    for force in state.forces.values():
        carry(force)
    for side in state.forces:
        _look(state, side)
    _clear_wrecks(state)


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
        if state.ruled_seen.get(stand.id, lookouts.see(stand.at, hidden=is_hidden(stand, turn)))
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


def hide(state: State, text: str) -> str:
    selection = read_alone(take_selection, state, text)
    for stand in selection.on_table():
        go_to_ground(state, stand)
    return f"{selection.name} is out of the enemy's sight, and counts as in cover for spotting until it moves or fires."


def reveal(state: State, text: str) -> str:
    words = Words(text)
    selection = take_selection(state, words)
    where = f" at {relocate(state, selection, words)}" if words else ""
    for stand in selection.on_table():
        stand.gone_to_ground, state.ruled_seen[stand.id] = False, True
    enemy = state.battle.armies[state.battle.enemy_of(selection.side)]
    return f"{enemy.name} sees {selection.name}{where}, until spotting next loses it."
