"""Maproom's force file: TOML that people can read and edit."""

import re
from typing import Any

import msgspec
import tomli_w
from msgspec import structs

from engine.core.errors import ScenarioError
from engine.core.file import File
from engine.core.forces.fielding import forces_for, keyed, priced
from engine.core.forces.members import LONGEST_NAME, Force, Member
from engine.core.registry import GAMES
from engine.core.scenario.forms import read_form
from engine.core.scenario.mistakes import Mistake, ShapeError, shown, spelling
from engine.core.scenario.normalising import Tidier
from engine.core.scenario.syntax import parse, text_of

FORCE_TYPE, MAX_FORCE_BYTES = ".toml", 1024 * 1024
_HEADING = """\
# A force for Maproom. Edit it as you like, and bring it to a lobby with /force upload.
# Each unit's design, price, year and condition are worked out again when it is read.

"""
_UNITS = re.compile(rb"(\A|[\r\n])[ \t]*(\[\[[ \t]*units[ \t]*]]|units[ \t]*=)", re.IGNORECASE)
_OTHER_FILES = re.compile(rb"[\r\n][ \t]*\[\[?[ \t]*(setup|sides|battles)\b", re.IGNORECASE)
_LOST_IN_READING = re.compile("[\u00a0\u2000-\u200b\u202f\u205f\u3000\u00ad\u2060\ufeff]")


def write_force(force: Force) -> bytes:
    text = tomli_w.dumps(msgspec.to_builtins(force), indent=2)
    return (_HEADING + _LOST_IN_READING.sub(lambda found: f"\\u{ord(found[0]):04x}", text)).encode()


def is_force_file(file: File) -> bool:
    """Whether a TOML file was meant as a force, rather than as a scenario or a campaign."""
    return bool(_UNITS.search(file.data)) and not _OTHER_FILES.search(file.data)


def read_force(file: File) -> Force:
    """The force, with every member keyed and priced. Raises ScenarioError."""
    name = shown(file.name, 60)
    if len(file.data) > MAX_FORCE_BYTES:
        raise ScenarioError(f"{name} is over the limit of {MAX_FORCE_BYTES >> 20} MB for a force file.")
    if _OTHER_FILES.search(file.data):
        raise ScenarioError(f"{name} is a scenario or a campaign, not a force. `/game new` opens a scenario's file.")
    try:
        return _checked(file.data)
    except ScenarioError as error:
        raise ScenarioError(f"{name} is not a force that can be used yet.\n{error}") from None


def _checked(data: bytes) -> Force:
    table, outline = parse(text_of(data))
    try:
        return _priced(_force_in(table))
    except ShapeError as error:
        raise ShapeError([each._replace(line=outline.line_of(each.place)) for each in error.mistakes]) from None


def _force_in(table: dict[str, Any]) -> Force:
    """The tidier only looks for what cannot be stored, since a game's data must come back just as it was."""
    (tidier := Tidier()).table(table, ())
    tidier.finish()
    force = read_form(table, Force)
    return structs.replace(force, game=spelling(force.game, GAMES) or force.game)


def _priced(force: Force) -> Force:
    forces, members, mistakes = forces_for(force.game), [], []
    for number, member in enumerate(keyed(force.units)):
        try:
            members.append(_named(priced(forces, member)))
        except ScenarioError as error:
            mistakes.append(Mistake(("units", number), str(error)))
    if mistakes:
        raise ShapeError(mistakes)
    return structs.replace(force, units=tuple(members))


def _named(member: Member) -> Member:
    return member if member.name.strip() else structs.replace(member, name=member.design[:LONGEST_NAME])
