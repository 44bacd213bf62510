"""A design's construction and gear in words."""

from collections import Counter
from collections.abc import Container

from engine.games.battletech.model.designs.design import Design
from engine.games.battletech.model.designs.equipment import Equipment, Part
from engine.games.battletech.model.designs.equipment_tables import EQUIPMENT

_NOT_GEAR = (Part.WEAPON, Part.AMMO, Part.HEAT_SINK, Part.JUMP_JET, Part.LOWER_ARM, Part.HAND)


def construction(design: Design) -> list[str]:
    """All that is not as in a biped of 3025."""
    kinds = {"engine": design.engine, "gyro": design.gyro, "cockpit": design.cockpit}
    kinds_of_metal = {"structure": design.structure_type, "armor": design.armor_type}
    flags = {
        "Clan chassis": design.clan,
        "four legs": design.quad,
        "TSM": design.tsm,
        "improved jets": design.improved_jets,
    }
    named = [f"{kind} {part}" for part, kind in (*kinds.items(), *kinds_of_metal.items()) if kind != "standard"]
    return [text for text, applies in flags.items() if applies] + named


def weapon_name(design: Design, row: Equipment) -> str:
    """It says Clan or IS only where that matters, and differs from the chassis."""
    is_foreign = row.clan != design.clan and f"Clan {row.name}" in EQUIPMENT
    return f"{'Clan' if row.clan else 'IS'} {row.name}" if is_foreign else row.name


def gear_list(design: Design, out: Container[int] = ()) -> list[str]:
    """Without the items that are `out`."""
    gear = (
        item for item in design.layout.items if item.equipment and item.part not in _NOT_GEAR and item.index not in out
    )
    counts = Counter(f"{item.name} ({design.loc_code(item.loc)})" for item in gear)
    return [f"{count} × {name}" if count > 1 else name for name, count in counts.items()]
