"""The parts of a pattern that hold other parts: a series, alternatives, and parts that may be left out."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from engine.core.commands.patterns import Filling, Match, Node, Setting, Written, first_words
from engine.core.commands.reader import Progress, Reader
from engine.core.commands.vocabulary import phrases

MOST_REMEMBERED = 48
"""Runs of words, by each fixed part of a pattern."""
_PAUSES = phrases(",|and|then")


class Series(Node):
    def __init__(self, parts: Sequence[Node]) -> None:
        self.parts, self.sets = parts, any(part.sets for part in parts)
        self.may_be_empty = all(part.may_be_empty for part in parts)
        needed = next((at for at, part in enumerate(parts) if not part.may_be_empty), len(parts))
        self.leaders = parts[: needed + 1]
        self.is_open = any(part.is_open for part in self.leaders)

    def match(self, reader: Reader, at: int) -> list[Match]:
        found: list[Match] = [(at, 0, ())]
        for part in self.parts:
            if not found:
                break
            if len(found) == 1:  # By far the commonest case.
                place, cost, bound = found[0]
                found = part.match(reader, place)
                if found and (cost or bound):
                    found = [(end, cost + more, bound + extra) for end, more, extra in found]
                continue
            found = cheapest(
                [
                    (end, cost + more, bound + extra)
                    for place, cost, bound in found
                    for end, more, extra in part.match(reader, place)
                ]
            )
        return found

    def write(self, filling: Filling) -> Written | None:
        words: list[str] = []
        names: set[str] = set()
        for part in self.parts:
            if (written := part.write(filling)) is None:
                return None
            words, names = words + written[0], names | written[1]
        return words, names

    def usage(self) -> str:
        return " ".join(filter(None, (part.usage() for part in self.parts)))


class Alternatives(Node):
    """`a|b`. The first is the standard wording."""

    def __init__(self, parts: Sequence[Node]) -> None:
        self.parts, self.sets = parts, any(part.sets for part in parts)
        self.leaders, self.is_open = parts, any(part.is_open for part in parts)
        self.may_be_empty = any(part.may_be_empty for part in parts)
        self.index = Index(parts)

    def match(self, reader: Reader, at: int) -> list[Match]:
        numbers = self.index.candidates(reader, at)
        if len(numbers) < 2:
            return self.parts[numbers[0]].match(reader, at) if numbers else []
        return cheapest([found for number in numbers for found in self.parts[number].match(reader, at)])

    def write(self, filling: Filling) -> Written | None:
        wordings = filter(None, (part.write(filling) for part in (self.parts if self.sets else self.parts[:1])))
        return max(wordings, key=lambda written: len(written[1]), default=None)

    def usage(self) -> str:
        """Mere synonyms are left out."""
        meanings: dict[tuple[object, ...], str] = {}
        for part in self.parts:
            values = (leaf.value if isinstance(leaf, Setting) else leaf.usage() for leaf in part.leaves() if leaf.sets)
            meanings.setdefault(tuple(values), part.usage())
        return "|".join(meanings.values())


class Optional(Node):
    """`[a]`. Several side by side that each give a value, as `[facing {facing}] [named {name}]`, come in any order."""

    may_be_empty = True

    def __init__(self, parts: Sequence[Node]) -> None:
        self.parts, self.sets = parts, parts[0].sets
        self.leaders, self.is_open = parts, any(part.is_open for part in parts)

    def match(self, reader: Reader, at: int) -> list[Match]:
        word = reader.words[at]
        if reader.is_plain and not self.is_open and word not in self.first and word not in _PAUSES:
            return [(at, 0, ())]
        found: list[tuple[Match, int]] = [((at, 0, ()), 0)]
        seen: dict[tuple[int, int], int] = {}
        for (place, cost, bound), used in found:
            for number, part in enumerate(self.parts):
                for end, more, extra in () if used >> number & 1 else self._match_part(part, reader, place):
                    if end > place and seen.get(key := (end, used | 1 << number), cost + more + 1) > cost + more:
                        seen[key] = cost + more
                        found.append(((end, cost + more, bound + extra), key[1]))
        return cheapest([match for match, _ in found])

    def write(self, filling: Filling) -> Written:
        given = [written for part in self.parts if (written := part.write(filling)) and written[1]]
        return [word for words, _ in given for word in words], {name for _, names in given for name in names}

    def usage(self) -> str:
        return " ".join(f"[{part.usage()}]" for part in self.parts if part.sets)

    def _match_part(self, part: Node, reader: Reader, at: int) -> list[Match]:
        """One that gives a value and begins with a fixed word may follow a comma, as in `to 0805, facing north`."""
        if part.is_open or not self.sets or reader.words[at] not in _PAUSES:
            return part.match(reader, at)
        return [found for place, _ in reader.after(at, _PAUSES) for found in part.match(reader, place)]


class Fixed(Node):
    """A part with no slot in it. It matches the same words in the same way in any line, so it remembers how."""

    def __init__(self, node: Node) -> None:
        self.parts = self.leaders = (node,)
        self._node, self.may_be_empty = node, node.may_be_empty
        self._known: dict[tuple[str, ...], tuple[list[tuple[int, int]], int]] = {}
        """For each run of its words: the length and cost of each match, and how many words any attempt took."""

    @cached_property
    def _words(self) -> frozenset[str]:
        return first_words(self.leaves())

    def match(self, reader: Reader, at: int) -> list[Match]:
        if not reader.is_plain:
            return self._node.match(reader, at)
        words, end = reader.words, at
        if words[at] not in self.first:
            return [(at, 0, ())] if self.may_be_empty else []
        while words[end] in self._words:
            end += 1
        matches, taken = self._known.get(words[at:end]) or self._learn(reader, at, end)
        reader.reach(at + taken)
        return [(at + length, cost, ()) for length, cost in matches]

    def write(self, filling: Filling) -> Written | None:
        return self._node.write(filling)

    def usage(self) -> str:
        return self._node.usage()

    def _learn(self, reader: Reader, at: int, end: int) -> tuple[list[tuple[int, int]], int]:
        progress, reader.progress = reader.progress, Progress(furthest=at)
        known = [(last - at, cost) for last, cost, _ in self._node.match(reader, at)], reader.progress.furthest - at
        reader.progress = progress
        if len(self._known) < MOST_REMEMBERED and end - at <= 4:
            self._known[reader.words[at:end]] = known
        return known


class Index:
    """Finds those of many patterns that could begin at a word."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        self._nodes = tuple(nodes)
        self._by_word: dict[str | None, tuple[int, ...]] = {}
        """Filled as words are met, since most never are. None stands for any word that begins no pattern."""

    def __contains__(self, word: object) -> bool:
        return word in self._first

    def candidates(self, reader: Reader, at: int) -> Sequence[int]:
        if reader.is_plain:
            return self._beginning(reader.words[at])
        return sorted({number for start, _ in reader.starts(at) for number in self._beginning(reader.words[start])})

    @cached_property
    def _first(self) -> frozenset[str]:
        return first_words(self._nodes)

    def _beginning(self, word: str) -> tuple[int, ...]:
        key = word if word in self._first else None
        if (numbers := self._by_word.get(key)) is None:
            numbers = self._by_word[key] = tuple(
                at for at, node in enumerate(self._nodes) if node.is_open or node.may_be_empty or word in node.first
            )
        return numbers


def cheapest(matches: list[Match]) -> list[Match]:
    """The best match for each end. Of two that cost the same, it is the one that the pattern gives first."""
    if len(matches) < 2:
        return matches
    best: dict[int, Match] = {}
    for match in matches:
        if match[0] not in best or match[1] < best[match[0]][1]:
            best[match[0]] = match
    return list(best.values())
