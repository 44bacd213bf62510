"""The parts of a story, and how each reads at each level of detail."""

from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from itertools import groupby

from engine.core.reports.fights import Fight
from engine.core.reports.naming import Reader
from engine.core.reports.narration import told
from engine.core.reports.remarks import Remark
from engine.core.reports.summaries import split, summary, tally

MOST_TRIED = 24
"""Of one part's items, one at a time. No more could fit."""
MOST_ROUTINE = 2
"""In a part with more fights than this, routine ones stay grouped even if there is room. Apart they read as a log."""


class Part(Enum):
    """In the order in which they are told."""

    LEAD = auto()
    OWN_LOSSES = auto()
    LOSSES = auto()
    MAJOR = auto()
    OWN_HITS = auto()
    HITS = auto()
    MISSES = auto()
    NOTABLE = auto()
    IDLE = auto()
    MINOR = auto()


class Detail(IntEnum):
    NONE = auto()
    TALLY = auto()
    """Only who was hit or lost."""
    POOLED = auto()
    """All the attackers and all their targets in one sentence."""
    GROUPED = auto()
    """A sentence for each set of attackers."""
    EACH = auto()
    """A line for each target, with the harm that it came to."""
    FULL = auto()
    """With weapons and odds too."""


def part_of(item: Fight | Remark, viewer: str | None) -> Part:
    if isinstance(item, Remark):
        return Part[item.weight.name] if item.weight else Part.IDLE
    if item.is_miss:
        return Part.MISSES
    if item.unit.side == viewer:
        return Part.OWN_LOSSES if item.loss else Part.OWN_HITS
    return Part.LOSSES if item.loss else Part.HITS


class Section:
    """One part of the story, with the detail that each of its items has so far."""

    def __init__(self, part: Part, items: list[Fight | Remark], reader: Reader) -> None:
        self._part, self._items, self._reader = part, items, reader
        self._worded: dict[tuple[int, Detail], str] = {}
        self.show([Detail.NONE] * len(items))

    @property
    def is_cut(self) -> bool:
        return self._part not in (Part.OWN_LOSSES, Part.MISSES, Part.MINOR) and Detail.NONE in self.details

    def candidates(self, detail: Detail) -> list[Sequence[int]]:
        """The items to try together. Fights that share a line go together, and the latest remarks are tried first."""
        every = range(len(self._items))
        if not (fights := [item for item in self._items if isinstance(item, Fight)]):
            return [[at] for at in reversed(every[-MOST_TRIED:])]
        if detail < Detail.EACH:
            return [every]
        apart = [at for at, fight in enumerate(fights) if len(fights) <= MOST_ROUTINE or not fight.is_routine]
        return [apart, *([at] for at in apart[:MOST_TRIED])]

    def show(self, details: list[Detail]) -> None:
        alone, shared = [], []
        for at, (item, detail) in enumerate(zip(self._items, details, strict=True)):
            if isinstance(item, Fight) and detail < Detail.EACH:
                shared += [(item, detail)] if detail > Detail.NONE or self._part is Part.OWN_LOSSES else []
            elif detail > Detail.NONE:
                alone.append((self._runs_on(item), self._alone(at, detail)))
        self.details, self.lines = details, []
        for runs_on, pairs in groupby(alone, lambda pair: pair[0]):
            lines = [line for _, line in pairs]
            self.lines += [" ".join(lines)] if runs_on else lines
        for part in split(shared, lambda pair: pair[0].unit.side):
            fights, detail = [fight for fight, _ in part], part[0][1]
            if detail <= Detail.TALLY:
                self.lines.append(tally(fights, self._reader, by_id=detail is Detail.NONE))
            else:
                self.lines.append(summary(fights, self._reader, by_attacker=detail is Detail.GROUPED))

    def _runs_on(self, item: Fight | Remark) -> bool:
        """Whether it shares a paragraph with its neighbours, as units' deeds and all minor remarks do."""
        return self._part is Part.MINOR or (isinstance(item, Remark) and bool(item.units and item.weight))

    def _alone(self, at: int, detail: Detail) -> str:
        if (at, detail) not in self._worded:
            item, reader = self._items[at], self._reader
            self._worded[at, detail] = (
                told(item, reader, in_full=detail is Detail.FULL)
                if isinstance(item, Fight)
                else item.told(reader, briefly=detail < Detail.EACH)
            )
        return self._worded[at, detail]
