"""Where missiles fly, and what they can attack."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from engine.games.full_thrust.model.arcs import along, arcs_to, points_off_bow, turned
from engine.games.full_thrust.model.movement import move_of
from engine.games.full_thrust.model.plan import Flight, Plan, Salvo, Strike
from engine.games.full_thrust.model.units import Missile, Ship
from engine.games.full_thrust.model.view import View
from engine.geometry.table import Point, within

MOVE = 18
MAX_TURN = 2
LIFE = 3
SWARM = 500
"""With more missiles than this in flight, they are not looked at one by one except to play them."""
MAX_SALVOS = 12
"""So many fit on one line of a draft."""
STRIKE_RANGE = 6
STRAIGHT = Flight(0, MOVE)
STAND_OFF = 2
"""A homing missile stops this far short, so that a target which slows is not left in its blind arc."""


def flight_path(start: Point, course: int, flight: Flight) -> tuple[Point, Point, Point]:
    """A missile turns at the halfway point only."""
    middle = along(start, course, flight.distance / 2)
    return start, middle, along(middle, turned(course, flight.turn), flight.distance / 2)


def in_strike_reach(at: Point, course: int, target: Point) -> bool:
    return within(at, target, STRIKE_RANGE) and arcs_to(at, course, target) != "A"


def strikeable(view: View, missile: Missile, most: int | None = None) -> list[Ship]:
    """The ships that it may attack, nearest first."""
    at, course = missile.at, missile.course

    def find() -> list[Ship]:
        near = view.enemies_within(missile.side, at, STRIKE_RANGE)
        return list(islice((ship for ship in near if arcs_to(at, course, ship.at) != "A"), most))

    return view.remembered(("strikeable", missile.side, at, course, most), find)


def quarry_of(view: View, missile: Missile, plan: Plan) -> Ship | None:
    wanted = plan.targets.get(missile.id, view.own.targets.get(missile.id, ()))
    return next((view.ships[ship] for ship in wanted if not view.ships[ship].fate), None)


def flight_for(view: View, missile: Missile, plan: Plan) -> Flight:
    quarry = quarry_of(view, missile, plan)
    return plan.flights.get(missile.id) or (homing(view, missile.at, missile.course, quarry) if quarry else STRAIGHT)


def salvo_flight(view: View, ship: Ship, salvo: Salvo) -> Flight:
    quarry = view.ships[salvo.quarry] if salvo.quarry else None
    return salvo.flight or (homing(view, ship.at, ship.course, quarry) if quarry else STRAIGHT)


def homing(view: View, start: Point, course: int, quarry: Ship) -> Flight:
    """The flight that best meets the quarry, supposing that it holds its course and speed."""

    def best() -> Flight:
        aim = move_of(view, quarry).end
        return min(_approaches(start, course, aim), key=lambda flight: _miss(view, start, course, flight, aim))

    return view.remembered(("homing", start, course, quarry.id), best)


def _miss(view: View, start: Point, course: int, flight: Flight, aim: Point) -> tuple[bool, bool, float]:
    _, middle, end = flight_path(start, course, flight)
    final = turned(course, flight.turn)
    on_table = view.battle.bounds.holds(middle) and view.battle.bounds.holds(end)
    error = math.dist(end, aim) + points_off_bow(end, final, aim) / 1.5
    return not on_table, not in_strike_reach(end, final, aim), error


def _approaches(start: Point, course: int, aim: Point) -> Iterator[Flight]:
    """For each turn, the distance that passes closest to the aim. Standing still is always on the table."""
    for turn in range(-MAX_TURN, MAX_TURN + 1):
        x, y = flight_path((0, 0), course, Flight(turn, 1))[-1]
        closest = ((aim[0] - start[0]) * x + (aim[1] - start[1]) * y) / (x * x + y * y)
        yield Flight(turn, max(0, min(MOVE, round(closest - STAND_OFF))))
    yield Flight(0, 0)


def strike_for(view: View, missile: Missile, plan: Plan) -> Strike:
    """Its order; else its quarry, which it waits for until its last turn; else the nearest ship."""
    if missile.id in plan.strikes:
        return plan.strikes[missile.id]
    quarry = quarry_of(view, missile, plan)
    if quarry and in_strike_reach(missile.at, missile.course, quarry.at):
        return Strike(quarry.id)
    in_reach = [] if quarry and missile.moves_left else strikeable(view, missile, 1)
    return Strike(in_reach[0].id if in_reach else None)


def threats_to(view: View, ship: Ship) -> int:
    """How many missiles could attack it now."""

    def count() -> Counter[str]:
        missiles = (each for each in view.flying() if each.side != ship.side)
        return Counter(target.id for missile in missiles for target in strikeable(view, missile))

    return view.remembered(("threats", ship.side), count)[ship.id]
