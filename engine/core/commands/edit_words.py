"""The parts of a GM's edits that read the same in every game."""

import re
import unicodedata
from collections.abc import Callable
from typing import TypeVar

from engine.core.commands.edits import expect_end, take_side
from engine.core.commands.words import Words, name_words
from engine.core.errors import OrderError

State = TypeVar("State")
Part = TypeVar("Part")

LONGEST_NAME = 40
"""In characters."""
MOST_POINTS = 99_999


def split_name(text: str) -> tuple[str, str]:
    """The text before `named`, and the name after it as it was typed, or "" if there is none."""
    before, *after = re.split(r"(?i)\bnamed\b:?", text, maxsplit=1)
    if not after:
        return text, ""
    name = unicodedata.normalize("NFC", " ".join(after[0].split())).strip("\"'“”‘’ ")
    if not name_words(name) or len(name) > LONGEST_NAME or "`" in name or not name.isprintable():
        raise OrderError(f"Give a name of up to {LONGEST_NAME} plain characters, as in `named Black Swan`.")
    if len(words := name_words(name)) > 1 and words[-1] == "hidden":
        raise OrderError("Put `hidden` before `named`, since all that follows `named` is the name.")
    return before, name


def read_score(sides: dict[str, str], text: str, points_of: Callable[[str], int]) -> tuple[str, int]:
    """The side and its new total, from `SIDE 12`, `SIDE +3` or `SIDE -3`."""
    words = Words(text)
    side = take_side(sides, words)
    words.accept("to")
    return side, read_total(words, f"score {side}", points_of(side), 0, MOST_POINTS)


def read_total(words: Words, edit: str, present: int, least: int, most: int) -> int:
    """A number sets it, and one with a sign changes it. `edit` is what comes before the number."""
    total = present * words.is_signed() + words.whole_number(f"`{edit}`, as in `{edit} 8` or `{edit} +3`")
    expect_end(words)
    if not least <= total <= most:
        nearest = min(max(total, least), most)
        raise OrderError(f"That would make {total}, and the limits are {least} and {most}. Try `{edit} {nearest}`.")
    return total


def take_amount(words: Words, meaning: str, least: int, most: int) -> int:
    if not least <= (amount := words.whole_number(meaning)) <= most:
        raise OrderError(f"Give {least} to {most} for {meaning}, not {amount}.")
    return amount


def read_alone(take: Callable[[State, Words], Part], state: State, text: str) -> Part:
    """What `take` reads from the text, which must hold nothing more."""
    part = take(state, words := Words(text))
    expect_end(words)
    return part
