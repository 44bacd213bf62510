"""The ships, places, courses and speeds that an edit names."""

from msgspec import Struct

from engine.core.commands.edits import take_unit
from engine.core.commands.words import Words, is_number, name_words
from engine.core.errors import OrderError
from engine.games.full_thrust.model.movement import place_text
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Missile, Ship
from engine.games.full_thrust.secrecy import unveiled
from engine.geometry.table import Point


class Stance(Struct, frozen=True):
    """Whatever is None stays as it is."""

    at: Point | None = None
    course: int | None = None
    velocity: int | None = None


def take_piece(state: State, words: Words) -> Ship | Missile:
    """Any ship, wrecks and hidden ones included, or a missile in flight."""
    view = unveiled(state)
    unit = take_unit(view.names, words)
    if ship := view.ship(unit):
        words.take_while(lambda word: word.isalpha() and len(word) > 3 and word in name_words(ship.name))
    return ship or state.missiles[unit]


def take_ship(state: State, words: Words, done: str) -> Ship:
    piece = take_piece(state, words)
    if isinstance(piece, Missile):
        raise OrderError(f"A missile cannot be {done}. `remove {piece.id}` takes it away.")
    return piece


def is_hidden(state: State, ship: Ship) -> bool:
    return ship.id in state.secrets[ship.side].hidden


def call_sign(ship: Ship) -> str:
    return f"{ship.name} (`{ship.id}`)"


def take_stance(state: State, words: Words) -> Stance:
    """`to 20,8 facing 3 speed 6`, or any part of that."""
    at = _take_place(state, words) if words.accept("to", "at") or is_number(words.peek()) else None
    words.accept(",")
    course = take_course(words) if words.accept("facing", "course", "heading") else None
    return Stance(at, course, take_velocity(words))


def take_course(words: Words) -> int:
    is_turn = words.is_signed()
    if is_turn or not 1 <= (course := words.whole_number("the course, as in `facing 3`")) <= 12:
        raise OrderError("A course is 1 to 12 on the clock face, with 12 up the table, as in `facing 3`.")
    return course


def take_velocity(words: Words) -> int | None:
    words.accept(",")
    if not words.accept("speed"):
        return None
    if words.is_signed():
        raise OrderError("Give the speed itself, with no sign, as in `speed 8`.")
    return words.whole_number("the speed, as in `speed 8`")


def _take_place(state: State, words: Words) -> Point:
    x = words.number("x, the distance from the left edge, as in `20,8`")
    words.accept(",")
    at, table = (x, words.number("y, the distance from the bottom edge, as in `20,8`")), state.battle.table
    if not table.holds(at):
        raise OrderError(
            f"That is off the table, which is {table.width:g}″ by {table.height:g}″. "
            f"The nearest place is `{place_text(table.nearest(at))}`."
        )
    return at
