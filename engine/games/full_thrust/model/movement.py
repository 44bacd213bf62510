"""Which movement orders are legal, and where they take a ship."""

import math
from itertools import pairwise

from msgspec import Struct

from engine.games.full_thrust.model.arcs import DEGREES_PER_POINT, along, points_between, turned
from engine.games.full_thrust.model.battle import Battle
from engine.games.full_thrust.model.board import Board
from engine.games.full_thrust.model.designs import Edition
from engine.games.full_thrust.model.plan import Burn, Helm
from engine.games.full_thrust.model.units import Fate, Ship
from engine.games.full_thrust.model.vectors import as_burn, burn, impulse, thrusters, usual_burns
from engine.geometry.table import TOLERANCE, Point, advance, bearing

STEADY = Helm()
LARGE_FLEET = {"second": 50, "fleet-book": 20}


class Move(Struct, frozen=True):
    path: tuple[Point, ...]
    """It stops at the edge if the ship leaves."""
    course: int
    velocity: int
    fate: Fate | None
    track: float | None = None
    """As `Ship.track`."""

    @property
    def end(self) -> Point:
        return self.path[-1]


def onward(mover: Ship | Move, start: Point, length: float) -> Point:
    """So far from the start, in the way that it is travelling."""
    return along(start, mover.course, length) if mover.track is None else advance(start, mover.track, length)


def turn_limit(thrust: int, edition: Edition) -> int:
    """Half its thrust. The Fleet Book rounds down, but lets thrust 1 turn."""
    return (thrust + 1) // 2 if edition == "second" or thrust == 1 else thrust // 2


def legal_helms(board: Board, ship: Ship) -> list[Helm]:
    """All of them, or in vector movement a good spread."""
    if board.battle.is_vector:
        return [helm for helm in usual_burns(ship.thrust) if not is_too_fast(board, ship, helm)]
    thrust, limit, top = ship.thrust, turn_limit(ship.thrust, board.battle.edition), board.speed_limit(ship)
    return [
        Helm(turn, change)
        for turn in range(-limit, limit + 1)
        for change in range(abs(turn) - thrust, thrust - abs(turn) + 1)
        if 0 <= ship.velocity + change <= top
    ]


def is_too_fast(board: Board, ship: Ship, helm: Helm) -> bool:
    top = board.speed_limit(ship)
    return ship.velocity + 2 * ship.thrust > top and move_of(board, ship, helm).velocity > max(top, ship.velocity)


def helms_to_weigh(board: Board, ship: Ship) -> list[Helm]:
    """Its legal orders. A large fleet saves time by leaving out the changes of speed between the least and the most."""
    helms = legal_helms(board, ship)
    if board.battle.is_vector or len(board.afloat(ship.side)) <= LARGE_FLEET[board.battle.edition]:
        return helms
    return [
        helm
        for helm in helms
        if abs(helm.change) in (0, 1, ship.thrust - abs(helm.turn)) or ship.velocity + helm.change == 0
    ]


def nearest_legal(board: Board, ship: Ship, wanted: Helm) -> Helm:
    """As much of the turn as is allowed, then as much of the change in velocity."""
    if board.battle.is_vector:
        return _nearest_burn(board, ship, as_burn(wanted))
    limit = turn_limit(ship.thrust, board.battle.edition)
    turn = max(-limit, min(limit, wanted.turn))
    spare = ship.thrust - abs(turn)
    return Helm(turn, max(-spare, -ship.velocity, min(spare, board.speed_limit(ship) - ship.velocity, wanted.change)))


def _nearest_burn(board: Board, ship: Ship, wanted: Burn) -> Helm:
    """To slow down is to push astern."""
    points = thrusters(ship.thrust)
    turn = points_between(12, wanted.turn) if points else 0
    push, way = (-wanted.change, "R") if wanted.change < 0 else (wanted.push, wanted.way)
    sequence = wanted.sequence + "P" * ("P" not in wanted.sequence)
    helms = (
        burn(turn, drive, less, way, sequence)
        for less in range(min(push, points - bool(turn)), -1, -1)
        for drive in range(max(0, min(ship.thrust, wanted.change)), -1, -1)
    )
    return next(helm for helm in helms if not is_too_fast(board, ship, helm))


def travel(battle: Battle, side: str, start: Point, course: int, velocity: int, helm: Helm) -> Move:
    """Pivot half the turn rounded down, go half the new velocity, pivot the rest, go the other half."""
    velocity += helm.change
    first, final = turned(course, int(helm.turn / 2)), turned(course, helm.turn)
    middle = along(start, first, velocity / 2)
    return _bounded(battle, side, (start, middle, along(middle, final, velocity / 2)), final, velocity)


def _by_vector(battle: Battle, ship: Ship, helm: Helm) -> Move:
    """Drift, and then apply the order. The straight line from start to end is its new course and velocity."""
    (x, y), (across, up) = onward(ship, ship.at, ship.velocity), impulse(ship.course, helm)
    end = x + across, y + up
    length, old = math.dist(ship.at, end), ship.course * DEGREES_PER_POINT if ship.track is None else ship.track
    track = bearing(ship.at, end) if length > TOLERANCE else old
    path = (ship.at, ((ship.at[0] + end[0]) / 2, (ship.at[1] + end[1]) / 2), end)
    return _bounded(battle, ship.side, path, turned(ship.course, helm.turn), int(length + 0.5 + TOLERANCE), track)


def _bounded(
    battle: Battle, side: str, path: tuple[Point, ...], final: int, velocity: int, track: float | None = None
) -> Move:
    for leg, (before, after) in enumerate(pairwise(path), 1):
        if not battle.bounds.holds(after):
            point, edges = battle.bounds.crossing(before, after)
            fate = Fate.ESCAPED if battle.fleets[side].exit_edge in edges else Fate.LOST
            return Move((*path[:leg], point), final, velocity, fate, track)
    return Move(path, final, velocity, None, track)


def move_of(board: Board, ship: Ship, helm: Helm = STEADY) -> Move:
    if board.battle.is_vector:
        return _by_vector(board.battle, ship, helm)
    return travel(board.battle, ship.side, ship.at, ship.course, ship.velocity, helm)


def opens_aft(board: Board, helm: Helm) -> bool:
    """Under the option, a ship may fire aft in a turn when it does not use its main drive."""
    return board.battle.options.aft_fire and (not helm.change if board.battle.is_vector else helm == STEADY)


def move_text(move: Move) -> str:
    if move.fate:
        return "escapes by the exit edge" if move.fate is Fate.ESCAPED else "leaves the table and is lost"
    return f"ends at {place_text(move.end)} {'on ' * (move.track is None)}{heading_text(move)}"


def heading_text(mover: Ship | Move) -> str:
    if mover.track is None:
        return f"course {mover.course}, speed {mover.velocity}"
    hour = (round(mover.track / DEGREES_PER_POINT, 1) - 1) % 12 + 1
    return f"facing {mover.course}, " + (f"course {hour:.3g}, " if mover.velocity else "") + f"speed {mover.velocity}"


def place_text(place: Point) -> str:
    return ", ".join(f"{round(value, 1) + 0:g}" for value in place)
