"""The things that fill the gaps in orders: turns, courses, places, targets and salvos."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from engine.core.commands.notation import Slots
from engine.core.commands.patterns import Context
from engine.core.commands.shared import RosterSlots
from engine.core.commands.slots.mixtures import OneOf, Phrase
from engine.core.commands.slots.places import COMPASS_POINTS, Compass, Landmarks, Place, Route, take_point
from engine.core.commands.slots.values import Custom, Keyword, Number
from engine.core.commands.words import Words, is_number
from engine.core.errors import OrderError
from engine.games.full_thrust.model.arcs import DEGREES_PER_POINT, turned
from engine.games.full_thrust.model.plan import Helm
from engine.games.full_thrust.model.units import Warhead
from engine.games.full_thrust.orders.roster import FleetOrder, Targets
from engine.geometry.table import Box, Point

HARD = 10**10
"""In place of a number of points or of thrust: as much as the ship can."""
MAX_WAYPOINTS = 12
NOUNS = ("ship", "vessel", "squadron", "flotilla")
_ANYWHERE = Box(-math.inf, -math.inf, math.inf, math.inf)


class Wish(Struct, frozen=True):
    """A salvo as it was typed."""

    count: int | None = None
    is_all: bool = False
    is_plural: bool = False
    warhead: Warhead = Warhead.NORMAL
    turn: int | None = None
    distance: float | None = None
    targets: Targets | None = None
    point: Point | None = None


def joined(meanings: dict[str, int]) -> Custom[FleetOrder, int]:
    """A word and a number typed as one, such as `P2`. The number is multiplied by the word's meaning."""

    def take(order: FleetOrder, words: Words) -> int | None:
        word = (typed := words.peek()).rstrip("0123456789")
        if word == typed or word not in meanings or typed in order.roster.names.index.ids:
            return None
        return meanings[word] * int(words.take()[len(word) :])

    return Custom("a number", take)


