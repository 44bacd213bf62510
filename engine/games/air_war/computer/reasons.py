"""Says in a few words what a flight is for."""

from msgspec.structs import replace

from engine.games.air_war.computer.dogfight import Flight
from engine.games.air_war.computer.outlook import is_shot_at_next
from engine.games.air_war.model.board import Board, Stage
from engine.games.air_war.model.flight import distance, in_front_arc
from engine.games.air_war.model.pieces import Piece
from engine.games.air_war.rules.fire import attack_on, chances
from engine.games.air_war.rules.targeting import prospects


def why_flown(board: Board, unit: Piece, flight: Flight) -> str:
    if flight.act.targets and (attack := attack_on(unit, board.pieces[flight.act.targets[0]])):
        return f"its best shot, at {1 - chances(attack)[0]:.0%} to hit"
    moved, enemies = replace(unit, at=flight.end[:2], facing=flight.end[2]), board.enemies(unit.side)
    targets = [enemy for worth, enemy in prospects(board, moved, enemies) if worth > 0]
    is_moving = board.stage is Stage.MOVEMENT
    if is_moving and targets and not targets[0].flies:
        return f"to {'bomb' if targets[0].is_town else 'strafe'} {targets[0].short_name} this turn"
    bandits = sorted((enemy for enemy in enemies if enemy.flies), key=lambda enemy: distance(enemy.at, unit.at))
    dodged = [enemy for enemy in bandits if attack_on(enemy, unit) and not attack_on(enemy, moved)]
    quarry = next((enemy for enemy in targets if enemy.flies), None)
    if quarry and is_moving and not in_front_arc(quarry.pose, moved.at):
        return f"to get behind {quarry.id}"
    if dodged and is_shot_at_next(board):
        return f"to get out of the sights of {dodged[0].id}"
    if quarry:
        return f"to have {quarry.id} in its sights"
    return "to line up on a town" if unit.design.role == "bombers" else "to come round for its next attack"
