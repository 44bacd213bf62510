"""Slots for places, routes and points of the compass."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Generic

from engine.core.commands.names import Names
from engine.core.commands.notation import compile_pattern, words_in
from engine.core.commands.patterns import Context, Reading, Slot, Value
from engine.core.commands.reader import Reader
from engine.core.commands.reading.mentions import Named
from engine.core.commands.slots.mixtures import Many, Phrase
from engine.core.commands.slots.values import Custom, Keyword
from engine.core.commands.words import Words, is_number
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, listed
from engine.geometry.hexes import Hex, HexGrid
from engine.geometry.table import Box, Point

COMPASS_POINTS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
_POINT_NAMES = {"N": "north", "E": "east", "S": "south", "W": "west"}
_CELL = compile_pattern("[hex|square|grid|grid square|cell|position|point|coordinates]", {})
_FEATURE = compile_pattern(
    "[light|heavy|open|high|big|small] (wood|forest|tree|scrub|bush|brush|rock|hill|ridge|slope|ruin|rubble|building"
    "|house|farm|town|village|city|field|road|crossroads|bridge|ford|river|stream|lake|water|marsh|swamp|cover|ground"
    "|rough|clearing|spot|objective)",
    {},
)
_AT = compile_pattern("at|in|on|of", {})


class Landmarks(Generic[Value]):
    """The places that have names. Each is given as its name, where it is, and any kinds, such as "village"."""

    def __init__(self, places: Iterable[tuple[str, Value, Sequence[str]]]) -> None:
        self.places = list(places)
        named = (Named(f"landmark{at}", name, tuple(kinds)) for at, (name, _, kinds) in enumerate(self.places))
        self.index = Names(named).index

    def at(self, ids: Iterable[str]) -> dict[Value, str]:
        """The name of each distinct place among these."""
        places = (self.places[int(each.removeprefix("landmark"))] for each in ids)
        return {place: name for name, place, _ in places}


class Place(Slot[Context, Value]):
    """A place on the map's grid, by a name, or by both, as in `the woods at 1203`.

    `take` reads the grid's own notation, as `Custom` does, and `spell` writes it.
    """

    what, names = "a place", "place"
    words = words_in([_CELL, _FEATURE])

    def __init__(
        self,
        take: Callable[[Context, Words], Value | None],
        spell: Callable[[Context, Value], str],
        *,
        landmarks: Callable[[Context], Landmarks[Value]] | None = None,
        offer: Callable[[Context], Iterable[str]] = lambda _: (),
    ) -> None:
        self._cell, self._spell, self._landmarks, self._offer = Custom(self.what, take), spell, landmarks, offer

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        for end, cost, place in self._cells(reader, at):
            yield end, cost, place
            yield from ((last, cost + more + 1, place) for last, more, _ in _FEATURE.match(reader, end))
        for end, cost, _ in _FEATURE.match(reader, at):
            yield from ((last, cost + more, place) for last, more, place in self._cells_after(reader, end))
        landmarks = self._landmarks(reader.context) if self._landmarks else None
        for mention in landmarks.index.mentions(reader.tokens, at, reader.known) if landmarks else ():
            places = landmarks.at(mention.ids) if landmarks else {}
            yield from (each for each in self._cells_after(reader, mention.end) if each[2] in places)
            if len(places) == 1:
                yield mention.end, mention.cost, next(iter(places))
            else:
                reader.refuse(at, mention.end, self._question(reader, at, mention.end, places))

    def spell(self, context: Context, value: Value) -> str:
        return self._spell(context, value)

    def offer(self, context: Context) -> Iterable[str]:
        return self._offer(context)

    def vocabulary(self, context: Context) -> Iterable[str]:
        return self.words | self._landmarks(context).index.words if self._landmarks else self.words

    def _cells(self, reader: Reader, at: int) -> Iterator[Reading]:
        for start, cost, _ in _CELL.match(reader, at):
            yield from ((end, cost + more, place) for end, more, place in self._cell.read(reader, start))

    def _cells_after(self, reader: Reader, at: int) -> Iterator[Reading]:
        for start, _, _ in _AT.match(reader, at):
            yield from self._cells(reader, start)

    def _question(self, reader: Reader, start: int, end: int, places: dict[Value, str]) -> OrderError:
        spelled = {self._spell(reader.context, place): name for place, name in list(places.items())[:8]}
        options = listed((name if name == text else f"{name} (`{text}`)" for text, name in spelled.items()), "or")
        return OrderError(f"“{' '.join(reader.words[start:end])}” could be {options}. Say which.", spelled)


class Route(Phrase[tuple[Value, ...]]):
    """Places in the order in which they are reached: `F7, then F5`, or `F5 via F7`."""

    def __init__(self, place: Slot[Any, Value], most: int) -> None:
        self._places = Many(
            place, "[,] [and] [then|next|finally|afterwards|after that|from there|lastly] [[<go>] [on] to]", most
        )
        self._most = most
        pattern = (
            "[first] {goals:places} [after that|afterwards] [<via> {way:places} [to {last:places}]]"
            "| <via> {way:places} (<to>|to reach) {last:places}"
        )
        super().__init__("a place", pattern, self._in_order, places=self._places)
        self.names = "place"

    def spell(self, context: Any, value: tuple[Value, ...]) -> str | None:
        return self._places.spell(context, value)

    def offer(self, context: Any) -> Iterable[str]:
        return self._places.offer(context)

    def _in_order(
        self, goals: tuple[Value, ...] = (), way: tuple[Value, ...] = (), last: tuple[Value, ...] = ()
    ) -> tuple[Value, ...]:
        if way and goals[-2:-1] == goals[-1:]:  # `Millbridge (0906) via 0505` has one goal.
            goals = goals[:-1]
        if len(route := (*goals[:-1], *way, *goals[-1:], *last)) > self._most:
            raise OrderError(f"A route may have {self._most} places at most.")
        return route


class Compass(Keyword[str]):
    """A point of the compass, as its initials: "NE" for `north-east`. Any but the game's `points` is refused."""

    def __init__(self, points: Sequence[str] = COMPASS_POINTS) -> None:
        super().__init__("a direction", {_spellings(point): point for point in COMPASS_POINTS})
        self._points = points

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        found = sorted(super().readings(reader, at))
        for end, cost, point in found[-1:]:
            if point in self._points:
                yield end, cost, point
            else:
                near = [each for each in self._points if set(each) & set(point)]
                reader.refuse(at, end, OrderError(f"The directions here are {backticked(self._points)}.", near))

    def offer(self, context: Any) -> list[str]:
        return list(self._points)