def _turn(way: int, n: int = 0, degrees: int = 0) -> int:
    if degrees % DEGREES_PER_POINT:
        raise OrderError(f"Ships turn by points of {DEGREES_PER_POINT}°, as in `P1` or `S2`.")
    return way * (n or degrees // DEGREES_PER_POINT)


def _hour(_: object, words: Words) -> int | None:
    if not is_number(words.peek()):
        return None
    if words.is_signed():
        raise OrderError("A course has no sign. Turn with `P1` or `S1`, or name a course, as in `course 3`.")
    if not 1 <= (course := words.whole_number("the course")) <= 12:
        raise OrderError("A course is 1 to 12 on the clock face, with 12 up the table.")
    if words.rest[:2] == ["o", "clock"]:
        words.take()
    words.accept("oclock", "clock")
    return course


def course_toward(direction: str) -> int:
    hour = COMPASS_POINTS.index(direction) * 1.5
    if not hour.is_integer():
        raise OrderError(f"{direction} lies between `course {math.floor(hour)}` and `course {math.ceil(hour)}`.")
    return int(hour) or 12


def place_slot(table: Callable[[Context], Box]) -> Place[Context, Point]:
    def landmarks(context: Context) -> Landmarks[Point]:
        return _landmarks(*astuple(table(context)))

    def offer(context: Context) -> list[str]:
        box = table(context)
        return [f"{box.width * across // 4:g},{box.height * up // 8:g}" for across in (1, 2, 3) for up in (1, 4, 7)]

    return Place(
        lambda context, words: take_point(table(context), words),
        lambda _, at: f"{at[0]:g},{at[1]:g}",
        landmarks=landmarks,
        offer=offer,
    )


@lru_cache(maxsize=32)
def _landmarks(*edges: float) -> Landmarks[Point]:
    names = [f"{word}{of}" for word in ("centre", "center", "middle") for of in ("", " of the table", " of the map")]
    return Landmarks((name, Box(*edges).centre, ()) for name in names)


WAY = Keyword(
    "port or starboard",
    {"p|port|portside|left|aport|anticlockwise|counterclockwise|(anti|counter) clockwise|ccw": -1}
    | {"s|starboard|right|stbd|stb|sb|starb|stboard|astarboard|clockwise|cw": 1},
)
_AMOUNT = (
    "({n} [point|pt|pts|click|hour|notch|tick|step|clock point] | {degrees} (degree|deg)"
    " | (a|single) (point|notch) {n=1})"
)
WRITTEN_TURN = OneOf[Any](
    "a turn",
    joined(dict.fromkeys(("p", "port", "l", "left"), -1) | dict.fromkeys(("s", "starboard", "stbd", "r", "right"), 1)),
    Phrase("a turn", "{way} {n}", _turn, way=WAY, n=Number("the points")),
)
TURN = OneOf[Any](
    "a turn, such as `P1`",
    WRITTEN_TURN,
    Phrase(
        "a turn",
        f"[hard [over] [to]] {{way}} [turn|rudder|side] [by|of|for|,] {_AMOUNT}"
        f" | ({_AMOUNT}|{{n}} point turn) [to|of|towards] {{way}} [turn|side|rudder]",
        _turn,
        way=WAY,
        n=Number("the points"),
        degrees=Number("the degrees"),
    ),
    Phrase(
        "a turn",
        "(hard|sharp|full|max|maximum|tight) [over|turn|rudder] [to] {way} [turn|rudder]"
        "| {way} (hard|sharply|full rudder|as (hard|far|much) as (possible|(you|she|it) can))",
        lambda way: way * HARD,
        way=WAY,
    ),
    Phrase("a turn", "{way} (once {n=1}|twice {n=2})", _turn, way=WAY),
    spell=lambda turn: str(Helm(turn)) if 0 < abs(turn) < HARD else None,
)
DIRECTION = OneOf[Any](
    "a direction",
    Compass(),
    Keyword(
        "a direction",
        {"up [table|map|board]|top [edge]": "N", "down [table|map|board]|bottom [edge]": "S"}
        | {"(left|west) edge": "W", "(right|east) edge": "E", "north edge": "N", "south edge": "S"},
    ),
)
COMPASS_COURSE = Phrase("a course", "{direction}", course_toward, direction=DIRECTION)
COURSE = OneOf[Any](
    "a course from 1 to 12",
    Custom("a course", _hour, words=["oclock"], offer=lambda _: ("3", "6", "9", "12")),
    COMPASS_COURSE,
    Phrase(
        "a course",
        "{degrees} (degree|deg)",
        lambda degrees: turned(12, _turn(1, 0, degrees)),
        degrees=Number("the degrees"),
    ),
)
DISTANCE = Number("the distance", unit="inch|in|mu", whole=False)
_NAMED = RosterSlots(frozenset(NOUNS)).by_name
TARGETS = OneOf[Any](
    "an enemy",
    _NAMED["enemies"],
    Keyword("an enemy", {"<nearest> [enemy] [ship|target|1]": ()}),
    Phrase("an enemy", "<nearest> {group}", lambda group: group, group=_NAMED["enemies"]),
    spell=lambda targets: _NAMED["enemies"].spell(None, targets),
)
PLACE: Place[FleetOrder, Point] = place_slot(lambda order: order.view.battle.table)
SLOTS: Slots = {
    "turn": TURN,
    "distance": DISTANCE,
    "way": WAY,
    "course": COURSE,
    "speed": Number("the speed"),
    "n": Number("the change of speed"),
    "change": Number("the change of speed", -9999, signed=True),
    "route": Route(PLACE, MAX_WAYPOINTS),
    "place": Place(lambda _, words: take_point(_ANYWHERE, words), PLACE.spell),
    "point": PLACE,
    "direction": DIRECTION,
    "friend": _NAMED["friends"],
    "written_speed": joined(dict.fromkeys(("v", "speed", "spd"), 1)),
    "enemy": TARGETS,
}
