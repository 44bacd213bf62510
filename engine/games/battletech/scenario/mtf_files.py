"""Reads an `.mtf` file. The unit is built from its critical slots, as MegaMek builds it."""

import re
import unicodedata
from collections import Counter
from itertools import takewhile

from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.core.reports.prose import listed
from engine.core.scenario.forms import read_form
from engine.core.scenario.mistakes import ShapeError, shown
from engine.games.battletech.model.designs import WEAPONS as ALL
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.designs.construction import Frame, built_in
from engine.games.battletech.model.tables import LOC_NAMES, Loc
from engine.games.battletech.scenario.schema import DesignSheet

BUILT_IN, slots_in = built_in(Frame()), Frame().slots_in
_INTRODUCTORY = r"(Small|Medium|Large) Laser|PPC|Flamer|Machine Gun|AC/\d+|[LS]RM \d+"
WEAPONS = {name: weapon for name, weapon in ALL.items() if re.fullmatch(_INTRODUCTORY, name)}
LONGEST_LINE = 200
"""Only prose is longer, and nothing past this is read."""


_HEADINGS = {name: loc for loc, name in LOC_NAMES.items()}
_ARMOR_KEYS = {f"{plate.lower()} armor": plate for plate in Loc} | {
    "rtl armor": "LTR",
    "rtr armor": "RTR",
    "rtc armor": "CTR",
}
_FIGURES = ("mass", "walk mp", "heat sinks", *_ARMOR_KEYS)
_STANDARD = {
    "config": "biped",
    "techbase": "innersphere",
    "engine": r"\d+(standard)?(fusion)?(engine)?(is|innersphere)?",
    "structure": "(is)?standard(structure)?",
    "myomer": "standard",
    "armor": "(is)?standard(armor)?(is|innersphere|unknowntechnologybase)?",
    "gyro": "standard(gyro)?",
    "cockpit": "standard(cockpit)?",
    "heat sinks": r"\d+(is)?(single)?(is|innersphere)?",
}
"""What each line must say, without its spaces and punctuation."""
_PARTS = {
    key_of(part) + tail: part
    for part in list(Part)[:18]
    for tail in ("", "actuator")
    if part not in (Part.WEAPON, Part.AMMO)
}
_PARTS |= {"fusionengine": Part.ENGINE, "singleheatsink": Part.HEAT_SINK}
_WEAPONS = {key_of(name): name for name in WEAPONS} | {"mg": "Machine Gun", "particlecannon": "PPC"}
_AMMO = re.compile(r"(?:ammo(.+?)|(?:half)?(.+?)ammo)(full|half|200|100|12ton)?")
_HALF_TON = re.compile(r"^half|(half|100|12ton)$")
_SYSTEMS = tuple(dict.fromkeys(part for parts in BUILT_IN.values() for part in parts))
_EMPTY = ("empty", "")


def read_unit(text: str) -> DesignSheet:
    fields, slots, name = _sections(text)
    if "config" not in fields or not name[0]:
        raise ScenarioError("it has no name or no `Config:` line, so it is not a MegaMek unit file")
    lacking = [
        f"{key} “{shown(fields[key])}”"
        for key, standard in _STANDARD.items()
        if fields.get(key) and not re.fullmatch(standard, key_of(fields[key]))
    ]
    unknown = (line for lines in slots.values() for line in lines if _slot(line) is None)
    lacking += [f"“{shown(line)}”" for line in dict.fromkeys(unknown)]
    if lacking:
        raise ScenarioError(f"Maproom plays the biped 'Mechs of 3025, and has no rules for {listed(lacking[:8])}")
    sheet = {
        "chassis": name[0],
        "model": name[1],
        "tons": _number(fields, "mass"),
        "walk": _number(fields, "walk mp"),
        "heat_sinks": _number(fields, "heat sinks"),
        "armor": {str(_ARMOR_KEYS[key]): _number(fields, key) for key in _ARMOR_KEYS},
        "equipment": {loc: _equipment(loc, slots) for loc in Loc},
    }
    try:
        return read_form(sheet, DesignSheet)
    except ShapeError as error:
        raise ScenarioError(f"a figure is outside the rules: {error.mistakes[0]}") from None


