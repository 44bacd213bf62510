"""Finds what a word that is one letter wrong was meant to be."""

from collections.abc import Iterable

from engine.core.commands.vocabulary import NEVER_SLIPS

SHORTEST = 4
_KEYBOARD = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS = {letter: (row, column + row / 2) for row, keys in enumerate(_KEYBOARD) for column, letter in enumerate(keys)}


def slips_of(typed: str, known: Iterable[str]) -> list[str]:
    if len(typed) < SHORTEST or not typed.isalpha() or typed in NEVER_SLIPS:
        return []
    alike = sorted(word for word in known if len(word) >= SHORTEST and word.isalpha() and _is_slip(typed, word))
    is_past = typed.endswith("ed") and any(word in (typed[:-1], typed[:-1] + "s") for word in alike)
    return [] if is_past else alike  # `fired` tells of what was done.


def _is_slip(typed: str, word: str) -> bool:
    """Many short words are one letter from another, so in those only a thumb's slip counts."""
    if abs(len(typed) - len(word)) > 1 or typed == word:
        return False
    at = next((at for at, (one, other) in enumerate(zip(typed, word, strict=False)) if one != other), None)
    if at is None:
        return True
    if typed[at : at + 2] == word[at : at + 2][::-1] and typed[at + 2 :] == word[at + 2 :]:
        return True
    if not at:
        return len(word) > 6 and word[1:] in (typed, typed[1:])
    if typed[at + 1 :] == word[at + 1 :]:
        return len(word) > SHORTEST or _are_neighbours(typed[at], word[at])
    return typed[at:] == word[at + 1 :] or typed[at + 1 :] == word[at:]


def _are_neighbours(one: str, other: str) -> bool:
    (row, column), (other_row, other_column) = _KEYS.get(one, (9, 9)), _KEYS.get(other, (-9, -9))
    return abs(row - other_row) <= 1 and abs(column - other_column) <= 1
