"""What happened, and who may know it. Events carry no number, since a gap would betray a hidden one."""

from collections.abc import Iterable

from msgspec import Struct

from engine.core.reports.facts import Fact, News, Weight

Audience = tuple[str, ...] | None


class Roll(Struct, frozen=True, omit_defaults=True):
    """Dice `first`, `first + 1` and so on of one purpose and unit, in the phase of their event."""

    purpose: str
    unit: str
    faces: tuple[int, ...]
    needs: str = ""
    modifier: int = 0
    sides: int = 6
    first: int = 0
    favours: str = ""
    """The side that wants high faces, for the count of luck."""
    hurts: str = ""
    """The side that wants low ones."""

    def __str__(self) -> str:
        terms = [f"{self.modifier:+} each"] if self.modifier else []
        terms += [f"needs {self.needs}"] if self.needs else []
        return f"{self.purpose} {' '.join(map(str, self.faces))}" + (f" ({', '.join(terms)})" if terms else "")


class Event(Struct, frozen=True, omit_defaults=True):
    turn: int
    phase: str
    text: str
    audience: Audience
    """The sides that may know. None is everyone; empty is nobody until the game ends."""
    headline: bool = False
    """Whether it belongs in the report word for word, as well as in the full log."""
    rolls: tuple[Roll, ...] = ()
    rewinds: int = 0
    """How many there had been when its dice were thrown."""
    facts: tuple[Fact, ...] = ()
    """What the report is written from."""
    for_onlookers: bool = False
    """Whether its facts are for the public's report alone, because each side is told them in its own terms."""
    picture: str = ""
    """The name of a picture that goes with its text, which whoever keeps the game holds."""

    def __str__(self) -> str:
        return f"{self.text} 🎲 {' · '.join(map(str, self.rolls))}" if self.rolls else self.text


def seen_by(events: Iterable[Event], viewer: str | None, mailbox: str = "") -> list[Event]:
    """The events that a side may know, or with None the public ones. A seat also has those sent to its mailbox."""
    return [each for each in events if each.audience is None or viewer in each.audience or mailbox in each.audience]


def facts_in(events: Iterable[Event], viewer: str | None) -> list[Fact]:
    """What a viewer's report is written from, out of events that it may know."""
    facts: list[Fact] = []
    for event in events:
        if viewer is None or not event.for_onlookers:
            facts += [News(event.text, Weight.MAJOR), *event.facts] if event.headline else event.facts
    return facts
