"""Places in orders: a square, centimetres from the left and the bottom, an objective or a contact."""

from itertools import dropwhile

from engine.core.commands.words import Words, is_number, name_words
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean
from engine.games.brigade.model.grid import kept_inside, square_named, square_of
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.order import Order, refuse_own_unit
from engine.games.brigade.orders.vocabulary import HEADINGS, JOINERS
from engine.geometry.table import Point, bearing

MOST_WAYPOINTS = 8


def read_place(view: View, words: Words) -> Point:
    words.take_while(("to", "at", "on", "the").__contains__)
    point, table = _point(view, words), view.battle.table
    if not table.holds(point):
        last = square_of(kept_inside(table, (table.right, table.top)))
        raise OrderError(
            f"That is off the table, which runs from A1 to {last}, or {table.right:g} by {table.top:g} cm."
        )
    return tidied(view, point)


def tidied(view: View, point: Point) -> Point:
    x, y = kept_inside(view.battle.table, point)
    return float(round(x)), float(round(y))


def read_facing(view: View, words: Words) -> int | Point:
    """A point of the compass, in degrees, or a place to face."""
    if "".join(words.rest[:2]) in HEADINGS:
        words.rest[:2] = ["".join(words.rest[:2])]
    if words.peek() in HEADINGS and not "".join(words.rest[1:2]).isdigit():
        return HEADINGS[words.take()]
    return read_place(view, words)


def heading_from(at: Point, facing: int | Point) -> int:
    return facing if isinstance(facing, int) else round(bearing(at, facing) / 45) % 8 * 45


def read_route(order: Order) -> tuple[Point, ...]:
    """`E5 via D3` is `D3 E5`."""
    words = order.words
    last: list[Point] = []
    route: list[Point] = []
    while not (route and (order.is_done() or words.peek() == "frontage")):
        if words.accept("via"):
            last, route = [*route, *last], []
        route.append(read_place(order.view, words))
        words.take_while(JOINERS.__contains__)
    if len(route + last) > MOST_WAYPOINTS:
        raise OrderError(f"A route may have {MOST_WAYPOINTS} places at most.")
    return (*route, *last)


def _point(view: View, words: Words) -> Point:
    if len(words.peek()) == 1 and words.peek().isalpha() and words.rest[1:] and words.rest[1].isdigit():
        words.rest[:2] = ["".join(words.rest[:2])]
    if square := square_named(words.peek()):
        words.take()
        return square
    if is_number(words.peek()):
        return _coordinates(words)
    if words.peek().upper() in view.contacts:
        return view.contacts[words.take().upper()].at
    for objective in sorted(view.battle.objectives, key=lambda each: -len(each.name)):
        if _take_name(words, objective.name):
            return objective.at
    first, word = view.battle.objectives[0], words.peek()
    refuse_own_unit(view.force, word)
    problem = f"“{word}” is no place that you know of." if word else "Say where."
    hint = did_you_mean(word, (each.name for each in view.battle.objectives))
    raise OrderError(f"{problem}{hint} Give a square such as `{square_of(first.at)}`, an objective or a contact.")


def _take_name(words: Words, name: str) -> bool:
    """However it is split, as in `Hill-203` and `Hill 203`. A leading `the` has been dropped already."""
    wanted, typed = "".join(dropwhile("the".__eq__, name_words(name))), ""
    for length, word in enumerate(words.rest, 1):
        if not wanted.startswith(typed := typed + word.lstrip("-")):
            break
        if typed == wanted:
            del words.rest[:length]
            return True
    return False


def _coordinates(words: Words) -> Point:
    numbers = words.rest[:3]
    if len(numbers) < 3 or numbers[1] != "," or not is_number(numbers[2]) or any(each[0] in "+-" for each in numbers):
        raise OrderError("Give a square, or centimetres from the left and the bottom, as in `25,15`.")
    del words.rest[:3]
    return float(numbers[0]), float(numbers[2])
