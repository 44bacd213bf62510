"""The one clause loop: reads a whole line as clauses, and finds its cheapest readings.

Every word must be taken by a pattern or be known filler. So a negation, a condition, a number or a name that is
not understood leaves the line with no reading.
"""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from engine.core.commands.reader import Progress, Reader
from engine.core.commands.reading.clauses import ClauseFinder, Named, Option
from engine.core.commands.reading.grammar import Grammar, Rank
from engine.core.commands.slots.units import Selection, without
from engine.core.commands.verbs import Clause
from engine.core.commands.vocabulary import (
    COMMA,
    JOINERS,
    NEGATIONS,
    PREPOSITIONS,
    PRONOUNS,
    SEQUENCE_WORDS,
    STOP_WORDS,
    SUBJECT_JOINERS,
)
from engine.core.errors import OrderError

Line = tuple[Clause, ...]

CLAUSE_COST = 2
UNJOINED_COST = 2
"""Of a second verb with nothing before it, so that `hold fire` is one order and not two."""
NO_SUBJECT_COST = 4
MISPLACED_SUBJECT_COST = 10
MOST_READINGS = 3


class _Last(NamedTuple):
    """What matters about the clause before."""

    named: Named | None = None
    """Where its units were named, or None if the next clause cannot take them over."""
    ends_in_stop: bool = False
    holds_stop: bool = False


class _Link(NamedTuple):
    start: int
    cost: int
    is_joined: bool
    needs_subject: bool
    is_then: bool


def readings_of(grammar: Grammar, reader: Reader, rank: Rank) -> list[Line]:
    """None, one, or a few that differ and are as good as each other."""
    finder = ClauseFinder(grammar, reader, rank)
    paths: dict[int, dict[_Last, tuple[int, list[Line]]]] = {0: {_Last(): (0, [()])}}
    finished: dict[_Last, tuple[int, list[Line]]] = {}
    while paths:
        for last, (cost, lines) in paths.pop(at := min(paths)).items():
            for end, more in reader.after(at, COMMA) if at else ():
                if end == reader.length:
                    _note(finished, _Last(), cost + more, lines)
            if any(cost + 1 > best for best, _ in paths.get(reader.length, {}).values()):
                continue  # A whole reading is cheaper already.
            for end, after, more, longer in _continuations(grammar, finder, reader, at, last, lines):
                _note(paths.setdefault(end, {}), after, cost + more, longer)
    return finished[_Last()][1] if finished else []


def _note(best: dict[_Last, tuple[int, list[Line]]], last: _Last, cost: int, lines: list[Line]) -> None:
    if last not in best or cost < best[last][0]:
        best[last] = cost, lines
    elif cost == best[last][0]:
        known = [_meaning(line) for line in best[last][1]]
        best[last] = cost, [*best[last][1], *(line for line in lines if _meaning(line) not in known)][:MOST_READINGS]


def _meaning(line: Line) -> list[object]:
    return [(each.verb, each.values, str(each.subject)) for each in line]


def _continuations(
    grammar: Grammar, finder: ClauseFinder, reader: Reader, at: int, last: _Last, lines: list[Line]
) -> Iterator[tuple[int, _Last, int, list[Line]]]:
    if at == reader.length:
        return
    for link in _links(reader, at):
        # What only might be another clause is no sign of how much of the line was understood.
        progress, word = reader.progress, reader.words[link.start]
        is_doubtful = last.ends_in_stop or word in PREPOSITIONS or not word[:1].isalpha()
        reader.progress = Progress() if is_doubtful and not link.is_joined else progress
        options, reader.progress = finder.options(link.start), progress
        for option in options:
            if (cost := _cost(grammar, reader, last, link, option)) is not None:
                predicate = option.predicate
                clause = Clause(predicate.form.verb, predicate.bound, option.subject, link.is_then)
                yield option.end, _after(reader, last, option), cost, [(*line, clause) for line in lines]
    for end, cost, left_out in grammar.subject.exceptions(reader, at) if grammar.subject and last.named else ():
        yield end, _Last(), cost + 1, [_except(grammar, reader, line, left_out) for line in lines]


