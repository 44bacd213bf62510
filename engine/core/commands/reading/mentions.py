"""Finds where a line names a unit, a group or a place: by id, by name, or by a part of a name."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from engine.core.commands.tokens import Tokens, words_of
from engine.core.commands.vocabulary import COLLECTIVES, FUNCTION_WORDS

PART_COST = 3
"""Of a name's last word, or the start of it, as `Spee` is of Graf Spee."""
LOOSE_COST = 4
"""Of any other part. The next word may be meant for the rest of the name, so no other name may come straight after."""

MOST_IN_A_KEPT_INDEX = 100
_ORDINALS = {"first": "1st", "second": "2nd", "third": "3rd", "fourth": "4th", "fifth": "5th", "sixth": "6th"}


class Named(Struct, frozen=True):
    id: str
    name: str
    groups: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    """Other whole names, such as a nickname."""


class Mention(NamedTuple):
    end: int
    cost: int
    ids: Sequence[str]
    """Those of a group, or else all that the name could mean."""
    group: str = ""
    """As the game spells it."""
    is_singular: bool = False
    """Whether the group is named as one of a kind would be: `cruiser`, but not `cruisers` or `cavalry`."""


class NameIndex:
    def __init__(self, units: Iterable[Named]) -> None:
        self.ids: dict[str, str] = {}
        """Each id, by its key."""
        self._exact: dict[str, list[str]] = {}
        self._groups: dict[str, tuple[str, list[str]]] = {}
        self._is_countable: dict[str, bool] = {}
        self._spellings: set[tuple[str, ...]] = set()
        self._parts: dict[str, list[str]] = {}
        self._name_keys: dict[str, str] = {}
        self._last_words: dict[str, str] = {}
        for unit in units:
            self._add(unit)
        self._longest = max(map(len, self._spellings), default=0) + 2

    @property
    def words(self) -> set[str]:
        return {word for words in self._spellings for word in words}

    def named(self, text: str) -> list[str]:
        """Those whose whole name this is, however it is spaced."""
        return self._exact.get(key_for(text), [])

    def pairs(self) -> set[tuple[str, str]]:
        """Each two words that come together in a name."""
        return {pair for words in self._spellings for pair in pairwise(words)}

    def members(self, group: str) -> list[str]:
        return self._groups.get(key_for(group).removesuffix("s"), ("", []))[1]

    def mentions(self, tokens: Tokens, start: int, known: Container[str]) -> list[Mention]:
        """An id or a whole name always wins over a part of a longer name. `known` words never pass for a part."""
        if start and tokens.words[start] == "first" and tokens.words[start - 1] not in FUNCTION_WORDS:
            return [each for each in self._whole(tokens, start) if each.end > start + 1]  # As in `rally first`.
        found = list(self._whole(tokens, start))
        if not (found and _bare(tokens.words[start]) in self.ids):
            reached = found[-1].end if found else start
            found += [each for each in self._partial(tokens.words, start, known) if each.end > reached]
        return found

    def _add(self, unit: Named) -> None:
        self.ids[key_for(unit.id)] = unit.id
        self._name_keys[unit.id] = key_for(unit.name)
        for key in {key_for(text) for text in (unit.id, unit.name, *unit.aliases)}:
            self._exact.setdefault(key, []).append(unit.id)
        for key, group in {key_for(group).removesuffix("s"): group for group in reversed(unit.groups)}.items():
            self._groups.setdefault(key, (group, []))[1].append(unit.id)
            is_kind = group.endswith("s") or (group.istitle() and key in key_for(unit.name))
            self._is_countable[key] = is_kind and self._is_countable.get(key, key not in COLLECTIVES)
        self._spellings.update(map(words_of, (unit.id, unit.name, *unit.aliases, *unit.groups)))
        for word in dict.fromkeys(filter(None, map(_bare, words_of(unit.name)))):
            self._parts.setdefault(word, []).append(unit.id)
            self._last_words[unit.id] = word

    def _whole(self, tokens: Tokens, start: int) -> Iterator[Mention]:
        words, key = tokens.words, ""
        for end in range(start + 1, min(len(words), start + self._longest) + 1):
            key += (last := _bare(words[end - 1]))
            typed, stem = words[start:end], key.removesuffix("s")
            if not (key in self._exact or stem in self._groups or stem in self._exact):
                continue
            if typed in self._spellings or (last and (end == start + 1 or tokens.is_attached(end - 1))):
                joining = 0 if typed in self._spellings or "," not in typed else None
            elif last and last != "s" and all(word != "," and word[0] != "+" for word in typed):
                joining = 1 if last.isdigit() else 2
            else:
                joining = None
            if joining is not None and _bare(words[start]):
                yield self._mention(key, end, joining if typed in self._spellings else max(joining, len(typed) > 1))

    def _mention(self, key: str, end: int, cost: int) -> Mention:
        stem = key.removesuffix("s")
        if key in self._exact:
            return Mention(end, cost, self._exact[key])
        if stem in self._groups:
            group, ids = self._groups[stem]
            return Mention(end, cost + (0 if key != stem else 2), ids, group, key == stem and self._is_countable[stem])
        return Mention(end, cost + 2, self._exact[stem])  # As in `Kestrel's`.

    def _partial(self, words: Sequence[str], start: int, known: Container[str]) -> Iterator[Mention]:
        ids: list[str] = []
        for end in range(start + 1, min(len(words), start + self._longest) + 1):
            word = _bare(words[end - 1])
            if end > start + 1 and word in FUNCTION_WORDS and set(ids) & set(self._parts.get(word, ())):
                continue
            if end > start + 1 and words[start].isdecimal() and words[start - 1] != "number":
                ids = [unit for unit in ids if words[start] != self._last_words[unit]]  # `2 Stuka` is not Stuka #2.
                if not ids:
                    return
            having = self._having(word, known, is_first=end == start + 1)
            if not (ids := list(filter(set(having).__contains__, ids)) if ids else having):
                return
            if end > start + 1 or len(word) > 1:
                is_last = all(self._last_words[unit].startswith(word) for unit in ids)
                is_plural = word.endswith("s") and word not in self._parts and len(ids) > 1
                group = next((name for name, members in self._groups.values() if is_plural and members == ids), "")
                yield Mention(end, PART_COST if is_last else LOOSE_COST, ids, group)

    def _having(self, word: str, known: Container[str], *, is_first: bool) -> list[str]:
        """The units with this word in their names, or failing that a word that begins with it, or holds it."""
        if not word or word in FUNCTION_WORDS:
            return []
        if whole := self._parts.get(word):
            return whole
        if word in known or word[-1].isdigit():
            return []
        stem = word.removesuffix("s") if len(word) > 3 else word  # As in `Spits` and `the Jav's`.
        parts = [part for part in self._parts if part.startswith(stem) or part + "s" == word]
        if not parts and is_first and len(word) >= 3:
            return [unit for unit, key in self._name_keys.items() if word in key]
        return list(dict.fromkeys(unit for part in parts for unit in self._parts[part]))


def index_of(units: Sequence[Named]) -> NameIndex:
    """The same names come up order after order, so the indexes of a few small forces are kept."""
    return _small_index(tuple(units)) if len(units) <= MOST_IN_A_KEPT_INDEX else NameIndex(units)


_small_index = lru_cache(maxsize=64)(NameIndex)


@lru_cache(maxsize=8192)
def key_for(name: str) -> str:
    """The same for `2nd Legion`, `second legion` and `2NDLEGION`."""
    return "".join(map(_bare, words_of(name)))


def _bare(word: str) -> str:
    return _ORDINALS.get(word, word) if word.isalnum() else re.sub(r"[\W_]", "", word)
