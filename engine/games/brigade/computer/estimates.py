"""What the computer makes of its view."""

import math
from collections.abc import Iterable

from engine.games.brigade.model.battle import HOLDING_RANGE, Objective, garrison
from engine.games.brigade.model.pieces import Contact, Piece, Stand, Works, gap, middle
from engine.games.brigade.model.table.sight import COVER_SIGHT
from engine.games.brigade.model.view import View
from engine.geometry.table import Point, advance, bearing, within

NEAR = 15
"""An enemy this near to an objective is counted as on it."""


def turns_left(view: View) -> int:
    return view.battle.turn_limit - view.turn + 1


def leaders(stands: list[Stand]) -> list[Stand]:
    """A company's vehicles, or if it has none its infantry."""
    return [stand for stand in stands if not stand.carrier] or stands


def destination(stands: list[Stand]) -> Point:
    ends = [stand.route[-1] if stand.route else stand.at for stand in leaders(stands)]
    return sum(x for x, _ in ends) / len(ends), sum(y for _, y in ends) / len(ends)


def slack(view: View, stands: list[Stand], goal: Point) -> float:
    """The turns to spare in getting all of them into the ring round a place, at a fighting pace."""
    turns = (
        max(math.dist(each.at, goal) - HOLDING_RANGE + 1, 0) / each.platoon.speed + each.in_cover / 2
        for each in leaders(stands)
    )
    return turns_left(view) - max(turns)


def is_protected(stand: Stand) -> bool:
    """By something that it would lose for good by moving."""
    return stand.in_cover or stand.works is Works.DELIBERATE


def weight(pieces: Iterable[Piece]) -> int:
    """A rough measure of fighting strength."""
    return sum(max(each.platoon.attack[0] + each.platoon.defence - 2 * each.damage, 1) for each in pieces)


def known_near(view: View, place: Point, reach: float = NEAR) -> list[Contact]:
    """The contacts there, but for ghosts that would be in sight if they had not gone."""
    near = (each for each in view.contacts.values() if not each.is_dispersed and within(each.at, place, reach))
    return [each for each in near if each.spotted or gap(each.at, view.force.on_table()) > COVER_SIGHT]


def is_held(view: View, objective: Objective) -> bool:
    """Whether the side would score it now, as far as it knows."""
    own, theirs = len(garrison(view.force.on_table(), objective)), len(known_near(view, objective.at))
    return own > theirs or (own == theirs and objective.owner == view.side)


def near_side(objective: Objective, start: Point) -> Point:
    """The nearest place that has a whole company inside its ring."""
    return advance(objective.at, bearing(objective.at, start), HOLDING_RANGE / 2)


def nearest_objective(objectives: Iterable[Objective], place: Point) -> Objective:
    return min(objectives, key=lambda objective: math.dist(objective.at, place))


def centre(stands: list[Stand]) -> Point:
    return middle(leaders(stands))


def lead(view: View) -> int:
    """In points, if every objective stayed with its first owner, as far as the side knows."""
    battle, enemy = view.battle, view.battle.enemy_of(view.side)
    ground = sum(each.points * ((each.owner == view.side) - (each.owner == enemy)) for each in battle.objectives)
    kills, losses = (
        sum(each.platoon.points for each in pieces.values() if each.is_dispersed)
        for pieces in (view.contacts, view.force.stands)
    )
    return ground + kills - losses + view.army.head_start - battle.armies[enemy].head_start
