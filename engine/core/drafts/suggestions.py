"""Finds up to three legal orders that a refused line was likely to mean."""

import re
from collections.abc import Callable, Iterable, Iterator
from difflib import SequenceMatcher
from itertools import islice, pairwise

from engine.core.commands.offers import AnyLanguage, AnyOrder, pointing, tried
from engine.core.commands.order import Orders
from engine.core.commands.reader import Reader
from engine.core.commands.tokens import fold, tokenise
from engine.core.commands.vocabulary import EVERYONE, EXCEPT, NEGATIONS, STOP_WORDS
from engine.core.errors import OrderError

MOST_SUGGESTIONS = 3
MOST_TRIES = 24
LEAST_LIKENESS = 0.5
_AWAY = frozenset(("away", "from", "off", "back", "out", "clear", "withdraw", "retreat", "avoid", "escape", "flee"))
Menu = Callable[[str], Iterable[str]]
"""The lines of a unit's menu."""


def suggestions(language: AnyLanguage, order: AnyOrder, text: str, error: OrderError, menu: Menu) -> list[str]:
    """Each is accepted on the order's draft, and does something that the others do not."""
    found: dict[str, Orders] = {}
    for candidates in _candidates(language, order, text, error, menu):
        for candidate in islice(candidates, MOST_TRIES):
            if (first := tried(language, order, candidate)) and first[1] not in found.values():
                standard = tried(language, order, first[0])
                found[first[0] if standard == first else candidate] = first[1]
            if len(found) == MOST_SUGGESTIONS:
                break
        if found:
            break
    return list(found)


def offered_in(error: OrderError) -> list[str]:
    """The lines that a refusal offers, unchecked. One with a colon is free text, which the game reads."""
    return list(dict.fromkeys((*error.suggestions, *_quoted(error))))


def _quoted(error: OrderError) -> list[str]:
    return [line for line in re.findall(r"`([^`]+)`", str(error).partition("The form is")[0]) if " " in line]


def _candidates(
    language: AnyLanguage, order: AnyOrder, text: str, error: OrderError, menu: Menu
) -> Iterator[Iterable[str]]:
    """From the surest kind to the loosest. A kind is tried only if those before it gave nothing."""
    reader = language.grammar.reader(order, tokenise(text), ())
    unit, start, end = _first_unit(language, reader)
    text = " ".join((*reader.words[:start], *reader.words[end:])).strip()
    words = reader.words
    is_stop = any(word in STOP_WORDS and after.endswith("ing") for word, after in pairwise(words))
    if not is_stop:
        yield (line for line in error.suggestions if ":" not in line)
        yield (line for each in _quoted(error) if ":" not in each for line in (each, f"{unit} {each}"))
    # An order that is like a prohibition is likely to be its opposite.
    if unit and (is_stop or not NEGATIONS.isdisjoint(words) or "hold fire" in text):
        is_about_fire = not {"fire", "shoot", "attack", "engage"}.isdisjoint(words)
        if is_stop or not NEGATIONS.isdisjoint(text.split()[:3]) or "hold fire" in text:  # Or it bars only a part.
            yield [f"{unit} hold fire" if is_about_fire else f"{unit} hold"]
    elif unit and EXCEPT.keys().isdisjoint(text.split()):
        places = [place for place in _places(language, reader, range(start, end)) if place != unit][:2]
        pointed = [line for place in places for _, line in pointing(language, order, unit, place)]
        yield _most_like(text, _the_same_way(words, pointed))
        yield _most_like(text, menu(unit), LEAST_LIKENESS)


def _the_same_way(words: Iterable[str], lines: list[str]) -> list[str]:
    """An order to go away is no help to someone who spoke of going nearer, or of firing."""
    is_away = not _AWAY.isdisjoint(words)
    return [line for line in lines if is_away or _AWAY.isdisjoint(line.split())]


def _first_unit(language: AnyLanguage, reader: Reader) -> tuple[str, int, int]:
    """The first of the player's units that the line names, and where."""
    subject = language.grammar.subject
    for at in range(min(reader.length, 6)):
        for end, _, found in subject.selections(reader, at) if subject else ():
            if not isinstance(found, OrderError):
                return found[0].id, at, end
    return "", 0, 0


def _places(language: AnyLanguage, reader: Reader, unit: range) -> list[str]:
    """The places and the enemies that the line names anywhere but in the words for its unit."""
    slots = [slot for slot in language.grammar.slots if slot.names in ("place", "enemy")]
    named = (
        slot.spell(reader.context, value) or " ".join(reader.words[at:end])
        for at in range(min(reader.length, 30))
        if at not in unit and reader.words[at] not in EVERYONE
        for slot in slots
        for end, _, value in slot.read(reader, at)[:1]
    )
    return list(dict.fromkeys(named))


def _most_like(text: str, lines: Iterable[str], least: float = 0) -> list[str]:
    """The lines are compared without the unit that each begins with."""
    matcher, likeness = SequenceMatcher(b=fold(text)[:100]), {}
    for line in islice(lines, 200):
        matcher.set_seq1(line.lower().partition(" ")[2])
        likeness[line] = matcher.ratio()
    return sorted((line for line in likeness if likeness[line] >= least), key=lambda line: -likeness[line])
