"""The slot for a place, which orders and edits share."""

from collections.abc import Callable, Iterator
from typing import Any

from engine.core.commands.patterns import Reading, Slot
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import OneOf, Phrase
from engine.core.commands.slots.places import COMPASS_POINTS, Compass, Place, take_point
from engine.core.commands.slots.values import Number
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.formations import shifted
from engine.games.brigade.model.table.grid import SQUARE, kept_inside, square_named, square_of, whole_place
from engine.games.brigade.model.table.places import place_text
from engine.geometry.table import Box, Point, advance


class NearPlace(Slot[Any, Point]):
    """A place, or so far from one: `C4`, `Aldorf`, `3 east 2 north of C4`."""

    what, names = "a place", "place"

    def __init__(self, battle_of: Callable[[Any], Battle], *others: Slot[Any, Point]) -> None:
        self._battle_of = battle_of
        grid = Place[Any, Point](
            lambda context, words: _take_place(battle_of(context).table, words),
            self.spell,
            landmarks=lambda context: battle_of(context).named_places,
        )
        anchor = OneOf[Any](self.what, grid, *others)
        pattern = "{anchor} | {first:shift} [[,|and] {second:shift}] (of|from) {anchor}"
        self._phrase = Phrase(self.what, pattern, _shifted, anchor=anchor, shift=_SHIFT)
        self.words = anchor.words

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        table = self._battle_of(reader.context).table
        for end, cost, point in self._phrase.read(reader, at):
            if table.holds(point):
                yield end, cost, whole_place(table, point)
            else:
                reader.refuse(at, end, _off_the_table(table, point))

    def spell(self, context: Any, value: Point) -> str:
        return place_text(self._battle_of(context), value)

    def offer(self, context: Any) -> list[str]:
        table = self._battle_of(context).table
        return [square_of((x, y)) for x in range(5, int(table.right), 20) for y in range(5, int(table.top), 20)]

    def vocabulary(self, context: Any) -> set[str]:
        return self._phrase.vocabulary(context)


def _take_place(table: Box, words: Words) -> Point | None:
    is_split = len(words.peek()) == 1 and "".join(words.rest[1:2]).isdigit()
    if not (square := square_named("".join(words.rest[: 1 + is_split]))):
        return None if words.is_signed() else take_point(table, words)
    del words.rest[: 1 + is_split]
    if not table.holds(square):
        raise _off_the_table(table, square)
    return square


def _off_the_table(table: Box, point: Point) -> OrderError:
    last, nearest = (square_of(kept_inside(table, each)) for each in ((table.right, table.top), point))
    return OrderError(f"That is off the table, which runs from A1 to {last}.", [nearest])


def _shifted(anchor: Point, first: Point = (0, 0), second: Point = (0, 0)) -> Point:
    return shifted(shifted(anchor, first), second)


def degrees(direction: str, forward: float = 0) -> int:
    relative = {"forward": forward, "back": forward + 180}
    return round(relative[direction] if direction in relative else COMPASS_POINTS.index(direction) * 45) % 360


CENTIMETRES = "cm|cms|centimetre|centimeter"
FURTHEST = 330
"""From corner to corner of the largest table."""
DISTANCE = Number("a distance", 1, FURTHEST, unit=CENTIMETRES, offer=(15, 25))
_SQUARES = Phrase("a distance", "{n} square", lambda n: min(n * SQUARE, FURTHEST), n=DISTANCE)
LENGTH = OneOf[Any]("a distance", DISTANCE, _SQUARES)
COMPASS_POINT = Compass()
_SHIFT = Phrase(
    "a distance",
    "{distance} [to] {direction}",
    lambda distance, direction: advance((0, 0), degrees(direction), distance),
    distance=LENGTH,
    direction=COMPASS_POINT,
)
