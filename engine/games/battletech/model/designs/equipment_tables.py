"""Reads the tables of weapons, ammo and gear, and finds equipment by name."""

import csv
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, TypeVar

import msgspec

from engine.core.commands.words import key_of
from engine.games.battletech.model.designs.equipment import Ammo, Equipment, Gear, Part, Weapon

Row = TypeVar("Row", bound=Equipment)


def _table(file: str, kind: type[Row]) -> dict[str, Row]:
    """By full name, which starts with "Clan" only if the Inner Sphere has something of the same name."""
    text = (files(__package__) / file).read_text(encoding="utf-8")
    rows = [msgspec.convert(_cells(row, kind), kind, strict=False) for row in csv.DictReader(text.splitlines())]
    shared = {row.name for row in rows if not row.clan}
    return {f"Clan {row.name}" if row.clan and row.name in shared else row.name: row for row in rows}


def _cells(row: dict[str, str], kind: type[Equipment]) -> dict[str, Any]:
    cells: dict[str, Any] = {column: text for column, text in row.items() if text}
    cells |= {column: cells[column].split("/") for column in ("ranges", "water") if column in cells}
    if kind is Weapon:
        cells["damages"], cells["to_hit"] = (((row[each] or "0").split("/") * 3)[:3] for each in ("damage", "to_hit"))
    return cells | {"clan": row["tech"] == "Clan", "megamek": row["megamek"].split("|")}


WEAPONS, AMMO = _table("weapons.csv", Weapon), _table("ammo.csv", Ammo)
GEAR = {part.value: Gear(name=part.value, part=part, slots=1) for part in (Part.LOWER_ARM, Part.HAND)}
GEAR |= _table("gear.csv", Gear)
EQUIPMENT: dict[str, Weapon | Ammo | Gear] = {**WEAPONS, **AMMO, **GEAR}
_TAILS = [rear + size for size in ("", *(f" ({slots} slots)" for slots in range(1, 13))) for rear in ("", " (R)")]


@lru_cache(maxsize=2048)
def respelled(fitting: str, clan: bool = False) -> str:
    """Its full name, whatever its case and punctuation. On a Clan chassis a bare name means the Clan version."""
    key, names = key_of(fitting).removesuffix("slot") + "slots" * key_of(fitting).endswith("slot"), _names(clan)
    for tail in _TAILS:
        if key.endswith(key_of(tail)) and (name := names.get(key.removesuffix(key_of(tail)))):
            return name + tail
    return fitting


@lru_cache(maxsize=2048)
def written(fitting: str, clan: bool) -> str:
    """The shortest way to write a full name for such a chassis."""
    ways = (fitting.removeprefix("Clan "), fitting, f"IS {fitting}")
    return next(way for way in ways if respelled(way, clan) == fitting)


@cache
def _names(clan: bool) -> dict[str, str]:
    preferred_last = sorted(EQUIPMENT.items(), key=lambda entry: entry[1].clan == clan)
    bare = {key_of(row.name): name for name, row in preferred_last}
    return bare | {key_of(f"{'Clan' if row.clan else 'IS'} {row.name}"): name for name, row in preferred_last}
