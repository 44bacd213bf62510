"""The ids and names that a ship may not have, since a draft is stored as text and must read back the same."""

import re
from collections.abc import Container

from engine.core.commands.words import name_words

_ORDER_WORD = re.compile(
    r"[abcmps]\d+|(sub)?\d*|[ps]|port|left|starboard|right|deploy|at|to|turn|steady|drift|course|speed|stop|fly|launch"
    r"|lock|ecm|repair|fire|attack|shoot|hold|targets?|cancel|clear|on|off|all|none|and|except|but"
)


def is_order_word(word: str) -> bool:
    """Whether a ship called just this would be taken for part of an order."""
    return bool(_ORDER_WORD.fullmatch(word))


def reads_as_order(name: str, ids: Container[str]) -> bool:
    return all(is_order_word(word) or word.upper() in ids for word in name_words(name))
