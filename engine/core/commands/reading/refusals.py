"""Words the refusal of a line that has no reading: what was understood, and the word that was not."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import takewhile

from engine.core.commands.patterns import Slot
from engine.core.commands.reader import Reader
from engine.core.commands.reading.grammar import Grammar
from engine.core.commands.slots.values import Listed
from engine.core.commands.tokens import fault_in
from engine.core.commands.verbs import Verb
from engine.core.commands.vocabulary import (
    AUXILIARIES,
    BEFORE_SUBJECT,
    CONDITIONS,
    JOINERS,
    NEGATIONS,
    OPENERS,
    Phrases,
)
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked, listed

_PLAIN_CONDITIONS = CONDITIONS - {"only", "after", "before", "once", "else"}
"""The others are often parts of an order, as in `go after`."""
_CONDITION = "makes a condition, which cannot be obeyed here. Say plainly what is to be done."
_NEGATION = "rules something out, which cannot be obeyed here. Say what is to be done instead."


def refusal(grammar: Grammar, reader: Reader) -> OrderError:
    """Its suggestions are other lines to try, which have not been checked."""
    progress, fault = reader.progress, reader.progress.fault
    at = max(
        start
        for place, _ in reader.after(progress.furthest, JOINERS, *_openers(reader))
        for start, _ in reader.starts(place)
    )
    if fault and (fault.end > progress.furthest or (fault.end == progress.furthest and at == reader.length)):
        return reader.with_whole_lines(fault.start, fault.end, fault.error)
    if at == reader.length:
        return _unfinished(grammar, reader)
    understood = _shown(reader, 0, progress.furthest)
    before = f"“{understood}” is understood, but " if understood else ""
    for place, word in enumerate(reader.words):
        is_condition = word in _PLAIN_CONDITIONS or (word in CONDITIONS - {"only"} and place == at)
        if (is_condition and place >= progress.furthest) or (word in NEGATIONS - {"none"} and place <= at + 1):
            before = before if place >= progress.furthest else ""
            why = _CONDITION if word in CONDITIONS else _NEGATION
            start = [understood] if word in CONDITIONS and NEGATIONS.isdisjoint(reader.words) else []
            return OrderError(f"{before}“{_shown(reader, place, place + 1)}” {why}", start)
    complaint = _complaint(grammar, reader, at)
    return OrderError(
        before + complaint if before else complaint[0].upper() + complaint[1:], _rewordings(grammar, reader, at)
    )


def _openers(reader: Reader) -> list[Phrases]:
    if reader.progress.verb:
        return []
    return [AUXILIARIES] if reader.progress.furthest else [OPENERS, BEFORE_SUBJECT]


def _complaint(grammar: Grammar, reader: Reader, at: int) -> str:
    word, typed, progress = reader.words[at], _shown(reader, at, at + 1), reader.progress
    if fault := fault_in(word):
        return fault
    if not progress.verb:
        if progress.furthest:
            return f"“{typed}” is not an order.{_close_verbs(grammar, word)}"
        if grammar.subject:
            return f"“{typed}” is not a unit or an order that you know of. Name a unit, then say what it does."
        verbs = backticked(dict.fromkeys(verb.name for verb in grammar.verbs), "or")
        return f"an edit begins with {verbs}, not “{typed}”.{_close_verbs(grammar, word)}"
    if expected := _wanted(grammar, reader):
        return (
            f"“{typed}” is not. It needs {_kinds(expected)} there.{_options(reader, expected)}{_usage(grammar, reader)}"
        )
    return f"“{typed}” is not.{_usage(grammar, reader)}"


def _unfinished(grammar: Grammar, reader: Reader) -> OrderError:
    said, expected = _shown(reader, 0, reader.length), _wanted(grammar, reader)
    if not reader.progress.verb:
        return OrderError(f"“{said}” holds no order. Name a unit, then say what it does.")
    need = f"needs {_kinds(expected)}" if expected else "is not complete"
    return OrderError(f"“{said}” {need}.{_options(reader, expected)}{_usage(grammar, reader)}")


def _meant(grammar: Grammar, reader: Reader) -> Verb | None:
    """The verb that was meant, if that is plain."""
    progress = reader.progress
    named = [verb for verb, _ in progress.rivals if _is_typed(grammar, reader, verb)]
    verbs = {verb for verb, _ in progress.rivals if verb.help}
    return progress.verb if progress.is_whole else named[0] if named else verbs.pop() if len(verbs) == 1 else None


def _wanted(grammar: Grammar, reader: Reader) -> list[Slot[object, object]]:
    """What the line could have gone on with. A long list would be no help, so there is none."""
    meant, wanted = _meant(grammar, reader), reader.progress.wanted
    slots = [slot for verb, slot in wanted if verb is meant] or [slot for _, slot in wanted]
    return slots if len({slot.what for slot in slots}) <= 3 and not reader.progress.is_whole else []


def _is_typed(grammar: Grammar, reader: Reader, verb: Verb) -> bool:
    """Whether the line has the words that the verb's usage begins with, as `get inside` has not for `get up`."""
    words = list(takewhile(str.islower, grammar.usage(verb).replace("[", "A").split()))
    return bool(verb.help and words) and all(word in reader.words for word in words[:2] if word not in ("to", "at"))


def _kinds(slots: list[Slot[object, object]]) -> str:
    return listed(list(dict.fromkeys(slot.what for slot in slots))[:3], "or")


def _options(reader: Reader, slots: list[Slot[object, object]]) -> str:
    lists = [slot for slot in slots if isinstance(slot, Listed)]
    options = list(dict.fromkeys(text for slot in lists for text in slot.offer(reader.context)))
    return f" Give {backticked(options[:20], 'or')}." if options else ""


def _usage(grammar: Grammar, reader: Reader) -> str:
    verb = _meant(grammar, reader)
    if not (verb and _is_typed(grammar, reader, verb)):
        return ""
    return f" The form is `{'UNIT ' if grammar.subject and not verb.side else ''}{grammar.usage(verb)}`."


def _close_verbs(grammar: Grammar, word: str) -> str:
    close = get_close_matches(word, sorted({verb.name for verb in grammar.verbs if verb.help}), n=1, cutoff=0.8)
    return f" The nearest word is `{close[0]}`." if close else ""


def _rewordings(grammar: Grammar, reader: Reader, at: int) -> Iterator[str]:
    """With a like word in the place of the one that was not understood, or without it, or without all that follows."""
    typed = reader.words[at]
    alike = (word for word in grammar.vocabulary(reader.context) if word[0] == typed[0] or word[1:] == typed[1:])
    for word in get_close_matches(typed, sorted(alike) if typed.isalpha() else [], n=3, cutoff=0.7):
        yield reader.reworded(at, at + 1, word)
    is_name = not reader.words[at].isalpha() or _shown(reader, at, at + 1).istitle()
    if reader.progress.verb and not (is_name and reader.progress.furthest < 2):
        yield reader.reworded(at, at + 1, "")
        yield reader.reworded(reader.progress.furthest, reader.length, "")


def _shown(reader: Reader, start: int, end: int) -> str:
    if start < end < reader.length and reader.words[end] == "s" and reader.tokens.is_attached(end):
        end += 1
    typed = reader.tokens.typed(start, end).replace("`", "").strip(" ,.!").lstrip("'’\"″ ") if end > start else ""
    return typed if len(typed) <= 60 else f"…{typed[-59:]}"
