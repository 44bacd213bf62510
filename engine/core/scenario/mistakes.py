"""Mistakes in a file, and the places that they are at."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.core.errors import ScenarioError

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""

MOST_MISTAKES = 20
MOST_CHARACTERS = 1700
"""So that a refusal fits in one chat message."""


class Mistake(NamedTuple):
    place: Place
    text: str
    line: int = 0
    """0 where it is not known."""

    def __str__(self) -> str:
        return f"Line {self.line}: {self.text}" if self.line else self.text


class ShapeError(ScenarioError):
    """Mistakes in a file, each with its place."""

    def __init__(self, mistakes: list[Mistake]) -> None:
        super().__init__(mistakes)
        self.mistakes = mistakes

    def __str__(self) -> str:
        lines: list[str] = []
        for mistake in self.mistakes:
            if len(lines) == MOST_MISTAKES or (lines and sum(map(len, [*lines, str(mistake)])) > MOST_CHARACTERS):
                return "\n".join([*lines, "There are more. Mend these first."])
            lines.append(str(mistake))
        return "\n".join(lines)


class Proofreader:
    """Gathers mistakes, and gives up once there are more than can be shown."""

    def __init__(self) -> None:
        self.mistakes: list[Mistake] = []

    def note(self, place: Place, complaint: str) -> None:
        self.mistakes.append(Mistake(place, f"`{written(place)}` {complaint}"))
        if len(self.mistakes) > MOST_MISTAKES:
            self.finish()

    def note_repeats(self, values: Iterable[tuple[Place, str]]) -> None:
        first: dict[str, Place] = {}
        for place, value in values:
            if value in first:
                self.note(
                    place, f"repeats “{shown(value)}”, which cannot be used twice. See `{written(first[value])}`."
                )
            first.setdefault(value, place)

    def finish(self) -> None:
        if self.mistakes:
            raise ShapeError(self.mistakes)


def written(place: Place) -> str:
    """As in `setup.ships[2].design`."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{shown(step)}" for step in place).removeprefix(".")


def place_in(message: str) -> Place:
    """The first place inside a scenario that a game's own refusal names."""
    found = re.search(r"`((?:setup|options|sides)[.\[][^`]+)`|\b((?:setup|options|sides)(?:\.[\w-]+|\[\d+])+)", message)
    return parsed(found[1] or found[2]) if found else ()


def parsed(path: str) -> Place:
    return tuple(int(index) if index else key for index, key in re.findall(r"\[(\d{1,9})]|([^.\[\]\"]+)", path))


def shown(text: str, most: int = 40) -> str:
    """Someone's text, made short and safe to quote."""
    start = "".join(char if char.isprintable() else " " for char in text[:most].replace("`", "'"))
    return start + "…" if len(text) > most else start


@lru_cache(maxsize=1024)
def plain(key: str) -> str:
    """What is left of a key or a choice without its letter case and its way of joining words."""
    return "_".join(re.findall(r"[^\s_‐‑–-]+", key.casefold()))


def loosely(place: Place) -> Place:
    return tuple(plain(step) if isinstance(step, str) else step for step in place)


def spelling(typed: str, known: Iterable[str]) -> str | None:
    """The one known word that this is a way of writing."""
    words, wanted = list(known), plain(typed)
    matches = [typed] if typed in words else [word for word in words if plain(word) == wanted]
    return matches[0] if len(matches) == 1 else None
