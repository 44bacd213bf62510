"""The one writer of reports. It ranks the facts that a viewer knows, and words them within a budget.

Everything starts at its shortest. Then `_STEPS` adds detail, the most valuable first, wherever there is room for it.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, IntEnum, auto

from msgspec import Struct

from engine.core.events import Audience, Event, facts_in
from engine.core.reports.facts import Letter, Loss
from engine.core.reports.fights import Fight, fights_in, told
from engine.core.reports.naming import Reader
from engine.core.reports.remarks import Remark, remarks_in
from engine.core.reports.summaries import split, summary, tally

BUDGET = 600
MOST_TRIED = 24
"""Of one part's items, one at a time. No more could fit."""
THE_REST = "The roster and the log have the rest."


class Story(Struct, frozen=True):
    lines: list[str]
    """Plain text. With a line break between each two, they are within the budget."""
    letters: list[str]
    """People's own words, which are not counted."""

    def __str__(self) -> str:
        return "\n".join(self.lines)


class _Part(Enum):
    """In the order in which they are told."""

    LEAD = auto()
    OWN_LOSSES = auto()
    LOSSES = auto()
    MAJOR = auto()
    OWN_HITS = auto()
    HITS = auto()
    MISSES = auto()
    IDLE = auto()
    NOTABLE = auto()
    MINOR = auto()


class _Detail(IntEnum):
    NONE = auto()
    TALLY = auto()
    POOLED = auto()
    GROUPED = auto()
    EACH = auto()
    FULL = auto()


_LADDER = """
    OWN_LOSSES TALLY, LOSSES TALLY, OWN_HITS TALLY, MAJOR POOLED, HITS TALLY, OWN_LOSSES POOLED, LOSSES POOLED,
    LEAD POOLED, OWN_HITS POOLED, HITS POOLED, IDLE POOLED, OWN_LOSSES GROUPED, OWN_LOSSES EACH, LOSSES GROUPED,
    NOTABLE POOLED, LOSSES EACH, OWN_HITS GROUPED, HITS GROUPED, OWN_HITS EACH, MISSES POOLED, HITS EACH,
    MAJOR EACH, LEAD EACH, IDLE EACH, NOTABLE EACH, MINOR POOLED, MISSES EACH, OWN_LOSSES FULL, LOSSES FULL,
    OWN_HITS FULL, HITS FULL, MISSES FULL, MINOR EACH
"""
_STEPS = [(_Part[part], _Detail[detail]) for part, detail in map(str.split, _LADDER.split(","))]


def write_story(events: Iterable[Event], viewer: str | None, sides: Mapping[str, str], budget: int = BUDGET) -> Story:
    """`events` are those that the viewer may know, over any number of phases. `sides` has the names by id."""
    facts = facts_in(events, viewer)
    reader = Reader(viewer, sides, frozenset(fact.unit.key for fact in facts if isinstance(fact, Loss)))
    fights = fights_in(facts)
    remarks = remarks_in(facts, reader, {fight.unit.key for fight in fights if not fight.is_miss})
    items: list[Fight | Remark] = [*fights, *remarks]
    parts = {_part_of(alike[0], viewer): alike for alike in split(items, lambda item: _part_of(item, viewer))}
    sections = {part: _Section(part, parts.get(part, []), reader) for part in _Part}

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
        text = sections[_Part.OWN_LOSSES].lines
    if _length(text) > budget:
        text = [f"💥 You lose {len(parts[_Part.OWN_LOSSES])} units. {THE_REST}"]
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


def _part_of(item: Fight | Remark, viewer: str | None) -> _Part:
    if isinstance(item, Remark):
        return _Part[item.weight.name] if item.weight else _Part.IDLE
    if item.is_miss:
        return _Part.MISSES
    if item.unit.side == viewer:
        return _Part.OWN_LOSSES if item.loss else _Part.OWN_HITS
    return _Part.LOSSES if item.loss else _Part.HITS


class _Section:
    """One part of the story, with the detail that each of its items has so far."""

    def __init__(self, part: _Part, items: list[Fight | Remark], reader: Reader) -> None:
        self._part, self._items, self._reader = part, items, reader
        self._worded: dict[tuple[int, _Detail], str] = {}
        self.show([_Detail.NONE] * len(items))

    @property
    def is_cut(self) -> bool:
        return self._part not in (_Part.OWN_LOSSES, _Part.MISSES, _Part.MINOR) and _Detail.NONE in self.details

    def candidates(self, detail: _Detail) -> list[Sequence[int]]:
        """The items to try together. Fights that share a line go together, and the latest remarks are tried first."""
        every = range(len(self._items))
        if any(isinstance(item, Remark) for item in self._items):
            return [[at] for at in reversed(every[-MOST_TRIED:])]
        return [every, *([at] for at in every[:MOST_TRIED] if detail >= _Detail.EACH)] if every else []

    def show(self, details: list[_Detail]) -> None:
        reader, lines, shared = self._reader, [], []
        for at, (item, detail) in enumerate(zip(self._items, details, strict=True)):
            if isinstance(item, Fight) and detail < _Detail.EACH:
                shared += [(item, detail)] if detail > _Detail.NONE or self._part is _Part.OWN_LOSSES else []
            elif detail > _Detail.NONE:
                lines.append(self._alone(at, detail))
        for part in split(shared, lambda pair: pair[0].unit.side):
            fights, detail = [fight for fight, _ in part], part[0][1]
            if detail <= _Detail.TALLY:
                lines.append(tally(fights, reader, by_id=detail is _Detail.NONE))
            else:
                lines.append(summary(fights, reader, by_attacker=detail is _Detail.GROUPED))
        self.details, self.lines = details, [" ".join(lines)] if lines and self._part is _Part.MINOR else lines

    def _alone(self, at: int, detail: _Detail) -> str:
        if (at, detail) not in self._worded:
            item, reader = self._items[at], self._reader
            self._worded[at, detail] = (
                told(item, reader, in_full=detail is _Detail.FULL)
                if isinstance(item, Fight)
                else item.told(reader, briefly=detail < _Detail.EACH)
            )
        return self._worded[at, detail]
