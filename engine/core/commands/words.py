"""Turns orders as people type them into plain lower-case words."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from engine.core.commands.tokens import MAX_DIGITS, Tokens
from engine.core.commands.tokens import fold as fold
from engine.core.errors import OrderError

Meaning = TypeVar("Meaning")

MAX_ORDERS = 1000
MAX_ORDER_LENGTH = 500

_TOKEN = re.compile(r"([^\W\d_]+\d*|(?:[+-] *)?\d+(?:\.\d+)?|,)|[\s._]|(?<=\w)-(?=\w)|^\s*[-•] |(.)")
_BARE_FRACTION = re.compile(r"(?<![\w.])(?=\.\d)")
_CALIBRE = re.compile(r"\b([a-z]{2,})/(?=\d)")
"""As in AC/20."""
_RANGE = re.compile(r"\b([^\W\d_]+)\d+(?:-|\s*\.{2,}\s*)\1\d+")
_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")


def split_orders(lines: Iterable[str]) -> list[str]:
    """One order an item, from text in which semicolons or line breaks part them."""
    if isinstance(lines, str):
        lines = [lines]
    orders = [order for line in lines for part in re.split(r"[;\r\n]", line) if (order := part.strip())]
    if len(orders) > MAX_ORDERS:
        raise OrderError(f"That is {len(orders)} orders; the limit is {MAX_ORDERS} at a time.")
    return orders


@lru_cache(maxsize=4096)
def name_words(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", fold(name)))


def key_of(name: str) -> str:
    """The same whatever the letter case, accents, spaces and punctuation."""
    return "".join(name_words(name))


def singular_key(name: str) -> str:
    """The same for `Bf 109` and `bf109s`."""
    return key_of(name).removesuffix("s")


def compass_initials(direction: str) -> str:
    """`NE` for `northeast` or `ne`."""
    return re.sub("north|south|east|west", lambda point: point[0][0], direction).upper()


def is_number(word: str) -> bool:
    return _NUMBER.fullmatch(word) is not None


class Words:
    """A cursor over one order. `P2+3`, `p2 + 3` and `P2 +3.` all read as `p2`, `+3`."""

    def __init__(self, order: str) -> None:
        if len(order) > MAX_ORDER_LENGTH:
            raise OrderError(f"An order may have {MAX_ORDER_LENGTH} characters; this one has {len(order)}.")
        self.text = order
        text = _BARE_FRACTION.sub("0", _CALIBRE.sub(r"\1", fold(order)))
        if span := _RANGE.search(text):  # `T1-T4` would otherwise read as its two ends.
            raise OrderError(f"“{span[0].upper()}” looks like a range. List each one, or name a group.")
        self.rest: list[str] = []
        for word, stray in _TOKEN.findall(text):
            if stray:
                shown = f"“{stray}”" if stray.isprintable() else f"U+{ord(stray):04X}"
                raise OrderError(f"The character {shown} means nothing there.")
            if sum(map(str.isdigit, word)) > MAX_DIGITS:
                raise OrderError(f"A number may have {MAX_DIGITS} digits at most.")
            if word:
                self.rest.append(word.replace(" ", ""))

    @classmethod
    def over(cls, tokens: Tokens, start: int) -> "Words":
        """A cursor that has got as far as this word of a line."""
        words = cls.__new__(cls)
        words.text, words.rest = tokens.text, list(tokens.words[start:])
        return words

    def __bool__(self) -> bool:
        return bool(self.rest)

    def peek(self) -> str:
        return self.rest[0] if self.rest else ""

    def is_signed(self) -> bool:
        """Whether the next word is a number with a sign, and so a change rather than an amount."""
        return self.peek().startswith(("+", "-"))

    def take(self) -> str:
        return self.rest.pop(0) if self.rest else ""

    def accept(self, *options: str) -> str:
        """Take the next word if it is one of these."""
        return self.take() if self.peek() in options else ""

    def take_while(self, wanted: Callable[[str], object]) -> list[str]:
        taken = []
        while self.rest and wanted(self.rest[0]):
            taken.append(self.take())
        return taken

    def take_known(self, known: Mapping[str, Meaning], key: Callable[[str], str] = str) -> Meaning | None:
        """Take the most words that, run together, spell one of the keys. `key` loosens their spelling."""
        for length in range(len(self.rest), 0, -1):
            if (typed := key("".join(self.rest[:length]))) in known:
                del self.rest[:length]
                return known[typed]
        return None

    def number(self, meaning: str) -> float:
        if not is_number(self.peek()):
            raise OrderError(f"Give a number for {meaning}.")
        return float(self.take())

    def whole_number(self, meaning: str) -> int:
        value = self.number(meaning)
        if not value.is_integer():
            raise OrderError(f"Give a whole number for {meaning}, not {value:g}.")
        return int(value)
