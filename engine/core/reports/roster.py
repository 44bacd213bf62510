"""Every side's units as one viewer knows them: how they stand, who has hit them, and which are lost."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from msgspec import Struct

from engine.core.contract import Unit
from engine.core.events import Event, facts_in
from engine.core.reports.facts import Attack, Deed, Harm, Loss, Who
from engine.core.reports.fights import attackers_in, toll_of
from engine.core.reports.naming import Reader, in_plural
from engine.core.reports.prose import listed, sentence
from engine.core.reports.summaries import split


class Row(Struct):
    id: str
    name: str
    side: str
    summary: str = ""
    """How it stands, or for one that is gone what became of it."""
    damage: str = ""
    """What it has lost, such as systems or limbs."""
    hits: str = ""
    """Who has hit it in this game."""
    is_gone: bool = False

    def __str__(self) -> str:
        title = " ".join(filter(None, [self.id and f"`{self.id}`", self.name if self.name != self.id else ""]))
        return " · ".join(filter(None, [title, self.summary, self.damage, self.hits]))


class Force(Struct, frozen=True):
    side: str
    name: str
    rows: list[Row]
    """Those that are gone come last."""


def roster_of(
    units: Collection[Unit], events: Iterable[Event], viewer: str | None, sides: Mapping[str, str]
) -> list[Force]:
    """The viewer's own force comes first. A unit in play is never shown as lost: a GM may have restored it."""
    rows: dict[object, Row] = {unit.id: Row(unit.id, unit.name, unit.side, unit.summary, unit.damage) for unit in units}
    in_play = {*rows, *(part for unit in units for part in unit.parts)}
    hits: dict[object, list[Attack | Harm]] = {}

    def enter(unit: Who) -> object:
        rows.setdefault(key := unit.id or unit.key, Row(unit.id, unit.kind, unit.side))
        return key

    for event in events:
        for fact in facts_in([event], viewer):
            match fact:
                case Attack() if fact.is_hit:
                    hits.setdefault(enter(fact.target), []).append(fact)
                case Harm() if fact.damage:
                    hits.setdefault(enter(fact.unit), []).append(fact)
                case Loss() | Deed(leaves=True) if (key := enter(fact.unit)) not in in_play:
                    rows[key].summary, rows[key].is_gone = _fate(fact, event.turn), True
    for key, taken in hits.items():
        rows[key].hits = _hits(taken)
    order = sorted(dict.fromkeys([*sides, *(row.side for row in rows.values())]), key=lambda side: side != viewer)
    listing = sorted(rows.values(), key=lambda row: row.is_gone)
    forces = [
        Force(side, sides.get(side, side.title() or "Others"), [row for row in listing if row.side == side])
        for side in order
    ]
    return [force for force in forces if force.rows]


def _fate(fact: Loss | Deed, turn: int) -> str:
    if isinstance(fact, Deed):
        return f"{in_plural(fact.what) if fact.unit.plural else fact.what} in turn {turn}"
    return f"{fact.fate} in turn {turn}: {fact.cause}" if fact.cause else f"{fact.fate} in turn {turn}"


def _hits(taken: list[Attack | Harm]) -> str:
    attacks = split((each for each in taken if isinstance(each, Attack)), lambda each: attackers_in([each])[0].name)
    by = listed(Reader(None, {}).named(attackers_in(part)).text + (toll_of(part) or _times(part)) for part in attacks)
    harms = dict.fromkeys(each.what for each in taken if isinstance(each, Harm))
    return sentence("; ".join([f"hit by {by}", *harms] if by else harms))


def _times(attacks: list[Attack]) -> str:
    most = max(Counter(unit.key for unit in attackers_in(attacks)).values())
    return {1: "", 2: " twice"}.get(most, f" {most} times")
