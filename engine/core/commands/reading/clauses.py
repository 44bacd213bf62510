"""Finds each way to read one clause: a verb with its values, and its units before it, inside it or after it."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from engine.core.commands.patterns import Bound
from engine.core.commands.reader import Reader
from engine.core.commands.reading.grammar import Grammar, Rank
from engine.core.commands.slots.units import Selection
from engine.core.commands.tokens import Tokens
from engine.core.commands.verbs import SUBJECT, Form
from engine.core.commands.vocabulary import (
    AFTER_VERB,
    AUXILIARIES,
    BEFORE_SUBJECT,
    COMMA,
    FUNCTION_WORDS,
    OPENERS,
    QUANTIFIERS,
)
from engine.core.errors import OrderError


class Named(Enum):
    """Where a clause names its units."""

    NOWHERE = auto()
    BEFORE = auto()
    INSIDE = auto()
    AFTER = auto()


class Predicate(NamedTuple):
    """A verb with its values."""

    start: int
    end: int
    cost: int
    form: Form
    bound: tuple[Bound, ...]
    subject: Selection | None
    """The units in its `{unit}`."""


class Option(NamedTuple):
    end: int
    cost: int
    predicate: Predicate
    subject: Selection | None
    named: Named


class ClauseFinder:
    def __init__(self, grammar: Grammar, reader: Reader, rank: Rank) -> None:
        self._grammar, self._reader, self._rank = grammar, reader, rank
        self._predicates: dict[tuple[int, bool], list[Predicate]] = {}
        self._subjects: dict[int, list[tuple[int, int, Selection]]] = {}
        self._options: dict[int, list[Option]] = {}

    def options(self, at: int) -> list[Option]:
        if at not in self._options:
            starts = self._reader.after(at, OPENERS, BEFORE_SUBJECT)
            found = self._options[at] = [each for start, cost in starts for each in self._subject_first(start, cost)]
            # Nothing beats units and then a verb, in their exact words, to the end of the line.
            if all(each.end < self._reader.length or each.cost or each.predicate.form.verb.side for each in found):
                found += [each for start, cost in self._verb_starts(at) for each in self._verb_first(start, cost)]
        return self._options[at]

    def subjects(self, at: int) -> list[tuple[int, int, Selection]]:
        if at not in self._subjects:
            slot, reader = self._grammar.subject, self._reader
            found = [*slot.selections(reader, at), *slot.the_rest(reader, at)] if slot else []
            self._subjects[at] = [
                (end, cost, reader.with_whole_lines(at, end, units) if isinstance(units, OrderError) else units)
                for end, cost, units in found
            ]
        return self._subjects[at]

    def predicates(self, at: int, *, has_subject: bool = False) -> list[Predicate]:
        """The best for each end. A verb of this phase beats one that is not, and then the cheaper wins."""
        if (at, has_subject) in self._predicates:
            return self._predicates[at, has_subject]
        best: dict[tuple[int, bool, bool], tuple[tuple[int, int], Predicate]] = {}
        for predicate in self._matches(at):
            verb = predicate.form.verb
            key, rank = (
                (predicate.end, verb.side, bool(predicate.subject)),
                (self._rank(verb), predicate.cost),
            )
            if key not in best or rank < best[key][0]:
                best[key] = rank, predicate
            if has_subject and key == (self._reader.length, False, False) and not predicate.cost:
                break  # No later pattern can do better than the exact words, to the end of the line.
        self._predicates[at, has_subject] = [predicate for _, predicate in best.values()]
        return self._predicates[at, has_subject]

    def _matches(self, at: int) -> Iterator[Predicate]:
        reader, progress = self._reader, self._reader.progress
        forms = [self._grammar.forms[number] for number in self._grammar.index.candidates(reader, at)]
        for form in sorted(forms, key=lambda form: self._rank(form.verb)):
            furthest = progress.furthest
            progress.trying, progress.latest = (form.verb, at), at
            matches = form.node.match(reader, at)
            if at < progress.latest == progress.furthest:
                progress.rivals.append((form.verb, reader.words[at]))
            is_whole = any(end == progress.furthest > at for end, _, _ in matches)
            if progress.furthest > furthest or (is_whole and not progress.is_whole):
                progress.verb, progress.is_whole = form.verb, is_whole
            for end, cost, bound in matches:
                subject = next((each.value for each in bound if each.name == SUBJECT and self._grammar.subject), None)
                if end > at:
                    values = tuple(each for each in bound if each.name != SUBJECT) if subject else bound
                    yield Predicate(at, end, cost, form, values, subject)

    def _verb_starts(self, at: int) -> list[tuple[int, int]]:
        """A verb that follows skipped words must begin with a word of its own: `is 4` is not an order of `4`."""
        steps = (
            self._reader.after(at, OPENERS, AUXILIARIES)
            if self._reader.words[at] not in ("to", *QUANTIFIERS)
            else [(at, 0)]
        )
        return [
            (start, cost)
            for start, cost in steps
            if start == at
            or self._reader.words[start] in self._grammar.index
            or self._reader.words[start - 1] not in AUXILIARIES
        ]

    def _subject_first(self, at: int, skipped: int) -> Iterator[Option]:
        reader = self._reader
        for end, cost, subject in self.subjects(at):
            if not isinstance(subject, OrderError):
                if end > reader.progress.furthest:
                    reader.progress.verb = None
                reader.reach(end)
            elif at == skipped:
                reader.refuse(at, end, OrderError(str(subject)))
            plain = {start for start, _ in reader.after(end, COMMA)}
            for start, more in reader.after(end, COMMA, AUXILIARIES, OPENERS if reader.words[end] == "," else {}):
                if start in plain or reader.words[start] in self._grammar.index:
                    for each in self.predicates(start, has_subject=True):
                        if not each.subject:
                            yield Option(each.end, skipped + cost + more + each.cost, each, subject, Named.BEFORE)

    def _verb_first(self, at: int, skipped: int) -> Iterator[Option]:
        for each in self.predicates(at):
            cost = skipped + each.cost
            yield Option(each.end, cost, each, each.subject, Named.INSIDE if each.subject else Named.NOWHERE)
            word = self._reader.words[each.end]
            has_enemy = any(value.slot and value.slot.names == "enemy" for value in each.bound)
            if word in AFTER_VERB and not each.subject and (word != "from" or has_enemy):
                for end, more, subject in self.subjects(each.end + 1):
                    yield Option(end, cost + more + 2, each, subject, Named.AFTER)
        word = self._reader.words[at]
        if (
            self._grammar.subject
            and (word in self._grammar.words or word in self._grammar.index)
            and (word not in FUNCTION_WORDS or word == "dont")
        ):
            for length in (1, 2):
                yield from self._subject_inside(at, length, skipped)

    def _subject_inside(self, at: int, length: int, skipped: int) -> Iterator[Option]:
        """Reads `move the Archer to 1303` as `the Archer move to 1303`."""
        reader = self._reader
        words, cut = reader.tokens.words, at + length
        if cut >= reader.length or words[cut - 1] in ("at", "on", "to", "with", ","):
            return
        for end, cost, subject in self.subjects(cut):
            if any(each.end == end and "friend" in each.form.names for each in self.predicates(at)):
                continue
            moved = (*words[:at], *words[cut:end], *words[at:cut], *words[end:])
            inner = reader.over(Tokens(reader.tokens.text, moved, reader.tokens.spans))
            for each in ClauseFinder(self._grammar, inner, self._rank).predicates(end - length):
                # In `escort ST1` and `shoot Kestrel`, the unit is not the one that is to act.
                is_object = "friend" in each.form.names or ("enemy" in each.form.names and each.end == end)
                if each.end >= end and not (each.subject or each.form.verb.side or is_object):
                    yield Option(
                        each.end, skipped + cost + each.cost + 1, each._replace(start=at), subject, Named.INSIDE
                    )
            if inner.progress.furthest >= end and not isinstance(subject, OrderError):
                reader.adopt(inner.progress, end)
