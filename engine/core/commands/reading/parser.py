"""Reads a line, mending slips and rewording it if need be, or says what in it was not understood."""

from collections.abc import Container, Iterator

from engine.core.commands.reader import Reader
from engine.core.commands.reading.doubts import is_message
from engine.core.commands.reading.grammar import EARLY, Grammar, Rank
from engine.core.commands.reading.lines import Line, readings_of
from engine.core.commands.reading.refusals import refusal
from engine.core.commands.reading.sentences import contradiction_in, cry_in, sentences
from engine.core.commands.reading.slips import slips_of
from engine.core.commands.rewording.search import Reworder
from engine.core.commands.tokens import tokenise
from engine.core.commands.vocabulary import EVERYONE
from engine.core.errors import OrderError, WrongUnitError

MOST_SLIPS = 3


def parse(
    grammar: Grammar,
    context: object,
    text: str,
    ids: Container[str] = (),
    rank: Rank = lambda _: 0,
    reworder: Reworder | None = None,
) -> list[Line]:
    """The best readings of a line. It has several if it is ambiguous, and one with no clause if it has no words."""
    reader = grammar.reader(context, tokenise(text), ids)
    if not reader.length:
        return [()]
    lines, furthest = _read(grammar, reader, rank, reworder)
    while reworder and not any(map(is_message, lines)) and (meant := reworder.corrected(reader)):
        reader = reader.over(tokenise(meant))
        lines, furthest = _read(grammar, reader, rank, reworder)
    if reworder and not (_sound(lines, rank) if lines else _is_settled(furthest)):
        others, stuck = reworder.read(reader, lambda other: _sound(readings_of(grammar, other, rank), rank))
        lines = others or lines
        if stuck and stuck.length - stuck.progress.furthest < furthest.length - _reached(furthest):
            furthest = stuck
    if not lines:
        raise refusal(grammar, furthest)
    return lines


def _is_settled(reader: Reader) -> bool:
    """Whether a slot has understood the last words read, and refused them or asked which was meant."""
    if not (fault := reader.progress.fault) or fault.end < reader.progress.furthest:
        return False
    is_last = any(end == reader.length for end, _ in reader.after(fault.end))
    return is_last or (fault.start > 0 and str(fault.error).endswith("Say which."))


def _sound(lines: list[Line], rank: Rank) -> list[Line]:
    """None if any is bound to be refused, for the units that it names, for its phase or for how it is put together.

    An order that points someone else's unit at another stands, to be refused. Reworded, it could be turned round.
    """
    wrong = (line[0] for line in lines if len(line) == 1 and isinstance(line[0].subject, WrongUnitError))
    named = (each for clause in wrong for each in clause.bound if EVERYONE.isdisjoint(each.words[:1]))
    if any(each.slot and each.slot.names in ("friend", "enemy") for each in named):
        return lines
    for line in lines:
        if any(isinstance(each.subject, OrderError) or rank(each.verb) > EARLY for each in line):
            return []
        if len(line) > 1 and (cry_in(line) or any(map(contradiction_in, sentences(line)))):
            return []
    return lines


def _read(grammar: Grammar, reader: Reader, rank: Rank, reworder: Reworder | None) -> tuple[list[Line], Reader]:
    """The readings of a line once its slips are mended, and the attempt that got furthest."""
    readers = [reader]
    for _ in range(MOST_SLIPS + 1):
        if lines := [line for each in readers for line in readings_of(grammar, each, rank)]:
            return lines, reader
        best = max(readers, key=_reached)
        if best is not reader and _reached(best) <= _reached(reader):
            break
        reader = best
        if not (readers := list(_mended(grammar, reader, reworder.words if reworder else grammar.known))):
            break
    return [], reader


def _reached(reader: Reader) -> int:
    progress = reader.progress
    return max(progress.furthest, progress.fault.end - 1 if progress.fault else 0)


def _mended(grammar: Grammar, reader: Reader, known: Container[str]) -> Iterator[Reader]:
    """The line with its first unknown word put right, in each way that it could be."""
    vocabulary = grammar.vocabulary(reader.context)
    for at in range(reader.progress.furthest, reader.length):
        word = reader.words[at]
        is_known = word in vocabulary or word in known or word in grammar.index
        if not is_known and (words := slips_of(word, vocabulary)):
            yield from (reader.over(reader.tokens.with_word(at, each)) for each in words[:4])
            return
