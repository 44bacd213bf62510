"""Looks for a rewording of a line that can be read in full, going on from whichever has got furthest.

A rewording keeps every name, number, negation and condition, and drops only words that are listed as meaning nothing.
"""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from heapq import heappop, heappush
from itertools import pairwise
from typing import Any

from engine.core.commands.patterns import Slot
from engine.core.commands.reader import Reader
from engine.core.commands.reading.grammar import Grammar
from engine.core.commands.reading.lines import Line
from engine.core.commands.rewording.asides import ASIDES
from engine.core.commands.rewording.corrections import corrected
from engine.core.commands.rewording.fighting import FIGHTING
from engine.core.commands.rewording.moving import MOVING
from engine.core.commands.rewording.other_english import OTHER_ENGLISH
from engine.core.commands.rewording.rules import Change, Glossary, Rules
from engine.core.commands.rewording.sentences import SENTENCES
from engine.core.commands.rewording.shorthand import MISHEARD, SHORTHAND
from engine.core.commands.rewording.spans import SMALL_TALK, Spans, text_of
from engine.core.commands.rewording.spelling import spellings
from engine.core.commands.rewording.word_order import reorderings, with_enemy_for_pronoun
from engine.core.commands.tokens import tokenise
from engine.core.errors import OrderError

MOST_WORDS = 40
MOST_LINES = 100
"""In one draft. With the next two, it bounds the time that any text can take."""
MOST_WORDS_TRIED = 500
MOST_TRIES = 48
LONG_WORD = 6
TRIES_A_STEP = 8

Attempt = Callable[[Reader], list[Line]]
"""The readings of a line, if they are all of use now."""


class Reworder:
    """The game's `glossary` comes before the rules that all games share. `enemies` reads them by name."""

    def __init__(self, grammar: Grammar, glossary: Glossary, enemies: Slot[Any, Any]) -> None:
        self._grammar, self._glossary, self._spans = grammar, glossary, Spans(grammar, enemies)

    @cached_property
    def _rules(self) -> tuple[Rules, Rules]:
        return Rules([self._glossary], self._spans.slots), _shared_rules(tuple(self._spans.slots))

    @cached_property
    def _order_words(self) -> frozenset[str]:
        return self._grammar.spellings().union(*(rules.words for rules in self._rules))

    @cached_property
    def words(self) -> frozenset[str]:
        """All that have some use, and so are no slips for others."""
        return self._order_words.union(SHORTHAND, SMALL_TALK)

    @cached_property
    def _long_words(self) -> list[str]:
        """A short word is too often one letter from another."""
        return [word for word in self._order_words if len(word) >= LONG_WORD]

    def corrected(self, reader: Reader) -> str:
        """The line less one thing that it takes back, or nothing. A long line is never mended, only doubted."""
        line = corrected(self._spans, reader)
        if line and reader.length > MOST_WORDS:
            raise OrderError("That takes something back. Give only the orders that you mean.")
        return line

    def read(self, reader: Reader, attempt: Attempt) -> tuple[list[Line], Reader | None]:
        """The readings, of which there are several if a word can be mended in several ways.

        With none, there may be a rewording that was understood up to a word that nobody knows.
        """
        reader.context.reworded += 1
        if reader.length > MOST_WORDS or reader.context.reworded > MOST_LINES:
            return [], None
        texts = spellings(self._grammar, reader, self.words, self._long_words)
        results = [self._search(reader.over(tokenise(text)), attempt) for text in texts]
        best = results[0][1]
        return [line for lines, _ in results for line in lines], best if self._is_stuck(best) else None

    def _search(self, first: Reader, attempt: Attempt) -> tuple[list[Line], Reader]:
        if lines := attempt(first):
            return lines, first
        seen, waiting, best = {first.tokens.words}, [(_unread(first), 0, first)], first
        while waiting and len(seen) < min(MOST_TRIES, MOST_WORDS_TRIED // (first.length or 1)):
            reader, limit = heappop(waiting)[-1], len(seen) + TRIES_A_STEP
            for tokens in map(tokenise, self._rewordings(reader)):
                if tokens.words and tokens.words not in seen:
                    seen.add(tokens.words)
                    if lines := attempt(other := reader.over(tokens)):
                        return lines, other
                    heappush(waiting, (_unread(other), len(seen), other))
                    best = min(best, other, key=_unread)
                if len(seen) == limit:
                    break
        return [], best

    def _rewordings(self, failed: Reader) -> Iterator[str]:
        """Those that change the word where reading stopped come first, and of them the longest."""
        at, reader = _stop(failed), failed.over(failed.tokens)
        found = (each for rules in self._rules for each in rules.changes(reader, self._spans.slots))
        changes = sorted(found, key=lambda each: each.start - each.end)
        here = [each for each in changes if each.start <= at <= each.end]
        if self._is_stuck(failed) and not any(each.end > at for each in here):
            return
        yield from with_enemy_for_pronoun(self._spans, reader)
        yield _without_asides(reader, changes)
        yield from (_changed(reader, each) for each in here)
        others = sorted((each for each in changes if each not in here), key=lambda each: abs(each.start - at))
        yield from (_changed(reader, each) for each in others[:3])
        yield from reorderings(self._spans, reader)
        yield from (_changed(reader, each) for each in others[3:])

    def _is_stuck(self, reader: Reader) -> bool:
        at = _stop(reader)
        word = reader.words[at]
        return word.isalpha() and word not in self.words and not self._spans.can_read(reader.over(reader.tokens), at)


@cache
def _shared_rules(slot_names: tuple[str, ...]) -> Rules:
    return Rules((SENTENCES, ASIDES, FIGHTING, MOVING, OTHER_ENGLISH, MISHEARD), slot_names)


def _stop(reader: Reader) -> int:
    return max(start for start, _ in reader.starts(reader.progress.furthest))


def _unread(reader: Reader) -> int:
    return reader.length - reader.progress.furthest


def _without_asides(reader: Reader, changes: list[Change]) -> str:
    """All at once, those that stand alone between commas."""
    asides = {(each.start, each.end) for each in changes if not each.text}
    commas = [-1, *(at for at, word in enumerate(reader.words) if word == ","), reader.length]
    parts = ((before + 1, after) for before, after in pairwise(commas))
    return " , ".join(text_of(reader.tokens, *part) for part in parts if part not in asides)


def _changed(reader: Reader, change: Change) -> str:
    text = f"{text_of(reader.tokens, 0, change.start)} {change.text} {text_of(reader.tokens, change.end)}"
    return " , ".join(filter(None, map(str.strip, text.split(","))))
