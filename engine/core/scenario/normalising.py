"""Makes data plain: the same however it was typed, and unchanged by being stored as JSON."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import groupby
from typing import Any

from engine.core.scenario.mistakes import Place, Proofreader, shown
from engine.core.scenario.outline import MAX_DEPTH, TOO_DEEP

MAX_DIGITS = 15
"""Any reader of JSON keeps so many exactly."""
MAX_ACCENTS = 30
"""On one letter. Composing them takes time that grows as the square of their number."""
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Tidier(Proofreader):
    """A value that is a mistake comes out as None."""

    def table(self, table: Mapping[str, Any], place: Place) -> dict[str, Any]:
        tidied, keys = {}, dict[str, str]()
        for typed, value in table.items():
            key = self._text(typed, (*place, typed)) or ""
            if (first := keys.setdefault(key.casefold(), typed)) == typed:
                tidied[key] = self._value(value, (*place, typed))
                continue
            self.note((*place, typed), f"is ambiguous, since `{shown(first)}` is there too. Keep one spelling.")
            if isinstance(value, dict | list):  # Whatever is in it would be reported as missing.
                self.finish()
        return tidied

    def _value(self, value: object, place: Place) -> object:
        if len(place) > MAX_DEPTH:
            self.note(place[:3], f"goes too deep. {TOO_DEEP}")
        elif isinstance(value, str):
            return self._text(value, place)
        elif isinstance(value, list | tuple):
            return [self._value(item, (*place, index)) for index, item in enumerate(value)]
        elif isinstance(value, Mapping):
            return self.table(value, place)
        elif isinstance(value, int | float):
            if abs(value) < 10**MAX_DIGITS:  # Not so of nan.
                return value
            self.note(place, f"must be an ordinary number, of {MAX_DIGITS} digits at most.")
        elif value is not None:
            self.note(place, f"reads as a {type(value).__name__}, which a scenario cannot hold. Put it in quotes.")
        return None

    def _text(self, text: str, place: Place) -> str | None:
        if control := _CONTROL.search(text):
            self.note(place, f"holds the control character U+{ord(control[0]):04X}. Take it out.")
            return None
        if not text.isascii() and _most_accents(text) > MAX_ACCENTS:
            self.note(place, f"has more than {MAX_ACCENTS} accents on one letter.")
            return None
        lines = "\n".join(line.rstrip() for line in unicodedata.normalize("NFC", text).split("\n")).strip("\n")
        # Text of several lines may be a map, so its columns stay where they are.
        return lines if "\n" in lines else " ".join(lines.split())


def _most_accents(text: str) -> int:
    runs = groupby(text, lambda char: unicodedata.category(char)[0])
    return max((len(list(run)) for kind, run in runs if kind == "M"), default=0)
