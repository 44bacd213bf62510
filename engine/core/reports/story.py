"""The one writer of reports. It ranks the facts that a viewer knows, and words them within a budget.

Everything starts at its shortest. Then `_STEPS` adds detail, the most valuable first, wherever there is room for it.
"""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, IntEnum, auto

from msgspec import Struct

from engine.core.events import Event, facts_in
from engine.core.reports.facts import Letter, Loss
from engine.core.reports.fights import Fight, fights_in, told
from engine.core.reports.naming import Reader
from engine.core.reports.remarks import Remark, remarks_in
from engine.core.reports.summaries import split, summary, tally

BUDGET = 600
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
    sections = {part: _Section(part, reader) for part in _Part}
    items: list[Fight | Remark] = [*fights, *remarks]
    for item in items:
        sections[_part_of(item, viewer)].add(item)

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
    while _length(text) > budget:
        text = [text[0][: max(0, len(text[0]) - 2)] + "…"] if budget > 1 and len(text) == 1 else text[:-1]
    return Story(text, [fact.text for fact in facts if isinstance(fact, Letter)])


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

    def __init__(self, part: _Part, reader: Reader) -> None:
        self._part, self._reader = part, reader
        self._items: list[Fight | Remark] = []
        self.details: list[_Detail] = []
        self.lines: list[str] = []

    def add(self, item: Fight | Remark) -> None:
        self._items.append(item)
        self.details.append(_Detail.NONE)
        if self._part is _Part.OWN_LOSSES:
            self.show(self.details)

    @property
    def is_cut(self) -> bool:
        return self._part not in (_Part.OWN_LOSSES, _Part.MISSES, _Part.MINOR) and _Detail.NONE in self.details

    def candidates(self, detail: _Detail) -> list[Sequence[int]]:
        """The items to try together. Fights that share a line go together, and the latest remarks are tried first."""
        every = range(len(self._items))
        if any(isinstance(item, Remark) for item in self._items):
            return [[at] for at in reversed(every)]
        return [every, *([at] for at in every[:8] if detail >= _Detail.EACH)] if every else []

    def show(self, details: list[_Detail]) -> None:
        reader, lines, shared = self._reader, [], []
        for item, detail in zip(self._items, details, strict=True):
            if isinstance(item, Remark):
                lines += [item.told(reader, briefly=detail < _Detail.EACH)] if detail > _Detail.NONE else []
            elif detail >= _Detail.EACH:
                lines.append(told(item, reader, in_full=detail is _Detail.FULL))
            elif detail > _Detail.NONE or self._part is _Part.OWN_LOSSES:
                shared.append((item, detail))
        for part in split(shared, lambda pair: pair[0].unit.side):
            fights, detail = [fight for fight, _ in part], part[0][1]
            if detail <= _Detail.TALLY:
                lines.append(tally(fights, reader, by_id=detail is _Detail.NONE))
            else:
                lines.append(summary(fights, reader, by_attacker=detail is _Detail.GROUPED))
        self.details, self.lines = details, [" ".join(lines)] if lines and self._part is _Part.MINOR else lines
