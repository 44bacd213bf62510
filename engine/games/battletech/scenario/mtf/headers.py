"""Reads how an `.mtf` file's 'Mech is built. Where its header and its slots disagree, the slots are right."""

import re
from collections import Counter
from typing import Any

from engine.core.scenario.mistakes import shown
from engine.games.battletech.model.designs import Cockpit, Engine, Gyro, Part
from engine.games.battletech.model.designs.construction import ArmorType, Frame, StructureType
from engine.games.battletech.model.tables import CT, HD, LT, Loc
from engine.games.battletech.scenario.mtf.sections import Sections
from engine.games.battletech.scenario.mtf.spellings import STEALTH, TSM

_TECH = "(is|clan|innersphere|unknowntechnologybase)*"
_PLAYED = {
    "config": "(biped|quad)(omnime(ch|k))?",
    "techbase": "innersphere|clan|mixed((is|clan)chassis)?",
    "engine": r"\d+(standard|xl|light|compact)?(fusion|clan|engine|is|innersphere)*",
    "structure": "(is|clan)?(standard|endosteel|endocomposite)(structure)?",
    "myomer": "standard|(is|cl)?masc|triplestrength(myomer)?",
    "armor": f"(is|clan)?(standard|(light|heavy)?ferrofibrous|stealth)(armor)?{_TECH}",
    "gyro": "(standard|xl|compact|heavyduty)(gyro)?",
    "cockpit": "(standard|small)(cockpit)?",
    "heat sinks": rf"\d+(is|clan)?(single|double)?{_TECH}",
    "heat sink kit": "",
    "clancaseoptedoutlocs": "",
}
"""What each line may say, without its spaces and punctuation."""
_ARMOR = {
    "light": ArmorType.LIGHT_FERRO_FIBROUS,
    "heavy": ArmorType.HEAVY_FERRO_FIBROUS,
    "ferro": ArmorType.FERRO_FIBROUS,
    "stealth": ArmorType.STEALTH,
}
_STRUCTURE = {"steel": StructureType.ENDO_STEEL, "composite": StructureType.ENDO_COMPOSITE}
Counts = dict[Loc, Counter[str]]
"""How many slots of each location hold each thing."""


def unplayed_headers(file: Sections) -> list[str]:
    lines = (
        key for key, played in _PLAYED.items() if file.fields.get(key) and not re.fullmatch(played, file.says(key))
    )
    return [f"{key} “{shown(file.fields[key])}”" for key in lines]


def is_quad(file: Sections) -> bool:
    return file.says("config").startswith("quad")


def is_clan(file: Sections) -> bool:
    return "clan" in file.says("techbase")


def frame_of(file: Sections, counts: Counts) -> Frame:
    two_slots = Engine.LIGHT if "light" in file.says("engine") else Engine.CLAN_XL
    central = Engine.COMPACT if counts[CT][Part.ENGINE] == 3 else Engine.STANDARD
    four_slots = Gyro.HEAVY_DUTY if "heavy" in file.says("gyro") else Gyro.STANDARD
    return Frame(
        is_quad(file),
        {3: Engine.XL, 2: two_slots}.get(counts[LT][Part.ENGINE], central),
        {6: Gyro.XL, 2: Gyro.COMPACT}.get(counts[CT][Part.GYRO], four_slots),
        Cockpit.SMALL if counts[HD][Part.LIFE_SUPPORT] == 1 or "small" in file.says("cockpit") else Cockpit.STANDARD,
    )


def materials_of(file: Sections, counts: Counts) -> dict[str, Any]:
    """These keys of a design's sheet."""
    held, armor, structure = (
        {name for names in counts.values() for name in names},
        file.says("armor"),
        file.says("structure"),
    )
    named_armor = next((kind for word, kind in _ARMOR.items() if word in armor), ArmorType.STANDARD)
    return {
        "clan": is_clan(file),
        "armor_type": ArmorType.STEALTH if STEALTH in held else named_armor,
        "structure_type": next(
            (kind for word, kind in _STRUCTURE.items() if word in structure), StructureType.STANDARD
        ),
        "double_sinks": "double" in file.says("heat sinks") or any("Double Heat Sink" in name for name in held),
        "tsm": TSM in held,
    }
