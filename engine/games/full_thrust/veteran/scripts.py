"""The simple ways in which a ship may be flown in a sketch, after its first move."""

import math
from cmath import phase, rect
from enum import Enum

from engine.games.full_thrust.model.arcs import turned
from engine.games.full_thrust.model.battle import Battle
from engine.games.full_thrust.veteran.sketch import BOWS, Piece, Pose, spot
from engine.geometry.table import Box, Edge

EXITS = {Edge.TOP: 1, Edge.RIGHT: 1j, Edge.BOTTOM: -1, Edge.LEFT: -1j}
POINTS_A_RADIAN = 6 / math.pi


class Script(Enum):
    """The range that it wants, and the share of the way there that it means to cover in one move."""

    CLOSE = 8, 0.5
    RUSH = 0, 1.0
    STAND_OFF = 22, 0.6
    HOLD = 0, 0.0
    FLEE = 99, 1.0
    RUN = 99, 0.0

    def __init__(self, distance: int, pace: float) -> None:
        self.distance, self.pace = distance, pace


FLEEING_SPEED = 12
BEAM_ON = rect(1, math.radians(100))
"""A ship that opens the range at this angle from the enemy keeps a broadside on it."""
VECTOR_THRUST = 0.7
"""The share of its thrust that a ship can point the right way while it keeps its bow on the enemy."""


def next_pose(piece: Piece, script: Script, enemies: list[Piece], battle: Battle) -> Pose:
    """A ship that meets an edge stops there: real moves are checked for safety, so it would have turned in time."""
    heading, speed, watched = wish(piece, script, enemies, battle.table)
    pose = _by_vector(piece, heading, speed, watched) if battle.is_vector else _cinematic(piece, heading, speed)
    bounds, x, y = battle.bounds, pose.at.imag, pose.at.real
    if bounds.left <= x <= bounds.right and bounds.bottom <= y <= bounds.top:
        return pose
    escapes = piece.fit.exit_edge is not None and bounds.clearance((x, y), piece.fit.exit_edge) < 0
    return Pose(spot(bounds.nearest((x, y))), pose.course, pose.velocity / 2, escapes)


def _cinematic(piece: Piece, heading: complex, speed: float) -> Pose:
    fit, now = piece.fit, abs(piece.velocity)
    off_bow = phase(heading / BOWS[piece.course]) * POINTS_A_RADIAN
    turn = max(-fit.turn_limit, min(fit.turn_limit, round(off_bow)))
    spare, wanted = fit.thrust - abs(turn), 0 if abs(off_bow) > 4 else min(fit.top_speed, round(speed))
    speed, course = max(0, now - spare, min(now + spare, wanted)), turned(piece.course, turn)
    way = BOWS[turned(piece.course, int(turn / 2))] + BOWS[course]
    return Pose(piece.at + way * speed / 2, course, BOWS[course] * speed)


def _by_vector(piece: Piece, heading: complex, speed: float, watched: complex | None) -> Pose:
    fit = piece.fit
    change = rect(min(fit.top_speed, speed), phase(heading)) - piece.velocity
    velocity = piece.velocity + rect(
        min(abs(change), fit.thrust * (1 if watched is None else VECTOR_THRUST)), phase(change)
    )
    at = piece.at + velocity
    course = turned(12, round(phase(heading if watched is None else watched - at) * POINTS_A_RADIAN))
    return Pose(at, course if fit.thrust > 1 else piece.course, velocity)


def wish(piece: Piece, script: Script, enemies: list[Piece], table: Box) -> tuple[complex, float, complex | None]:
    """The heading and the speed that it would like, and the place that it would keep its guns on."""
    at = piece.at
    if script is Script.RUN and piece.fit.exit_edge:
        return EXITS[piece.fit.exit_edge], piece.fit.top_speed, None
    if not enemies:
        return BOWS[piece.course], 0, None
    if script is Script.FLEE:
        away = 3 * at - 2 * min(enemies, key=lambda each: abs(each.at - at)).at
        way = spot(table.nearest((away.imag, away.real))) - at
        return way, min(FLEEING_SPEED, abs(way) / 2), None
    prey = max(enemies, key=lambda each: each.fit.worth / (12 + abs(each.at - at)))
    aim = prey.at + prey.velocity
    heading = aim - at
    if (to_go := abs(heading) - script.distance) < 0 and script is Script.STAND_OFF:
        inward = ((spot(table.centre) - at) * heading.conjugate()).imag > 0
        return heading * BEAM_ON if inward else heading / BEAM_ON, min(FLEEING_SPEED, -to_go), aim
    return heading, max(0, to_go * script.pace), aim
