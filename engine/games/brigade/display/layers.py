"""The lines and shading of one viewer's map. The core adds the fire, from the report's facts."""

import math
from collections.abc import Iterable, Iterator
from itertools import product

from engine.core.scene.maps import Ink, Line, Shade, Stroke, Zone
from engine.games.brigade.display.counters import ink_of
from engine.games.brigade.display.silhouettes import frontage
from engine.games.brigade.model.battle import HOLDING_RANGE
from engine.games.brigade.model.force import WEAPONS, Force
from engine.games.brigade.model.intents import leaders_of
from engine.games.brigade.model.pace import pace
from engine.games.brigade.model.pieces import Piece, Stand, gap, middle
from engine.games.brigade.model.table.grid import SQUARE
from engine.games.brigade.model.view import View
from engine.games.brigade.rules.command import fires_dice
from engine.games.brigade.rules.modifiers import HALF_FRONT
from engine.geometry.shapes import Shape
from engine.geometry.table import Box, Point, advance

SAME_ROUTE = 9


def moves(view: View, force: Force) -> Iterator[Line]:
    ink = ink_of(view.battle, view.side)
    yield from (Line((each.trail[0], each.at), ink, Stroke.TRAIL) for each in force.on_table() if len(each.trail) > 1)
    for unit in (*force.hqs, *force.companies):
        stands = force.members(unit)
        movers = [stand for stand in stands if stand.route and not stand.aboard]
        yield from (Line((stand.at, *_way_ahead(stand)), ink, Stroke.PLAN) for stand in _route_leaders(movers))
        # A company is tied to the friend that it follows, or the contact that it keeps a range from.
        for intent in dict.fromkeys(stand.intent for stand in stands if stand.intent and stand.intent.unit):
            contact = view.contacts.get(intent.unit)
            if others := [contact] if contact else [*leaders_of(force, intent)]:
                start = middle(stand for stand in stands if stand.intent == intent)
                yield Line((start, middle(others)), ink, Stroke.GUIDE)


def _route_leaders(movers: list[Stand]) -> list[Stand]:
    """One arrow does for all the stands of a company that go the same way, and it starts from their middle."""
    chosen: list[Stand] = []
    for stand in sorted(movers, key=lambda each: math.dist(each.at, middle(movers))):
        paths = ((other.at, *other.route) for other in chosen if len(other.route) == len(stand.route))
        if not any(max(map(math.dist, path, (stand.at, *stand.route))) <= SAME_ROUTE for path in paths):
            chosen.append(stand)
    return chosen


def _way_ahead(stand: Stand) -> tuple[Point, ...]:
    """For a patrol, that is one whole round."""
    beat = stand.intent.beat if stand.intent else ()
    return (*stand.route, *beat[: len(beat) - len(stand.route) + 1])


def shades(view: View, force: Force, *, is_zoomed: bool) -> Iterator[Shade]:
    rings = tuple(Shape.circle(each.at, HOLDING_RANGE, 36).outline for each in view.battle.objectives)
    yield Shade(rings, Ink.GOAL, "objective")
    yield beaten_zones(each.square for each in force.barrages)
    if view.side:
        ink = ink_of(view.battle, view.side)
        calls = (hq.call for hq in force.hqs.values() if hq.call.task in WEAPONS and fires_dice(force, hq))
        yield Shade(_squares(call.square for call in calls if call.square), ink, "your fire plan")
        # Among the lines of a fight they would be clutter, so then only a zoom has them.
        companies = force.companies if is_zoomed or not view.spotted else ()
        fronts = (frontage([each for each in force.members(unit) if not each.aboard]) for unit in companies)
        yield Shade(tuple(filter(None, fronts)), ink, "dug in")


def beaten_zones(squares: Iterable[Point]) -> Shade:
    return Shade(_squares(squares), Ink.DANGER, "shelled")


def _squares(centres: Iterable[Point]) -> tuple[tuple[Point, ...], ...]:
    return tuple(Shape.of_box(Box.around([centre], SQUARE / 2)).outline for centre in dict.fromkeys(centres))


def zones(view: View) -> Iterator[Zone]:
    for side, army in view.battle.armies.items():
        if army.zone and view.turn == 1:
            label = "Your zone" if side == view.side else f"{army.name} deploys in secret"
            yield Zone(army.zone, ink_of(view.battle, side), label)


def front_arcs(pieces: Iterable[Piece]) -> Iterator[Line]:
    """Each one's front, out to its longest range."""
    for piece in pieces:
        if reach := max(piece.platoon.range):
            arc = (advance(piece.at, piece.heading + angle, reach) for angle in range(-HALF_FRONT, HALF_FRONT + 1, 6))
            yield Line((piece.at, *arc, piece.at), Ink.PLAIN, Stroke.GUIDE)


def one_move(view: View, stands: list[Stand]) -> Shade:
    """One disc for them all: how far their middle would go in a turn, at the pace of the slowest vehicle."""
    lead = [each for each in stands if not each.platoon.on_foot] or stands
    reach = min((pace(each, gap(each.at, view.spotted)) for each in lead), default=0)
    return Shade((Shape.circle(middle(lead), reach, 36).outline,) if lead else (), Ink.NEAR_REACH, "one move")


def squares_of(table: Box) -> tuple[Point, ...]:
    """Their middles."""
    columns, rows = (range(SQUARE // 2, int(side), SQUARE) for side in (table.width, table.height))
    return tuple(product(columns, rows))
