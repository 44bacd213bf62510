"""Slots that are made of other slots: a small pattern, a choice of kinds, and a list."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from engine.core.commands.notation import compile_pattern, gaps_in, words_in
from engine.core.commands.patterns import Context, Reading, Slot, Value
from engine.core.commands.reader import Reader
from engine.core.commands.reading.groups import cheapest
from engine.core.commands.reading.mentions import LOOSE_COST
from engine.core.errors import OrderError


class Phrase(Slot[Any, Value]):
    """A pattern inside a pattern. `build` makes its value from those of its own slots, and may raise OrderError."""

    def __init__(
        self,
        what: str,
        pattern: str,
        build: Callable[..., Value],
        spell: Callable[[Value], str | None] = lambda _: None,
        /,
        **slots: Slot[Any, Any],
    ) -> None:
        self._spell = spell
        self.what, self._node, self._build = what, compile_pattern(pattern, slots), build
        self.words = words_in([self._node])
        self.first = None if self._node.is_open else self._node.first
        self.skips_filler = self.first is not None

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        for end, cost, bound in self._node.match(reader, at):
            try:
                if end > at:
                    yield end, cost, self._build(**{each.name: each.value for each in bound})
            except OrderError as error:
                reader.refuse(at, end, error)

    def spell(self, context: Any, value: Value) -> str | None:
        return self._spell(value)

    def vocabulary(self, context: Any) -> set[str]:
        return set(self.words).union(*(gap.slot.vocabulary(context) for gap in gaps_in(self._node)))


class OneOf(Slot[Context, Any]):
    """Any of these kinds. Where two read the same words as well, the first wins."""

    def __init__(
        self, what: str, *slots: Slot[Context, Any], spell: Callable[[Any], str | None] = lambda _: None
    ) -> None:
        self.what, self._slots, self._spell = what, slots, spell
        self.words = frozenset().union(*(slot.words for slot in slots))
        self.names = next((slot.names for slot in slots if slot.names), "")
        firsts = [slot.first for slot in slots if slot.first is not None]
        self.first = frozenset().union(*firsts) if len(firsts) == len(slots) else None
        self.skips_filler = self.first is not None

    def readings(self, reader: Reader, at: int) -> list[Reading]:
        return cheapest([reading for slot in self._slots for reading in slot.read(reader, at)])

    def spell(self, context: Context, value: Any) -> str | None:
        return self._spell(value)

    def offer(self, context: Context) -> list[str]:
        return [text for slot in self._slots for text in slot.offer(context)]

    def vocabulary(self, context: Context) -> set[str]:
        return {word for slot in self._slots for word in slot.vocabulary(context)}


class Many(Slot[Context, tuple[Value, ...]]):
    """One or more, as a tuple. They stand side by side, or with words that match `between`."""

    def __init__(self, slot: Slot[Context, Value], between: str = "[,] [and]", most: int = 1000) -> None:
        self._slot, self._between, self._most = slot, compile_pattern(between, {}), most
        self.what, self.first, self.names = slot.what, slot.first, slot.names
        self.words = slot.words | words_in([self._between])
        self.skips_filler = self.first is not None

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        waiting: dict[int, tuple[int, tuple[Any, ...], int]]
        waiting = {end: (cost, (value,), cost) for end, cost, value in cheapest(self._slot.read(reader, at))}
        while waiting:
            cost, values, last_cost = waiting.pop(place := min(waiting))
            if len(values) > self._most:
                reader.refuse(at, reader.length, OrderError(f"That is a list of more than {self._most}, the limit."))
                return
            yield place, cost, values
            for start, gap, _ in self._between.match(reader, place):
                for end, more, value in (
                    self._slot.read(reader, start) if start > place or last_cost < LOOSE_COST else ()
                ):
                    if end not in waiting or cost + gap + more + 1 < waiting[end][0]:
                        waiting[end] = cost + gap + more + 1, (*values, value), more

    def spell(self, context: Context, value: tuple[Value, ...]) -> str | None:
        texts = [self._slot.spell(context, each) or "" for each in value]
        return ", ".join(texts) if all(texts) else None

    def offer(self, context: Context) -> Iterable[str]:
        return self._slot.offer(context)

    def vocabulary(self, context: Context) -> Iterable[str]:
        return self._slot.vocabulary(context)
