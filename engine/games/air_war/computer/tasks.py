"""The standing order that the computer wants for each aircraft, and why."""

from typing import NamedTuple

from engine.games.air_war.computer.habits import Habits
from engine.games.air_war.model import forces
from engine.games.air_war.model.board import Board
from engine.games.air_war.model.flight import distance
from engine.games.air_war.model.intents import Intent, Task
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Counts

THREAT = 3
"""In hexes. A bomber with an enemy aircraft this near calls for an escort."""
CLEAR_SKY = 6
"""In hexes. A fighter with no enemy aircraft this near turns on the guns."""
BEATEN, SWEEP = 2, 0.4
"""Bombers are easy points, so the raider replaces few until the defence is this small, or this much time has gone."""


class Job(NamedTuple):
    intent: Intent
    why: str


def jobs(board: Board, side: str, habits: Habits) -> dict[str, Job]:
    job = _raid if side == board.battle.attacker else _interception
    bandits = [enemy for enemy in board.flying(board.battle.enemy_of(side)) if not enemy.is_doomed]
    return {aircraft.id: job(board, aircraft, bandits, habits) for aircraft in board.aircraft(side)}


def reserves(board: Board, side: str, habits: Habits) -> Counts:
    """Enough bombers to keep the raid going, and then fighters."""
    force, counts = board.battle.forces[side], dict[str, int]()
    bombers = sum(aircraft.design.role == "bombers" for aircraft in board.aircraft(side))
    is_open = len(board.aircraft(board.battle.defender)) <= BEATEN or board.turn > board.battle.turn_limit * SWEEP
    short = (max(1, force.picks * 2 // 3) if is_open else int(force.picks * habits.early_bombers)) - bombers
    for role, wanted in (("bombers", short), ("fighters", board.arrivals)):
        if design := next((design for design in force.designs if design.role == role), None):
            number = min(wanted, board.arrivals - sum(counts.values()), forces.most_reserves_of(board, side, design))
            counts |= {design.code: number} if number > 0 else {}
    return counts


def _nearest(piece: Piece, others: list[Piece]) -> Piece:
    return min(others, key=lambda other: distance(piece.at, other.at))


def _raid(board: Board, aircraft: Piece, bandits: list[Piece], habits: Habits) -> Job:
    if aircraft.design.role == "bombers":
        return Job(Intent(Task.BOMB), "towns are where the points are")
    if habits.works_as_a_team and aircraft.status is Status.IN_PLAY:
        bombers = (each for each in board.flying(aircraft.side) if each.design.role == "bombers")
        if threatened := [bomber for bomber in bombers if _is_near(bomber, bandits, THREAT)]:
            bomber = _nearest(aircraft, threatened)
            return Job(Intent(Task.ESCORT, (bomber.id,)), f"{_nearest(bomber, bandits).id} is closing on it")
        guns = [gun for gun in board.guns() if not gun.is_doomed]
        if guns and not _is_near(aircraft, bandits, CLEAR_SKY):
            return Job(
                Intent(Task.SHADOW, (_nearest(aircraft, guns).id,), hexes=1), "to strafe it while the sky is clear"
            )
    return Job(Intent(Task.CHASE), "to clear the sky for the bombers")


def _interception(board: Board, aircraft: Piece, bandits: list[Piece], habits: Habits) -> Job:
    raiders = board.aircraft(board.battle.attacker)
    if habits.works_as_a_team and 2 * sum(raider.design.role == "bombers" for raider in raiders) >= len(raiders) > 0:
        return Job(Intent(Task.CHASE, ("bombers",)), "bombers are the easiest points")
    return Job(Intent(Task.CHASE), "to meet the nearest raider")


def _is_near(piece: Piece, others: list[Piece], hexes: int) -> bool:
    return any(distance(piece.at, other.at) <= hexes for other in others)
