"""The GM's edits: lines of text that begin with a verb, each of which a game carries out on its state."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from engine.core.commands.names import Names
from engine.core.commands.words import MAX_ORDER_LENGTH, MAX_ORDERS, Words, fold, key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, did_you_mean

Subject = TypeVar("Subject")

VERBS = ("move", "turn", "damage", "repair", "add", "remove", "hide", "reveal", "terrain", "score")
"""Every game answers these, if only to say why one has no meaning in it. The core answers `result`."""

_VERB = re.compile(r"\s*(?:[-•*]\s+)?([^\s:]*)[\s:]*(.*)", re.DOTALL)


class Edit(Struct, Generic[Subject], frozen=True):
    verb: str
    """With "", it takes every line that begins with no other verb."""
    usage: str
    """For the GM, as in "`move UNIT to X,Y` puts it there"."""
    apply: Callable[[Subject, str], str]
    """Takes the rest of the line as typed, changes the subject and says what it did, or raises OrderError."""


def split_edits(text: Iterable[str]) -> list[str]:
    """Semicolons part edits only in a text of one line, since the rows of a pasted list may hold them."""
    texts = [text] if isinstance(text, str) else text
    parts = (each.splitlines() if len(each.strip().splitlines()) > 1 else each.split(";") for each in texts)
    lines = [line.strip() for part in parts for line in part if line.strip()]
    if len(lines) > MAX_ORDERS:
        raise OrderError(f"That is {len(lines)} edits; the limit is {MAX_ORDERS} at a time.")
    if not lines:
        raise OrderError("That holds no edit.")
    return lines


def apply_edit(edits: Sequence[Edit[Subject]], subject: Subject, line: str) -> str:
    try:
        if len(line) > MAX_ORDER_LENGTH:
            raise OrderError(f"An edit may have {MAX_ORDER_LENGTH} characters; this one has {len(line)}.")
        verb, rest = verb_of(line)
        by_verb = {edit.verb: edit for edit in edits}
        if verb and verb in by_verb:
            return by_verb[verb].apply(subject, rest)
        if "" in by_verb:
            return by_verb[""].apply(subject, line)
        known = backticked(by_verb, "or")
        raise OrderError(f"An edit begins with {known}.{did_you_mean(verb, by_verb)}")
    except OrderError as error:
        raise error.about(line) from None


def verb_of(line: str) -> tuple[str, str]:
    verb, rest = _VERB.findall(line)[0]
    return fold(verb).strip(), rest.strip()


def take_unit(names: Names, words: Words) -> str:
    """The id of the unit that the words begin with: by its id or whole name, or else by a part of its name."""
    if not words:
        raise OrderError("Name a unit.")
    length = names.leading(words.rest) or 1
    return names.one(" ".join(words.take() for _ in range(length)))


def take_side(sides: dict[str, str], words: Words) -> str:
    """The id of the side that the words begin with, given each side's name by its id."""
    known = {key_of(text): side for side, name in reversed(sides.items()) for text in (side, name)}
    if side := words.take_known(known, lambda typed: typed.replace("-", "")):
        return side
    raise OrderError(f"Name a side first: {backticked(sides, 'or')}.")


def expect_end(words: Words) -> None:
    if words:
        raise OrderError(f"“{' '.join(words.rest)[:40]}” means nothing there.")
