"""The floating map. When a ship runs out of table, everything is moved back onto it by the same amount."""

import math

from msgspec.structs import replace

from engine.core.reports.facts import News, Weight
from engine.core.reports.prose import listed
from engine.core.umpire import Umpire
from engine.games.full_thrust.model.battle import FAR
from engine.games.full_thrust.model.state import State
from engine.games.full_thrust.model.units import FighterGroup, Missile, Ship
from engine.geometry.table import Box, Point

MARGIN = 6


def float_map(state: State, umpire: Umpire) -> None:
    """An exit edge stays where it is among the ships. The table grows if they are too far apart for it."""
    table, bounds = state.battle.table, state.battle.bounds
    places = [piece.at for some in (state.afloat(), state.flying(), state.airborne(), state.markers) for piece in some]
    if all(map(table.holds, places)):
        return
    xs, ys = zip(*places, strict=True)
    left, right = _span(min(xs), max(xs), table.right, bounds.left > -FAR, bounds.right < FAR)
    bottom, top = _span(min(ys), max(ys), table.top, bounds.bottom > -FAR, bounds.top < FAR)
    state.battle = replace(state.battle, table=Box(0.0, 0.0, right - left, top - bottom))
    _slide(state, -left, -bottom)
    slides = ((left, "left" if left > 0 else "right"), (bottom, "down" if bottom > 0 else "up"))
    ways = listed(f"{abs(inches):g}″ {way}" for inches, way in slides if inches)
    umpire.tell(News(f"The map floats: everything is moved {ways}." if ways else "The map grows.", Weight.MAJOR))


def _span(least: float, most: float, size: float, is_start_fixed: bool, is_end_fixed: bool) -> tuple[float, float]:
    """Where the table should begin and end along one axis, in its present measure."""
    start = 0 if is_start_fixed or least >= 0 else math.floor(least - MARGIN)
    end = size if is_end_fixed or most <= size else math.ceil(most + MARGIN)
    if start < 0 and not is_end_fixed:
        return start, min(end, max(start + size, math.ceil(most + MARGIN)))
    if end > size and not is_start_fixed:
        return max(start, min(end - size, math.floor(least - MARGIN))), end
    return start, end


def _slide(state: State, across: float, up: float) -> None:
    def slid(points: tuple[Point, ...]) -> tuple[Point, ...]:
        return tuple(state.battle.table.nearest((x + across, y + up)) for x, y in points)

    pieces: list[Ship | Missile | FighterGroup] = [
        *state.every_ship(),
        *state.missiles.values(),
        *state.fighters.values(),
    ]
    for piece in pieces:
        (piece.at,), piece.wake = slid((piece.at,)), slid(piece.wake)
    for marker in state.markers:
        marker.start, marker.at = slid((marker.start, marker.at))
    for secrets in state.secrets.values():
        for group, mission in secrets.missions.items():
            if mission.point:
                secrets.missions[group] = replace(mission, point=slid((mission.point,))[0])
        for ship, order in secrets.steering.items():
            if order.goal:
                secrets.steering[ship] = replace(order, goal=replace(order.goal, points=slid(order.goal.points)))
