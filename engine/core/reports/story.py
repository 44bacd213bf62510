"""The one writer of reports. It ranks the facts that a viewer knows, and words them within a budget.

Everything starts at its shortest. Then `_STEPS` adds detail, the most valuable first, wherever there is room for it.
"""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct

from engine.core.events import Audience, Event, facts_in
from engine.core.reports.facts import Letter, Loss
from engine.core.reports.fights import Fight, fights_in
from engine.core.reports.naming import Reader
from engine.core.reports.remarks import Remark, remarks_in
from engine.core.reports.sections import Detail, Part, Section, part_of
from engine.core.reports.summaries import split

BUDGET = 600
THE_REST = "The roster and the log have the rest."


class Story(Struct, frozen=True):
    lines: list[str]
    """Plain text. With a line break between each two, they are within the budget."""
    letters: list[str]
    """People's own words, which are not counted."""

    def __str__(self) -> str:
        return "\n".join(self.lines)


_LADDER = """
    OWN_LOSSES TALLY, LOSSES TALLY, OWN_HITS TALLY, MAJOR POOLED, HITS TALLY, OWN_LOSSES POOLED, LOSSES POOLED,
    LEAD POOLED, OWN_HITS POOLED, HITS POOLED, IDLE POOLED, OWN_LOSSES GROUPED, OWN_LOSSES EACH, LOSSES GROUPED,
    NOTABLE POOLED, LOSSES EACH, OWN_HITS GROUPED, HITS GROUPED, OWN_HITS EACH, MISSES POOLED, HITS EACH,
    MAJOR EACH, LEAD EACH, IDLE EACH, NOTABLE EACH, MINOR POOLED, MISSES EACH, OWN_LOSSES FULL, LOSSES FULL,
    OWN_HITS FULL, HITS FULL, MISSES FULL, MINOR EACH
"""
_STEPS = [(Part[part], Detail[detail]) for part, detail in map(str.split, _LADDER.split(","))]


def write_story(events: Iterable[Event], viewer: str | None, sides: Mapping[str, str], budget: int = BUDGET) -> Story:
    """`events` are those that the viewer may know, over any number of phases. `sides` has the names by id."""
    facts = facts_in(events, viewer)
    reader = Reader(viewer, sides, frozenset(fact.unit.key for fact in facts if isinstance(fact, Loss)))
    fights = fights_in(facts)
    remarks = remarks_in(facts, reader, {fight.unit.key for fight in fights if not fight.is_miss})
    items: list[Fight | Remark] = [*fights, *remarks]
    own = next(iter(sides)) if len(sides) == 1 else viewer
    parts = {part_of(alike[0], own): alike for alike in split(items, lambda item: part_of(item, own))}
    sections = {part: Section(part, parts.get(part, []), reader) for part in Part}

    def lines() -> list[str]:
        is_cut = any(section.is_cut for section in sections.values())
        return [line for section in sections.values() for line in section.lines] + ([THE_REST] if is_cut else [])

    for part, detail in _STEPS:
        section = sections[part]
        for chosen in section.candidates(detail):
            before = section.details, section.lines
            section.show([max(old, detail) if at in chosen else old for at, old in enumerate(section.details)])
            if _length(lines()) > budget:
                section.details, section.lines = before
    text = lines()
    if _length(text) > budget:
        text = sections[Part.OWN_LOSSES].lines
    if _length(text) > budget:
        text = [f"💥 You lose {len(parts[Part.OWN_LOSSES])} units. {THE_REST}"]
    return Story(text, [fact.text for fact in facts if isinstance(fact, Letter)])


def stories_by_audience(events: Iterable[Event], sides: Mapping[str, str], budget: int) -> list[tuple[Audience, Story]]:
    """For someone who may know everything: the public's story, and then what each other audience alone was told."""
    parts = sorted(split(events, lambda event: event.audience), key=lambda part: part[0].audience is not None)
    stories = []
    for part in parts:
        audience = part[0].audience
        stories.append((audience, write_story(part, audience[0] if audience else None, sides, budget)))
    return stories


def _length(lines: Sequence[str]) -> int:
    """As Discord counts it."""
    return len("\n".join(lines).encode("utf-16-le", "replace")) // 2
