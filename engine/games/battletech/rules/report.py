"""How 'Mechs, their weapons, their moves and their broken parts are named in a report's facts."""

from engine.core.reports.facts import Deed, Harm, Weight, Who
from engine.games.battletech.model.board import GRID, distance, label
from engine.games.battletech.model.combat.arcs import hit_column
from engine.games.battletech.model.designs import Item, Part, Weapon
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.tables import LEGS, LOC_NAMES, Arc
from engine.games.battletech.model.view import Table

_FAMILIES = {
    "Laser": "lasers",
    "PPC": "PPC fire",
    "AC/": "autocannon",
    "LRM": "LRMs",
    "SRM": "SRMs",
    "Machine Gun": "machine guns",
    "Flamer": "flame",
}
_BY_HITS = {
    Part.ENGINE: ("takes an engine hit", "takes a second engine hit"),
    Part.GYRO: ("takes a gyro hit", "loses its gyro"),
    Part.SENSORS: ("takes a sensor hit", "loses its sensors"),
}


def who(mech: Mech) -> Who:
    return Who(mech.id, mech.name, mech.side, None if mech.status is Status.HIDDEN else GRID.centre(mech.at), "'Mechs")


def family_of(weapon: Weapon) -> str:
    """A report adds up several 'Mechs' fire, so it names kinds of weapon. The log names each one."""
    return next(family for key, family in _FAMILIES.items() if key in weapon.name)


def arrival(table: Table, mech: Mech) -> Deed:
    """Where its move has ended, and what is notable about the place."""
    cell = table.board.cells[mech.at]
    beside = [enemy for enemy in table.enemies(mech.side) if distance(mech.at, enemy.at) == 1]
    if behind := [enemy for enemy in beside if hit_column(enemy, mech.at) is Arc.REAR]:
        where = f", behind {behind[0].name}"
    elif beside:
        where = f", next to {beside[0].name}"
    else:
        where = ", under water" if cell.depth > 1 else ", in woods" if cell.woods else ""
    return Deed(who(mech), f"{mech.now.mode}s to {label(mech.at)}{where}", Weight.MINOR, "move")


def breakage(mech: Mech, item: Item, *, was_working: bool) -> list[Harm]:
    """What a critical hit costs it, if anything. A hit that destroys it is told by the loss."""
    part, name = item.part, item.name.lower()
    if part in _BY_HITS:
        hits = mech.hits(part)
        return [Harm(who(mech), what, weight=Weight.MAJOR) for what in _BY_HITS[part][hits - 1 : hits]]
    if not was_working or part in (Part.AMMO, Part.COCKPIT):
        return []
    if part is Part.WEAPON:
        is_one_of_several = sum(gun.weapon == item.weapon for gun in mech.design.layout.guns) > 1
        article = "an" if item.name.startswith(("AC", "LRM", "SRM")) else "a"
        what, weight = f"loses {article if is_one_of_several else 'its'} {item.name}", Weight.MAJOR
    elif part in (Part.HEAT_SINK, Part.JUMP_JET):
        what, weight = f"loses a {name}", Weight.MINOR
    elif part in (Part.HATCHET, Part.LIFE_SUPPORT):
        what, weight = f"loses its {name}", Weight.NOTABLE
    elif item.loc in LEGS:
        what, weight = f"is lamed in the {LOC_NAMES[item.loc]}", Weight.NOTABLE
    else:
        what, weight = "loses an arm actuator", Weight.MINOR
    return [Harm(who(mech), what, weight=weight)]
