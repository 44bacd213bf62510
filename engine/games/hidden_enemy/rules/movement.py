"""Moves units, and reveals what a section then sees."""

import math

from engine.core.reports.facts import Deed, Weight
from engine.games.hidden_enemy.model.chances import REVEAL_RANGE
from engine.games.hidden_enemy.model.ground import Ground
from engine.games.hidden_enemy.model.routes import way_away
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import GUARD, RIFLEMEN, Fugitive, Group, Kind, Marker, by_distance
from engine.games.hidden_enemy.rules.enemy.concealment import is_spotted, reveal_group
from engine.games.hidden_enemy.rules.phase_context import PhaseContext
from engine.geometry.routes import route_length, split_route
from engine.geometry.table import Point

ACCOMPLICES_MEN = 4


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
    walk(marker, way_away(ground, marker.at, threat, inches), math.inf)


def look_around(context: PhaseContext) -> None:
    """Smoke and the compound give up their secrets to a section within 12 inches, and an ambush may be spotted."""
    state = context.state
    for group in list(state.secrets.ambushes.values()):
        if is_spotted(state, group):
            reveal_group(state, group)
            context.announce(
                f"The column spots {group.name}, in {context.ground.describe(group.at)}.", "👁️", Weight.LEAD
            )
    for group in state.groups.values():
        if group.kind is Kind.SMOKE and by_distance(state.sections.values(), group, REVEAL_RANGE):
            group.kind = Kind.BAND
            context.announce(f"Smoke {group.id} turns out to be a band of {group.men}.", "👁️", Weight.LEAD)
    ranges = (context.ground.from_compound(section.at) for section in state.sections.values())
    if not state.garrison_seen and min(ranges, default=math.inf) <= REVEAL_RANGE:
        context.announce(man_the_walls(state), "👁️", Weight.LEAD)


def disband_riflemen(context: PhaseContext, what: str) -> None:
    """They stay only as long as the accomplice does."""
    if riflemen := context.state.groups.pop(RIFLEMEN, None):
        context.tell(Deed(context.who(riflemen), what, leaves=True))


def quarters_of(state: State, unit: str) -> Point:
    """Where a wanted man stands in the compound."""
    box = state.ground.compound
    (x, y), is_chief = box.centre, unit == state.chief.id
    return (x, y) if is_chief else (x + box.width * 0.3, y + box.height * 0.15)


def show_accomplice(state: State) -> Fugitive | None:
    """Put him on the table, if he is there at all."""
    villain = state.setup.enemy.accomplice
    if not villain or not state.secrets.accomplice_nerve:
        return None
    at = quarters_of(state, villain.id)
    return state.fugitives.setdefault(villain.id, Fugitive(id=villain.id, name=villain.name, at=at))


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
