"""The ids and names that a ship may not have, since a draft is stored as text and must read back the same."""

import re
import unicodedata
from collections.abc import Container

from engine.core.commands.words import name_words
from engine.core.forces.members import LONGEST_NAME
from engine.games.full_thrust.model.designs import Edition

_SHARED = (
    r"[abcmps]\d+|(sub)?\d*|[ps]|port|left|starboard|right|deploy|at|to|turn|steady|drift|course|speed|stop|fly|launch"
    r"|lock|ecm|repair|fire|attack|shoot|hold|targets?|cancel|clear|on|off|all|none|and|except|but"
)
_FLEET_BOOK = (
    r"[nw]\d+|(md|tp|ts|pp|ps|pr|pt|fc)\d*|pds|ftl|mag|sml|smr|fighters|intercept|screen|land|go|of|auto|manual|defend"
    r"|dump|keep|core|chase|press|dogfight"
)
_ORDER_WORDS = {"second": re.compile(_SHARED), "fleet-book": re.compile(f"{_SHARED}|{_FLEET_BOOK}")}


def is_order_word(word: str, edition: Edition = "second") -> bool:
    """Whether a ship called just this would be taken for part of an order."""
    return bool(_ORDER_WORDS[edition].fullmatch(word))


def reads_as_order(name: str, ids: Container[str], edition: Edition) -> bool:
    return all(is_order_word(word, edition) or word.upper() in ids for word in name_words(name))


def tidy_name(typed: object) -> str:
    """Free text from another program, as one short line."""
    text = " ".join(typed[:400].replace("`", "'").split()) if isinstance(typed, str) else ""
    return unicodedata.normalize("NFC", "".join(filter(str.isprintable, text)))[:LONGEST_NAME].strip()


def numbered(name: str, number: int) -> str:
    return f"{name[: LONGEST_NAME - 4].strip()} {number}"
