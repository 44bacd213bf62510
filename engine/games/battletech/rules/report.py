"""How 'Mechs, their weapons, their moves and their broken parts are named in a report's facts."""

import re
from functools import cache

from engine.core.reports.facts import Deed, Harm, Weight, Who
from engine.games.battletech.model.board import GRID, distance, label
from engine.games.battletech.model.combat.arcs import hit_column
from engine.games.battletech.model.designs import LEG_ACTUATORS, Item, Part, Weapon
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.tables import Arc
from engine.games.battletech.model.terrain.cells import Feature
from engine.games.battletech.model.terrain.structures import whereabouts
from engine.games.battletech.model.view import Table

_FAMILIES = {
    "Laser|Blazer": "lasers",
    "PPC": "PPC fire",
    r"\bAC\b": "autocannon",
    "Gauss|HAG|MagShot": "Gauss fire",
    **{kind: f"{kind}s" for kind in ("LRM", "SRM", "MRM", "ATM", "MML", "Thunderbolt")},
    "Rocket": "rockets",
    "Machine Gun": "machine guns",
    "Flamer": "flame",
    "Plasma": "plasma",
    "Narc": "a Narc",
}
"""By a pattern that the weapon's name holds."""
_NAMED_GEAR = (
    *(Part.AMS, Part.MG_ARRAY, Part.ARTEMIS, Part.ARTEMIS_V, Part.APOLLO, Part.CAPACITOR),
    *(Part.C3_MASTER, Part.C3_SLAVE, Part.C3I, Part.MASC),
)
_ACTUATORS = (Part.SHOULDER, Part.UPPER_ARM, Part.LOWER_ARM, Part.HAND)
_BY_HITS = {
    Part.ENGINE: ("takes an engine hit", "takes a second engine hit"),
    Part.GYRO: ("takes a gyro hit", "loses its gyro"),
    Part.SENSORS: ("takes a sensor hit", "loses its sensors"),
}


def who(mech: Mech) -> Who:
    return Who(mech.id, mech.name, mech.side, None if mech.status is Status.HIDDEN else GRID.centre(mech.at), "'Mechs")


@cache
def family_of(weapon: Weapon) -> str:
    """A report adds up several 'Mechs' fire, so it names kinds of weapon. The log names each one."""
    return next(family for key, family in _FAMILIES.items() if re.search(key, weapon.name))


def name_of(item: Item) -> str:
    """For the middle of a sentence. Makers' names and initials keep their capitals."""
    return item.name.lower() if item.name == item.part and item.part not in _NAMED_GEAR else item.name


def arrival(table: Table, mech: Mech) -> Deed:
    """Where its move has ended, and what is notable about the place."""
    cell = table.board.under(mech)
    beside = [enemy for enemy in table.enemies(mech.side) if distance(mech.at, enemy.at) == 1]
    if behind := [enemy for enemy in beside if hit_column(enemy, mech.at) is Arc.REAR]:
        where = f", behind {behind[0].name}"
    elif beside:
        where = f", next to {beside[0].name}"
    elif built := whereabouts(table, mech):
        where = f", {built}"
    else:
        trees = ", in jungle" if Feature.JUNGLE in cell.features else ", in woods"
        where = ", under water" if cell.depth > 1 else trees if cell.woods else ""
    return Deed(who(mech), f"{mech.now.mode}s to {label(mech.at)}{where}", Weight.MINOR, "move")


def breakage(mech: Mech, item: Item, *, was_working: bool) -> list[Harm]:
    """What a critical hit costs it, if anything. A hit that destroys it is told by the loss."""
    part = item.part
    if part in _BY_HITS:
        hits = max(1, mech.gyro_damage) if part is Part.GYRO else mech.hits(part)
        return [Harm(who(mech), what, weight=Weight.MAJOR) for what in _BY_HITS[part][hits - 1 : hits]]
    if not was_working or part is Part.COCKPIT or (part is Part.AMMO and not mech.ammo[item.index]):
        return []
    if part in (Part.HEAT_SINK, Part.JUMP_JET):
        what, weight = f"loses a {part.lower()}", Weight.MINOR
    elif part in (Part.HIP, *LEG_ACTUATORS):
        what, weight = f"is lamed in the {mech.design.loc_name(item.loc)}", Weight.NOTABLE
    elif part in _ACTUATORS:
        what, weight = "loses an arm actuator", Weight.MINOR
    else:
        what = f"loses {_article(mech, item)} {name_of(item)}"
        weight = {Part.WEAPON: Weight.MAJOR, Part.INERT: Weight.MINOR}.get(part, Weight.NOTABLE)
    return [Harm(who(mech), what, weight=weight)]


def _article(mech: Mech, item: Item) -> str:
    alike = (each for each in mech.design.layout.by_part[item.part] if each != item)
    if not any(each.name.removesuffix(" (R)") == item.name.removesuffix(" (R)") for each in alike):
        return "its"
    if item.part is Part.AMMO:
        return "a bin of"
    return "an" if re.match(r"[AEIUi]|[HLMS][A-Z]", item.name) else "a"
