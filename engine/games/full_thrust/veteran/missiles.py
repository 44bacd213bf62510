"""Missiles in a sketch. This turn's flights are known exactly, and later ones are judged by range and bearing."""

import math

from msgspec import Struct

from engine.games.full_thrust.model.arcs import points_off_bow, turned
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.missiles import (
    LIFE,
    MOVE,
    flight_for,
    flight_path,
    in_strike_reach,
    salvo_flight,
)
from engine.games.full_thrust.model.plan import Plan
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.veteran.sketch import Piece
from engine.geometry.table import Point

WARHEAD = 7
SURVIVES_A_SHOT = 5 / 6
REACH, CONE = MOVE + 3, 2
"""In inches and in points off its bow: what a missile is likely to catch in one move."""
CATCHES = 0.8


class Wave(Struct, frozen=True):
    at: Point
    course: int
    count: int
    moves_left: int


def waves_of(view: View, plan: Plan) -> list[Wave]:
    """Where the side's missiles will be after this turn's flights."""
    flights = [
        (each.at, each.course, flight_for(view, each, plan), 1, each.moves_left) for each in view.flying(view.side)
    ]
    for unit, salvos in plan.launches.items():
        ship = view.ships[unit]
        flights += [(ship.at, ship.course, salvo_flight(view, ship, each), each.count, LIFE) for each in salvos]
    return [
        Wave(flight_path(at, course, flight)[-1], turned(course, flight.turn), count, moves - 1)
        for at, course, flight, count, moves in flights
    ]


def strike(waves: list[Wave], enemies: list[Piece]) -> list[Wave]:
    """Those that have an enemy in reach attack it. Returns the others, if they have fuel."""
    left = []
    for wave in waves:
        targets = [each for each in enemies if in_strike_reach(wave.at, wave.course, each.at)]
        if not _hit(targets, wave.count, 1) and wave.moves_left:
            left.append(wave)
    return left


def chase(waves: list[Wave], pieces: list[Piece], enemies: list[Piece]) -> None:
    """A later turn's flights and launches. A missile that has missed once gets this one more try."""
    for wave in waves:
        _hit(_in_cone(wave.at, wave.course, enemies), wave.count, CATCHES)
    for piece in pieces:
        if piece.missiles and _hit(_in_cone(piece.at, piece.course, enemies), piece.missiles, CATCHES):
            piece.missiles = 0


def _in_cone(at: Point, course: int, enemies: list[Piece]) -> list[Piece]:
    return [each for each in enemies if math.dist(at, each.at) < REACH and points_off_bow(at, course, each.at) < CONE]


def _hit(targets: list[Piece], count: int, chance: float) -> bool:
    for _ in range(count if targets else 0):
        target = max(targets, key=lambda each: (each.incoming < each.hull, each.fit.worth))
        mounts = len(target.fit.ship.design.systems[Kind.PDAF])
        target.incoming += chance * WARHEAD * SURVIVES_A_SHOT ** (1 + mounts / count)
    return bool(targets)
