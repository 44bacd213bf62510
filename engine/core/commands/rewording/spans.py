"""The slots of a glossary's patterns. Each finds some words of one kind, and keeps them as they are."""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from functools import partial
from typing import Any

from engine.core.commands.notation import Slots
from engine.core.commands.patterns import Reading, Slot
from engine.core.commands.reader import Reader
from engine.core.commands.reading.grammar import Grammar
from engine.core.commands.rewording.small_talk import CAUSES, DESCRIPTIONS, EPITHETS, FLOURISHES, MOTIVES, TRIMMINGS
from engine.core.commands.slots.places import Compass
from engine.core.commands.slots.values import Number
from engine.core.commands.tokens import Tokens, words_of
from engine.core.commands.vocabulary import ARTICLES, CONDITIONS, FUNCTION_WORDS, NEGATIONS

REASON_WORDS = DESCRIPTIONS | MOTIVES
SMALL_TALK = REASON_WORDS | FLOURISHES | TRIMMINGS
LONGEST_SPAN = 8
_DISTANCE = Number("a distance", unit="hex|inch|in|cm|centimetre|centimeter|square|space|mu", whole=False)
_IRREGULAR = {"shot": "shoot", "taken": "take", "struck": "strike", "held": "hold", "hit": "hit", "sent": "send"}
_ONWARD = words_of("at to into onto towards toward next behind beside alongside near close where here there through")
_AIMING = frozenset(("to", "for", "on", "upon", "in", "by", "with"))
_NO_VERBS = FUNCTION_WORDS | {"i", "we", "you", "he", "she", "it", "they", "is", "are", ","}


def text_of(tokens: Tokens, start: int = 0, end: int | None = None) -> str:
    """Some words, written so that they are cut up in the same way again, with the marks of a name or an owner."""
    text = ""
    for at in range(start, len(tokens.words) if end is None else end):
        word, typed = tokens.words[at], tokens.typed(at, at + 1)
        space = "" if word == "s" and tokens.is_attached(at) else " "
        if word.endswith("s") and re.search("['’]s?$", typed):
            word = word[:-1] + "'s"
        text += space + (word.capitalize() if typed[:1].isupper() and not tokens.text.isupper() else word)
    return text.strip()


class _Span(Slot[Any, str]):
    def __init__(self, ends: Callable[[Reader, int], Iterable[int]], *, skips_filler: bool = False) -> None:
        self._ends, self.skips_filler = ends, skips_filler

    def readings(self, reader: Reader, at: int) -> list[Reading]:
        return [(end, 0, text_of(reader.tokens, at, end)) for end in sorted(set(self._ends(reader, at)))]


class _Done(Slot[Any, str]):
    """The verb of `shot` or `bombed`."""

    def __init__(self, verbs: Container[str]) -> None:
        self._verbs = verbs

    def readings(self, reader: Reader, at: int) -> list[Reading]:
        word = reader.words[at]
        stems = (word[:-1], word[:-2], word[:-3]) if word.endswith("ed") else (_IRREGULAR.get(word, ""),)
        return [(at + 1, 0, stem) for stem in stems if stem in self._verbs][:1]


