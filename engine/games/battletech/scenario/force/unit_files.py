"""Reads and describes the `.mtf` designs and `.mul` force lists that players upload."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from engine.core.contract import File, Findings
from engine.core.errors import ScenarioError
from engine.core.forces.catalogue import EMPTY
from engine.core.forces.contract import Catalogue
from engine.core.forces.members import Member
from engine.core.reports.prose import counted, listed
from engine.core.scenario.files import check_size
from engine.core.scenario.mistakes import shown
from engine.games.battletech.model.battle_value import design_value
from engine.games.battletech.model.designs import Design
from engine.games.battletech.model.designs.descriptions import construction, gear_list, weapon_name
from engine.games.battletech.model.mech import as_built
from engine.games.battletech.scenario.force.members import member_of
from engine.games.battletech.scenario.force.named import Library
from engine.games.battletech.scenario.mtf.sections import LOST_LETTER
from engine.games.battletech.scenario.mtf_files import has_quirks, read_unit
from engine.games.battletech.scenario.mul.reading import ListReader
from engine.games.battletech.scenario.schema import MAX_MECHS

Read = TypeVar("Read")
MOST_NOTES = 12


def is_list(file: File) -> bool:
    return file.name.lower().endswith(".mul")


def opened(file: File, reader: Callable[[bytes], Read]) -> Read:
    """A refusal names the file."""
    check_size(shown(file.name, 60), len(file.data))
    try:
        return reader(file.data)
    except ScenarioError as error:
        raise ScenarioError(f"{shown(file.name, 60)} cannot be used: {str(error).removesuffix('.')}.") from None


def design_in(file: File) -> Design:
    return opened(file, read_unit).built()


def read_members(files: Sequence[File], catalogue: Catalogue) -> tuple[list[Member], list[str]]:
    """A design that a list of the same upload uses is not also a member by itself."""
    units = [file for file in files if not is_list(file)]
    if len(units) == len(files) > MAX_MECHS:
        raise ScenarioError(f"A side may have {MAX_MECHS} 'Mechs, and that is {len(units)}. Upload fewer.")
    designs = [design_in(file) for file in units]
    reader = ListReader(Library(designs, catalogue))
    members = [member for file in filter(is_list, files) for member in opened(file, reader.read)]
    members += [member_of(as_built(design)) for design in designs if design not in reader.used]
    notes = [note for file, design in zip(units, designs, strict=True) for note in _notes(file, design)]
    notes = list(dict.fromkeys([*reader.notes(), *notes]))
    return members, _capped(notes)


def describe_unit(file: File) -> Findings:
    design = design_in(file)
    guns, armor, value = design.layout.guns, sum(design.armor), design_value(design)
    arms = [f"{weapon_name(design, gun.weapon)} ({design.loc_code(gun.loc)}{', rear' * gun.rear})" for gun in guns]
    lines = [
        f"{design.name}: {design.tons} tons, walk {design.walk}, jump {design.jump}, armor {armor}, "
        f"{counted(design.heat_sinks, 'double ' * design.double_sinks + 'heat sink')}. Battle Value {value:,}.",
        *([f"Built with: {', '.join(construction(design))}."] if construction(design) else []),
        f"It carries {listed([*arms, *gear_list(design)]) or 'no weapons'}.",
        *_notes(file, design),
    ]
    figures = {"mass": design.tons, "walk_mp": design.walk, "jump_mp": design.jump, "total_armor": armor}
    figures |= {"weapon_count": len(guns), "heat_sinks": design.heat_sinks, "bv": value}
    return Findings(lines, {"name": design.name, **figures})


def describe_list(file: File) -> Findings:
    """Only the built-in designs are at hand, so the others are named as needed."""
    members, notes = read_members([file], EMPTY)
    lines = [f"{member.design}, Battle Value {member.price:,}." for member in members]
    return Findings([*lines, *notes], {"units": len(members), "bv": sum(member.price for member in members)})


def _notes(file: File, design: Design) -> list[str]:
    notes = {
        "Quirks are ignored.": has_quirks(file.data),
        LOST_LETTER: "\ufffd" in design.name,
    }
    return [note for note, applies in notes.items() if applies]


def _capped(notes: list[str]) -> list[str]:
    return notes[:MOST_NOTES] + (
        [f"There are {len(notes) - MOST_NOTES} more such notes."] if notes[MOST_NOTES:] else []
    )
