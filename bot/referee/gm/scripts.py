"""Reads narration for many readers at once. Each part is under a heading, such as `@Reille`, `@North` or `@at C4`."""

import re
from collections.abc import Sequence

from bot.store.desk import WORDS, Amendment, Change, Message
from engine import Match, OrderError, Scenario, ScenarioError
from engine.core.commands.words import name_words
from engine.core.reports.prose import did_you_mean

EVERYONE = "everyone"
LONGEST_MESSAGE, LONGEST_SCRIPT = 1800, 4000
HOW = (
    "A heading is `@` and a side, commander or army, `@at` and a place, or `@everyone`. End it with `:` or a new line."
)

_PLACE = re.compile(r"(?:at|saw) (.+)", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r",| and ")


def parts_of(script: str, scenario: Scenario) -> list[tuple[str, str]]:
    """Each heading that has any text, and that text. With no heading at all, it is for everyone."""
    names = {name_words(name) for name in (*scenario.side_names.values(), *scenario.armies)}
    parts: list[tuple[str, list[str]]] = [("", [])]
    unended = set[int]()
    for line in map(str.strip, script.splitlines()):
        before, colon, after = line.partition(":")
        if line.startswith("@"):
            unended |= set() if colon or name_words(before) in names else {len(parts)}
            parts.append((before[1:].strip() or "?", [after]))
        elif colon and (name_words(before) in names or set(map(name_words, _BETWEEN_NAMES.split(before))) <= names):
            # It would go to the readers of the part above.
            raise OrderError(f"“{before}:” looks like a heading. Write `@{before}:`, or else reword that line.")
        else:
            parts[-1][1].append(line)
    if bare := next((parts[at][0] for at in sorted(unended) if not any(parts[at][1])), None):
        # Its words would be taken for the heading, and skipped with it.
        raise OrderError(f"“@{bare[:40]}” has no words after it. {HOW}")
    written = [(heading, text) for heading, lines in parts if (text := "\n".join(lines).strip())]
    if len(parts) > 1 and written and not written[0][0]:
        raise OrderError(f"The first lines have no heading to say who hears them. {HOW}")
    if too_long := next((heading or EVERYONE for heading, text in written if len(text) > LONGEST_MESSAGE), None):
        raise OrderError(f"The part for {too_long} has more than {LONGEST_MESSAGE} characters.")
    return [(heading or EVERYONE, text) for heading, text in written]


def hearers(match: Match, heading: str) -> list[str]:
    """The ids of the sides that a heading means. Everyone, with the channel, is the one id ""."""
    scenario = match.scenario
    if found := _named(scenario, heading):
        return found
    if place := _PLACE.fullmatch(heading):
        return list(match.overview().witnesses(place[1]))
    sides = []
    for name in _BETWEEN_NAMES.split(heading):
        if not (found := _named(scenario, name)):
            hint = did_you_mean(name.strip(), [*scenario.side_names.values(), *scenario.armies])
            raise OrderError(f"There is no side or army called “{name.strip()[:40]}”.{hint} {HOW}")
        sides += found
    return [""] if "" in sides else list(dict.fromkeys(sides))


def narration_in(match: Match, amendments: Sequence[Amendment]) -> list[Message]:
    """Who saw a place is judged by the result as it now stands. Each side gets its own copy, which names no other."""
    messages = []
    for each in (each for each in amendments if each.change in WORDS):
        parts = parts_of(each.text, match.scenario) if each.change is Change.SCRIPT else [(each.to, each.text)]
        for heading, text in parts:
            sides = hearers(match, heading) if heading else [each.side]
            messages += [Message(0, text, side, each.mailbox, picture=each.picture) for side in sides]
    return list(dict.fromkeys(messages))


def _named(scenario: Scenario, name: str) -> list[str]:
    try:
        return [scenario.side(name).id]
    except ScenarioError:
        groups = {name_words(army): list(sides) for army, sides in scenario.armies.items()}
        return (groups | {(EVERYONE,): [""], ("all",): [""]}).get(name_words(name), [])
