"""Second-edition missiles: how the veteran steers its own, and how all of them fare in a sketch."""

import math
from cmath import phase
from collections import Counter

from msgspec import Struct

from engine.games.full_thrust.computer.forecast import Forecast
from engine.games.full_thrust.model import missiles as rules
from engine.games.full_thrust.model.arcs import turned
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.missiles import LIFE, MAX_TURN, MOVE, STRIKE_RANGE, flight_path
from engine.games.full_thrust.model.plan import Flight, Plan, Salvo
from engine.games.full_thrust.model.units import Ship
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.veteran.sketch import BOWS, Piece, spot
from engine.geometry.table import Point, within

WARHEAD = 7
SURVIVES_A_SHOT = 5 / 6
REACH, CONE = MOVE + 3, math.pi / 3
"""In inches and in radians off its bow: what a missile is likely to catch in one move."""
CATCHES = 0.55
FLIGHTS = [Flight(turn, far) for far in range(MOVE, -1, -2) for turn in sorted(range(-MAX_TURN, MAX_TURN + 1), key=abs)]
WORTH_A_LAUNCH = 0.6
"""Of a sure hit on the best target. A ship that is hurt, or is running out of turns, takes half as much."""
ROOM = 0.1
"""What a hit loses for being at the very edge of the missile's reach."""


class Wave(Struct, frozen=True):
    side: str
    at: complex
    course: int
    count: int
    moves_left: int


def guide(forecast: Forecast, plan: Plan) -> None:
    """Each missile takes the flight that does most over the guesses. One with nothing in reach flies as it was to."""
    view, due = forecast.view, Counter[tuple[int, str]]()
    best_worth, plan.launches = max(each.worth for each in forecast.contacts), {}
    for missile in view.flying(view.side):
        if flight := _best_flight(forecast, missile.at, missile.course, due, 0.2 * best_worth):
            plan.flights[missile.id] = flight
    for ship in view.afloat(view.side):
        is_pressed = ship.damage or view.turn == view.battle.turn_limit
        least = WORTH_A_LAUNCH * best_worth / (2 if is_pressed else 1)
        flights = (_best_flight(forecast, ship.at, ship.course, due, least) for _ in ship.working(Kind.MISSILE))
        if salvos := tuple(Salvo(count, flight=each) for each, count in Counter(flights).items() if each):
            plan.launches[ship.id] = salvos[: rules.MAX_SALVOS]


def _best_flight(
    forecast: Forecast, start: Point, course: int, due: Counter[tuple[int, str]], least: float
) -> Flight | None:
    """`due` counts the missiles on each ship in each guess, and gains this one."""
    key = ("catches", start, course)
    best, most, its_hits = None, least, []
    for flight, catches in forecast.view.remembered(key, lambda: _catches(forecast, start, course)).items():
        hits: dict[int, tuple[float, str]] = {}
        for guess, unit, hull, value in catches:
            gain = value * min(1, (hull * 1.3 - 5 * due[guess, unit]) / 5), unit
            hits[guess] = max(gain, hits.get(guess, (0, "")))
        if (total := sum(gain for gain, _ in hits.values())) > most:
            best, most, its_hits = flight, total, [(guess, unit) for guess, (_, unit) in hits.items()]
    due.update(its_hits)
    return best


def _catches(forecast: Forecast, start: Point, course: int) -> dict[Flight, list[tuple[int, str, int, float]]]:
    """For each flight: the guess, the ship, its hull and the worth of each attack that it could make."""
    near = [
        (number, each, guess.places[each.ship.id], guess.chance)
        for number, guess in enumerate(forecast.guesses)
        for each in forecast.contacts
        if within(start, guess.places[each.ship.id], MOVE + STRIKE_RANGE)
    ]
    found = {}
    for flight in FLIGHTS if near else ():
        path, final = flight_path(start, course, flight), turned(course, flight.turn)
        if all(map(forecast.view.battle.bounds.holds, path)):
            found[flight] = [
                (number, each.ship.id, each.ship.hull, chance * each.worth * (1 - ROOM * gap / STRIKE_RANGE))
                for number, each, at, chance in near
                if (gap := math.dist(path[-1], at)) <= STRIKE_RANGE and rules.in_strike_reach(path[-1], final, at)
            ]
    return found


def waves_of(view: View, plan: Plan) -> list[Wave]:
    """Where the side's missiles will be after this turn's flights."""
    flying = view.flying(view.side)
    flights = [(each.at, each.course, rules.flight_for(view, each, plan), 1, each.moves_left) for each in flying]
    for unit, salvos in plan.launches.items():
        ship = view.ships[unit]
        flights += [(ship.at, ship.course, rules.salvo_flight(view, ship, each), each.count, LIFE) for each in salvos]
    return [
        Wave(view.side, spot(flight_path(at, course, flight)[-1]), turned(course, flight.turn), count, moves - 1)
        for at, course, flight, count, moves in flights
    ]


def strike(wave: Wave, enemies: list[Piece]) -> bool:
    """Returns whether it found a ship in reach."""
    return _hit(_in_cone(wave.at, wave.course, enemies, STRIKE_RANGE, 0.75 * math.pi), wave.count, 1)


def chase(at: complex, course: int, count: int, enemies: list[Piece]) -> bool:
    """A later turn's flight, which is judged by range and bearing alone."""
    return _hit(_in_cone(at, course, enemies, REACH, CONE), count, CATCHES)


def _in_cone(at: complex, course: int, enemies: list[Piece], reach: float, angle: float) -> list[Piece]:
    return [
        each for each in enemies if abs(each.at - at) <= reach and abs(phase((each.at - at) / BOWS[course])) < angle
    ]


def _hit(targets: list[Piece], count: int, chance: float) -> bool:
    for _ in range(count if targets else 0):
        target = max(targets, key=lambda each: (each.incoming < each.hull, each.fit.worth))
        target.incoming += chance * damage_of(target.fit.ship, count)
    return bool(targets)


def damage_of(target: Ship, count: int) -> float:
    """The mean of each of so many missiles, after point defence."""
    return WARHEAD * math.pow(SURVIVES_A_SHOT, 1 + target.design.pdaf / count)
