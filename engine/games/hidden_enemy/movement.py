"""Moving, and what a move brings to light."""

import math
from collections.abc import Iterable
from itertools import pairwise

from engine.core.reports.prose import counted
from engine.games.hidden_enemy.concealment import REVEAL_RANGE, bring_to_light, is_spotted
from engine.games.hidden_enemy.field import Field
from engine.games.hidden_enemy.ground import Ground
from engine.games.hidden_enemy.state import State
from engine.games.hidden_enemy.units import GUARD, RIFLEMEN, AnyMarker, Group, Kind, Marker, Quarry, by_distance
from engine.geometry.routes import route_length, split_route
from engine.geometry.table import Point, advance, bearing

TOUCH = 1.5
"""Two counters this close are in contact."""
ELBOW_ROOM = 2
"""No section marches nearer than this to an enemy group."""
ARRIVED = 0.05
ACCOMPLICES_MEN = 4


def way_to(ground: Ground, start: Point, goal: Point, short_by: float = 0) -> list[Point]:
    route = ground.route(start, goal)
    return split_route(route, max(0, route_length(route) - short_by))[0] if short_by else route


def halt_before(route: list[Point], foes: Iterable[AnyMarker]) -> tuple[list[Point], AnyMarker | None]:
    """The route as far as the first of these foes that bars it, and that foe."""
    stops = [(inches, foe) for foe in foes if (inches := _inches_to(route, foe.at)) is not None]
    if not stops:
        return route, None
    inches, foe = min(stops, key=lambda stop: stop[0])
    return split_route(route, inches)[0], foe


def _inches_to(route: list[Point], point: Point) -> float | None:
    """How far along the route it comes too near the point. Moving away is always allowed."""
    covered = 0.0
    for start, end in pairwise(route):
        leg, reach = math.dist(start, end), math.dist(start, point)
        angle = math.radians(bearing(start, point) - bearing(start, end))
        ahead, aside = reach * math.cos(angle), abs(reach * math.sin(angle))
        if ahead > 0.01 and aside < ELBOW_ROOM and (entry := ahead - math.sqrt(ELBOW_ROOM**2 - aside**2)) < leg:
            return covered + max(0, entry)
        covered += leg
    return None


def walk(marker: Marker, route: list[Point], inches: float) -> float:
    """Returns the distance covered."""
    covered, _ = split_route(route, inches)
    if (distance := route_length(covered)) > 0:
        marker.trail = [*(marker.trail or covered[:1]), *covered[1:]]
        marker.at = covered[-1]
        if isinstance(marker, Group):
            marker.scrapes = False
    return distance


def give_ground(ground: Ground, marker: Marker, threat: Point, inches: float) -> None:
    """Straight away from the threat, as far as the table's edges and the compound's walls allow."""
    end = ground.table.nearest(advance(marker.at, bearing(threat, marker.at), inches))
    share = min(ground.walls.crossings(marker.at, end), default=None)
    walk(marker, [marker.at, end], inches if share is None else max(0, share * math.dist(marker.at, end) - 0.5))


def look_around(field: Field) -> None:
    """Smoke and the compound give up their secrets to a section within 12 inches, and an ambush may be spotted."""
    state = field.state
    for group in list(state.secrets.ambushes.values()):
        if is_spotted(state, group):
            bring_to_light(state, group)
            field.report(f"The column spotted {group.name}, in {field.ground.describe(group.at)}.", "👁️")
    for group in state.groups.values():
        if group.kind is Kind.SMOKE and by_distance(state.sections.values(), group, REVEAL_RANGE):
            group.kind = Kind.BAND
            field.report(f"Smoke {group.id} turned out to hide {counted(group.men, 'man', 'men')}.", "👁️")
    ranges = (field.ground.from_compound(section.at) for section in state.sections.values())
    if not state.garrison_seen and min(ranges, default=math.inf) <= REVEAL_RANGE:
        field.report(man_the_walls(state), "👁️")


def quarters_of(state: State, unit: str) -> Point:
    """Where a wanted man stands in the compound."""
    box = state.ground.compound
    (x, y), is_chief = box.centre, unit == state.chief.id
    return (x, y) if is_chief else (x + box.width * 0.3, y + box.height * 0.15)


def show_accomplice(state: State) -> Quarry | None:
    """Put him on the table, if he is there at all."""
    villain = state.setup.enemy.accomplice
    if not villain or not state.secrets.accomplice_nerve:
        return None
    at = quarters_of(state, villain.id)
    return state.quarries.setdefault(villain.id, Quarry(id=villain.id, name=villain.name, at=at))


def man_the_walls(state: State) -> str:
    """Put the garrison on the table, and say what is seen."""
    box = state.ground.compound
    state.garrison_seen = True
    left, right = ((box.centre[0] + side * box.width * 0.3, box.bottom + 1.2) for side in (-1, 1))
    text = f"Nobody is on the compound wall: {state.chief.name} has no bodyguard."
    if state.secrets.guard:
        state.groups[GUARD] = Group(id=GUARD, kind=Kind.GUARD, at=left, men=state.secrets.guard)
        text = f"Heads along the compound wall: {state.chief.name} has a bodyguard of {state.secrets.guard}."
    if (accomplice := show_accomplice(state)) and accomplice.is_inside:
        state.groups[RIFLEMEN] = Group(id=RIFLEMEN, kind=Kind.RIFLEMEN, at=right, men=ACCOMPLICES_MEN)
        text += f" {accomplice.name} is with him, and {ACCOMPLICES_MEN} riflemen."
    return text
