"""What units, groups and towns may be called in orders and edits."""

from functools import lru_cache
from typing import NamedTuple

from engine.core.commands.names import Named, Names
from engine.core.commands.slots.places import Landmarks
from engine.core.commands.words import key_of, singular_key
from engine.games.air_war.model.battle import Battle
from engine.games.air_war.model.designs import Design
from engine.games.air_war.model.view import View
from engine.geometry.hexes import Axial

LONG_NAME = 8
"""In letters. Such a design also goes by its first four or five: `spit`, `hurri`."""


class Directory(NamedTuple):
    names: Names
    units: Names
    """The same with no groups."""
    towns: Landmarks[Axial]


def names_in(view: View) -> Names:
    return directory_of(view).names


def directory_of(view: View) -> Directory:
    """Wrecks and removed units are in it, so that their names never pass for the start of others."""
    forces = view.battle.forces
    groups = {
        design.code: (
            "all",
            view.battle.names[side],
            *groups_of(view.battle, design),
            *(("aircraft", "planes") if design.flies else ()),
        )
        for side, force in forces.items()
        for design in force.designs
    }
    units = [
        Named(piece.id, piece.name, ("towns",) if piece.is_town else groups[piece.design.code])
        for piece in view.pieces.values()
    ]
    units += [Named(piece.id, piece.name) for piece in view.own.hidden.values()]
    units += [Named(force.headquarters.id, force.headquarters.name) for force in forces.values()]
    if gone := {unit: unit for unit in view.taken_off} | view.former_names:
        taken = {key_of(text) for unit in units for text in (unit.id, unit.name)}
        gone = {unit: name for unit, name in gone.items() if key_of(unit) not in taken}
        units += [Named(unit, unit if key_of(name) in taken else name) for unit, name in gone.items()]
    return _directory(tuple(units), tuple((town.name, town.at) for town in view.towns()))


@lru_cache(maxsize=8)
def _directory(units: tuple[Named, ...], towns: tuple[tuple[str, Axial], ...]) -> Directory:
    alone = Names(Named(unit.id, unit.name) for unit in units)
    return Directory(Names(units), alone, Landmarks((name, at, ()) for name, at in towns))


def groups_of(battle: Battle, design: Design) -> list[str]:
    """Every group that a design's units are in."""
    return [*spellings_of(battle, design), *roles_of(design)]


def roles_of(design: Design) -> list[str]:
    return [design.role, "dive bombers"] if design.dive_dice and design.flies else [design.role]


def spellings_of(battle: Battle, design: Design) -> list[str]:
    """With any short forms that could mean nothing else."""
    if len(design.name) < LONG_NAME or not design.name.isalpha():
        return list(design.spellings)
    others = [each for force in battle.forces.values() for each in force.designs if each.code != design.code]
    keys = [singular_key(text) for text in (*battle.towns.names, *(text for each in others for text in each.spellings))]
    short = (design.name[:4], design.name[:5])
    return [*design.spellings, *(text for text in short if not any(key.startswith(singular_key(text)) for key in keys))]


def designs_by_name(battle: Battle, side: str) -> dict[str, Design]:
    """A role names a design if the side has no other in it."""
    designs = battle.forces[side].designs
    known = {text: design for design in designs for text in spellings_of(battle, design)}
    roles = [(role.removesuffix("s"), design) for design in designs for role in roles_of(design)]
    return known | {role: design for role, design in roles if [each for each, _ in roles].count(role) == 1}


def groups_by_name(battle: Battle, side: str) -> dict[str, str]:
    """A side's groups as orders are written back, by all their spellings."""
    groups = {text: design.plural for text, design in designs_by_name(battle, side).items()}
    groups |= {design.role.removesuffix("s"): design.role for design in battle.forces[side].designs}
    return groups | {"town": "towns"} if side == battle.defender else groups
