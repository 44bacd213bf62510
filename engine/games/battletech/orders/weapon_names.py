"""Finds a 'Mech's weapons by label, such as `W1`, or by kind, such as `medium lasers` or `LRM 15`."""

from collections.abc import Callable
from itertools import dropwhile

from engine.core.commands.words import is_number
from engine.core.errors import OrderError
from engine.games.battletech.model.designs import Gun
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.tables import ARMS, CT, LA, LEGS, LL, LT, RA, RL, RT
from engine.games.battletech.orders.vocabulary import WEAPON_WORDS, is_weapon_word, weapon_stem

EVERYTHING = ("all", "everything")
_FILLERS = (",", "and", "the", "both", "its", *EVERYTHING)
_NOUNS = {"small": "laser", "med": "laser", "medium": "laser", "large": "laser", "machine": "gun"}
_PLACES: dict[str, Callable[[Gun], bool]] = {
    "left": lambda gun: gun.loc in (LA, LT, LL),
    "right": lambda gun: gun.loc in (RA, RT, RL),
    "arm": lambda gun: gun.loc in ARMS,
    "leg": lambda gun: gun.loc in LEGS,
    "torso": lambda gun: gun.loc in (LT, CT, RT),
    "rear": lambda gun: gun.rear,
}
"""Words that narrow the kind that follows them."""


def split_targets(phrase: list[str]) -> list[list[str]]:
    """`lasers at S1 and LRMs at PA` is two phrases."""
    links = [place for place, word in enumerate(phrase) if word in ("at", "on")]
    between = range(links[0], links[1]) if len(links) > 1 else ()
    cut = next((place for place in between if phrase[place] in (",", "and")), None)
    return [phrase] if cut is None else [phrase[:cut], *split_targets(list(dropwhile(_is_joiner, phrase[cut:])))]


def _is_joiner(word: str) -> bool:
    return word in (",", "and", "then")


def split_weapons(phrase: list[str]) -> tuple[list[str], list[str]]:
    """The words for the weapons, and those for the target."""
    if "with" in phrase:
        return phrase[phrase.index("with") + 1 :] or [","], phrase[: phrase.index("with")]
    if link := next((word for word in phrase if word in ("at", "on")), None):
        return phrase[: phrase.index(link)], phrase[phrase.index(link) :]
    cut = 0
    for word in phrase:
        is_size = cut and is_number(word) and len(word) < 4
        if not (is_weapon_word(word) or word in (*_FILLERS, *_PLACES, "rest") or is_size):
            break
        cut += 1
    return phrase[:cut], phrase[cut:]


def named_guns(mech: Mech, words: list[str]) -> list[Gun]:
    rest, guns = [word for word in words if word not in _FILLERS] or ["nothing"], []
    while rest:
        said, among = list(rest), list(mech.guns())
        while len(rest) > 1 and rest[0] in _PLACES:
            among = list(filter(_PLACES[rest.pop(0)], among))
        word = rest.pop(0)
        found = [gun for gun in mech.design.layout.guns if gun.label.lower() == word] or _of_kind(among, word, rest)
        if not found:
            working = ", ".join(f"{gun} in {gun.loc}" for gun in mech.guns()) or "none"
            name = " ".join(said[: len(said) - len(rest)])
            raise OrderError(f"{mech.name} has no working weapon that fits “{name}”. It has {working}.")
        guns += found
    return guns


def _of_kind(among: list[Gun], word: str, rest: list[str]) -> list[Gun]:
    """Those that face forward, if any do. The rest of the name is taken from `rest`."""
    if (stem := weapon_stem(word)) not in WEAPON_WORDS:
        return []
    size = _digits(word) or (_digits(rest.pop(0)) if rest and is_number(rest[0]) else "")
    if rest and (rest[0] == "s" or weapon_stem(rest[0]) == _NOUNS.get(stem)):
        rest.pop(0)
    kind = [gun for gun in among if WEAPON_WORDS[stem] in gun.weapon.name and size in ("", _digits(gun.weapon.name))]
    return [gun for gun in kind if not gun.rear] or kind


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text))
