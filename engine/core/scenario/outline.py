"""Finds the line of each key and list item in TOML text. It runs before the parser, which has no limits of its own."""

import re
from collections import Counter
from functools import cached_property

from engine.core.scenario.mistakes import Mistake, Place, ShapeError, loosely, shown

MAX_DEPTH = 16
MAX_WORD_LENGTH = 100
"""Of a key or a number."""
TOO_DEEP = f"Keys, tables and lists may be nested {MAX_DEPTH} deep at most."

# Closing quotes are optional, so that no match fails and is tried again further on.
_TOKEN = re.compile(
    r"""
    \#.*
    | "{3} (?: [^"\\]+ | \\[\s\S] | "(?!"") )* "{0,5}
    | '{3} (?: [^']+ | '(?!'') )* '{0,5}
    | " (?: [^"\\\n]+ | \\. )* "?
    | ' [^'\n]* '?
    | [^\s\#"'\[\]{},=.]+
    | [\[\]{},=.\n]
    """,
    re.VERBOSE,
)


class Outline:
    """Raises ShapeError for text past the limits. On text that is not TOML its lines are a best guess."""

    def __init__(self, text: str) -> None:
        self.lines: dict[Place, int] = {}
        self.first_open_quote = 0
        self._line = 1
        self._table: Place = ()
        self._place: Place = ()
        self._open: list[Place] = []
        """For each open bracket, its place and then the position of the list's next item, or "" for a table."""
        self._entries: Counter[Place] = Counter()
        """How many times each [[header]] has come."""
        self._read = self._read_key
        self._previous = "\n"
        for token in _TOKEN.findall(text):
            self._take(token)

    def line_of(self, place: Place) -> int:
        """The line of this place, or else of the nearest table or list around it."""
        around = (place[:length] for length in range(len(place), 0, -1))
        return next(filter(None, (self.lines.get(each) or self._loose.get(loosely(each)) for each in around)), 0)

    @cached_property
    def _loose(self) -> dict[Place, int]:
        return {loosely(place): line for place, line in reversed(self.lines.items())}

    def _take(self, token: str) -> None:
        if token[0] not in "#\"'":
            self._check_length(token)
        elif token[0] == "'" and not token[1:].endswith("'"):
            self.first_open_quote = self.first_open_quote or self._line
        if token == "\n" and not self._open:
            self._place, self._read = self._table, self._read_key
        elif token[0] not in "#\n.":
            self._read(token)
        self._line += token.count("\n")
        self._previous = token

    def _read_key(self, token: str) -> None:
        if token == "=":
            self._read = self._read_value
        elif token == "[" and not self._open:
            self._place, self._read = (), self._read_header
        elif token in "]},":
            self._read_value(token)
        else:
            self._enter_key(token)

    def _read_header(self, token: str) -> None:
        if token == "[":
            self._read = self._read_list_header
        elif token == "]":
            self._table = self._place
        else:
            if entries := self._entries[self._place]:
                self._enter(entries - 1)
            self._enter_key(token)

    def _read_list_header(self, token: str) -> None:
        if token == "]":
            self._entries[self._place] += 1
            self._enter(self._entries[self._place] - 1)
            self._read = self._read_header
        else:
            self._read_header(token)

    def _read_value(self, token: str) -> None:
        if token in "]}":
            del self._open[-1:]
            self._read = self._read_value
        elif token == ",":
            self._next_item()
        else:
            self._enter()
            if token in "[{":
                self._open.append((*self._place, 0 if token == "[" else ""))
                self._start_item()

    def _next_item(self) -> None:
        if self._open:
            *outer, last = self._open[-1]
            self._open[-1] = (*outer, last + 1 if isinstance(last, int) else last)
            self._start_item()

    def _start_item(self) -> None:
        item = self._open[-1]
        self._place, self._read = (item[:-1], self._read_key) if item[-1] == "" else (item, self._read_value)

    def _enter_key(self, token: str) -> None:
        if self._previous in "\n.[{,":  # Else it is prose that has lost its quotes, which the parser explains better.
            self._check_length(key := token.strip("\"'"))
            self._enter(key)

    def _check_length(self, word: str) -> None:
        if len(word) > MAX_WORD_LENGTH:
            raise self._refusal(f"“{shown(word, 20)}” is too long for a key or a number.")

    def _enter(self, *steps: str | int) -> None:
        self._place += steps
        if len(self._place) > MAX_DEPTH:
            raise self._refusal(TOO_DEEP)
        self.lines.setdefault(self._place, self._line)

    def _refusal(self, text: str) -> ShapeError:
        return ShapeError([Mistake((), text, self._line)])