def _links(reader: Reader, at: int) -> Iterator[_Link]:
    if not at:
        yield from (_Link(start, cost, True, False, False) for start, cost in reader.after(0, JOINERS))
        return
    yield _Link(at, 0, False, False, False)
    for start, _ in reader.after(at, JOINERS, SUBJECT_JOINERS, PRONOUNS)[1:]:
        between = reader.words[at:start]
        if between[0] not in PRONOUNS and any(word in JOINERS or word in SUBJECT_JOINERS for word in between):
            needs_subject = any(word in SUBJECT_JOINERS for word in between)
            yield _Link(start, 0, True, needs_subject, not SEQUENCE_WORDS.isdisjoint(between))


def _cost(grammar: Grammar, reader: Reader, last: _Last, link: _Link, option: Option) -> int | None:
    """Of going on with this clause, or None if it cannot come next."""
    verb, cost = option.predicate.form.verb, link.cost + option.cost + CLAUSE_COST
    if not link.is_joined:
        if not _may_run_on(grammar, reader, last, link, option):
            return None
        cost += UNJOINED_COST
    if option.subject is None:
        if link.needs_subject:
            return None
        return cost + (NO_SUBJECT_COST if grammar.subject and not (verb.side or last.named) else 0)
    if option.named is Named.AFTER and last.named is Named.BEFORE:
        return None
    is_everyone = not isinstance(option.subject, OrderError) and option.subject[0].group == "all"
    if is_everyone and last.named is Named.AFTER:  # As in `mount up, Bravo, everybody in`.
        return None
    if is_everyone and option.named is Named.INSIDE:  # In `fire all at ME`, `all` may well be the weapons.
        if last.named and "enemy" in option.predicate.form.names:
            return None
        cost += NO_SUBJECT_COST if isinstance(option.subject, tuple) and len(option.subject) == 1 else 0
    return cost + (MISPLACED_SUBJECT_COST if verb.side and not is_everyone else 0)


def _may_run_on(grammar: Grammar, reader: Reader, last: _Last, link: _Link, option: Option) -> bool:
    """Read as two orders, `stop launch` and `dont move to C4` would do the opposite of what they say."""
    verb, word = option.predicate.form.verb, reader.words[link.start]
    if option.named is Named.BEFORE:
        return not last.ends_in_stop or reader.tokens.typed(link.start - 1, link.start)[-1:] in (".", "!")
    if option.named is not Named.NOWHERE or verb.side or not last.named:
        return False
    if option.predicate.start != link.start:
        return False
    if reader.words[link.start : option.end] == ("fire",):  # It is a noun, as in `supporting fire`.
        return False
    if last.ends_in_stop:
        return verb.after_stop and (word == "facing" or not word.endswith("ing"))
    return not last.holds_stop or (word in grammar.index and word not in PREPOSITIONS)


def _after(reader: Reader, last: _Last, option: Option) -> _Last:
    words = reader.words[option.predicate.start : option.predicate.end]
    is_negative = not NEGATIONS.isdisjoint(words[:2])
    named = None if option.predicate.form.verb.side else option.named
    return _Last(
        (last.named or named) if named is Named.NOWHERE else named,
        is_negative or words[-1] in STOP_WORDS,
        not STOP_WORDS.isdisjoint(words),
    )


def _except(grammar: Grammar, reader: Reader, line: Line, left_out: Selection) -> Line:
    """Reads `all advance except L1`."""
    assert grammar.subject
    names = grammar.subject.pool(reader.context).names
    for at in reversed(range(len(line))):
        if (subject := line[at].subject) is not None:
            return (*line[:at], replace(line[at], subject=without(names, subject, left_out)), *line[at + 1 :])
    return (replace(line[0], subject=OrderError("Name the units before `except`, as in `all except`.")), *line[1:])
