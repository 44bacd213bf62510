"""'Mechs as they were built: the equipment tables, designs, and the critical slots that they fill."""

from engine.games.battletech.model.designs.construction import Cockpit, Engine, Gyro
from engine.games.battletech.model.designs.design import Design
from engine.games.battletech.model.designs.equipment import (
    LEG_ACTUATORS,
    MELEE_WEAPONS,
    Ammo,
    Gear,
    Guidance,
    Part,
    Rule,
    Weapon,
)
from engine.games.battletech.model.designs.equipment_tables import AMMO, GEAR, WEAPONS
from engine.games.battletech.model.designs.layout import Gun, Item, Layout

__all__ = [
    "AMMO",
    "GEAR",
    "LEG_ACTUATORS",
    "MELEE_WEAPONS",
    "WEAPONS",
    "Ammo",
    "Cockpit",
    "Design",
    "Engine",
    "Gear",
    "Guidance",
    "Gun",
    "Gyro",
    "Item",
    "Layout",
    "Part",
    "Rule",
    "Weapon",
]
