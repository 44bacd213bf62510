"""An order to move, and the routes that it gives to the stands."""

from msgspec import Struct
from msgspec.structs import replace

from engine.games.brigade.model.force import Force
from engine.games.brigade.model.formations import final_heading, line_up, shifted
from engine.games.brigade.model.intents import way_to_cover
from engine.games.brigade.model.pace import closes
from engine.games.brigade.model.pieces import Aim, Intent, Stand, middle
from engine.games.brigade.model.table.grid import kept_inside
from engine.games.brigade.model.table.terrain import Land
from engine.games.brigade.model.view import View
from engine.geometry.table import Box, Point, advance


class Leg(Struct, frozen=True):
    """So far in one direction, from the place before it."""

    heading: int
    distance: int | None = None
    """With none, as far as the table goes."""


class Move(Struct, frozen=True):
    """With no route or intent it is a halt, or with `presses_on` an order to go on as before."""

    route: tuple[Point | Leg, ...] = ()
    presses_on: bool = False
    frontage: float | None = None
    intent: Intent | None = None

    @property
    def is_new(self) -> bool:
        return bool(self.route or self.intent)

    def places(self, table: Box, start: Point) -> list[Point]:
        places = [start]
        for step in self.route:
            places.append(_end_of(step, places[-1], table) if isinstance(step, Leg) else step)
        return places[1:]


def _end_of(leg: Leg, start: Point, table: Box) -> Point:
    end = advance(start, leg.heading, leg.distance or table.width + table.height)
    return kept_inside(table, end if table.holds(end) else table.crossing(start, end)[0])


def adopt_move(view: View, force: Force, unit: str, move: Move) -> None:
    stands, aim = force.members(unit), move.intent and move.intent.aim
    for stand in stands:
        stand.presses_on, stand.halted = move.presses_on or aim not in (None, Aim.PATROL), False
        if move.is_new or not move.presses_on:
            stand.route, stand.intent = (), move.intent
        if move.is_new:
            stand.facing = None
        if move.intent and aim is Aim.COVER:
            stand.route, stand.intent = cover_for(view, stand, move.intent.land), None
    if move.route:
        _set_routes(view.battle.table, stands, move)


def cover_for(view: View, stand: Stand, land: Land | None = None) -> tuple[Point, ...]:
    """It never runs towards an enemy that is within reach."""

    def suits(refuge: Point) -> bool:
        is_wanted = not land or any(each.feature.land is land for each in view.battle.ground.under(refuge))
        return is_wanted and not closes(stand.at, refuge, view.spotted)

    return way_to_cover(view.battle, stand, suits)


def _set_routes(table: Box, stands: list[Stand], move: Move) -> None:
    """A patrol to one place comes back to where it began."""
    places = move.places(table, start := middle([each for each in stands if not each.carrier] or stands))
    slots = line_up(stands, final_heading(stands, places), move.frontage)
    if move.intent and len(places) == 1:
        places.append(start)
    for stand in stands:
        stand.route = tuple(kept_inside(table, shifted(place, slots[stand.id])) for place in places)
        if move.intent:
            stand.intent = replace(move.intent, beat=stand.route)
