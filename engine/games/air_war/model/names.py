"""What units, groups and towns may be called in orders and edits."""

from functools import lru_cache
from typing import NamedTuple, TypeVar

from msgspec import msgpack

from engine.core.commands.names import Named, Names
from engine.core.commands.slots.places import Landmarks
from engine.core.commands.words import key_of, singular_key
from engine.games.air_war.model.battle import Battle
from engine.games.air_war.model.designs import Design
from engine.games.air_war.model.view import View
from engine.geometry.hexes import Axial

Meaning = TypeVar("Meaning")

_ORDINALS = {"1": "first", "2": "second", "3": "third", "4": "fourth", "5": "fifth", "6": "sixth"}
LONG_NAME = 8
"""In letters. Such a design also goes by its first four or five: `spit`, `hurri`."""


NICKNAMES = {
    "Stuka": "87|Junkers 87|Junkers Ju 87|Ju 87 Stuka|Junkers Stuka|Sturzkampfbomber",
    "Bf 109": "Messerschmitt 109|Messerschmitt Bf 109|Messerschmitt Me 109|Me 109E|109E|Emil|one oh nine|Messer",
    "Me 110": "Messerschmitt 110|Messerschmitt Bf 110|Messerschmitt Me 110|Zerstörer|Zerstoerer|destroyer"
    "|heavy fighter|twin engine fighter|twin",
    "Spitfire": "Supermarine Spitfire|Supermarine|Spitty|Spittie",
    "Hurricane": "Hawker Hurricane|Hawker|Hurrie|cane",
    "guns": "flak|flak gun|flak battery|flak batteries|ack-ack|ack-ack gun|archie|AAA|triple A|anti-aircraft"
    "|anti-aircraft gun|anti-air|AA battery|AA batteries|batteries|gunner|gun crew",
    "fighters": "the escort|my escort|all escort|interceptor|Jäger",
}
"""What players call some well-known designs, and the roles. None is a verb, or `BF1, escort BF2` would name units."""


class Directory(NamedTuple):
    names: Names
    units: Names
    """The same with no groups."""
    towns: Landmarks[Axial]
    designs: dict[str, dict[str, Design]]
    """Each side's, by all their spellings."""
    groups: dict[str, dict[str, str]]
    """Each side's as orders are written back, by all their spellings."""


def names_in(view: View) -> Names:
    return directory_of(view).names


def directory_of(view: View) -> Directory:
    """Wrecks and removed units are in it, so that their names never pass for the start of others."""
    units = [(piece.id, piece.name, piece.side, piece.design.code) for piece in view.pieces.values()]
    units += [(piece.id, piece.name, "", "") for piece in view.own.hidden.values()]
    units += [(force.headquarters.id, force.headquarters.name, "", "") for force in view.battle.forces.values()]
    if gone := {unit: unit for unit in view.taken_off} | view.former_names:
        taken = {key_of(text) for unit in units for text in unit[:2]}
        gone = {unit: name for unit, name in gone.items() if key_of(unit) not in taken}
        units += [(unit, unit if key_of(name) in taken else name, "", "") for unit, name in gone.items()]
    return _directory(msgpack.encode(view.battle), tuple(units), tuple((town.id, town.at) for town in view.towns()))


@lru_cache(maxsize=32)
def _directory(
    packed: bytes, units: tuple[tuple[str, str, str, str], ...], towns: tuple[tuple[str, Axial], ...]
) -> Directory:
    """The battle comes packed, so that it can be a key. A unit is its id, name, side and design's code."""
    battle, names, places = msgpack.decode(packed, type=Battle), {unit[0]: unit[1] for unit in units}, dict(towns)
    nicknames = _nicknames(battle, [*names, *names.values()])
    groups = {
        (side, design.code): _groups_of(battle, side, design, nicknames)
        for side, force in battle.forces.items()
        for design in force.designs
    }
    return Directory(
        Names(
            Named(id_, name, ("towns",) if id_ in places else groups.get((side, code), ()), _numbered(name))
            for id_, name, side, code in units
        ),
        Names(Named(id_, name, (), _numbered(name)) for id_, name in names.items()),
        Landmarks((names[town], at, ()) for town, at in towns),
        {side: _with_nicknames(designs_by_name(battle, side), nicknames) for side in battle.forces},
        {side: _with_nicknames(groups_by_name(battle, side), nicknames) for side in battle.forces},
    )


def _numbered(name: str) -> tuple[str, ...]:
    """Bf 109 #2 is also `109 number 2` and `the second 109`."""
    design, _, number = name.rpartition(" #")
    forms = [f"number {number}", f"no {number}"]
    texts = [text for text in (design, *design.split()[1:]) if text]
    ordinals = [f"the {_ORDINALS[number]} {text}" for text in texts if number in _ORDINALS]
    return *(f"{text} {form}" for text in texts for form in forms), *ordinals


def _nicknames(battle: Battle, names: list[str]) -> dict[str, str]:
    """Those that nothing in this game has for its name, each with the design or role that it stands for."""
    designs = [text for force in battle.forces.values() for design in force.designs for text in design.spellings]
    taken = {singular_key(text) for text in (*names, *designs)}
    every = {text: meaning for meaning, texts in NICKNAMES.items() for text in texts.split("|")}
    return {text: meaning for text, meaning in every.items() if singular_key(text) not in taken}


def _with_nicknames(known: dict[str, Meaning], nicknames: dict[str, str]) -> dict[str, Meaning]:
    spellings = {text: meaning.removesuffix("s") for text, meaning in nicknames.items()}
    return known | {text: known[spelling] for text, spelling in spellings.items() if spelling in known}


def _groups_of(battle: Battle, side: str, design: Design, nicknames: dict[str, str]) -> tuple[str, ...]:
    groups = ["all", battle.names[side], *spellings_of(battle, design), *roles_of(design)]
    groups += [f"{text.removesuffix('s')}s" for text, meaning in nicknames.items() if meaning in groups]
    return (*groups, "aircraft", "planes", "squadron") if design.flies else tuple(groups)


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
    for design in battle.forces[side].designs:
        groups |= {design.plural: design.plural, design.role.removesuffix("s"): design.role, design.role: design.role}
    return groups | {"town": "towns"} if side == battle.defender else groups