def take_hex(grid: HexGrid, words: Words) -> Hex | None:
    """Four digits, or three with the first 0 left out."""
    if len(words.peek()) < 3 or (place := grid.parse(words.peek().zfill(4))) is None:
        return None
    words.take()
    if not grid.holds(place):
        first, last = (grid.first, grid.first), (grid.columns + grid.first - 1, grid.rows + grid.first - 1)
        nearest = grid.label((min(max(place[0], first[0]), last[0]), min(max(place[1], first[1]), last[1])))
        extent = f"{grid.label(first)} to {grid.label(last)}"
        raise OrderError(f"{grid.label(place)} is off the map, which runs from {extent}.", [nearest])
    return place


def take_point(table: Box, words: Words) -> Point | None:
    """`24,30` or `24 30`: so far from the left edge, and so far from the bottom."""
    y_at = 2 if words.rest[1:2] == [","] else 1
    if not (is_number(words.peek()) and is_number("".join(words.rest[y_at : y_at + 1]))):
        return None
    point = float(words.rest[0]), float(words.rest[y_at])
    del words.rest[: y_at + 1]
    if not table.holds(point):
        extent, (x, y) = f"{table.left:g},{table.bottom:g} to {table.right:g},{table.top:g}", table.nearest(point)
        raise OrderError(f"That is off the table, which runs from {extent}.", [f"{x:g},{y:g}"])
    return point


def _spellings(point: str) -> str:
    names = [_POINT_NAMES[letter] for letter in point]
    word, apart = "".join(names), " ".join(f"({name}|{name[0]})" for name in names)
    return f"{point}|[due] ({word}|{word}ward|{word}bound|{apart})"
