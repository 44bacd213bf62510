"""The slots for places, facings and numbers of units."""

import re
from collections.abc import Iterator
from typing import Any

from engine.core.commands.patterns import Reading, Slot
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import Many, Phrase
from engine.core.commands.slots.places import Compass, Place, Route, take_hex
from engine.core.commands.slots.values import Custom, Keyword, Listed, Number
from engine.core.commands.vocabulary import FUNCTION_WORDS
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked
from engine.games.air_war.model.board import Board
from engine.games.air_war.model.designs import Design
from engine.games.air_war.model.flight import COMPASS, Edge
from engine.games.air_war.model.names import designs_by_name
from engine.games.air_war.orders.roster import AirOrder, board_of, roster_of
from engine.games.air_war.orders.spelling import place_text
from engine.games.air_war.orders.steps import STEPS
from engine.geometry.hexes import Axial

MOST_STAGES = 12
_NUMBERED = "({n}|{n:plus}|(pair|couple|brace) of {n=2}) [x] {design}|{design} (x {n}|{n:times})|no {design} {n=0}"


def take_place(board: Board, words: Words) -> Axial | None:
    if re.fullmatch(r"\d\d? , \d\d?", " ".join(words.rest[:3])):
        raise OrderError("Give a hex as four digits, its column and then its row, as in `0508`.")
    designs = (design for force in board.battle.forces.values() for design in force.designs)
    if len(words.peek()) == 3 and any(words.peek() in design.aliases for design in designs):
        return None  # `109` is an aircraft, and not hex 0109.
    place = take_hex(board.battle.grid, words)
    return None if place is None else board.battle.grid.axial(place)


def facing_of(point: str | None) -> int | None:
    if point and point not in COMPASS:
        near = [each for each in COMPASS if point in each]
        raise OrderError(f"An aircraft faces a side of its hex, so not {point}. Give {backticked(near, 'or')}.")
    return COMPASS.index(point) if point else None


def _take_times(_: object, words: Words) -> int | None:
    """As in `x3`."""
    return int(words.take()[1:]) if words.peek()[:1] == "x" and words.peek()[1:].isdecimal() else None


def _designs(order: AirOrder) -> dict[str, Design]:
    return designs_by_name(order.view.battle, order.view.side)


class _OneOfADesign(Listed[AirOrder, Design]):
    """A design with no number means one, but a plural leaves the number open."""

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        for end, cost, design in super().readings(reader, at):
            if reader.words[end - 1].endswith("s"):
                fault = f"Say how many {design.plural}, with the number first, as in `2 {design.plural}`."
                reader.refuse(at, end, OrderError(fault), is_weak=True)
            else:
                yield end, cost, design


class _BarePlace(Slot[AirOrder, tuple[Axial, ...]]):
    """A place straight after the units, as in `SP1 0806`. After a verb, it would be that verb's."""

    what = "a place"

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        if at and all(word in FUNCTION_WORDS or word not in reader.known for word in reader.words[:at]):
            yield from ((end, cost, (place,)) for end, cost, place in PLACE.read(reader, at))


def _count(pattern: str) -> Slot[Any, tuple[Design, int]]:
    slots: dict[str, Slot[Any, Any]] = {
        "n": Number("the number of units", 0, 99),
        "plus": Number("the number of units", 0, 99, signed=True),
        "times": Custom("a number", _take_times),
        "design": Listed("a type of yours", _designs),
        "one": _OneOfADesign("a type of yours", _designs),
    }
    return Phrase("a number and a type", pattern, lambda design, n=1: (design, n), **slots)


PLACE = Place[AirOrder, Axial](
    lambda order, words: take_place(order.view, words),
    lambda order, at: place_text(board_of(order), at),
    landmarks=lambda order: roster_of(order).directory.towns,
    offer=lambda order: [place_text(board_of(order), town.at) for town in board_of(order).towns()],
)
SLOTS: dict[str, Slot[Any, Any]] = {
    "place": PLACE,
    "places": Many(PLACE),
    "spot": Phrase("a place", "{place}", lambda place: (place,), place=PLACE),
    "bare": _BarePlace(),
    "route": Route(PLACE, MOST_STAGES),
    "facing": Compass(),
    "direction": Compass(),
    "distance": Number("the distance", 1, 60, unit="hex|space"),
    "edge": Keyword("an edge", {f"{edge.value}|{edge.value}ern|{edge.value[0]}": edge for edge in Edge}),
    "steps": STEPS,
    "counts": Many(_count(f"{_NUMBERED}|{{design:one}}"), "[,] [and|plus]"),
    "numbered": Many(_count(_NUMBERED), "[,] [and|plus]"),
}
