"""The simple ways in which a ship may be flown in a sketch."""

import math
from enum import Enum

from engine.games.full_thrust.model.arcs import DEGREES_PER_POINT, along
from engine.games.full_thrust.veteran.sketch import Piece
from engine.geometry.table import Box, Edge, bearing

HEADINGS = {Edge.TOP: 0, Edge.RIGHT: 90, Edge.BOTTOM: 180, Edge.LEFT: 270}


class Script(Enum):
    CLOSE = "to close on the enemy"
    RUSH = "to rush the enemy"
    STAND_OFF = "to fight at long range"
    HOLD = "to slow down and let the enemy come"
    FLEE = "to get out of range"
    RUN = "to run for the exit"


RANGES = {Script.CLOSE: 8, Script.RUSH: 0, Script.STAND_OFF: 22}
PACES = {Script.CLOSE: 0.5, Script.RUSH: 1.0, Script.STAND_OFF: 0.6}
"""The share of the distance to that range that it means to cover in one move."""
FLEEING_SPEED = 12
BEAM_ON = 100
"""In degrees from the enemy. A ship that opens the range at this angle keeps a broadside on it."""


def steer(piece: Piece, script: Script, enemies: list[Piece], table: Box) -> tuple[int, int]:
    """A legal turn and change of speed."""
    heading, speed = _wish(piece, script, enemies, table)
    thrust, off_bow = piece.fit.thrust, (heading - piece.course * DEGREES_PER_POINT + 180) % 360 - 180
    limit = piece.fit.turn_limit
    turn = max(-limit, min(limit, round(off_bow / DEGREES_PER_POINT)))
    wanted = 0 if abs(off_bow) > 120 else max(0, min(piece.fit.top_speed, round(speed)))
    return turn, max(abs(turn) - thrust, min(thrust - abs(turn), wanted - piece.velocity))


def _wish(piece: Piece, script: Script, enemies: list[Piece], table: Box) -> tuple[float, float]:
    """The heading and the speed that it would like."""
    at = piece.at
    if script is Script.RUN and piece.fit.exit_edge:
        return HEADINGS[piece.fit.exit_edge], piece.fit.top_speed
    if not enemies:
        return piece.course * DEGREES_PER_POINT, 0
    if script is Script.FLEE:
        hunter = min(enemies, key=lambda each: math.dist(at, each.at))
        refuge = table.nearest((at[0] + 2 * (at[0] - hunter.at[0]), at[1] + 2 * (at[1] - hunter.at[1])))
        return bearing(at, refuge), min(FLEEING_SPEED, math.dist(at, refuge) / 2)
    prey = max(enemies, key=lambda each: each.fit.worth / (12 + math.dist(at, each.at)))
    aim = along(prey.at, prey.course, prey.velocity)
    heading = bearing(at, aim)
    if script not in RANGES:
        return heading, 0
    to_go = math.dist(at, aim) - RANGES[script]
    if script is Script.STAND_OFF and to_go < 0:
        inward = (bearing(at, table.centre) - heading) % 360 < 180
        return heading + (BEAM_ON if inward else -BEAM_ON), min(FLEEING_SPEED, -to_go)
    return heading, to_go * PACES[script]
