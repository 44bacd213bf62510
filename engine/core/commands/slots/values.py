"""Slots for numbers, keywords and free text, and for anything that a game reads with a function of its own."""

import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from engine.core.commands.notation import compile_pattern, words_in
from engine.core.commands.patterns import Context, Reading, Slot, Value
from engine.core.commands.reader import Reader
from engine.core.commands.reading.mentions import key_for
from engine.core.commands.tokens import words_of
from engine.core.commands.words import Words, is_number, name_words
from engine.core.errors import OrderError

LONGEST_NAME = 40
"""In characters."""
_QUOTES = "\"'“”‘’"


class Custom(Slot[Context, Value]):
    """`take` takes its words from the front of the cursor.

    It returns None if they are not of its kind, and raises OrderError if they are but are wrong.
    """

    def __init__(
        self,
        what: str,
        take: Callable[[Context, Words], Value | None],
        *,
        offer: Callable[[Context], Iterable[str]] = lambda _: (),
        spell: Callable[[Context, Value], str | None] = lambda _, value: None,
        words: Iterable[str] = (),
        names: str = "",
    ) -> None:
        self.what, self.words, self.names = what, frozenset(words), names
        self._take, self._offer, self._spell = take, offer, spell

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        words = Words.over(reader.tokens, at)
        try:
            value = self._take(reader.context, words)
        except OrderError as error:
            reader.refuse(at, max(at + 1, reader.length - len(words.rest)), error)
        else:
            if value is not None and (end := reader.length - len(words.rest)) > at:
                yield end, 0, value

    def offer(self, context: Context) -> Iterable[str]:
        return self._offer(context)

    def spell(self, context: Context, value: Value) -> str | None:
        return self._spell(context, value)


class Number(Slot[Any, Any]):
    """An int, or a float unless it is `whole`. It has a sign if, and only if, it is `signed` or may be below 0.

    `unit` is a pattern for the words that may follow it, such as "cm|centimetres".
    """

    def __init__(
        self,
        what: str,
        least: float = 0,
        most: float = 9999,
        *,
        unit: str = "",
        whole: bool = True,
        signed: bool = False,
        offer: Iterable[float] = (),
    ) -> None:
        self.what, self._least, self._most, self._whole, self._signed = what, least, most, whole, signed
        self._unit = compile_pattern(f"[{unit}]", {}) if unit else None
        self._offers = tuple(offer)
        self.words = words_in([self._unit] if self._unit else [])

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        word = reader.words[at]
        if not is_number(word) or (word[0] in "+-") != (self._signed or (word[0] == "-" and self._least < 0)):
            return
        if word[0] == "0" and len(word) > 2 and word.isdigit():  # It is a hex.
            return
        ends = [(end, cost) for end, cost, _ in self._unit.match(reader, at + 1)] if self._unit else [(at + 1, 0)]
        value, last = float(word), max(ends)[0]
        if self._whole and not value.is_integer():
            reader.refuse(at, last, OrderError(f"Give a whole number for {self.what}, not {word}."), is_weak=True)
        elif not self._least <= value <= self._most:
            limits, nearest = f"{self._least:g} to {self._most:g}", min(max(value, self._least), self._most)
            error = OrderError(f"Give {limits} for {self.what}, not {word}.", [self.spell(None, nearest)])
            reader.refuse(at, last, error, is_weak=True)
        else:
            yield from ((end, cost, int(value) if self._whole else value) for end, cost in ends)

    def spell(self, context: Any, value: float) -> str:
        return f"{value:+.9g}" if self._signed else f"{value:.9g}"

    def offer(self, context: Any) -> list[str]:
        return [self.spell(context, value) for value in self._offers]


class Total(Struct, frozen=True):
    """`5` sets a total, and `+5` or `-5` changes it."""

    number: int
    is_change: bool

    def applied_to(self, present: int, least: int, most: int) -> int:
        if not least <= (total := present + self.number if self.is_change else self.number) <= most:
            raise OrderError(f"That would make {total}, and the limits are {least} and {most}.")
        return total


