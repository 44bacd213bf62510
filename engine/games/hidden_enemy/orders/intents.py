"""Tasks that move a section by where another unit is: keeping a range from an enemy, and following a friend."""

import math

from engine.core.errors import OrderError
from engine.games.hidden_enemy.model.ground import SQUARE
from engine.games.hidden_enemy.model.routes import ELBOW_ROOM
from engine.games.hidden_enemy.model.tasks import (
    CLOSE_RANGE,
    COMPOUND,
    FOLLOWING_RANGE,
    SAFE_RANGE,
    Activity,
    Offset,
    Range,
    Task,
)
from engine.games.hidden_enemy.model.units import Section
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.orders.combat import at_large, target_for
from engine.games.hidden_enemy.orders.slots import Target


def close_with(view: View, section: Section, enemy: Target, distance: float | None = None) -> Task:
    if distance is None and target_for(view, section, enemy) in (view.chief.id, COMPOUND):
        return Task(Activity.ADVANCE)
    return _keep(view, section, enemy, Range(most=distance or CLOSE_RANGE))


def keep_range(view: View, section: Section, enemy: Target, distance: float) -> Task:
    return _keep(view, section, enemy, Range(distance, distance))


def keep_away(view: View, section: Section, enemy: Target, distance: float | None = None) -> Task:
    """With no distance, it gains a square at least, and gets out of a charge's reach."""
    other = view.marker(target_for(view, section, enemy))
    now = math.dist(section.at, other.at if other else view.ground.compound.nearest(section.at))
    return _keep(view, section, enemy, Range(least=distance or max(SAFE_RANGE, round(now + SQUARE, 0))))


def _keep(view: View, section: Section, enemy: Target, wanted: Range) -> Task:
    unit = target_for(view, section, enemy)
    if unit in view.fugitives:
        at_large(view.fugitives[unit])
    if wanted.most is not None and wanted.most < ELBOW_ROOM:
        raise OrderError(
            f"A section halts {ELBOW_ROOM}″ short of the enemy. To go in, give `{section.id} assault {unit}`."
        )
    return Task(Activity.KEEP_RANGE, unit, range=wanted)


def follow(view: View, section: Section, friend: str, distance: float | None = None, direction: str = "") -> Task:
    """To follow the commandant is to follow the section that he is with."""
    if not (leader := view.sections.get(friend) or view.escort):
        raise OrderError(f"{view.setup.commandant.leader} is out of the fight.")
    if leader.id == section.id:
        raise OrderError(f"{section.name} cannot follow itself. Name the follower first, and then whom it follows.")
    if direction:
        return Task(Activity.FOLLOW, leader.id, offset=Offset(direction, distance or float(SQUARE)))
    return Task(Activity.FOLLOW, leader.id, range=Range(most=distance or FOLLOWING_RANGE))
