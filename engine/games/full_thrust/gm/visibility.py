"""Edits that hide and reveal ships."""

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.full_thrust.gm import fighters
from engine.games.full_thrust.gm.forces import last_ship_warning, take_off
from engine.games.full_thrust.gm.ids import assign_id
from engine.games.full_thrust.gm.placement import call_sign, expect_afloat, place_of, position, position_text
from engine.games.full_thrust.model.fleet_book.fighters import embark
from engine.games.full_thrust.model.state import State
from engine.geometry.table import Point


def hide(state: State, unit: str) -> str:
    ship = state.ship(unit)
    expect_afloat(ship)
    if state.is_hidden(ship):
        raise OrderError(f"{ship.name} is hidden already. `reveal {ship.id}` brings it on.")
    state.secrets[ship.side].hidden[ship.id] = replace(ship, at=place_of(state, ship), wake=(), lock=None)
    take_off(state, ship)
    return f"{call_sign(ship)} is held off the table until you reveal it.{last_ship_warning(state, ship.side)}"


def reveal(
    state: State, unit: str, place: Point | None = None, course: int | None = None, speed: int | None = None
) -> str:
    ship = state.ship(unit)
    if not state.secrets[ship.side].hidden.pop(ship.id, None):
        raise OrderError(f"{ship.name} is not hidden. `hide {ship.id}` would hold it off the table.")
    was = call_sign(ship)
    if ship.id not in state.taken_off:
        assign_id(state, ship, hidden=False)
        embark(state, ship)
    state.ships[ship.id] = ship
    position(state, ship, place or ship.at, course, speed)
    losses = fighters.lose_hangared(state, ship.id, ship.lost)
    renamed = "" if call_sign(ship) == was else f" as {call_sign(ship)}"
    return f"{was} appears{renamed} {position_text(state, ship)}.{losses}"
