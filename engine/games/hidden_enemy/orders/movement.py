"""Turns an order to move into a task, or says why it cannot be done."""

import math
from collections.abc import Sequence
from copy import copy
from itertools import islice

from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.hidden_enemy.model.ground import SQUARE
from engine.games.hidden_enemy.model.routes import ARRIVED, place_at
from engine.games.hidden_enemy.model.tasks import COMPOUND, Activity, Offset, Task
from engine.games.hidden_enemy.model.units import Section
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.orders.slots import Goal, SomeCover
from engine.geometry.table import bearing


def move(
    view: View,
    section: Section,
    route: Sequence[Goal] = (COMPOUND,),
    via: Sequence[Goal] = (),
    *,
    quietly: bool = False,
) -> Task:
    """To the compound is to the chief, wherever he is."""
    *way, goal = squares_of(view, section, (*via, *route))
    if goal != COMPOUND:
        return Task(Activity.SNEAK if quietly else Activity.MOVE, goal, waypoints(way))
    return (
        Task(Activity.SNEAK, view.chief.id, waypoints(way)) if quietly else Task(Activity.ADVANCE, "", waypoints(way))
    )


def move_from(
    view: View,
    section: Section,
    route: Sequence[Goal],
    via: Sequence[Goal] = (),
    origin: str = "",
    direction: str = "",
    *,
    quietly: bool = False,
) -> Task:
    """Where it starts, or which way the square lies, may be said too, but must be right."""
    ground, task = view.ground, move(view, section, route, via, quietly=quietly)
    if origin and origin != ground.square_of(section.at):
        raise OrderError(f"{section.name} is at {ground.square_of(section.at)}, not {origin}.")
    first = squares_of(view, section, route)[0]
    if (
        direction
        and 90 <= bearing(section.at, ground.spot(first) or ground.compound.centre, Offset(direction).heading) <= 270
    ):
        raise OrderError(f"{first} is not {direction} of {section.name}. Try `{section.id} move to {first}`.")
    return task


def lead(view: View, section: Section, friend: str, route: Sequence[Goal], *, quietly: bool = False) -> Task:
    """An officer is told to take his own section somewhere."""
    if friend != section.id:
        raise OrderError(f"That leader is with {section.name}, and cannot lead another. Name only the section to move.")
    return move(view, section, route, quietly=quietly)


def move_to_unit(view: View, section: Section, marker: str, *, quietly: bool = False) -> Task:
    found = view.marker(marker)
    assert found, "The slot reads only those on the table."
    return move(view, section, [COMPOUND if found is view.chief else view.ground.square_of(found.at)], quietly=quietly)


def move_to_cover(view: View, section: Section) -> Task:
    return move(view, section, [SomeCover()])


def head(view: View, section: Section, direction: str, distance: float | None = None, *, quietly: bool = False) -> Task:
    offset = Offset(direction, distance)
    place = place_at(view.ground, section.at, offset)
    if math.dist(place, section.at) <= ARRIVED:
        raise OrderError(f"{section.name} can go no further {direction}.")
    return Task(Activity.SNEAK if quietly else Activity.MOVE, offset=offset, place=place)


def fall_back(view: View, section: Section, *, quietly: bool = False) -> Task:
    return move(view, section, [square_ahead(view, section, -SQUARE)], quietly=quietly)


def hold(view: View, section: Section) -> Task:
    return Task(Activity.HOLD)


def patrol(view: View, section: Section, route: Sequence[Goal]) -> Task:
    """Given one square, it goes between that and its own."""
    beat = squares_of(view, section, route)
    beat = beat if len(beat) > 1 else [*beat, square_ahead(view, section, 0)]
    if len(set(beat)) < 2:
        example = f"{section.id} patrol {square_ahead(view, section, SQUARE)}, {square_ahead(view, section, 0, SQUARE)}"
        raise OrderError(f"A patrol needs two different squares, as in `{example}`.")
    return Task(Activity.PATROL, via=waypoints(beat))


def waypoints(squares: Sequence[str]) -> tuple[str, ...]:
    if COMPOUND in squares:
        raise OrderError("Nobody can pass through the compound. Name squares outside its walls.")
    return tuple(squares)


def squares_of(view: View, section: Section, route: Sequence[Goal]) -> list[str]:
    """Each as a square, or as COMPOUND if it lies within the walls."""
    ground, section, squares = view.ground, copy(section), []
    for goal in route:
        square = _square_with(view, section, goal) if isinstance(goal, SomeCover) else goal
        section.at = ground.spot(square) or ground.compound.centre
        squares.append(COMPOUND if ground.compound.holds(section.at) else square)
    return squares


def _square_with(view: View, section: Section, cover: SomeCover) -> str:
    pieces = (piece for piece in view.free_cover(section) if cover.kind in (None, piece.cover))
    squares = [view.ground.square_of(piece.centre) for piece in islice(pieces, 3)]
    if not squares:
        raise OrderError(
            f"There is no free {cover.kind.value if cover.kind else 'cover'} on this table. Name a square."
        )
    if cover.kind and not cover.nearest and squares[1:]:
        options = [f"{section.id} move to {square}" for square in squares]
        raise OrderError(f"Say which {cover.kind.value}: the nearest are at {listed(squares)}.", options)
    return squares[0]


def square_ahead(view: View, section: Section, inches: float, aside: float = 0) -> str:
    """The square that far up the table, or the last one short of the compound."""
    ground = view.ground
    x, y = ground.table.nearest((section.at[0] + aside, section.at[1] + inches))
    while ground.compound.holds(ground.spot(ground.square_of((x, y))) or (x, y)):
        y -= 1
    return ground.square_of((x, y))
