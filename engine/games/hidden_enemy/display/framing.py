"""What part of the table the map shows, and where on it the sections can get to."""

import math
from collections.abc import Iterator

from engine.core.scene.maps import Ink, Shade
from engine.games.hidden_enemy.model.ground import SQUARE, Ground
from engine.games.hidden_enemy.model.marching import route_of
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.units import Section, by_distance
from engine.games.hidden_enemy.model.view import View
from engine.geometry.table import Box, Point, advance

LOOK_AHEAD = 9
_MARGIN = 4
_USUAL_MARCH, _LONGEST_MARCH = 7, 12
_IN_THE_FIGHT = 15
"""Inches from a section. A group that fires from further off is brought into the picture by its line of fire."""


def reach_of(ground: Ground, section: Section) -> Iterator[Shade]:
    """Two dice of movement, less an inch from each with stretchers."""
    inner: tuple[Point, ...] = ()
    for inches, ink, meaning in (
        (_USUAL_MARCH, Ink.NEAR_REACH, "usual march"),
        (_LONGEST_MARCH, Ink.FAR_REACH, "longest"),
    ):
        radius = inches - 2 * bool(section.carried)
        ring = tuple(ground.table.nearest(advance(section.at, angle, radius)) for angle in range(0, 361, 10))
        yield Shade(((*ring, *inner[::-1]),), ink, meaning)
        inner = ring


def squares_near(ground: Ground, sections: list[Section]) -> tuple[Point, ...]:
    """The middles of those that one of them might reach this turn."""
    across, up = (range(SQUARE // 2, int(length), SQUARE) for length in (ground.table.right, ground.table.top))
    middles = ((x, y) for x in across for y in up)
    return tuple(at for at in middles if any(math.dist(at, each.at) <= _LONGEST_MARCH for each in sections))


def focus_of(view: View, plan: Plan, zoom: str | None) -> Box:
    if zoom and (marker := view.marker(zoom) or view.escort):
        return Box.around([marker.at], _LONGEST_MARCH + 1)
    if view.turn == 1 or not view.sections:
        return view.ground.table
    sections = view.sections.values()
    near = (
        each for each in view.groups.values() if each.id in view.unseen or by_distance(sections, each, _IN_THE_FIGHT)
    )
    points: list[Point] = [each.at for each in (*near, *view.wounded.values())]
    for section in sections:
        points += [section.at, *section.trail, (section.at[0], section.at[1] + LOOK_AHEAD - _MARGIN)]
        points += route_of(view, plan.ordered(section)) if section.id in plan.tasks else ()
    if view.garrison_seen or not view.chief.is_inside or view.is_over:
        points += [*view.ground.walls.outline, *(each.at for each in view.fugitives.values())]
    box = Box.around(points, _MARGIN)
    spare = max(0, 30 - box.width) / 2
    return Box(box.left - spare, box.bottom, box.right + spare, box.top)
