"""Gathers and words all that is not fighting: news, deeds, and why a unit did nothing."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from engine.core.reports.facts import Attack, Deed, Fact, Harm, Idle, Letter, Loss, News, Weight, Who
from engine.core.reports.fights import fights_in
from engine.core.reports.naming import Reader, run_together
from engine.core.reports.narration import told
from engine.core.reports.prose import sentence
from engine.core.reports.summaries import MOST_NAMES, MOST_TARGETS, split

LONGEST_NEWS = 400
MOST_LEADS = 2
"""More would bury the losses. Then those about units that take no part in the fighting are told later."""


class Remark(Struct):
    """One sentence: some news, or what some units all did."""

    weight: Weight | None
    """None for why they did nothing."""
    whats: tuple[str, ...]
    units: Sequence[Who] = ()

    def told(self, reader: Reader, *, briefly: bool) -> str:
        if not self.units:
            text = self.whats[0]
            return text if len(text) <= LONGEST_NEWS else f"{text[: LONGEST_NEWS - 1]}…"
        subject = reader.named(self.units, MOST_NAMES if briefly else MOST_TARGETS)
        return run_together(subject, self.whats) if self.weight else sentence(f"{subject.does(self.whats[0])}.")


def remarks_in(facts: Sequence[Fact], reader: Reader, fought: Collection[object]) -> list[Remark]:
    """`fought` has the keys of the units whose harm is told with their fights."""
    last_attack = max((at for at, fact in enumerate(facts) if isinstance(fact, Attack)), default=-1)
    latest: dict[object, Remark] = {}
    grave = {fact.unit.key for fact in facts if isinstance(fact, Harm) and fact.weight is Weight.MAJOR}
    for at, fact in enumerate(facts):
        key, remark = _remark(fact, reader, fought)
        if remark and isinstance(fact, Harm) and fact.unit.key in grave:
            remark.weight = Weight.MAJOR  # Or an effect would be told before its lesser cause.
        latest.pop(key, None)
        if isinstance(fact, Deed) and fact.topic:
            latest.pop((fact.unit.key, Idle, fact.topic), None)
        if remark:
            latest[key] = remark
            if remark.weight is Weight.LEAD and at > last_attack:
                remark.weight = Weight.MAJOR
    by_unit = [
        Remark(part[0].weight, tuple(what for each in part for what in each.whats), part[0].units)
        for part in split(latest.values(), _sentence_of)
    ]
    remarks = [
        Remark(part[0].weight, part[0].whats, [unit for each in part for unit in each.units])
        for part in split(by_unit, lambda each: (each.weight, each.whats, each.units and each.units[0].side))
    ]
    leads = [remark for remark in remarks if remark.weight is Weight.LEAD]
    attacks = [fact for fact in facts if isinstance(fact, Attack) and fact.is_hit]
    fighters = {unit.key for attack in attacks for unit in (attack.by, attack.target) if unit}
    for remark in leads if len(leads) > MOST_LEADS else ():
        if remark.units and fighters.isdisjoint(unit.key for unit in remark.units):
            remark.weight = Weight.MAJOR
    return remarks


def _sentence_of(remark: Remark) -> object:
    """A unit's deeds of one weight share a sentence. News has its own, and so has each reason for doing nothing."""
    return (remark.weight, remark.units[0].key) if remark.units and remark.weight else id(remark)


def _remark(fact: Fact, reader: Reader, fought: Collection[object]) -> tuple[object, Remark | None]:
    """What to say, under a key that a later fact may take over."""
    match fact:
        case News():
            return fact.topic or fact.text, Remark(fact.weight, (fact.text,)) if fact.text else None
        case Harm(unit=unit) if unit.key not in fought:
            return (unit.key, fact.what), Remark(fact.weight, (fact.what,), [unit])
        case Deed(unit=unit) if unit.key not in reader.lost or fact.weight is Weight.LEAD:
            return (unit.key, fact.topic or fact.what), Remark(fact.weight, (fact.what,), [unit])
        case Idle(unit=unit) if (unit.side == reader.side or len(reader.sides) == 1) and unit.key not in reader.lost:
            return (unit.key, Idle, fact.topic), Remark(None, (f"{fact.what}: {fact.why}",), [unit])
        case Attack(by=Who() as unit):
            return (unit.key, Idle, ""), None
    return None, None


def log_line(fact: Fact) -> str:
    """One fact by itself, for any reader."""
    reader = Reader("nobody", {"nobody": ""})
    match fact:
        case News() | Letter():
            return fact.text
        case Attack() | Loss():
            return told(fights_in([fact])[0], reader, in_full=True).partition(" ")[2]
    what = f"{fact.what}: {fact.why}" if isinstance(fact, Idle) else fact.what
    return sentence(f"{reader.named([fact.unit]).does(what)}.")