def _take_total(_: object, words: Words) -> Total | None:
    is_change = words.is_signed()
    return Total(words.whole_number("that"), is_change) if is_number(words.peek()) else None


TOTAL: Slot[Any, Total] = Custom("a number", _take_total, offer=lambda _: ("+1", "+3", "5"))


class Keyword(Slot[Any, Value]):
    """One of some fixed words. Each key is a pattern, such as "woods|forest|trees", for its value."""

    def __init__(self, what: str, meanings: Mapping[str, Value]) -> None:
        self.what = what
        self._options = [(compile_pattern(pattern, {}), value) for pattern, value in meanings.items()]
        self.words = words_in(node for node, _ in self._options)
        self.first = frozenset().union(*(node.first for node, _ in self._options))

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        for node, value in self._options:
            if reader.words[at] in node.first:
                yield from ((end, cost, value) for end, cost, _ in node.match(reader, at))

    def spell(self, context: Any, value: Value) -> str:
        return next(node.usage() for node, meaning in self._options if meaning == value)

    def offer(self, context: Any) -> list[str]:
        return [node.usage() for node, _ in self._options]


class Listed(Slot[Context, Value]):
    """One of some things that depend on the game, such as its designs. `known` gives each by its spellings.

    They match however they are spaced, and with an s after them.
    """

    def __init__(self, what: str, known: Callable[[Context], Mapping[str, Value]]) -> None:
        self.what, self._known = what, known

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        known = {key_for(text): value for text, value in reversed(list(self._known(reader.context).items()))}
        key = ""
        for end in range(at + 1, min(at + 12, reader.length) + 1):
            key += (last := key_for(reader.words[end - 1]))
            if not key:
                return
            if last and key in known:
                yield end, 0, known[key]
            elif last and key[-1] == "s" and key[:-1] in known:
                yield end, 1, known[key[:-1]]

    def spell(self, context: Context, value: Value) -> str:
        return next(text for text, meaning in self._known(context).items() if meaning == value)

    def offer(self, context: Context) -> list[str]:
        return list(dict.fromkeys(self.spell(context, value) for value in self._known(context).values()))

    def vocabulary(self, context: Context) -> set[str]:
        return {word for text in self._known(context) for word in words_of(text)}


def side_slot(sides: Callable[[Context], Mapping[str, str]]) -> Listed[Context, str]:
    """A side's id, from its id or its name. `sides` gives each name by its id."""
    return Listed("a side", lambda context: {s: s for s in sides(context)} | {n: s for s, n in sides(context).items()})


class Name(Slot[Any, str]):
    """A new name, as it was typed. Unless it is in quotes, it never runs on over one of the words `until`."""

    what, skips_filler, is_free_text = "a name", False, True

    def __init__(self, until: Iterable[str] = (), longest: int = LONGEST_NAME) -> None:
        self._until, self._longest = frozenset(until), longest

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        is_quoted = reader.tokens.typed(at, at + 1)[:1] in _QUOTES
        for end in range(at + 1, reader.length + 1):
            if end > at + 1 and reader.words[end - 1] in self._until and not is_quoted:
                return
            typed = reader.tokens.typed(at, end)
            name = unicodedata.normalize("NFC", " ".join(typed.split())).strip(f"{_QUOTES} ,")
            if len(name) > self._longest or "`" in name or not name.isprintable():
                reader.refuse(at, at + 1, OrderError(f"Give a name of up to {self._longest} plain characters."))
                return
            if is_quoted and typed[-1] in _QUOTES:
                yield end, 0, name
                return
            if not is_quoted and name_words(name) and (end == reader.length or not reader.tokens.is_attached(end)):
                yield end, 0, name

    def spell(self, context: Any, value: str) -> str:
        return value


class Text(Slot[Any, str]):
    """All the rest of the line, as it was typed."""

    what, skips_filler, is_free_text = "some text", False, True

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        yield reader.length, 0, reader.tokens.typed(at, reader.length)

    def spell(self, context: Any, value: str) -> str:
        return value
