"""The rows of a record sheet's tables of weapons and ammo."""

from collections.abc import Iterator

from engine.games.battletech.model.designs import Gun, Part, Rule, Weapon
from engine.games.battletech.model.designs.descriptions import weapon_name
from engine.games.battletech.model.mech import Mech

Row = tuple[tuple[str, ...], bool]
"""Its name, location, heat, damage, minimum range and ranges, and whether it is struck out."""
ROOM = 17
_SHORTER = {
    "Medium": "Med",
    "Machine Gun": "MG",
    "Communications": "Comms",
    "Double Heat": "Dbl Heat",
    "Targeting": "Tgt",
    "Improved": "Imp",
    " Rifle": "",
    "Pulse Laser": "Pulse",
    "Laser": "Las",
    "Extended": "Ext",
    "Launcher ": "",
    "Artemis": "Art",
    "Heavy": "Hvy",
    "Large": "Lg",
    "Small": "Sm",
}
_RATES = {Rule.ULTRA: 2, Rule.ROTARY: 6}


def shortened(name: str, room: int = ROOM) -> str:
    """Abbreviated no more than it needs to be."""
    for long, short in _SHORTER.items():
        name = name.replace(long, short) if len(name) > room else name
    return name


def weapon_rows(mech: Mech) -> Iterator[Row]:
    """A launcher whose ammo sets its range has a row for each kind that it carries."""
    design = mech.design
    for gun in design.layout.guns:
        name = shortened(f"{gun.label} {weapon_name(design, gun.weapon)}{' (R)' * gun.rear}")
        head, loads, is_out = (
            (name, design.loc_code(gun.loc), str(gun.weapon.heat)),
            _loads(mech, gun),
            gun.index in mech.out,
        )
        yield (
            (*head, *(("", "", "") if loads else _figures(gun.weapon))),
            is_out or (gun.weapon.one_shot and not mech.is_loaded(gun)),
        )
        for kind, weapon in loads.items():
            yield (f"      {kind or 'standard'}", "", "", *_figures(weapon)), is_out


def ammo_rows(mech: Mech) -> Iterator[Row]:
    for ammo in mech.design.layout.by_part[Part.AMMO]:
        left, name = 0 if ammo.index in mech.out else mech.ammo[ammo.index], shortened(ammo.name.removesuffix(" ammo"))
        yield (name, mech.design.loc_code(ammo.loc), "", "", "", f"{left} of {ammo.shots}"), not left


def _loads(mech: Mech, gun: Gun) -> dict[str, Weapon]:
    carried = (item.ammo for item in mech.design.layout.by_part[Part.AMMO])
    return {
        ammo.kind: gun.weapon.loaded(ammo)
        for ammo in carried
        if ammo and ammo.ranges and ammo.family == gun.weapon.family
    }


def _figures(weapon: Weapon) -> tuple[str, str, str]:
    damage, times = "/".join(map(str, dict.fromkeys(weapon.damages))), weapon.rack or _RATES.get(weapon.rule)
    return f"{damage}×{times}" if times else damage, str(weapon.minimum or ""), "/".join(map(str, weapon.ranges))
