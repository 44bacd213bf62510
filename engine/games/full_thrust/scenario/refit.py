"""Work on a ship between battles. The prices are Maproom's house rules."""

import math
from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.forces.contract import Work
from engine.core.forces.members import Member
from engine.core.reports.prose import counted
from engine.games.full_thrust.model.fittings import FULL_GROUP, Kind
from engine.games.full_thrust.model.points import group_points
from engine.games.full_thrust.scenario.records import Record, record_of, with_record

BOX, SYSTEM = 2, 5
"""For a box of hull or armour, and for a system or half a drive."""
RELOADS = {Kind.PACK: 3, Kind.MISSILE: 6, Kind.RACK: 6, Kind.MAGAZINE: 6}
EXTENDED_RANGE = 3
"""More, for each such salvo."""


def work_for(member: Member) -> list[Work]:
    record = record_of(member)
    if member.lost:
        new = with_record(replace(member, lost=False), Record(id=record.id, design=record.design))
        return [Work("replace", "replace", f"Build a new {record.design.name}", new.price, new)]
    return [
        Work(
            job, "repair" if job in ("systems", "hull", "armour") else "reload", label, cost, with_record(member, done)
        )
        for job, label, cost, done in _jobs(record)
        if cost
    ]


def _jobs(record: Record) -> Iterator[tuple[str, str, int, Record]]:
    systems, mended = len(record.knocked_out), replace(record, knocked_out=(), ruined=())
    yield "systems", f"Repair {counted(len(set(record.knocked_out)), 'system')}", SYSTEM * systems, mended
    hull = counted(record.damage, "hull box", "hull boxes")
    yield "hull", f"Repair {hull}", BOX * record.damage, replace(record, damage=0)
    yield "armour", f"Refit {record.armour_lost} armour", BOX * record.armour_lost, replace(record, armour_lost=0)
    yield "reload", "Reload", _reload_cost(record), replace(record, spent=(), salvoes_used={})
    fighters = counted(sum(record.fighters_lost.values()), "fighter")
    yield "fighters", f"Replace {fighters}", _fighter_cost(record), replace(record, fighters_lost={})


def _reload_cost(record: Record) -> int:
    used = dict.fromkeys(record.spent, 1) | record.salvoes_used
    fired = (each for each in record.design.all_systems if each.label in used)
    return sum(used[each.label] * (RELOADS[each.kind] + EXTENDED_RANGE * each.extended) for each in fired)


def _fighter_cost(record: Record) -> int:
    groups = zip(record.design.systems[Kind.HANGAR], record.design.wings, strict=False)
    worth = sum(record.fighters_lost.get(hangar.label, 0) * group_points(group) for hangar, group in groups)
    return math.ceil(worth / FULL_GROUP)
