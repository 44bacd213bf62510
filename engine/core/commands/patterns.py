"""The parts that a pattern is built of, and how each matches the words of a line.

Matching finds every way to go on, each with a cost, so that a later word can settle what an earlier one meant.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from engine.core.commands.reader import Reader

Context = TypeVar("Context")
Value = TypeVar("Value")

Reading = tuple[int, int, Any]
"""Where some words end, the cost of reading them so, and what they mean."""


class Slot(Generic[Context, Value]):
    """A kind of thing that fills a gap in a pattern. It reads, spells and offers itself."""

    what = "a word"
    """For refusals, as in "an enemy"."""
    words: frozenset[str] = frozenset()
    """The fixed words that it knows, to which a slip of one letter is mended."""
    first: frozenset[str] | None = None
    """The words that it can begin with, if they are fixed."""
    names = ""
    """What it points at, if anything: "place", "enemy" or "friend"."""
    skips_filler = True
    is_free_text = False

    def readings(self, reader: Reader, at: int) -> Iterable[Reading]:
        raise NotImplementedError

    def spell(self, context: Context, value: Value) -> str | None:
        """The standard spelling, or None to keep the words as they were typed."""
        return None

    def offer(self, context: Context) -> Iterable[str]:
        """Things to type here, for menus and examples."""
        return ()

    def vocabulary(self, context: Context) -> Iterable[str]:
        """`words`, and those of the names that it knows now."""
        return self.words

    def read(self, reader: Reader, at: int) -> list[Reading]:
        """Its readings here or after filler, worked out once."""
        if (found := reader.readings.get((self, at))) is None:
            found = reader.readings[self, at] = []
            for start, skipped in reader.starts(at) if self.skips_filler else ((at, 0),):
                if start < reader.length and (self.first is None or reader.words[start] in self.first):
                    found += [(end, skipped + cost, value) for end, cost, value in self.readings(reader, start)]
        if found and not self.is_free_text:
            reader.reach(max(end for end, _, _ in found))
        return found


class Bound(NamedTuple):
    """A value that a match gives to one of the pattern's names."""

    name: str
    value: Any
    slot: Slot[Any, Any] | None
    words: tuple[str, ...]


Match = tuple[int, int, tuple[Bound, ...]]
Filling = Mapping[str, tuple[Any, str]]
"""For each name, its slot and its text; or for a name that the pattern itself sets, its value and no text."""
Written = tuple[list[str], set[str]]
"""Some text, and the names that it gives."""


class Node:
    leaders: Sequence["Node"] = ()
    """Those of its parts that it can begin with."""
    is_open = False
    """Whether it may begin with some word that is not in `first`."""
    may_be_empty = False
    parts: Sequence["Node"] = ()
    sets = False
    """Whether it gives a value to any name."""

    @cached_property
    def first(self) -> frozenset[str]:
        """The fixed words that it can begin with."""
        return first_words(self.leaders)

    def match(self, reader: Reader, at: int) -> list[Match]:
        raise NotImplementedError

    def write(self, filling: Filling) -> Written | None:
        """Its plainest wording that gives the most of these values, or None if it needs others."""
        raise NotImplementedError

    def usage(self) -> str:
        raise NotImplementedError

    def leaves(self) -> Iterator["Node"]:
        if not self.parts:
            yield self
        for part in self.parts:
            yield from part.leaves()


class Word(Node):
    """It also matches as `walks` and `walking`."""

    def __init__(self, word: str, shown: str) -> None:
        self.word, self.shown = word, shown
        self._costs = dict.fromkeys(inflections(word), 1) | {word: 0}
        self.first = frozenset(self._costs)

    def match(self, reader: Reader, at: int) -> list[Match]:
        found: list[Match] = []
        for start, skipped in ((at, 0),) if reader.is_plain else reader.starts(at):
            if (cost := self._costs.get(reader.words[start])) is not None:
                found.append((start + 1, skipped + cost, ()))
                reader.reach(start + 1)
        return found

    def write(self, filling: Filling) -> Written:
        return [self.shown], set()

    def usage(self) -> str:
        return self.shown


class Gap(Node):
    """`{name}`, which a slot fills."""

    sets = True

    def __init__(self, name: str, slot: Slot[Any, Any]) -> None:
        self.name, self.slot = name, slot
        self.first, self.is_open = slot.first or frozenset(), slot.first is None

    def match(self, reader: Reader, at: int) -> list[Match]:
        name, slot = self.name, self.slot
        if not (readings := slot.read(reader, at)):
            reader.want(at, slot)
        return [(end, cost, (Bound(name, value, slot, reader.words[at:end]),)) for end, cost, value in readings]

    def write(self, filling: Filling) -> Written | None:
        slot, text = filling.get(self.name, (None, ""))
        return ([text], {self.name}) if slot is self.slot else None

    def usage(self) -> str:
        return self.name.upper().replace("_", "-")


class Setting(Node):
    """`{name=value}`, which takes no words."""

    may_be_empty = sets = True

    def __init__(self, name: str, value: object) -> None:
        self.name, self.value = name, value

    def match(self, reader: Reader, at: int) -> list[Match]:
        return [(at, 0, (Bound(self.name, self.value, None, ()),))]

    def write(self, filling: Filling) -> Written | None:
        return ([], {self.name}) if filling.get(self.name) == (self.value, "") else None

    def usage(self) -> str:
        return ""


def first_words(nodes: Iterable[Node]) -> frozenset[str]:
    return _shared(frozenset().union(*(node.first for node in nodes)))


@cache
def _shared(words: frozenset[str]) -> frozenset[str]:
    """Thousands of parts begin with the same words, and one copy of them is enough."""
    return words


def inflections(word: str) -> list[str]:
    if not word.isalpha() or (len(word) < 3 and word != "go"):
        return []
    plural = word + "es" if word.endswith(("s", "x", "ch", "sh", "go")) else word + "s"
    forms = [plural, word.removesuffix("e") + "ing", word + word[-1] + "ing"]
    return [*forms, word[:-1] + "ies"] if word[-1] == "y" else forms
