"""The units, places and types that an edit names."""

from typing import Any

from engine.core.commands.patterns import Slot
from engine.core.commands.slots.places import Compass, Place
from engine.core.commands.slots.units import Pool, Unit
from engine.core.commands.slots.values import Keyword, Listed, Name, Number, side_slot
from engine.core.errors import OrderError
from engine.games.air_war.model.designs import Design
from engine.games.air_war.model.flight import COMPASS, inland
from engine.games.air_war.model.names import directory_of, names_in, spellings_of
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.state import State
from engine.games.air_war.orders.slots import take_place
from engine.games.air_war.secrecy import unveiled
from engine.geometry.hexes import Axial


def _pieces(state: State) -> Pool:
    """Any aircraft, gun or town, wrecks and hidden ones included."""
    view = unveiled(state)
    return Pool(names_in(view), view.pieces | view.own.hidden, view.absence_of)


def _designs(state: State) -> dict[str, Design]:
    designs = (design for force in state.battle.forces.values() for design in force.designs)
    return {text: design for design in designs for text in spellings_of(state.battle, design)}


def _some_places(state: State) -> list[str]:
    hexes = sorted(inland(state.battle.grid))
    return [*(town.id for town in state.towns()), *map(state.battle.label, hexes[:: len(hexes) // 18])]


SLOTS: dict[str, Slot[Any, Any]] = {
    "unit": Unit("a unit or a town", _pieces),
    "place": Place[State, Axial](
        take_place,
        lambda state, at: state.battle.label(at),
        landmarks=lambda state: directory_of(unveiled(state)).towns,
        offer=_some_places,
    ),
    "facing": Compass(COMPASS),
    "side": side_slot(lambda state: state.battle.names),
    "type": Listed("a type", _designs),
    "name": Name(until=("hidden", "at", "facing")),
    "hits": Number("the hits", 1, 9999, unit="hit", offer=(1, 2)),
    "harm": Keyword("`disrupted` or `damaged`", {"disrupted": "disrupted", "damaged": "damaged"}),
    "ground": Keyword("`town`, `ruins` or `open`", {"town|city": "town", "ruins|ruin": "ruins", "open|clear": "open"}),
}


def piece_of(state: State, unit: str) -> Piece:
    return next(piece for piece in state.every_piece() if piece.id == unit)


def standing_piece(state: State, unit: str) -> Piece:
    if (piece := piece_of(state, unit)).status is Status.DESTROYED:
        raise OrderError(f"{piece.call_sign} has been destroyed. `repair {piece.id}` brings it back.")
    return piece


def is_hidden(state: State, piece: Piece) -> bool:
    return piece.id in state.secrets[piece.side].hidden
