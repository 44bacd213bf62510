"""Puts the parts of a line in the usual order: the units, the verb, and then the rest."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from engine.core.commands.patterns import Slot
from engine.core.commands.reader import Reader
from engine.core.commands.rewording.spans import Spans, text_of
from engine.core.commands.tokens import tokenise
from engine.core.commands.vocabulary import (
    ARTICLES,
    BEFORE_SUBJECT,
    CONDITIONS,
    FUNCTION_WORDS,
    NEGATIONS,
    OBJECT_PRONOUNS,
    PREPOSITIONS,
    SEQUENCE_WORDS,
    STOP_WORDS,
)

_PHRASE_STARTS = frozenset(
    (",", "and", "to", "at", "on", "into", "towards", "toward", "with", "using", "via", "facing")
)
_AMOUNTS = frozenset(("couple", "pair", "half", "some", "few", "any", "either", "most", "part", "won"))
_FIXED_ORDER = NEGATIONS | CONDITIONS | SEQUENCE_WORDS | STOP_WORDS | {"first", "but", "except", "from"}


def reorderings(spans: Spans, reader: Reader) -> Iterator[str]:
    units = _named(spans.unit, reader)
    if units[1:] and not units[0][0] and reader.words[0] in reader.known:
        del units[0]  # It is `port`, and not the start of Portia.
    if units and not units[0][0]:
        if len(units) == 1 and _FIXED_ORDER.isdisjoint(reader.words):
            yield from _with_phrase_moved(spans, reader, units[0][1])
    elif units:
        yield from _with_units_first(spans, reader, *units[-1])


def _named(slot: Slot[Any, str], reader: Reader) -> list[tuple[int, int]]:
    found: list[tuple[int, int]] = []
    for at in range(reader.length):
        if (not found or at >= found[-1][1]) and (readings := slot.read(reader, at)):
            found.append((at + (reader.words[at] == "of"), readings[-1][0]))
    return found


def with_enemy_for_pronoun(spans: Spans, reader: Reader) -> Iterator[str]:
    """`the Javelin is close, kick it`."""
    text, enemies = partial(text_of, reader.tokens), _named(spans.enemy, reader)
    names = [(start, end) for start, end in enemies if reader.words[start] not in OBJECT_PRONOUNS]
    for at in range(names[0][1], reader.length) if len(names) == 1 else ():
        if reader.words[at] in OBJECT_PRONOUNS:
            yield f"{text(0, at)} {text(*names[0])} {text(at + 1)}"


def _with_units_first(spans: Spans, reader: Reader, start: int, end: int) -> Iterator[str]:
    """In `support GA` and `keep away from Kestrel`, the unit is not the one that is to act."""
    text, words = partial(text_of, reader.tokens), reader.words
    before, is_last = words[start - 1], end == reader.length
    has_number = any(word[-1].isdigit() for word in words[:start])
    is_counted = words[0].isdecimal() and words[end - 1].endswith("s")
    is_part = before == "of" and (words[start - 2].isdecimal() or words[start - 2] in _AMOUNTS)
    if is_counted or is_part or _is_for_another(spans, reader, start):
        return  # `2 of the Stukas` is not Stuka 2.
    has_enemy = bool(_named(spans.enemy, reader))
    is_owner = words[end - 1].endswith("s") and re.search("['’]", reader.tokens.typed(start, end))
    if (is_owner or before == "of") and not is_last:
        yield f"{text(start, end)} {text(0, start - (before == 'of'))} {text(end)}"
    elif before == "," and words[end] not in ("", ","):
        if STOP_WORDS.isdisjoint(words[:start]):  # In `wait, L1 advance`, L1 is not to wait.
            yield f"{text(start)} {text(0, start - 1)}"
    elif (
        (before in (",", "for") and (start > 2 or has_number or has_enemy))
        or (before == "on" and has_number and is_last and not has_enemy)
        or (before in ("from", "by", "with", "using") and has_enemy)
    ):
        yield f"{text(start, end)} {text(0, start - 1)} {text(end)}"
    elif is_last and before not in FUNCTION_WORDS - ARTICLES and before != "behind" and (start > 2 or has_number):
        yield f"{text(start, end)} {text(0, start)}"


def _is_for_another(spans: Spans, reader: Reader, end: int) -> bool:
    """Whether an enemy or a teammate's unit comes before any verb, and so is the one that is said to act."""
    roster = reader.context.roster
    for at in range(end):
        if ids := {unit for each in roster.names.index.mentions(reader.tokens, at, reader.known) for unit in each.ids}:
            is_object = ids.isdisjoint(roster.own) and any(word in BEFORE_SUBJECT for word in reader.words[:at])
            return not is_object and ids.isdisjoint(reader.context.commanded)
        if reader.words[at] in PREPOSITIONS or (spans.is_verb(reader, at) and reader.words[at] not in BEFORE_SUBJECT):
            break
    return False


def _with_phrase_moved(spans: Spans, reader: Reader, start: int) -> Iterator[str]:
    """`to Ashby ride`, `with the lasers fire at CR`. Two that begin alike stay as they are, as a route's places do."""
    text, words, end = partial(text_of, reader.tokens), reader.words, reader.length
    unit, start = text(0, start), start + (words[start] == ",")
    cuts = [at for at in range(start + 1, end) if words[at] in _PHRASE_STARTS and words[at - 1] not in _PHRASE_STARTS]
    heads = [words[at] for at in (start, *cuts) if words[at] != ","]
    is_numbered = words[start].isdigit() and spans.is_verb(reader, start + 1)  # As in `legion 3 advance`.
    is_numbered |= any(word == "," and after.isdigit() for word, after in pairwise(words[start:]))
    is_numbered |= words[start].isdigit() and unit.rstrip(" ,").endswith("s")  # As in `Stukas, 1 to Dover`.
    if spans.is_verb(reader, start) and any(words[at] == "and" and spans.is_verb(reader, at + 1) for at in cuts):
        return  # The two orders must not be run into one.
    is_cut_short = words[end - 1] in PREPOSITIONS
    if is_numbered or is_cut_short or len(set(heads)) < len(heads) or len(_places(spans, reader, start)) > 1:
        return
    phrases = [text(*span).removeprefix(",").strip().removeprefix("and ") for span in pairwise((start, *cuts, end))]
    yield " ".join((unit, *phrases))
    verbs = [at for at in range(start + 1, end) if spans.is_verb(reader, at) and words[at - 1] != "to"]
    verbs = [at for at in verbs if not spans.thing.read(reader.over(tokenise(words[at])), 0)]  # As `ford` is a place.
    for at in verbs[-2:] if words[start] in _PHRASE_STARTS or not spans.is_verb(reader, start) else ():
        first = text(start, at).removesuffix(",").removesuffix(" and")
        yield f"{unit} {text(at)} {first}"
        yield f"{unit} {words[at]} {first} {text(at + 1)}"
    for at in range(spans.is_verb(reader, start), len(phrases) - 1):
        yield " ".join((unit, *phrases[:at], *phrases[at + 1 :], phrases[at]))


def _places(spans: Spans, reader: Reader, start: int) -> list[tuple[int, int]]:
    return [span for span in _named(spans.thing, reader) if span[0] >= start]
