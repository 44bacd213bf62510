"""The limits on typed text, keys by which names are compared, and a cursor over the words of a line."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from engine.core.commands.tokens import Tokens, fault_in, tokenise
from engine.core.commands.tokens import fold as fold
from engine.core.errors import OrderError

MAX_ORDERS = 1000
MAX_ORDER_LENGTH = 500

_NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")


def split_orders(lines: Iterable[str]) -> list[str]:
    """One order an item, from text in which semicolons or line breaks separate them."""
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
    """A cursor over a line. `P2+3`, `p2 + 3` and `P2 +3.` all read as `p2`, `+3`."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_ORDER_LENGTH:
            raise OrderError(f"An order may have {MAX_ORDER_LENGTH} characters; this one has {len(text)}.")
        self.text, self.rest = text, list(tokenise(text).words)
        if fault := next(filter(None, map(fault_in, self.rest)), ""):
            raise OrderError(fault[0].upper() + fault[1:])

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

    def number(self, meaning: str) -> float:
        if not is_number(self.peek()):
            raise OrderError(f"Give a number for {meaning}.")
        return float(self.take())

    def whole_number(self, meaning: str) -> int:
        value = self.number(meaning)
        if not value.is_integer():
            raise OrderError(f"Give a whole number for {meaning}, not {value:g}.")
        return int(value)
