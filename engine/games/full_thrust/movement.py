"""Written movement orders, and leaving the table."""

from collections.abc import Mapping
from itertools import pairwise

from msgspec import Struct

from engine.core.reports.prose import listed
from engine.core.umpire import Umpire
from engine.games.full_thrust.arcs import DEGREES_PER_POINT, points_between, turned
from engine.games.full_thrust.battle import Battle
from engine.games.full_thrust.deployment import place_text
from engine.games.full_thrust.plan import Helm, Plan
from engine.games.full_thrust.state import Board, Fate, Secrets, Ship, State, Steer
from engine.geometry.table import Point, advance

STEADY = Helm()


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


def nearest_legal(board: Board, ship: Ship, wanted: Helm) -> Helm:
    """As much of the turn as is allowed, then as much of the change in velocity."""
    limit = turn_limit(ship.thrust)
    turn = max(-limit, min(limit, wanted.turn))
    spare = ship.thrust - abs(turn)
    return Helm(turn, max(-spare, -ship.velocity, min(spare, board.speed_limit(ship) - ship.velocity, wanted.change)))


def helm_for(board: Board, ship: Ship, plan: Plan, secrets: Secrets) -> Helm:
    """What the ship will do: its order for this turn, else its standing order, else nothing."""
    order = plan.helm.get(ship.id) or secrets.steering.get(ship.id, STEADY)
    if isinstance(order, Helm):
        return order
    turn = 0 if order.course is None else points_between(ship.course, order.course)
    change = 0 if order.velocity is None else order.velocity - ship.velocity
    return nearest_legal(board, ship, Helm(turn, change))


def travel(battle: Battle, side: str, start: Point, course: int, velocity: int, helm: Helm) -> Move:
    """Pivot half the turn rounded down, go half the new velocity, pivot the rest, go the other half."""
    velocity += helm.change
    first, final = turned(course, int(helm.turn / 2)), turned(course, helm.turn)
    middle = advance(start, first * DEGREES_PER_POINT, velocity / 2)
    path = (start, middle, advance(middle, final * DEGREES_PER_POINT, velocity / 2))
    for leg, (before, after) in enumerate(pairwise(path), 1):
        if not battle.table.holds(after):
            point, edges = battle.table.crossing(before, after)
            fate = Fate.ESCAPED if battle.fleets[side].exit_edge in edges else Fate.LOST
            return Move((*path[:leg], point), final, velocity, fate)
    return Move(path, final, velocity, None)


def move_of(board: Board, ship: Ship, helm: Helm = STEADY) -> Move:
    return travel(board.battle, ship.side, ship.at, ship.course, ship.velocity, helm)


def move_ships(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    moving = state.afloat()
    for ship in moving:
        plan, secrets = plans[ship.side], state.secrets[ship.side]
        helm = helm_for(state, ship, plan, secrets)
        move = move_of(state, ship, helm)
        ship.at, ship.course, ship.velocity, ship.wake = move.end, move.course, move.velocity, move.path
        if move.fate:
            ship.fate, ship.fate_turn = move.fate, state.turn
        _keep_steering(ship, plan, secrets)
        umpire.announce(f"{ship.name} ({helm}) {move_text(move)}.")
    for fate, heading in ((Fate.ESCAPED, "Escaped"), (Fate.LOST, "Lost off the table")):
        if names := [ship.name for ship in moving if ship.fate is fate]:
            umpire.announce(f"{heading}: {listed(names)}.", headline=True)


def move_text(move: Move) -> str:
    if move.fate:
        return "escapes by the exit edge" if move.fate is Fate.ESCAPED else "leaves the table and is lost"
    return f"ends at {place_text(move.end)} on course {move.course}, speed {move.velocity}"


def _keep_steering(ship: Ship, plan: Plan, secrets: Secrets) -> None:
    standing = secrets.steering.pop(ship.id, None)
    order = plan.helm.get(ship.id, standing)
    if isinstance(order, Steer) and not ship.fate and not has_arrived(order, ship.course, ship.velocity):
        secrets.steering[ship.id] = order


def has_arrived(order: Steer, course: int, velocity: int) -> bool:
    return order.course in (None, course) and order.velocity in (None, velocity)
