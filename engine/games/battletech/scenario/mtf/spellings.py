"""Finds what MegaMek's name for a critical slot stands for."""

import re
from functools import cache, lru_cache

from msgspec import Struct

from engine.core.commands.words import key_of
from engine.games.battletech.model.designs import LEG_ACTUATORS, Part
from engine.games.battletech.model.designs.equipment_tables import EQUIPMENT

EMPTY, FILLER, STEALTH, TSM = "", "endo steel or ferro-fibrous", "stealth armor", "triple-strength myomer"
"""Slots that no critical hit strikes."""
SYSTEMS = (
    Part.ENGINE,
    Part.GYRO,
    Part.COCKPIT,
    Part.SENSORS,
    Part.LIFE_SUPPORT,
    Part.SHOULDER,
    Part.UPPER_ARM,
    Part.HIP,
    *LEG_ACTUATORS,
)
_SUFFIX = re.compile(r"(?i)\( ?(r|split|omnipod) ?\)|:size:[\d.]*|#\d+$")
_SPACERS = {
    re.compile(r"(empty)?"): EMPTY,
    re.compile(r"(is|clan)?(endo(steel|composite)|(light|heavy)?ferrofibrous(armor)?)"): FILLER,
    re.compile(r"(is)?stealth(armor)?"): STEALTH,
    re.compile(r"(is)?(tsm|triplestrengthmyomer)"): TSM,
}
_SAME = {"autocannon": "ac", "machinegun": "mg", "capable": "", "full": "", "single": "", "clan": ""}
_HALF_TON = re.compile(r"half|(?<=ammo)12ton$")
_TECH = re.compile(r"(?P<clan>clan|cl)|is|")


class Slot(Struct, frozen=True):
    name: str
    """A system, the full name of a piece of equipment, or EMPTY, FILLER, STEALTH or TSM."""
    rear: bool = False


@lru_cache(maxsize=2048)
def slot_called(spelling: str, *, clan: bool = False) -> Slot | None:
    """None if Maproom has no rules for it. On a Clan chassis, a name that either side might use is the Clan's."""
    key = key_of(_SUFFIX.sub("", spelling))
    if name := _exact().get(key) or _loose().get(_loosely("clan" * clan + key)) or _loose().get(_loosely(key)):
        return Slot(name, "(r)" in spelling.lower().replace(" ", ""))
    return next((Slot(name) for pattern, name in _SPACERS.items() if pattern.fullmatch(key)), None)


@cache
def _exact() -> dict[str, str]:
    parts = (*SYSTEMS, Part.LOWER_ARM, Part.HAND)
    names = {key_of(part) + tail: part.value for part in parts for tail in ("", "actuator")}
    names["fusionengine"] = Part.ENGINE.value
    return names | {key_of(spelling): name for name, row in EQUIPMENT.items() for spelling in row.megamek}


@cache
def _loose() -> dict[tuple[bool, bool, bool, str], str]:
    """MegaMek knows each item by many more names than its own files use, and these differ in a few regular ways."""
    ours = {_loosely(key_of("Clan" * row.clan + row.name)): name for name, row in EQUIPMENT.items()}
    versions = {(row.clan, row.name): name for name, row in EQUIPMENT.items()}
    other_sides = {
        (not row.clan, *_loosely(key_of(spelling))[1:]): twin
        for row in EQUIPMENT.values()
        for spelling in row.megamek
        if (twin := versions.get((not row.clan, row.name)))
    }
    return other_sides | ours | {_loosely(key): name for key, name in _exact().items()}


def _loosely(key: str) -> tuple[bool, bool, bool, str]:
    """Whether it is Clan, ammo and half a ton, and the rest."""
    tech = _TECH.match(key)
    rest, halves = _HALF_TON.subn("", key[tech.end() if tech else 0 :])
    for long, short in _SAME.items():
        rest = rest.replace(long, short)
    return bool(tech and tech["clan"]), "ammo" in rest, bool(halves), rest.replace("ammo", "")
