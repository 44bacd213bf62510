"""Edits that move and turn, and where each kind of piece may be."""

from engine.core.errors import OrderError
from engine.games.air_war.gm.slots import is_hidden, piece_of, standing_piece
from engine.games.air_war.gm.terrain import move_town
from engine.games.air_war.model.flight import COMPASS, airspace, distance
from engine.games.air_war.model.ground import has_room
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.state import State
from engine.geometry.hexes import Axial


def move(state: State, unit: str, place: Axial, facing: str | None = None) -> str:
    if (piece := piece_of(state, unit)).is_town and facing is None:
        return move_town(state, piece, place)
    put(state, standing_piece(state, unit), place, facing)
    return f"{unit} is {whereabouts(state, piece)}."


def turn(state: State, unit: str, facing: str) -> str:
    put(state, piece := standing_piece(state, unit), None, facing)
    return f"{unit} is {whereabouts(state, piece)}."


def put(state: State, piece: Piece, at: Axial | None, facing: str | None) -> None:
    """With no place, it stays where it is: an aircraft may be off the map."""
    if facing is not None and not piece.flies:
        raise OrderError(f"Only an aircraft has a facing, and {piece.call_sign} is a {piece.design.kind.value}.")
    if at is not None:
        piece.at, piece.status, piece.trail = at, Status.IN_PLAY, ()
    if facing is not None:
        if piece.status is not Status.IN_PLAY:
            raise OrderError(f"{piece.id} is off the map. Give it a hex as well, as in `0508 facing E`.")
        piece.facing = COMPASS.index(facing)
    if piece.status is Status.IN_PLAY and not is_hidden(state, piece):
        _expect_room(state, piece)


def room_for(state: State, piece: Piece) -> list[Axial]:
    """Every hex that could take an aircraft or a gun, the nearest first."""
    if piece.flies:
        taken = {other.at for side in state.battle.names for other in state.flying(side) if other is not piece}
        places = sorted(airspace(state.battle.grid) - taken)
    else:
        guns = [gun for gun in state.guns() if gun.status is Status.IN_PLAY and gun is not piece]
        places = [town.at for town in state.towns() if has_room(piece, (gun for gun in guns if gun.at == town.at))]
    return sorted(places, key=lambda at: distance(at, piece.at))


def whereabouts(state: State, piece: Piece) -> str:
    if piece.status is Status.WAITING:
        return "waiting off the map"
    return f"at {state.pose_text(piece.pose) if piece.flies else state.place_name(piece.at)}"


def _expect_room(state: State, piece: Piece) -> None:
    if piece.at not in (places := room_for(state, piece)):
        rule = "A hex holds one aircraft" if piece.flies else "A gun needs a town with room for it"
        hint = f"Try `at {state.battle.label(places[0])}`." if places else "Make one with `terrain HEX town`."
        raise OrderError(f"{rule}, so {piece.id} cannot be at {state.battle.label(piece.at)}. {hint}")
