"""Makes ids and names for 'Mechs that a scenario does not list."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, count

from engine.core.commands.names import first_free
from engine.core.commands.words import name_words

_RESERVED = re.compile(
    r"[fblr]+\d*|w\d+|(sl|ml|med|ll|mg|ac|ppc|lrm|srm|gun)s?\d*|go|run|get|ram|dfa|no|at|to|on|and|all|but|the|my|up|off"
)


def is_reserved(unit: str) -> bool:
    """Whether an id could be mistaken for steps, a weapon or another part of an order."""
    return _RESERVED.fullmatch(unit.lower()) is not None


def free_id(name: str, taken: Iterable[str]) -> str:
    return first_free((unit for unit in _ids_for(name) if not is_reserved(unit)), taken)


def free_name(name: str, taken: Iterable[str]) -> str:
    return first_free(chain([name], (f"{name[:36]} {number}" for number in count(2))), taken)


def _ids_for(name: str) -> Iterator[str]:
    words = [word.upper() for word in name_words(name) if word.isascii() and word.isalpha()] or ["MECH"]
    letters = "".join(words)
    yield from (letters[0] + other for other in (*(word[0] for word in words[1:]), *letters[1:2]))
    yield from (f"{letters[0]}X{number}" for number in range(2, 10))
    yield from (f"U{number}" for number in count(1))
