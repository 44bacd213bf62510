"""A ship as a member of a force: its design, and the wear that it carries from one battle to the next."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.core.errors import ScenarioError
from engine.core.forces.members import Member
from engine.core.reports.prose import counted, listed
from engine.core.scenario.forms import read_form
from engine.games.full_thrust.model.designs import Design
from engine.games.full_thrust.model.fittings import CORE, Kind
from engine.games.full_thrust.model.points import points
from engine.games.full_thrust.scenario.construction import design_faults
from engine.games.full_thrust.scenario.schema import ShipId

Amount = Annotated[int, Meta(ge=0, le=300)]
Labels = Annotated[tuple[Annotated[str, Meta(max_length=12)], ...], Meta(max_length=400)]
ONE_USE = (Kind.PACK, Kind.MISSILE, Kind.RACK)


class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """A member's `data`. Systems are named by the labels of the record sheet."""

    id: ShipId | None = None
    """The one that it last had, which it keeps if it is free."""
    damage: Amount = 0
    armour_lost: Amount = 0
    knocked_out: Labels = ()
    ruined: Labels = ()
    """Those knocked out that only a shipyard can mend."""
    spent: Labels = ()
    salvoes_used: dict[str, Amount] = {}
    fighters_lost: dict[str, Amount] = {}
    """By the label of the group's hangar."""
    design: Design


def record_of(member: Member) -> Record:
    """Raises ScenarioError for one that could not be played."""
    record = read_form(deepcopy(member.data), Record, ("data",))
    if fault := next(iter(design_faults(record.design) or _wear_faults(record)), ""):
        raise ScenarioError(f"It {fault}.")
    return record


def with_record(member: Member, record: Record, cpv: bool = False) -> Member:
    """A damaged ship costs what a new one does."""
    record = replace(record, design=replace(record.design, cost=0))
    data = msgspec.json.decode(msgspec.json.encode(record))
    price, condition = points(record.design, cpv), "" if member.lost else ", ".join(_condition(record))
    return replace(member, design=record.design.name, price=price, year=0, condition=condition, data=data)


def new_member(name: str, design: Design, cpv: bool = False) -> Member:
    return with_record(Member(name=name), Record(design=design), cpv)


def _wear_faults(record: Record) -> Iterator[str]:
    design = record.design
    if record.damage >= design.damage_points:
        yield f"has `damage` {record.damage}, and only {design.damage_points} hull boxes"
    if record.armour_lost > design.armour:
        yield f"has `armour_lost` {record.armour_lost}, and only {design.armour} armour"
    losable = {each.label: 1 + (each.kind is Kind.DRIVE) for each in design.all_systems if each.kind not in CORE}
    hangars = zip(design.systems[Kind.HANGAR], design.wings, strict=False)
    for key, most in {
        "knocked_out": losable,
        "ruined": Counter(record.knocked_out),
        "spent": {each.label: 1 for each in design.all_systems if each.kind in ONE_USE},
        "salvoes_used": {each.label: each.salvoes for each in design.systems[Kind.MAGAZINE]},
        "fighters_lost": {hangar.label: group.strength for hangar, group in hangars},
    }.items():
        for label, count in Counter(getattr(record, key)).items():
            if label not in most:
                yield f"has “{label[:20]}” in `{key}`, which can name {listed(most, 'or') or 'nothing'}"
            elif count > most[label]:
                yield f"has {count} for {label} in `{key}`, and the most is {most[label]}"


def _condition(record: Record) -> list[str]:
    design = record.design
    parts = (
        (record.damage, f"hull {design.damage_points - record.damage}/{design.damage_points}"),
        (record.armour_lost, f"armour {design.armour - record.armour_lost}/{design.armour}"),
        (out := len(set(record.knocked_out)), f"{counted(out, 'system')} out"),
        (fired := len(record.spent) + sum(record.salvoes_used.values()), f"{counted(fired, 'reload')} needed"),
        (fighters := sum(record.fighters_lost.values()), f"{counted(fighters, 'fighter')} lost"),
    )
    return [text for amount, text in parts if amount]
