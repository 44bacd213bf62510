"""One line while it is being read: its words, where filler may be skipped, and how far any reading has got."""

from collections.abc import Container, Iterator
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from engine.core.commands.tokens import Tokens
from engine.core.commands.vocabulary import ARTICLES, Phrases
from engine.core.errors import OrderError

if TYPE_CHECKING:
    from engine.core.commands.patterns import Reading, Slot
    from engine.core.commands.verbs import Verb

Step = tuple[int, int]
"""A place in the line, and the cost of getting there. The cheapest reading of a line is the one that is taken."""


class Fault(Struct, frozen=True):
    """Words that a slot knew for its own kind, and refused."""

    start: int
    end: int
    error: OrderError
    is_weak: bool = False


class Progress(Struct):
    """What a refusal is worded from."""

    furthest: int = 0
    """The first word that no reading has taken."""
    verb: "Verb | None" = None
    """The verb that got that far."""
    fault: Fault | None = None
    is_whole: bool = False
    """Whether that verb's pattern could end there."""
    wanted: list[tuple["Verb | None", "Slot[Any, Any]"]] = []
    """The slots that could have gone on from there, each with its verb."""
    rivals: list[tuple["Verb", str]] = []
    """Every verb that got that far, with the word that it began at."""
    latest: int = 0
    """How far the verb that is now being tried has got."""
    trying: tuple["Verb | None", int] = (None, 0)
    """The verb that is now being tried, and where it began."""


class Reader:
    def __init__(self, context: Any, tokens: Tokens, filler: Phrases, known: Container[str], ids: Container[str]):
        self.context, self.tokens, self.filler = context, tokens, filler
        self.known = known
        """The words of the language, none of which passes for the start of a name."""
        self.ids = ids
        """Units' ids, none of which passes for filler."""
        self.words = (*tokens.words, "")
        self.length = len(tokens.words)
        self.progress = Progress()
        self.readings: dict[tuple[Slot[Any, Any], int], list[Reading]] = {}
        self.notes: dict[tuple[object, int], Any] = {}
        """For a slot to keep what it has worked out at a word."""
        self._starts: dict[int, list[Step]] = {}
        self.is_plain = ARTICLES.isdisjoint(self.words) and filler.keys().isdisjoint(self.words)
        """Whether there is nothing to skip, as in every stored line."""

    def over(self, tokens: Tokens) -> "Reader":
        return Reader(self.context, tokens, self.filler, self.known, self.ids)

    def ends(self, phrases: Phrases, at: int) -> Iterator[int]:
        """Where each of the phrases that begin here ends."""
        for phrase in phrases.get(self.words[at], ()):
            if self.words[at : at + len(phrase)] == phrase:
                yield at + len(phrase)

    def after(self, at: int, *kinds: Phrases) -> list[Step]:
        """This place, and each that skipping politeness and these phrases leads to."""
        word = self.words[at]
        if word not in self.filler and not any(word in kind for kind in kinds):
            return [(at, 0)]
        steps, seen = [(at, 0)], {at}
        for place, cost in steps:
            for kind in (self.filler, *kinds):
                if self.words[place] in kind:
                    ends = [end for end in self.ends(kind, place) if end > place + 1 or self._is_no_id(place)]
                    steps += [(end, cost + 1) for end in ends if end not in seen]
                    seen.update(ends)
        return steps

    def starts(self, at: int) -> list[Step]:
        """Where the next word of a pattern may be: here, or after politeness and an article."""
        if self.is_plain:
            return [(at, 0)]
        if (steps := self._starts.get(at)) is None:
            steps = self._starts[at] = self.after(at)
            steps += [(place + 1, cost + 1) for place, cost in steps if self._is_article(place)]
        return steps

    def reach(self, end: int) -> None:
        progress = self.progress
        if end > progress.latest:
            progress.latest = end
        if end > progress.furthest:
            progress.furthest, progress.wanted, progress.rivals, progress.is_whole = end, [], [], False

    def want(self, at: int, slot: "Slot[Any, Any]") -> None:
        verb, began = self.progress.trying
        if began < at == self.progress.furthest:
            self.progress.wanted.append((verb, slot))

    def refuse(self, start: int, end: int, error: OrderError, *, is_weak: bool = False) -> None:
        """If no reading gets further, this is what the player is told. A weak fault gives way to one as far."""
        old = self.progress.fault
        if not old or (end, not is_weak) > (old.end, not old.is_weak):
            self.progress.fault = Fault(start, end, error, is_weak)

    def reworded(self, start: int, end: int, text: str) -> str:
        """The line with this text in the place of some of its words."""
        return " ".join(filter(None, (*self.words[:start], text, *self.words[end:])))

    def with_whole_lines(self, start: int, end: int, error: OrderError) -> OrderError:
        """A slot suggests what might stand in the place of its words. This makes each suggestion a whole line."""
        return type(error)(str(error), (self.reworded(start, end, each) for each in error.suggestions))

    def adopt(self, other: Progress, start: int) -> None:
        """Count how far a reading of nearly the same line got. From `start` on, the two have the same words."""
        if other.furthest > self.progress.furthest:
            self.progress.furthest, self.progress.verb = other.furthest, other.verb
            self.progress.wanted, self.progress.is_whole = other.wanted, other.is_whole
            self.progress.rivals = other.rivals
        if other.fault and other.fault.start >= start:
            self.refuse(other.fault.start, other.fault.end, other.fault.error)

    def _is_no_id(self, at: int) -> bool:
        return self.words[at] not in self.ids

    def _is_article(self, at: int) -> bool:
        """A capital `A` among small letters is a name, even if nothing is called that."""
        if self.words[at] == "a":
            is_name = self.tokens.typed(at, at + 1) == "A" and not self.tokens.text.isupper()
            return at > 0 and not is_name
        return self.words[at] in ARTICLES
