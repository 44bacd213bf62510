"""Reads a line, mending slips of one letter, or says what in it was not understood."""

from collections.abc import Container, Iterator
from functools import partial

from engine.core.commands.reader import Reader
from engine.core.commands.reading.grammar import Grammar, Rank
from engine.core.commands.reading.lines import Line, readings_of
from engine.core.commands.reading.paraphrases import paraphrases
from engine.core.commands.reading.refusals import refusal
from engine.core.commands.reading.slips import slips_of
from engine.core.commands.tokens import tokenise
from engine.core.errors import OrderError

MOST_SLIPS = 3


def parse(
    grammar: Grammar, context: object, text: str, ids: Container[str] = (), rank: Rank = lambda _: 0
) -> list[Line]:
    """The best readings of a line. It has several if it is ambiguous, and one with no clause if it has no words."""
    reader = grammar.reader(context, tokenise(text), ids)
    if not reader.length:
        return [()]
    lines, furthest = _read(grammar, reader, rank)
    if _are_sound(lines):
        return lines
    for texts in paraphrases(reader.tokens, partial(_is_units, grammar, reader)) if grammar.subject else ():
        others = [line for text in texts for line in _read(grammar, reader.over(tokenise(text)), rank)[0]]
        if _are_sound(others):
            return others
    if lines:
        return lines
    raise refusal(grammar, furthest)


def _are_sound(lines: list[Line]) -> bool:
    """Whether there is a reading, and none gives an order to a unit that cannot take it."""
    return bool(lines) and not any(isinstance(clause.subject, OrderError) for line in lines for clause in line)


def _read(grammar: Grammar, reader: Reader, rank: Rank) -> tuple[list[Line], Reader]:
    """The readings of a line once its slips are mended, and the attempt that got furthest."""
    readers = [reader]
    for _ in range(MOST_SLIPS + 1):
        if lines := [line for each in readers for line in readings_of(grammar, each, rank)]:
            return lines, reader
        best = max(readers, key=_reached)
        if best is not reader and _reached(best) <= _reached(reader):
            break
        reader = best
        if not (readers := list(_mended(grammar, reader))):
            break
    return [], reader


def _is_units(grammar: Grammar, reader: Reader, text: str) -> bool:
    reader = reader.over(tokenise(text))
    found = grammar.subject.selections(reader, 0) if grammar.subject else ()
    return any(end == reader.length and isinstance(units, tuple) for end, _, units in found)


def _reached(reader: Reader) -> int:
    progress = reader.progress
    return max(progress.furthest, progress.fault.end - 1 if progress.fault else 0)


def _mended(grammar: Grammar, reader: Reader) -> Iterator[Reader]:
    """The line with its first unknown word put right, in each way that it could be."""
    vocabulary = grammar.vocabulary(reader.context)
    for at in range(reader.progress.furthest, reader.length):
        word = reader.words[at]
        is_known = word in vocabulary or word in grammar.known or word in grammar.index
        if not is_known and (words := slips_of(word, vocabulary)):
            yield from (reader.over(reader.tokens.with_word(at, each)) for each in words[:4])
            return
