"""The things that fill the gaps in orders: turns, courses, places, targets and salvos."""

import math
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from engine.core.commands.notation import Slots
from engine.core.commands.patterns import Context
from engine.core.commands.shared import RosterSlots
from engine.core.commands.slots.mixtures import Many, OneOf, Phrase
from engine.core.commands.slots.places import COMPASS_POINTS, Compass, Landmarks, Place, Route, take_point
from engine.core.commands.slots.values import Custom, Keyword, Number
from engine.core.commands.words import Words, is_number
from engine.core.errors import OrderError
from engine.games.full_thrust.model.arcs import DEGREES_PER_POINT
from engine.games.full_thrust.model.units import Warhead
from engine.games.full_thrust.orders.roster import FleetOrder, Targets
from engine.geometry.table import Box, Point

HARD = 10**10
"""In place of a number of points or of thrust: as much as the ship can."""
MAX_WAYPOINTS = 12
NOUNS = ("ship", "vessel")
_ANYWHERE = Box(-math.inf, -math.inf, math.inf, math.inf)


def _written_turn(_: object, words: Words) -> int | None:
    if not (written := re.fullmatch(r"([ps])(\d+)", words.peek())):
        return None
    words.take()
    return int(written[2]) * (1 if written[1] == "s" else -1)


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
    words.accept("oclock")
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


class Wish(Struct, frozen=True):
    """A salvo as it was typed."""

    count: int | None = None
    is_all: bool = False
    is_plural: bool = False
    warhead: Warhead = Warhead.NORMAL
    turn: int | None = None
    distance: float | None = None
    targets: Targets | None = None


WAY = Keyword(
    "port or starboard",
    {"p|port|left|aport|anticlockwise|counterclockwise|(anti|counter) clockwise|ccw": -1}
    | {"s|starboard|right|stbd|stb|astarboard|clockwise|cw": 1},
)
_AMOUNT = "({n} [point|pt|click|hour|notch] | {degrees} (degree|deg))"
TURN = OneOf[Any](
    "a turn, such as `P1`",
    Custom("a turn", _written_turn),
    Phrase(
        "a turn",
        f"{{way}} [by] {_AMOUNT} | {_AMOUNT} [turn] [to] {{way}} [turn]",
        _turn,
        way=WAY,
        n=Number("the points"),
        degrees=Number("the degrees"),
    ),
    Phrase("a turn", "(hard|sharp|full|max) [over|turn] [to] {way} | {way} hard", lambda way: way * HARD, way=WAY),
)
COURSE = OneOf[Any](
    "a course from 1 to 12",
    Custom("a course", _hour, words=["oclock"], offer=lambda _: ("3", "6", "9", "12")),
    Phrase("a course", "{direction}", course_toward, direction=Compass()),
)
DISTANCE = Number("the distance", unit="inch|in|mu", whole=False)
_NAMED = RosterSlots(frozenset(NOUNS)).by_name
TARGETS = OneOf[Any]("an enemy", _NAMED["enemies"], Keyword("an enemy", {"<nearest> [enemy] [ship|target|1]": ()}))
_FLIGHT = "(steady|drift) {turn=0} | {turn} [[fly] {distance}] | fly {distance} [{turn}]"
_COUNT = "({count} [x|more]|(all [of]|both|every|rest) {is_all=yes})"
_SALVO = (
    f"([missiles {{is_plural=yes}}|missile]) ([{_FLIGHT}]) ([[<at>|towards|toward|after|targeting|aimed at] {{targets}}])"
)
_SALVO_SLOTS: Slots = {
    "count": Number("how many"),
    "warhead": Keyword("a warhead", {warhead.value: warhead for warhead in Warhead}),
    "turn": TURN,
    "distance": DISTANCE,
    "targets": TARGETS,
}
PLACE: Place[FleetOrder, Point] = place_slot(lambda order: order.view.battle.table)
SLOTS: Slots = {
    **_SALVO_SLOTS,
    "way": WAY,
    "course": COURSE,
    "speed": Number("the speed"),
    "n": Number("the change of speed"),
    "change": Number("the change of speed", -9999, signed=True),
    "route": Route(PLACE, MAX_WAYPOINTS),
    "place": Place(lambda _, words: take_point(_ANYWHERE, words), PLACE.spell),
    "direction": Compass(),
    "enemy": TARGETS,
    "salvo": Phrase("a salvo", f"([{_COUNT}]) ([{{warhead}}]) {_SALVO}", Wish, **_SALVO_SLOTS),
    "salvos": Many(Phrase("a salvo", f"({_COUNT} [{{warhead}}]|{{warhead}}) {_SALVO}", Wish, **_SALVO_SLOTS), ", [and]|and"),
}
