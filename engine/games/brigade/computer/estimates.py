"""What the computer makes of its view."""

import math
from collections.abc import Iterable

from engine.games.brigade.model.battle import HOLDING_RANGE, Objective
from engine.games.brigade.model.pieces import Contact, Stand, middle
from engine.games.brigade.model.table.places import place_text
from engine.games.brigade.model.view import View
from engine.geometry.table import Point, within

Orders = list[tuple[str, str]]
"""Each is a unit and what it is to do."""

NEARBY = 8
"""Closer than this to a place is as good as there."""


def turns_left(view: View) -> int:
    return view.battle.turn_limit - view.turn + 1


def leaders(stands: list[Stand]) -> list[Stand]:
    """A company's vehicles, or if it has none its infantry."""
    return [stand for stand in stands if not stand.carrier] or stands


def destination(stands: list[Stand]) -> Point:
    ends = [stand.route[-1] if stand.route else stand.at for stand in leaders(stands)]
    return sum(x for x, _ in ends) / len(ends), sum(y for _, y in ends) / len(ends)


def slack(view: View, stands: list[Stand], goal: Point) -> float:
    """The turns to spare in getting there at a fighting pace."""
    speed = min(stand.platoon.speed for stand in leaders(stands))
    return turns_left(view) - max(math.dist(middle(leaders(stands)), goal) - HOLDING_RANGE / 2, 0) / speed


def known_near(view: View, place: Point, reach: float) -> list[Contact]:
    return [each for each in view.contacts.values() if not each.is_dispersed and within(each.at, place, reach)]


def nearest_objective(objectives: Iterable[Objective], place: Point) -> Objective:
    return min(objectives, key=lambda objective: math.dist(objective.at, place))


def move_to(view: View, place: Point, *, press: bool) -> str:
    return f"move {place_text(view.battle, place)}{' press on' if press else ''}"
