"""Settles a line that names two things and means one: `to Ashby, sorry, Millbridge`, or `north, not south`."""

import re
from typing import NamedTuple

from engine.core.commands.reader import Reader
from engine.core.commands.rewording.spans import Spans
from engine.core.commands.vocabulary import JOINERS, PREPOSITIONS
from engine.core.errors import OrderError

LONGEST_NAME = 4
_SORRY = "sorry|oops|whoops|actually|i meant?|(make|scratch|belay) that|correction|or rather|hang on"
_MARKER = re.compile(
    rf" (, )?((?P<second>(?<=, )no ,|(no (, )?)?(wait (, )?)?(no (, )?)?(({_SORRY}) (, )?)*({_SORRY})|no wait|wait no)"
    r"|(?P<first>(and )?not|rather than|instead of)|(?P<pause>u[mh]|erm?|hmm|well|\?|(?<=, )wait ,)|(?P<list>/))"
    r"( ,)?(?= )"
)
_UNCLEAR = "It is not clear how much of that is taken back. Give only the order that you mean."
_SIDES = ("left", "right", "port", "starboard")


class _Thing(NamedTuple):
    start: int
    end: int
    kind: str
    ids: frozenset[str]


def corrected(spans: Spans, reader: Reader) -> str:
    """The line with only the thing that is meant, or nothing if it has no such pair. Raises if either may be meant."""
    text, reader = " ".join(("", *reader.words)), reader.over(reader.tokens)
    commas = re.finditer(" (?P<list>,)(?= )", text) if "instead" in reader.words else ()
    for marker in (*_MARKER.finditer(text), *commas):
        start, end = text.count(" ", 0, marker.start()), text.count(" ", 0, marker.end())
        if line := _settled(spans, reader, start, end, {name for name, words in marker.groupdict().items() if words}):
            return line
    if " instead of " in text:
        raise OrderError(_UNCLEAR)
    return ""


def _settled(spans: Spans, reader: Reader, start: int, end: int, marks: set[str]) -> str:
    """`marks` says which of the two the words between them choose, or that they choose neither."""
    words, typed = reader.words, reader.tokens.typed
    befores = (_thing(spans, reader, at, start) for at in range(max(0, start - LONGEST_NAME), start))
    if not (one := next(filter(None, befores), None)):
        is_rethink = words[start] == "," and not {"actually", "um", "uh", "er", "erm"}.isdisjoint(words[start:end])
        is_whole = words[start - 1] not in PREPOSITIONS
        if is_rethink and is_whole and end < reader.length and any(spans.unit.read(reader, at) for at in range(start)):
            raise OrderError(_UNCLEAR)
        return ""
    at = end + (words[end] in PREPOSITIONS and words[end] == words[one.start - 1])
    afters = (_thing(spans, reader, at, last) for last in range(min(reader.length, at + LONGEST_NAME), at, -1))
    other = next(filter(None, afters), None)
    is_subject = one.kind == "unit" and not one.start
    if other and other.kind == one.kind:
        is_in_list = one.start > 0 and words[one.start - 1] in ("and", ",")
        is_clear = not (is_in_list or one.ids & other.ids) and (
            is_subject or words[other.end] in ("", "instead", *JOINERS)
        )
        if is_clear and "second" in marks:
            return f"{typed(0, one.start)} {typed(other.start, reader.length)}"
        if is_clear and "first" in marks:
            return f"{typed(0, one.end)} {typed(other.end, reader.length)}"
        if marks & {"second", "pause"} or ("list" in marks and one.kind != "unit"):
            first, second = (" ".join(words[each.start : each.end]) for each in (one, other))
            raise OrderError(
                f"It is not clear whether “{second}” takes the place of “{first}”. Give just what you mean."
            )
    elif "actually" in words[start:end] and not is_subject and reader.length not in dict(reader.after(end)):
        raise OrderError(_UNCLEAR)
    return ""


def _thing(spans: Spans, reader: Reader, start: int, end: int) -> _Thing | None:
    """The one unit, enemy, place, direction or number that these words are."""
    words = reader.words[start:end]
    if any(word in JOINERS or word in PREPOSITIONS for word in words):
        return None
    if len(words) == 1 and words[0] in _SIDES:
        return _Thing(start, end, "side", frozenset())
    for kind, slot in spans.units.items():
        for last, _, found in slot.read(reader, start):
            if last == end:
                return _Thing(start, end, kind, frozenset(each.id for each in found))
    for kind in ("friend", "way", "spot", "n"):
        if any(last == end for last, _, _ in spans.slots[kind].read(reader, start)):
            return _Thing(start, end, kind, frozenset())
    return None