def _sections(text: str) -> tuple[dict[str, str], dict[Loc, list[str]], list[str]]:
    """The `key:value` lines, the slots of each location, and the chassis and model."""
    tidied = (unicodedata.normalize("NFC", " ".join(line.split())[:LONGEST_LINE]) for line in text.splitlines())
    lines = [line for line in tidied if not line.startswith("#")]
    fields: dict[str, str] = {}
    slots: dict[Loc, list[str]] = {}
    for number, line in enumerate(lines, 1):
        key, colon, value = (part.strip() for part in line.partition(":"))
        key = key.lower()
        if key in _HEADINGS and colon and not value:
            if _HEADINGS[key] in slots:
                raise ScenarioError(f"it has two “{line}” blocks. Give one unit a file")
            block = takewhile(lambda each: ":" not in each or _is_sized(each), filter(None, lines[number:]))
            slots[_HEADINGS[key]] = list(block)[: slots_in(_HEADINGS[key])]
        elif colon and key_of(fields.setdefault(key, value)) != key_of(value) and key in _FIGURES:
            raise ScenarioError(f"it has two `{key}:` lines that differ. Keep one")
    bare = [
        line
        for line in takewhile(lambda line: not line.lower().startswith("config"), lines)
        if line and ":" not in line
    ]
    name = [fields["chassis"], fields.get("model", "")] if "chassis" in fields else [*bare, "", ""][:2]
    return fields, slots, ["".join(filter(str.isprintable, part.replace("`", "'")))[:40] for part in name]


def _is_sized(line: str) -> bool:
    """Newer files write a size into some slots, as in `Cargo:SIZE:1.0`."""
    return ":size:" in line.lower()


def _number(fields: dict[str, str], key: str) -> int:
    if not (found := re.fullmatch(r"([0-9]{1,4})(\.0+)?( *[A-Za-z(].*)?", fields.get(key, ""))):
        raise ScenarioError(f"its `{key}:` line is missing, or does not give a whole number")
    return int(found[1])


def _slot(line: str) -> str | None:
    """Our name for what is in a slot, "" if it is empty, or None if we have no rules for it."""
    is_rear = "(r)" in line.lower().replace(" ", "")
    word = key_of(re.sub(r"(?i)\( ?(r|split) ?\)", "", line)).removeprefix("is").replace("autocannon", "ac")
    if word in _EMPTY:
        return ""
    if word in _PARTS:
        return _PARTS[word].value
    if word in _WEAPONS:
        return _WEAPONS[word] + (" (R)" if is_rear else "")
    found = _AMMO.fullmatch(word)
    if found and (weapon := _WEAPONS.get(found[1] or found[2])) and WEAPONS[weapon].shots:
        return f"{weapon} ammo" + (" (half)" if _HALF_TON.search(word) else "")
    return None


def _equipment(loc: Loc, slots: dict[Loc, list[str]]) -> list[str]:
    if loc not in slots:
        raise ScenarioError(f"it has no “{LOC_NAMES[loc].title()}:” block")
    counts = Counter(filter(None, map(_slot, slots[loc])))
    for part in _SYSTEMS:
        if (has := counts.pop(part.value, 0)) != (needs := BUILT_IN.get(loc, {}).get(part, 0)):
            raise ScenarioError(
                f"its {LOC_NAMES[loc]} has {has} {part.lower()} slots, where a standard 'Mech has {needs}"
            )
    equipment = []
    for name, filled in counts.items():
        weapon = WEAPONS.get(name.removesuffix(" (R)"))
        whole, part_of_one = divmod(filled, weapon.slots if weapon else filled if name == Part.HATCHET else 1)
        equipment += [name] * whole + ([f"{name} ({part_of_one} slots)"] if part_of_one else [])
    return equipment
