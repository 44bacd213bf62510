"""The sides' colours. A side called Green must not be the orange one."""

from functools import lru_cache

from engine.core.commands.words import name_words
from engine.core.scene.maps import SIDE_INKS, Ink

_COLOURS = ("blue", "orange", "red pink", "yellow gold", "green", "purple violet", "white teal cyan", "brown")
_BY_WORD = {word: ink for words, ink in zip(_COLOURS, SIDE_INKS, strict=True) for word in words.split()}


@lru_cache(maxsize=64)
def inks_of(sides: tuple[tuple[str, str], ...]) -> dict[str, Ink]:
    """Takes each side's id and name."""
    inks: dict[str, Ink] = {}
    for side, name in sides:
        wanted = (_BY_WORD.get(word) for word in name_words(name))
        if ink := next((ink for ink in wanted if ink and ink not in inks.values()), None):
            inks[side] = ink
    spare = [ink for ink in SIDE_INKS if ink not in inks.values()]
    return {side: inks.get(side) or spare.pop(0) for side, _ in sides}
