"""Remembers how the lines of stored drafts were read, since a draft is read again whenever it changes."""

from collections import OrderedDict
from hashlib import blake2b
from threading import Lock

import msgspec

from engine.core.commands.reading.lines import Line
from engine.core.contract import Units

MOST_BYTES = 8_000_000
BYTES_A_CLAUSE, BYTES_A_WORD = 700, 150
"""Upper estimates. A unit that a line names counts as a word."""

Key = tuple[bytes, Units, tuple[str, ...], str]
"""All that a reading depends on: the view, the seat, the earlier orders for the whole side, and the line."""


def fingerprint(view: object) -> bytes:
    return blake2b(msgspec.msgpack.encode((type(view).__module__, view)), digest_size=16).digest()


class Readings:
    """The oldest goes first."""

    def __init__(self, most_bytes: int) -> None:
        self._lines: OrderedDict[Key, Line] = OrderedDict()
        self._room, self._lock = most_bytes, Lock()
        self.get = self._lines.get

    def keep(self, key: Key, line: Line) -> None:
        with self._lock:
            if key not in self._lines:
                self._lines[key] = line
                self._room -= _size(key, line)
            while self._room < 0 and self._lines:
                self._room += _size(*self._lines.popitem(last=False))


def _size(key: Key, line: Line) -> int:
    units = len(key[1] or ()) + sum(len(each.subject) for each in line if isinstance(each.subject, tuple))
    return BYTES_A_CLAUSE * (len(line) + 1) + BYTES_A_WORD * (units + len(key[2]) + key[3].count(" "))


READINGS = Readings(MOST_BYTES)
