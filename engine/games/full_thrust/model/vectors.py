"""Vector movement: what a ship's drive and thrusters can do, and the order that comes nearest to a wanted change."""

import math
from collections.abc import Iterator
from functools import cache

from engine.games.full_thrust.model.arcs import AHEAD, DEGREES_PER_POINT, along, points_between, turned
from engine.games.full_thrust.model.plan import Burn, Helm
from engine.geometry.table import Point, bearing

ORIGIN = (0.0, 0.0)
PUSHES = {"P": -3, "S": 3, "R": 6}
"""The way of each push, in points from the bow."""


def thrusters(thrust: int) -> int:
    return thrust // 2


def burn(turn: int = 0, drive: int = 0, push: int = 0, way: str = "", sequence: str = "TMP") -> Helm:
    """In one standard form, so that orders which read the same are equal."""
    amounts = {"T": turn, "M": drive, "P": push}
    steps = "".join(step for step in sequence if amounts[step])
    return Burn(turn, drive, push, way if push else "", steps) if steps else Helm()


def as_burn(helm: Helm) -> Burn:
    return helm if isinstance(helm, Burn) else Burn(helm.turn, helm.change)


def thruster_points(helm: Helm) -> int:
    return bool(helm.turn) + as_burn(helm).push


@cache
def impulse(course: int, helm: Helm) -> Point:
    """How far the order takes the ship from where it would have drifted."""
    order, at = as_burn(helm), ORIGIN
    for step in order.sequence:
        if step == "T":
            course = turned(course, order.turn)
        elif step == "M":
            at = along(at, course, order.change)
        elif order.push:
            at = along(at, turned(course, PUSHES[order.way]), order.push)
    return at


@cache
def usual_burns(thrust: int) -> tuple[Helm, ...]:
    """A spread of all that it can do, the gentlest first."""
    points = thrusters(thrust)
    turns = sorted(range(-5, 7), key=abs) if points else [0]
    burns = [burn(0, drive) for drive in range(thrust + 1)]
    burns += [burn(turn, drive) for turn in turns for drive in (0, points, thrust)]
    burns += [burn(turn, thrust, sequence="MT") for turn in turns]
    burns += [burn(0, 0, push, way) for push in sorted({min(1, points), points}) for way in PUSHES]
    return tuple(dict.fromkeys(burns))


def burns_toward(thrust: int, course: int, wanted: Point, facing: int) -> Iterator[Helm]:
    """The few orders that come nearest to this impulse, some of them ending with the bow on `facing`."""
    yield _fitted(thrust, course, wanted, 0, "MP")
    if thrusters(thrust):
        if turn := points_between(course, facing):
            yield _fitted(thrust, course, wanted, turn, "TMP")
            yield _fitted(thrust, course, wanted, turn, "MPT")
        if (along_it := points_between(course, hour_of(bearing(ORIGIN, wanted)))) not in (0, turn):
            yield _fitted(thrust, course, wanted, along_it, "TMP")


def hour_of(angle: float) -> int:
    return turned(12, round(angle / DEGREES_PER_POINT))


def _fitted(thrust: int, course: int, wanted: Point, turn: int, sequence: str) -> Helm:
    x, y = AHEAD[turned(course, turn) if sequence[0] == "T" else course]
    ahead, starboard = wanted[0] * x + wanted[1] * y, wanted[1] * -x + wanted[0] * y
    way, push = ("R", -ahead) if -ahead > abs(starboard) else ("S" if starboard > 0 else "P", abs(starboard))
    spare = thrusters(thrust) - bool(turn)
    return burn(turn, max(0, min(thrust, round(ahead))), min(spare, round(push)), way, sequence)


def braking_needed(speed: float, room: float) -> float:
    """The steady thrust that would stop a ship within so many inches."""
    return speed**2 / (2 * max(0.0, room) + speed) if speed > 0 and math.isfinite(room) else 0.0
