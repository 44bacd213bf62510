"""The words of the order language."""

import re

VERBS = {
    "move": ("walk", "run", "jump", "go", "move", "march", "exit", "leave", "face", "facing", "turn", "drop"),
    "stay": ("stay", "stand", "hold", "halt", "stop", "wait", "get"),
    "ram": ("charge", "ram", "dfa", "death"),
    "enter": ("enter",),
    "fire": ("fire", "shoot", "attack", "alpha"),
    "twist": ("twist", "flip"),
    "blow": ("punch", "kick", "push", "club", "hatchet", "no"),
    "find": ("find",),
    "heat": ("heat",),
    "target": ("target",),
    "hide": ("hide",),
    "appear": ("appear", "spring", "ambush"),
    "cancel": ("cancel",),
}
_VERB_OF = {word: verb for verb, words in VERBS.items() for word in words}
STEP_WORDS = {
    "forward": "F",
    "forwards": "F",
    "ahead": "F",
    "back": "B",
    "backward": "B",
    "backwards": "B",
    "left": "L",
    "right": "R",
}
STEP_LETTERS = re.compile(r"([fblr]+)([0-9]*)")
WEAPON_LABEL = re.compile(r"w[0-9]+")
WEAPON_WORDS = {
    **dict.fromkeys(("sl", "small"), "Small"),
    **dict.fromkeys(("ml", "med", "medium"), "Medium"),
    **dict.fromkeys(("ll", "large"), "Large"),
    **dict.fromkeys(("mg", "machine", "machinegun"), "Machine"),
    **dict.fromkeys(("ac", "autocannon"), "AC/"),
    "laser": "Laser",
    "ppc": "PPC",
    "flamer": "Flamer",
    "lrm": "LRM",
    "srm": "SRM",
    "missile": "RM ",
    "gun": "Gun",
}
"""Each with the text that a weapon's name must hold."""
_LINKS = ("at", "to", "on", "and", "all", "but", "the", "my", "up", "off", "w")


def verb_of(word: str) -> str | None:
    return _VERB_OF.get(word) or ("move" if is_step(word) else None)


def is_step(word: str) -> bool:
    return word in STEP_WORDS or STEP_LETTERS.fullmatch(word) is not None


def weapon_stem(word: str) -> str:
    return word.rstrip("0123456789").removesuffix("s")


def is_weapon_word(word: str) -> bool:
    return WEAPON_LABEL.fullmatch(word) is not None or weapon_stem(word) in WEAPON_WORDS


def is_reserved(word: str) -> bool:
    """Whether a unit with this id could be mistaken for part of an order."""
    return bool(verb_of(word)) or is_weapon_word(word) or word in _LINKS
