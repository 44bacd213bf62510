"""Finds where the entries of a glossary fit a line."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from engine.core.commands.notation import Slots, compile_pattern
from engine.core.commands.patterns import Node, Reading, Slot, Word
from engine.core.commands.reader import Reader
from engine.core.commands.reading.groups import Index
from engine.core.commands.tokens import tokenise
from engine.core.commands.vocabulary import FUNCTION_WORDS, STOP_WORDS

Glossary = Mapping[str, str | tuple[str, ...]]
"""Plain wordings, each with the patterns that mean the same. `spans.py` has the slots, whose words are carried over.

A pattern that begins with `^` fits only at the start or after a comma, and one that ends with `$` only at a pause.
"""

_PAUSES = ("", ",", "and", "then", "while", "but", "so")


class Change(NamedTuple):
    start: int
    end: int
    text: str


class _Rule(NamedTuple):
    node: Node
    wording: str
    is_first: bool
    is_last: bool


class _StandIn(Slot[Any, str]):
    """Reads with the present game's slot of its name, so that all games can share one copy of a rule."""

    def __init__(self, name: str) -> None:
        self._name = name

    def read(self, reader: Reader, at: int) -> list[Reading]:
        slots: Slots = reader.notes[_StandIn, 0]
        return slots[self._name].read(reader, at)


class Rules:
    def __init__(self, glossaries: Iterable[Glossary], slot_names: Iterable[str]) -> None:
        slots = {name: _StandIn(name) for name in slot_names}
        self._rules = [
            _Rule(compile_pattern(pattern.strip("^$"), slots), wording, pattern[0] == "^", pattern[-1] == "$")
            for glossary in glossaries
            for wording, patterns in glossary.items()
            for pattern in ([patterns] if isinstance(patterns, str) else patterns)
        ]
        self._index = Index(rule.node for rule in self._rules)
        leaves = {leaf for rule in self._rules for leaf in rule.node.leaves() if isinstance(leaf, Word)}
        self.words = frozenset[str]().union(*(leaf.first for leaf in leaves))

    def changes(self, reader: Reader, slots: Slots) -> Iterator[Change]:
        reader.notes[_StandIn, 0] = slots
        for at in range(reader.length):
            for rule in (self._rules[number] for number in self._index.candidates(reader, at)):
                if not (rule.is_first and at and reader.words[at - 1] != ","):
                    yield from _changes(rule, reader, at)


def _changes(rule: _Rule, reader: Reader, at: int) -> Iterator[Change]:
    matches = [
        (end, bound)
        for end, _, bound in rule.node.match(reader, at)
        if end > at and not (rule.is_last and all(reader.words[last] not in _PAUSES for last, _ in reader.after(end)))
    ]
    for end, bound in sorted(matches, key=lambda match: -match[0])[:2]:
        values = defaultdict(str, {each.name: each.value for each in bound})
        text = rule.wording.format_map(values)
        if _ids_in(reader, at, end) <= set(tokenise(text).words) and not _parts_a_stop(reader, end, text):
            yield Change(at, end, text)


def _parts_a_stop(reader: Reader, end: int, text: str) -> bool:
    """With another word for its `hold`, `hold fire` would be an order to fire."""
    last, following = reader.words[end - 1 : end + 1]
    is_verb = following in reader.known and following not in FUNCTION_WORDS and following not in reader.filler
    return last in STOP_WORDS and (is_verb or following.endswith("ing")) and not text.endswith(last)


def _ids_in(reader: Reader, start: int, end: int) -> set[str]:
    """None may be lost. A short word such as `me` or `a` is an id only with a capital."""
    places = (at for at in range(start, end) if reader.words[at] in reader.ids)
    return {reader.words[at] for at in places if reader.tokens.typed(at, at + 1)[:1].isupper()}
