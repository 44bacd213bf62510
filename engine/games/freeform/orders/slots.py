"""The places and distances of orders and edits, which depend on the map."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from engine.core.commands.notation import Slots
from engine.core.commands.patterns import Reading
from engine.core.commands.reader import Reader
from engine.core.commands.slots import places
from engine.core.commands.slots.mixtures import Many, OneOf, Phrase
from engine.core.commands.slots.units import Pool, Unit
from engine.core.commands.slots.values import Custom, Keyword, side_slot
from engine.core.commands.tokens import words_of
from engine.core.commands.vocabulary import ARTICLES, FUNCTION_WORDS, PREPOSITIONS
from engine.core.commands.words import Words, is_number
from engine.core.errors import OrderError
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.ground.boards import Place
from engine.games.freeform.model.ground.cells import Cells, Hexes
from engine.games.freeform.model.ground.terrain import COVERS, WORDS_FOR
from engine.games.freeform.model.ground.units import cells_per, on_the_map
from engine.games.freeform.model.pieces import GREATEST

MOST_WAYPOINTS = 20
_ALSO_GROUND = {"wood|treeline|tree line|copse": "woods", "high ground|hilltop|heights": "hill"}
_COUNTER_COST = 6
"""More than another clause costs, so that `A to C4 then B to D5` is two orders and not a route by way of B."""
_BEFORE_A_COUNTER = PREPOSITIONS.union(
    words_of("face facing faces approach reach then through past beside between around patrol")
)


def take_cell(game: Common, words: Words) -> Place | None:
    return (place := game.board.take(words)) and game.board.checked(place)


def take_distance(game: Common, words: Words) -> float | None:
    """In the map's own distances, or in a unit that its scale converts."""
    if not is_number(typed := words.peek()) or typed[0] in "+-":
        return None
    words.take()
    unit = words.take() if words.peek()[:1].isalpha() and cells_per(game, words.peek()) else ""
    if isinstance(game.board, Hexes) and not unit and typed.isdigit() and len(typed) > 2 and typed[0] == "0":
        return None
    return on_the_map(game, float(typed), unit)


def _take_range(order: Any, words: Words) -> float | None:
    board = order.view.board
    if (distance := take_distance(order.view, words)) is None:
        return None
    if distance > GREATEST or (isinstance(board, Cells) and distance % 1):
        raise OrderError(f"Give a distance such as {board.length(2 * board.stride)}, not {distance:g}.")
    return round(distance, 3)


def _take_cells(order: Any, words: Words) -> float | None:
    """`a hex`, and `a couple of hexes`."""
    board = order.view.board
    if isinstance(board, Cells):
        for count, phrase in (
            (1, [board.nouns[0]]),
            (2, ["couple", "of", board.nouns[1]]),
            (2, ["couple", board.nouns[1]]),
        ):
            if words.rest[: len(phrase)] == phrase:
                del words.rest[: len(phrase)]
                return count
    return None


def place_slot(
    game: Callable[[Any], Common],
    landmarks: Callable[[Any], places.Landmarks[Place]] | None = None,
    offer: Callable[[Any], Iterable[str]] = lambda _: (),
) -> places.Place[Any, Place]:
    return places.Place(
        lambda context, words: take_cell(game(context), words),
        lambda context, place: game(context).board.name(place),
        landmarks=landmarks,
        offer=offer,
    )


def _take_pair(order: Any, words: Words) -> tuple[Place | None] | None:
    """A hex as `05,05` or `column 5 row 5`."""
    pair = re.match(r"(?:col |column )?(\d\d?) (?:, )?(?:row )?(\d\d?)(?= |$)", " ".join(words.rest[:5]))
    if not (pair and isinstance(order.view.board, Hexes)):
        return None
    del words.rest[: len(pair[0].split())]
    return (take_cell(order.view, Words(pair[1].zfill(2) + pair[2].zfill(2))),)


class _Site(OneOf[Any]):
    """A place by the grid or by a landmark."""

    def __init__(self) -> None:
        self._place = place_slot(lambda order: order.view, lambda order: order.view.landmarks)
        pattern = "{at:place} (town|village|city|ruins)|(town|village|city|ruins) of {at:place}"
        super().__init__("a place", self._place, Phrase("a place", pattern, lambda at: at, place=self._place))

    def readings(self, reader: Reader, at: int) -> list[Reading]:
        """Straight after a name only a whole name will do, or `Ashby ford` would be Ashby and then the ford."""
        found, before = super().readings(reader, at), reader.words[at - 1]
        if found and before not in FUNCTION_WORDS and before in reader.context.view.landmark_words:
            return [each for each in found if not each[1]]
        return found

    def spell(self, context: Any, value: Place) -> str:
        return self._place.spell(context, value)


_SITE = _Site()


class _Where(OneOf[Any]):
    """A place by the grid, by a landmark, or by where a counter is now."""

    def __init__(self, names: str = "place") -> None:
        self._counters = place_slot(lambda order: order.view, lambda order: order.view.whereabouts)
        super().__init__("a place", _SITE)
        self.names = names

    def readings(self, reader: Reader, at: int) -> list[Reading]:
        return [*super().readings(reader, at), *self._at_a_counter(reader, at)]

    def spell(self, context: Any, value: Place) -> str:
        return self._counters.spell(context, value)

    def vocabulary(self, context: Any) -> set[str]:
        return {*super().vocabulary(context), *self._counters.vocabulary(context)}

    def _at_a_counter(self, reader: Reader, at: int) -> Iterator[Reading]:
        """After `and` or a comma, or before `to`, a counter's name begins another order.

        In `push the guns` it is no place either.
        """
        before = next((word for word in reversed(reader.words[:at]) if word not in ARTICLES), "")
        is_object = not ARTICLES.isdisjoint(reader.words[at - 1 : at + 1]) and before not in _BEFORE_A_COUNTER
        if before not in ("", ",", "and") and not is_object and not super().readings(reader, at):
            for end, cost, place in self._counters.read(reader, at):
                if reader.words[end] != "to" or before in ("via", "through"):
                    yield end, cost + _COUNTER_COST, place


def _friends(order: Any) -> Pool:
    """Its own counters, and those of its army that it knows of."""
    view = order.view
    army = [unit for unit, each in view.known.items() if each.side in view.army and not each.destroyed]
    return Pool(view.names, army, view.describe, ("counter", "army"))


SLOTS: Slots = {
    "friend": Unit("a unit of yours", _friends, "friend"),
    "sides": Many(side_slot(lambda order: order.view.sides)),
    "place": _Where(names=""),
    "route": places.Route(_Where(), MOST_WAYPOINTS),
    "site": _SITE,
    "sites": places.Route(_SITE, MOST_WAYPOINTS),
    "pair": Custom("a place", _take_pair),
    "side": side_slot(lambda order: order.view.sides),
    "kind": Keyword(
        "a kind of terrain",
        {"|".join(WORDS_FOR[kind]): kind for kind in COVERS if kind != "open"} | _ALSO_GROUND,
    ),
    "direction": places.Compass(),
    "distance": OneOf(
        "a distance",
        Custom("a distance", _take_range),
        Custom("a distance", _take_cells, words=("couple",)),
        spell=lambda distance: f"{distance:.9g}",
    ),
}
