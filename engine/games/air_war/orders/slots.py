"""The slots for places, facings and distances."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from engine.core.commands.patterns import Reading, Slot
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import Many, Phrase
from engine.core.commands.slots.places import Compass, Place, Route, take_hex
from engine.core.commands.slots.values import Keyword, Listed, Number
from engine.core.commands.vocabulary import FUNCTION_WORDS
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked
from engine.games.air_war.model.board import Board
from engine.games.air_war.model.flight import COMPASS, Edge
from engine.games.air_war.orders.roster import AirOrder, board_of, roster_of
from engine.games.air_war.orders.spelling import place_text
from engine.games.air_war.orders.steps import COUNTED_STEPS, STEPS, starting_with
from engine.geometry.hexes import Axial

MOST_STAGES = 12
_DISTANCE = partial(Number, "the distance", 1, 60, unit="hex|space")


def take_place(board: Board, words: Words) -> Axial | None:
    if re.fullmatch(r"\d\d? , \d\d?", " ".join(words.rest[:3])):
        del words.rest[:3]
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


class _BarePlace(Slot[AirOrder, tuple[Axial, ...]]):
    """A place straight after the units, as in `SP1 0806`. After a verb, it would be that verb's."""

    what = "a place"

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        if (
            at
            and reader.words[at] not in reader.known
            and all(word in FUNCTION_WORDS or word not in reader.known for word in reader.words[:at])
        ):
            yield from ((end, cost, (place,)) for end, cost, place in PLACE.read(reader, at))


PLACE = Place[AirOrder, Axial](
    lambda order, words: take_place(order.view, words),
    lambda order, at: place_text(board_of(order), at),
    landmarks=lambda order: roster_of(order).directory.towns,
    offer=lambda order: [place_text(board_of(order), town.at) for town in board_of(order).towns()],
)
_SECTION = Listed[AirOrder, str](
    "a map section", lambda order: {section.name: section.name for section in order.view.battle.map.sections}
)
SLOTS: dict[str, Slot[Any, Any]] = {
    "place": PLACE,
    "section": _SECTION,
    "layout": Many(_SECTION),
    "places": Many(PLACE),
    "spot": Phrase("a place", "{place}", lambda place: (place,), place=PLACE),
    "bare": _BarePlace(),
    "route": Route(PLACE, MOST_STAGES),
    "facing": Compass(),
    "direction": Compass(),
    "distance": _DISTANCE(),
    "edge": Keyword("an edge", {f"{edge.value}|{edge.value}ern|{edge.value[0]}": edge for edge in Edge}),
    "steps": STEPS,
    "counted": COUNTED_STEPS,
    "count": starting_with(_DISTANCE(), map(str, range(1, 61))),
    "bearing": Keyword("a bearing", {"360|000": "N", "090": "E", "180": "S", "270": "W"}),
}