class Spans:
    def __init__(self, grammar: Grammar, enemies: Slot[Any, Any]) -> None:
        self._grammar, self._enemies = grammar, enemies
        enemy, friend, place = (
            _any_of(*(slot for slot in grammar.slots if slot.names == kind)) for kind in ("enemy", "friend", "place")
        )
        self.enemy, self.unit = _any_of(enemies), _any_of(*filter(None, [grammar.subject]))
        self.units = {kind: slot for kind, slot in (("unit", grammar.subject), ("enemy", enemies)) if slot}
        self.thing = _any_of(enemy, friend, place, self.unit)
        self.slots: Slots = {
            "unit": self.unit,
            "enemy": enemy,
            "friend": friend,
            "place": place,
            "thing": self.thing,
            "spot": _Span(lambda reader, at: () if self._is_no_spot(reader, at) else _ends(place, reader, at)),
            "n": _any_of(_DISTANCE),
            "number": _any_of(Number("a number", whole=False)),
            "way": _any_of(Compass()),
            "onward": _Span(lambda reader, at: [at + 1] if reader.words[at] in _ONWARD else []),
            "verb": _Span(lambda reader, at: [at + 1] if self.is_verb(reader, at) else [], skips_filler=True),
            "doing": _Span(lambda reader, at: [at + 1] if self.is_verb(reader, at, "ing") else []),
            "done": _Done(grammar.index),
            "noun": _Span(lambda reader, at: [] if reader.words[at] in FUNCTION_WORDS else [at + 1]),
            "epithet": _Span(lambda reader, at: [at + 1] if self._is_epithet(reader, at) else [], skips_filler=True),
            "flourish": _Span(self._flourish_ends),
            "words": _Span(_free_ends),
            "value": _Span(lambda reader, at: () if friend.read(reader, at) else _free_ends(reader, at)),
            "talk": _Span(partial(self._talk_ends, DESCRIPTIONS, None)),
            "reason": _Span(partial(self._talk_ends, REASON_WORDS, self.enemy)),
        }

    def is_verb(self, reader: Reader, at: int, ending: str = "") -> bool:
        word = reader.words[at]
        is_word = word in self._grammar.index and word.isalpha() and word.endswith(ending)
        return is_word and word not in _NO_VERBS and not self.thing.read(reader, at)

    def can_read(self, reader: Reader, at: int) -> bool:
        """Whether the word is a verb in the past, or is in any name, even one that cannot be used."""
        names = reader.context.roster.names.index
        found = self.thing.read(reader, at) or self.slots["done"].read(reader, at)
        return bool(found or names.mentions(reader.tokens, at, reader.known))

    def _is_no_spot(self, reader: Reader, at: int) -> bool:
        word = reader.words[at]
        return bool(self._enemies.read(reader, at)) or (word in self._grammar.words and word not in ARTICLES)

    def _is_epithet(self, reader: Reader, at: int) -> bool:
        return reader.words[at] in EPITHETS and not self._is_whole_name(reader, at)

    def _is_whole_name(self, reader: Reader, at: int) -> bool:
        return reader.words[at] in reader.ids or reader.words[at] in reader.context.roster.names.index.words

    def _flourish_ends(self, reader: Reader, at: int) -> Iterator[int]:
        """A word that names a unit is no flourish: `Captain, advance` is not an order for everyone.

        Nor is one that could be a place or a target, as in `advance to the tower`.
        """
        has_flourish, first = False, max(at - 1, 0)
        while (word := reader.words[at]) in FLOURISHES or word in TRIMMINGS:
            is_aimed = not _AIMING.isdisjoint(reader.words[first:at])
            if is_aimed and word not in CAUSES and word not in TRIMMINGS:
                return
            is_unit = word not in self._grammar.filler and self.unit.read(reader, at)
            is_name = is_unit or reader.context.roster.names.index.named(word)
            if word not in FUNCTION_WORDS and is_name and self._is_whole_name(reader, at):
                return
            at, has_flourish = at + 1, has_flourish or word in FLOURISHES
            if has_flourish:
                yield at

    def _talk_ends(self, words: Container[str], names: "_Span | None", reader: Reader, at: int) -> Iterator[int]:
        while at < reader.length:
            if names and reader.words[at] not in words and (found := names.read(reader, at)):
                at = found[-1][0]
            elif reader.words[at] in words and reader.words[at] not in reader.ids:
                at += 1
            else:
                return
            yield at


def _ends(slot: Slot[Any, Any], reader: Reader, at: int) -> Iterator[int]:
    return (end for end, _, _ in slot.read(reader, at))


def _any_of(*slots: Slot[Any, Any]) -> _Span:
    return _Span(lambda reader, at: (end for slot in slots for end in _ends(slot, reader, at)))


def _free_ends(reader: Reader, at: int) -> Iterator[int]:
    """Any few words with no pause, negation or condition in them."""
    for end in range(at, min(reader.length, at + LONGEST_SPAN)):
        if (word := reader.words[end]) in NEGATIONS or word in CONDITIONS or re.fullmatch(",|and|then|but", word):
            return
        yield end + 1
