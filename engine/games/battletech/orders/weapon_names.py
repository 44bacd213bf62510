"""Finds a 'Mech's weapons by label, such as `W1`, or by kind, such as `medium lasers` or `LRM 15`."""

from engine.core.errors import OrderError
from engine.core.words import is_number
from engine.games.battletech.designs import Gun
from engine.games.battletech.mech import Mech
from engine.games.battletech.orders.vocabulary import WEAPON_WORDS, is_weapon_word, weapon_stem

EVERYTHING = ("all", "everything")
_FILLERS = (",", "and", "the", "both", "its", *EVERYTHING)
_NOUNS = {"small": "laser", "medium": "laser", "large": "laser", "machine": "gun"}


def split_weapons(phrase: list[str]) -> tuple[list[str], list[str]]:
    """The words for the weapons, and those for the target."""
    if "with" in phrase:
        return phrase[phrase.index("with") + 1 :] or [","], phrase[: phrase.index("with")]
    if link := next((word for word in phrase if word in ("at", "on")), None):
        return phrase[: phrase.index(link)], phrase[phrase.index(link) :]
    cut = 0
    for word in phrase:
        if not (is_weapon_word(word) or word in (*_FILLERS, "rest") or (cut and is_number(word) and len(word) < 4)):
            break
        cut += 1
    return phrase[:cut], phrase[cut:]


def named_guns(mech: Mech, words: list[str]) -> list[Gun]:
    rest, guns = [word for word in words if word not in _FILLERS] or ["nothing"], []
    while rest:
        word = rest.pop(0)
        found = [gun for gun in mech.design.layout.guns if gun.label.lower() == word] or _of_kind(mech, word, rest)
        if not found:
            working = ", ".join(map(str, mech.guns())) or "none"
            raise OrderError(f"{mech.name} has no working weapon that fits “{word}”. It has {working}.")
        guns += found
    return guns


def _of_kind(mech: Mech, word: str, rest: list[str]) -> list[Gun]:
    """Those that face forward, if any do. The rest of the name is taken from `rest`."""
    if (stem := weapon_stem(word)) not in WEAPON_WORDS:
        return []
    size = _digits(word) or (_digits(rest.pop(0)) if rest and is_number(rest[0]) else "")
    if rest and weapon_stem(rest[0]) == _NOUNS.get(stem):
        rest.pop(0)
    kind = [
        gun for gun in mech.guns() if WEAPON_WORDS[stem] in gun.weapon.name and size in ("", _digits(gun.weapon.name))
    ]
    return [gun for gun in kind if not gun.rear] or kind


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))
