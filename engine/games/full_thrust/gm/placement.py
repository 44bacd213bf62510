"""Edits that move and turn."""

from engine.core.errors import OrderError
from engine.games.full_thrust.gm import fighters
from engine.games.full_thrust.model.arcs import DEGREES_PER_POINT
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.movement import heading_text, place_text
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import Fate, Missile, Ship
from engine.geometry.table import Point


def move(
    state: State,
    unit: str,
    place: Point | None = None,
    course: int | None = None,
    speed: int | None = None,
    drift: int | None = None,
) -> str:
    if drift and not state.battle.is_vector:
        raise OrderError("Only in vector movement can a ship travel one way and face another.")
    if (place, course, speed, drift) == (None, None, None, None):
        raise OrderError(f"Say where to, as in `move {unit} to {place_text(state.battle.table.centre)} facing 3`.")
    if unit in state.missiles:
        return _move_missile(state.missiles[unit], place, course, speed)
    if unit in state.fighters:
        return fighters.move(state, state.fighters[unit], place)
    ship = state.ship(unit)
    if place and ship.fate is not Fate.DESTROYED:
        ship.fate, ship.fate_turn = None, 0
    expect_afloat(ship)
    position(state, ship, place, course, speed)
    if drift:
        ship.track = drift * DEGREES_PER_POINT % 360
    return f"{call_sign(ship)} is {position_text(state, ship)}."


def _move_missile(missile: Missile, place: Point | None, course: int | None, speed: int | None) -> str:
    if speed is not None:
        raise OrderError(f"A missile has no speed. Give its place or its course, as in `turn {missile.id} to 3`.")
    missile.at, missile.course = place or missile.at, course or missile.course
    missile.wake = (missile.at, missile.at)
    return f"{missile.id} is at {place_text(missile.at)} on course {missile.course}."


def call_sign(ship: Ship) -> str:
    return f"{ship.name} (`{ship.id}`)"


def position(state: State, ship: Ship, place: Point | None, course: int | None, speed: int | None) -> None:
    """Whatever is None stays as it is."""
    if speed is not None:
        if speed > (limit := state.speed_limit(ship)):
            raise OrderError(f"{ship.name} has a speed limit of {limit}. Try `speed {limit}`.")
        ship.velocity = speed
    if course:
        ship.course, ship.track = course, None
    if place:
        put(state, ship, place)


def expect_afloat(ship: Ship) -> None:
    if ship.fate:
        remedy = f"`repair {ship.id}`" if ship.fate is Fate.DESTROYED else f"`move {ship.id} to X,Y`"
        raise OrderError(f"{ship.name} {ship.fate.value}. {remedy} brings it back.")


def put(state: State, ship: Ship, at: Point) -> None:
    """Until the fleets have deployed, a ship's place is its side's secret."""
    ship.wake = ()
    if state.step is not Step.DEPLOY or state.is_hidden(ship):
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


def position_text(state: State, ship: Ship) -> str:
    return f"at {place_text(place_of(state, ship))} {'on ' * (ship.track is None)}{heading_text(ship)}"
