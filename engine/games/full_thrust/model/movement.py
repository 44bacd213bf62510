"""Which movement orders are legal, and where they take a ship."""

from itertools import pairwise

from msgspec import Struct

from engine.games.full_thrust.model.arcs import along, turned
from engine.games.full_thrust.model.battle import Battle
from engine.games.full_thrust.model.board import Board
from engine.games.full_thrust.model.plan import Helm
from engine.games.full_thrust.model.units import Fate, Ship
from engine.geometry.table import Point

STEADY = Helm()
LARGE_FLEET = 50


class Move(Struct, frozen=True):
    path: tuple[Point, ...]
    """It stops at the edge if the ship leaves."""
    course: int
    velocity: int
    fate: Fate | None

    @property
    def end(self) -> Point:
        return self.path[-1]


def turn_limit(thrust: int) -> int:
    return (thrust + 1) // 2


def legal_helms(thrust: int, velocity: int, speed_limit: int) -> list[Helm]:
    return [
        Helm(turn, change)
        for turn in range(-turn_limit(thrust), turn_limit(thrust) + 1)
        for change in range(abs(turn) - thrust, thrust - abs(turn) + 1)
        if 0 <= velocity + change <= speed_limit
    ]


def helms_to_weigh(board: Board, ship: Ship) -> list[Helm]:
    """Its legal orders. A large fleet saves time by leaving out the changes of speed between the least and the most."""
    helms = legal_helms(ship.thrust, ship.velocity, board.speed_limit(ship))
    if len(board.afloat(ship.side)) <= LARGE_FLEET:
        return helms
    return [
        helm
        for helm in helms
        if abs(helm.change) in (0, 1, ship.thrust - abs(helm.turn)) or ship.velocity + helm.change == 0
    ]


def nearest_legal(board: Board, ship: Ship, wanted: Helm) -> Helm:
    """As much of the turn as is allowed, then as much of the change in velocity."""
    limit = turn_limit(ship.thrust)
    turn = max(-limit, min(limit, wanted.turn))
    spare = ship.thrust - abs(turn)
    return Helm(turn, max(-spare, -ship.velocity, min(spare, board.speed_limit(ship) - ship.velocity, wanted.change)))


def travel(battle: Battle, side: str, start: Point, course: int, velocity: int, helm: Helm) -> Move:
    """Pivot half the turn rounded down, go half the new velocity, pivot the rest, go the other half."""
    velocity += helm.change
    first, final = turned(course, int(helm.turn / 2)), turned(course, helm.turn)
    middle = along(start, first, velocity / 2)
    path = (start, middle, along(middle, final, velocity / 2))
    for leg, (before, after) in enumerate(pairwise(path), 1):
        if not battle.bounds.holds(after):
            point, edges = battle.bounds.crossing(before, after)
            fate = Fate.ESCAPED if battle.fleets[side].exit_edge in edges else Fate.LOST
            return Move((*path[:leg], point), final, velocity, fate)
    return Move(path, final, velocity, None)


def move_of(board: Board, ship: Ship, helm: Helm = STEADY) -> Move:
    return travel(board.battle, ship.side, ship.at, ship.course, ship.velocity, helm)


def move_text(move: Move) -> str:
    if move.fate:
        return "escapes by the exit edge" if move.fate is Fate.ESCAPED else "leaves the table and is lost"
    return f"ends at {place_text(move.end)} on course {move.course}, speed {move.velocity}"


def place_text(place: Point) -> str:
    return ", ".join(f"{round(value, 1) + 0:g}" for value in place)
