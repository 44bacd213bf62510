"""The names, nicknames and groups by which orders and edits find 'Mechs."""

from collections.abc import Iterable, Mapping

from engine.core.commands.names import Named, Names
from engine.core.commands.words import key_of
from engine.games.battletech.model.mech import Mech

NICKNAMES = {
    "Battlemaster": ("Beemer",),
    "Crusader": ("Crud",),
    "Hunchback": ("Hunchie", "Hunchy"),
    "Phoenix Hawk": ("Pixie", "P-Hawk"),
    "Thunderbolt": ("T-Bolt", "Thud"),
    "UrbanMech": ("Urbie",),
    "Warhammer": ("Whammy", "Whammie"),
    "Wolverine": ("Wolvie",),
}


def names_of(
    mechs: Iterable[Mech], former_ids: Iterable[str], former_names: Mapping[str, str], sides: Mapping[str, str]
) -> Names:
    """Those that the GM has taken off are included, so that their names never pass for a part of another's."""
    mechs = list(mechs)
    used = {key_of(text) for mech in mechs for text in (mech.id, mech.name)}
    gone = {unit: former_names.get(unit, unit) for unit in former_ids if key_of(unit) not in used}
    named = [Named(unit, unit if key_of(name) in used else name) for unit, name in gone.items()]
    for mech in mechs:
        groups = ("all", "lance", "mechs", sides[mech.side], f"{mech.design.chassis}s") if sides else ()
        aliases = (*NICKNAMES.get(mech.design.chassis, ()), *mech.design.chassis_names[2:], *mech.pilot.split()[-1:])
        nicknames = tuple(each for each in aliases if key_of(each) and key_of(each) not in used)
        named.append(Named(mech.id, mech.name, groups, nicknames))
    return Names(named)
