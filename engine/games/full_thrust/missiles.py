"""Launching and flying missiles."""

import math
from collections.abc import Iterator, Mapping

from engine.core.reports.prose import counted
from engine.core.umpire import Umpire
from engine.games.full_thrust.arcs import DEGREES_PER_POINT, arcs_to, turned
from engine.games.full_thrust.deployment import place_text
from engine.games.full_thrust.designs import Kind
from engine.games.full_thrust.movement import move_of
from engine.games.full_thrust.plan import Flight, Plan, Salvo
from engine.games.full_thrust.state import Board, Missile, Secrets, Ship, State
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


def launch_and_fly(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    state.missiles = {missile.id: missile for missile in state.flying()}
    flights = {
        missile.id: flight_for(state, missile, plans[missile.side], state.secrets[missile.side])
        for missile in state.flying()
    }
    for side, fleet in state.battle.fleets.items():
        launchers = [ship for ship in state.afloat(side) if ship.id in plans[side].launches]
        before = len(flights)
        for ship in launchers:
            for salvo in plans[side].launches[ship.id]:
                flights |= dict.fromkeys(_launch(state, ship, salvo, umpire), salvo_flight(state, ship, salvo))
        if launchers:
            umpire.announce(f"🚀 {fleet.name} launches {counted(len(flights) - before, 'missile')}.", headline=True)
    for missile in state.flying():
        _fly(state, missile, flights[missile.id], umpire)


def _launch(state: State, ship: Ship, salvo: Salvo, umpire: Umpire) -> list[str]:
    secrets, ids = state.secrets[ship.side], []
    for rack in ship.working(Kind.MISSILE)[: salvo.count]:
        state.missiles_launched += 1
        ids.append(name := f"M{state.missiles_launched}")
        state.missiles[name] = Missile(
            id=name, side=ship.side, launcher=ship.id, at=ship.at, course=ship.course, moves_left=LIFE
        )
        ship.spent.append(rack.label)
        secrets.warheads[name] = salvo.warhead
        if salvo.quarry:
            secrets.targets[name] = (salvo.quarry,)
    ship.launched = True
    umpire.announce(f"{ship.name} launches {', '.join(ids)}.")
    return ids


def _fly(state: State, missile: Missile, flight: Flight, umpire: Umpire) -> None:
    missile.wake = flight_path(missile.at, missile.course, flight)
    missile.at, missile.course = missile.wake[-1], turned(missile.course, flight.turn)
    missile.moves_left -= 1
    if all(map(state.battle.table.holds, missile.wake)):
        umpire.announce(f"{missile.id} flies to {place_text(missile.at)} on course {missile.course}.")
    else:
        del state.missiles[missile.id]
        umpire.announce(f"{missile.id} leaves the table.")
