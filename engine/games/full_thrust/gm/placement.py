"""Edits that move and turn."""

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.full_thrust.gm.reading import (
    Stance,
    call_sign,
    is_hidden,
    take_course,
    take_piece,
    take_stance,
    take_velocity,
)
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.movement import place_text
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Fate, Missile, Ship
from engine.geometry.table import Point


def move(state: State, text: str) -> str:
    words = Words(text)
    piece, stance = take_piece(state, words), take_stance(state, words)
    expect_end(words)
    if stance == Stance():
        raise OrderError(f"Say where to, as in `move {piece.id} to {place_text(state.battle.table.centre)} facing 3`.")
    if isinstance(piece, Ship) and stance.at and piece.fate is not Fate.DESTROYED:
        piece.fate, piece.fate_turn = None, 0
    return _set(state, piece, stance)


def turn(state: State, text: str) -> str:
    words = Words(text)
    piece = take_piece(state, words)
    words.accept("to")
    words.accept("facing", "face", "course", "heading")
    stance = Stance(None, take_course(words), take_velocity(words))
    expect_end(words)
    return _set(state, piece, stance)


def terrain(state: State, text: str) -> str:
    raise OrderError("Deep space has no terrain. To stage a hazard, `damage` the ships that stray into it.")


def _set(state: State, piece: Ship | Missile, stance: Stance) -> str:
    if isinstance(piece, Ship):
        expect_afloat(piece)
        set_stance(state, piece, stance)
        return f"{call_sign(piece)} is {stance_text(state, piece)}."
    if stance.velocity is not None:
        raise OrderError(f"A missile has no speed. Give its place or its course, as in `turn {piece.id} to 3`.")
    piece.at, piece.course = stance.at or piece.at, stance.course or piece.course
    piece.wake = (piece.at, piece.at)
    return f"{piece.id} is at {place_text(piece.at)} on course {piece.course}."


def expect_afloat(ship: Ship) -> None:
    if ship.fate:
        remedy = f"`repair {ship.id}`" if ship.fate is Fate.DESTROYED else f"`move {ship.id} to X,Y`"
        raise OrderError(f"{ship.name} {ship.fate.value}. {remedy} brings it back.")


def set_stance(state: State, ship: Ship, stance: Stance) -> None:
    if stance.velocity is not None:
        if stance.velocity > (limit := state.speed_limit(ship)):
            raise OrderError(f"{ship.name} has a speed limit of {limit}. Try `speed {limit}`.")
        ship.velocity = stance.velocity
    ship.course = stance.course or ship.course
    if stance.at:
        put(state, ship, stance.at)


def put(state: State, ship: Ship, at: Point) -> None:
    """Until the fleets have deployed, a ship's place is its side's secret."""
    ship.wake = ()
    if state.step is not Step.DEPLOY or is_hidden(state, ship):
        ship.at = at
        return
    zone = state.battle.fleets[ship.side].zone or state.battle.table
    if not zone.holds(at):
        raise OrderError(
            f"Until the fleets have deployed, {ship.name} must be in its zone, as at `{place_text(zone.nearest(at))}`. "
            "It can go anywhere after that."
        )
    ship.at, state.secrets[ship.side].formation[ship.id] = zone.centre, at


def place_of(state: State, ship: Ship) -> Point:
    return state.secrets[ship.side].formation.get(ship.id, ship.at)


def stance_text(state: State, ship: Ship) -> str:
    return f"at {place_text(place_of(state, ship))} on course {ship.course}, speed {ship.velocity}"
