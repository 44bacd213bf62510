"""Drawings that are kept for the next map, within a fixed number of bytes."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from PIL import Image

P = ParamSpec("P")
T = TypeVar("T")

MEGABYTE = 1_000_000
ENTRY = 1200
"""What an entry takes beside its pixels: its key, and Pillow's and Python's own records."""


class Shelf:
    """When it is full, whatever was used longest ago goes. Threads share what it gives, so none may draw on that."""

    def __init__(self, room: int) -> None:
        self.room, self.used = room, 0
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            if entry := self._entries.get(key):
                self._entries.move_to_end(key)
                return cast("T", entry[0])
        made = make()
        weight = ENTRY + _weight(made) + _weight(key)
        with self._lock:
            if weight <= self.room and key not in self._entries:
                self._entries[key] = made, weight
                self.used += weight
                while self.used > self.room:
                    self.used -= self._entries.popitem(last=False)[1][1]
        return made

    def keep(self, draw: Callable[P, T]) -> Callable[P, T]:
        """A decorator that keeps a function's results by its arguments."""

        @wraps(draw)
        def kept(*args: P.args, **named: P.kwargs) -> T:
            return self.get((draw, args, *named.items()), lambda: draw(*args, **named))

        return kept


def _weight(thing: object) -> int:
    if isinstance(thing, Image.Image):
        # Pillow gives each row a pointer, and each pixel one byte or four.
        return thing.height * (8 + thing.width * (1 if thing.mode in ("1", "L", "P") else 4))
    if isinstance(thing, tuple | list):
        return sum(8 + _weight(part) for part in thing)
    return len(thing) if isinstance(thing, str | bytes) else 0


SPRITES = Shelf(18 * MEGABYTE)
GROUNDS = Shelf(36 * MEGABYTE)
PICTURES = Shelf(25 * MEGABYTE)
