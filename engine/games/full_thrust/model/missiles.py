"""Where missiles fly, and what they can attack."""

import math
from collections.abc import Iterator

from engine.games.full_thrust.model.arcs import DEGREES_PER_POINT, arcs_to, turned
from engine.games.full_thrust.model.board import Board, Secrets
from engine.games.full_thrust.model.movement import move_of
from engine.games.full_thrust.model.plan import Flight, Plan, Salvo, Strike
from engine.games.full_thrust.model.units import Missile, Ship
from engine.geometry.table import Point, advance, bearing, within

MOVE = 18
MAX_TURN = 2
LIFE = 3
STRIKE_RANGE = 6
STRAIGHT = Flight(0, MOVE)
STAND_OFF = 2
"""A homing missile stops this far short, so that a target which slows is not left in its blind arc."""


def flight_path(start: Point, course: int, flight: Flight) -> tuple[Point, Point, Point]:
    """A missile turns at the halfway point only."""
    middle = advance(start, course * DEGREES_PER_POINT, flight.distance / 2)
    return start, middle, advance(middle, turned(course, flight.turn) * DEGREES_PER_POINT, flight.distance / 2)


def in_strike_reach(at: Point, course: int, target: Point) -> bool:
    return within(at, target, STRIKE_RANGE) and arcs_to(at, course, target) != "A"


def strikeable(board: Board, missile: Missile) -> list[Ship]:
    """The ships that it may attack, nearest first."""
    ships = [ship for ship in board.enemies(missile.side) if in_strike_reach(missile.at, missile.course, ship.at)]
    return sorted(ships, key=lambda ship: math.dist(missile.at, ship.at))


def quarry_of(board: Board, missile: Missile, plan: Plan, secrets: Secrets) -> Ship | None:
    wanted = plan.targets.get(missile.id, secrets.targets.get(missile.id, ()))
    return next((board.ships[ship] for ship in wanted if not board.ships[ship].fate), None)


def flight_for(board: Board, missile: Missile, plan: Plan, secrets: Secrets) -> Flight:
    quarry = quarry_of(board, missile, plan, secrets)
    return plan.flights.get(missile.id) or (homing(board, missile.at, missile.course, quarry) if quarry else STRAIGHT)


def salvo_flight(board: Board, ship: Ship, salvo: Salvo) -> Flight:
    quarry = board.ships[salvo.quarry] if salvo.quarry else None
    return salvo.flight or (homing(board, ship.at, ship.course, quarry) if quarry else STRAIGHT)


def homing(board: Board, start: Point, course: int, quarry: Ship) -> Flight:
    """The flight that best meets the quarry, supposing that it holds its course and speed."""
    aim = move_of(board, quarry).end

    def miss(flight: Flight) -> tuple[bool, bool, float]:
        _, middle, end = flight_path(start, course, flight)
        heading = turned(course, flight.turn)
        off_bow = abs((bearing(end, aim, heading * DEGREES_PER_POINT) + 180) % 360 - 180)
        on_table = board.battle.table.holds(middle) and board.battle.table.holds(end)
        return not on_table, not in_strike_reach(end, heading, aim), math.dist(end, aim) + off_bow / 45

    return min(_approaches(start, course, aim), key=miss)


def _approaches(start: Point, course: int, aim: Point) -> Iterator[Flight]:
    """For each turn, the distance that passes closest to the aim. Standing still is always on the table."""
    for turn in range(-MAX_TURN, MAX_TURN + 1):
        x, y = flight_path((0, 0), course, Flight(turn, 1))[-1]
        closest = ((aim[0] - start[0]) * x + (aim[1] - start[1]) * y) / (x * x + y * y)
        yield Flight(turn, max(0, min(MOVE, round(closest - STAND_OFF))))
    yield Flight(0, 0)


def strike_for(board: Board, missile: Missile, plan: Plan, secrets: Secrets) -> Strike:
    """Its order; else its quarry, which it waits for until its last turn; else the nearest ship."""
    if missile.id in plan.strikes:
        return plan.strikes[missile.id]
    in_reach = [ship.id for ship in strikeable(board, missile)]
    quarry = quarry_of(board, missile, plan, secrets)
    if quarry and quarry.id in in_reach:
        return Strike(quarry.id)
    return Strike(in_reach[0] if in_reach and not (quarry and missile.moves_left) else None)


def threats_to(board: Board, ship: Ship) -> int:
    """How many missiles could attack it now."""
    missiles = board.flying(board.battle.enemy_of(ship.side))
    return sum(any(target is ship for target in strikeable(board, missile)) for missile in missiles)
