"""Reads the parts of an edit from text as it was typed, since labels and notes keep their case and marks."""

import math
import re
from collections.abc import Callable
from typing import TypeVar

from engine.core.commands.edit_words import take_amount
from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words, key_of, name_words
from engine.core.errors import OrderError
from engine.core.scenario.references import find_side
from engine.games.freeform.model.boards import Place
from engine.games.freeform.model.cells import Cells
from engine.games.freeform.model.common import Common
from engine.games.freeform.model.pieces import Counter, names_of
from engine.games.freeform.model.state import State
from engine.games.freeform.model.text import side_named

Found = TypeVar("Found")
MOST_WORDS = 20
"""In a name."""


def leading(text: str, find: Callable[[str], Found | None]) -> tuple[Found | None, str]:
    """What the most words at the start of the text name, and the rest of it."""
    ends = [word.end() for word in re.finditer(r"[^\s:,]+", text) if key_of(word[0])]
    for end in reversed(ends[:MOST_WORDS]):
        if found := find(text[:end]):
            return found, text[end:].lstrip(" \t:,")
    return None, text


def leading_counter(state: State, text: str) -> tuple[Counter, str]:
    """By its id, alias or whole label, or else by a part of its label: one word, or all before a colon."""
    # Word for word, or `damage RF 2` would name a counter RF2.
    known = {name_words(name) for each in state.counters.values() for name in (each.id, each.alias, each.label)}
    name, rest = leading(text, lambda typed: typed if name_words(typed) in known else None)
    if not name:
        name, rest = map(str.strip, text.split(":", 1)) if ":" in text else first_word(text)
    if not name:
        raise OrderError("Name a counter, by its id or its label.")
    by_alias = next((each for each in state.counters.values() if key_of(each.alias) == key_of(name)), None)
    return by_alias or state.counters[names_of(state.counters.values()).one(name)], rest


def leading_side(game: Common, text: str) -> tuple[str, str]:
    side, rest = leading(text, lambda typed: find_side(game.sides, typed))
    return side or side_named(game, first_word(text)[0]), rest


def first_word(text: str) -> tuple[str, str]:
    word, rest = re.findall(r"([^\s:,]*)[\s:,]*(.*)", text.strip(), re.DOTALL)[0]
    return word, rest


def sides_in(game: Common, text: str) -> tuple[str, ...]:
    sides: list[str] = []
    while text or not sides:
        side, text = leading_side(game, text)
        sides.append(side)
        text = re.sub(r"(?i)^(and\b|&)\s*", "", text).strip(" .")
    return tuple(dict.fromkeys(sides))


def take_place(game: Common, words: Words) -> Place:
    words.accept("to", "at")
    if (place := game.board.take(words)) is None:
        raise OrderError(f"Give a place. Places run {game.board.extent}.")
    return game.board.checked(place)


def split_at_place(game: Common, text: str) -> tuple[str, str, str]:
    """What comes before `at PLACE`, the place, and what follows it."""
    number = r"[-−]?\d+(?:\.\d+)?"
    places = {"hex": r"\d{3,4}", "square": r"[a-z]\d\d?", "none": rf"\(?{number}(?:\s*,\s*|\s+){number}\)?"}
    if not (found := re.search(rf"(?i)(?:^|\s)at\s+({places[game.map.grid]})(?!\w)", text)):
        raise OrderError(f"Say where, as in `at {game.board.name(game.board.middle)}`. Places run {game.board.extent}.")
    return text[: found.start()].strip(" ,"), found[1], text[found.end() :].lstrip(" ,.")


def without_thousands(text: str) -> str:
    return re.sub(r"(?<=\d),(?=\d{3})", "", text)


def whole_number(text: str, meaning: str, low: int, high: int) -> int:
    words = Words(text)
    number = take_amount(words, meaning, low, high)
    words.accept("turn", "turns")
    expect_end(words)
    return number


def distance_in(game: Common, text: str, meaning: str) -> float:
    """In the board's own distances. On a grid, one given in the map's unit is rounded to whole cells."""
    words, board = Words(text), game.board
    distance = words.number(meaning)
    if words.accept(key_of(game.map.unit) or "units") and isinstance(board, Cells):
        distance = math.floor(distance / game.map.scale + 0.5)
    elif isinstance(board, Cells):
        words.accept(*board.nouns)
    expect_end(words)
    return distance


def only_counter(state: State, text: str) -> Counter:
    counter, rest = leading_counter(state, text)
    expect_end(Words(rest))
    return counter
