"""Drawings that are kept for the next map, within a fixed number of bytes."""

import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from PIL import Image, ImageFont

P = ParamSpec("P")
T = TypeVar("T")

MEGABYTE = 1_000_000
ENTRY = 1200
"""What an entry takes beside its pixels: its key, and Pillow's and Python's own records."""
FONT, PALETTE = 200_000, 2 * 64**3
"""A FreeType face at one size, and the table of nearest colours that Pillow keeps with a palette."""


class Cache:
    """When it is full, whatever was used longest ago goes. Threads share what it gives, so none may draw on that."""

    def __init__(self, room: int) -> None:
        self.room, self.used = room, 0
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._lock = threading.RLock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        with self._lock:
            if entry := self._entries.get(key):
                self._entries.move_to_end(key)
                return cast("T", entry[0])
        made = make()
        weight = ENTRY + _weight(made) + _weight(key)
        with self._lock:
            if weight <= self.room and key not in self._entries:
                self.make_room(weight)
                self._entries[key] = made, weight
                self.used += weight
        return made

    def make_room(self, weight: int) -> None:
        with self._lock:
            while self._entries and self.used + weight > self.room:
                self.used -= self._entries.popitem(last=False)[1][1]

    def keep(self, draw: Callable[P, T]) -> Callable[P, T]:
        """A decorator that keeps a function's results by its arguments."""

        @wraps(draw)
        def kept(*args: P.args, **named: P.kwargs) -> T:
            return self.get((draw, args, *named.items()), lambda: draw(*args, **named))

        return kept


def _weight(thing: object) -> int:
    if isinstance(thing, Image.Image):
        # Pillow gives each row a pointer, and each pixel one byte or four.
        pixels = thing.height * (8 + thing.width * (1 if thing.mode in ("1", "L", "P") else 4))
        return pixels + (PALETTE if thing.mode == "P" else 0)
    if isinstance(thing, list):
        # Lists are long, and their items alike.
        return len(thing) * (8 + _weight(thing[0])) if thing else 0
    if isinstance(thing, tuple):
        return sys.getsizeof(thing) + sum(map(_weight, thing))
    return FONT if isinstance(thing, ImageFont.FreeTypeFont) else sys.getsizeof(thing)


SPRITES = Cache(11 * MEGABYTE)
GROUNDS = Cache(24 * MEGABYTE)
"""Land and uploaded pictures. They have their own cache, as one of them would push off hundreds of sprites."""
