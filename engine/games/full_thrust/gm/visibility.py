"""Edits that hide and reveal ships."""

from msgspec.structs import replace

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.full_thrust.gm.forces import last_ship_warning, take_off
from engine.games.full_thrust.gm.ids import assign_id
from engine.games.full_thrust.gm.placement import expect_afloat, place_of, set_stance, stance_text
from engine.games.full_thrust.gm.reading import call_sign, is_hidden, take_ship, take_stance
from engine.games.full_thrust.model.state import State


def hide(state: State, text: str) -> str:
    words = Words(text)
    ship = take_ship(state, words, "hidden")
    expect_end(words)
    expect_afloat(ship)
    if is_hidden(state, ship):
        raise OrderError(f"{ship.name} is hidden already. `reveal {ship.id}` brings it on.")
    state.secrets[ship.side].hidden[ship.id] = replace(ship, at=place_of(state, ship), wake=(), lock=None, hurt=0)
    take_off(state, ship)
    return f"{call_sign(ship)} is held off the table until you reveal it.{last_ship_warning(state, ship.side)}"


def reveal(state: State, text: str) -> str:
    words = Words(text)
    ship, stance = take_ship(state, words, "hidden or revealed"), take_stance(state, words)
    expect_end(words)
    if not state.secrets[ship.side].hidden.pop(ship.id, None):
        raise OrderError(f"{ship.name} is not hidden. `hide {ship.id}` would hold it off the table.")
    was = call_sign(ship)
    if ship.id not in state.taken_off:
        assign_id(state, ship, hidden=False)
    state.ships[ship.id] = ship
    set_stance(state, ship, replace(stance, at=stance.at or ship.at))
    return f"{was} appears{f' as {call_sign(ship)}' * (call_sign(ship) != was)} {stance_text(state, ship)}."
