"""Reads the names and skills that players type for their units."""

import re
import unicodedata

from msgspec import structs

from engine.core.commands.words import fold
from engine.core.errors import ScenarioError
from engine.core.forces.contract import AnyForces
from engine.core.forces.members import LONGEST_NAME, Member, Pilot
from engine.core.reports.prose import listed
from engine.core.scenario.mistakes import shown

_SKILL = re.compile(r"([a-z]*)[\s:=]*(-?[0-9]{1,6})")
_ONLY_SKILLS = re.compile(r"(?:[a-z]*+[\s:=]*+-?[0-9]{1,6}+[\s/,;&]*+(?:and\s)?+)++")


def tidy_name(typed: str) -> str:
    text = unicodedata.normalize("NFC", typed[:400]).replace("`", "'")
    name = " ".join("".join(char if char.isprintable() else " " for char in text).split())
    if len(name) > LONGEST_NAME:
        raise ScenarioError(f"A name may have {LONGEST_NAME} characters, and “{shown(name, 20)}” has more.")
    return name


def with_pilot(forces: AnyForces, member: Member, name: str = "", skills: str = "") -> Member:
    """What is not given stays as it was."""
    if not (name.strip() or skills.strip()):
        return member
    if not forces.leader:
        raise ScenarioError(f"In this game a {forces.noun} has nobody to name, and no skills.")
    pilot = member.pilot or Pilot()
    changed = read_skills(forces, skills) if skills.strip() else {}
    pilot = structs.replace(pilot, name=tidy_name(name) or pilot.name, skills=pilot.skills | changed)
    return structs.replace(member, pilot=pilot)


def read_skills(forces: AnyForces, typed: str) -> dict[str, int]:
    """All of them in order, as in 3/4, or any of them by name, as in "gunnery 3" or "g3 p4"."""
    names, text = [skill.name for skill in forces.skills], fold(typed[:200]).strip()
    if not names:
        raise ScenarioError(f"In this game a {forces.leader} has no skills.")
    found = _SKILL.findall(re.sub(r"(?<=\d)-|\band\b", " ", text)) if _ONLY_SKILLS.fullmatch(text) else []
    if len(found) == len(names) and not any(word for word, _ in found):
        return {name: int(value) for name, (_, value) in zip(names, found, strict=True)}
    meant = [[name for name in names if word and fold(name).startswith(word)] for word, _ in found]
    if not found or any(len(each) != 1 for each in meant):
        raise ScenarioError(f"Write the skills as {listed(names, 'and then')}, as in `{skills_text(forces, None)}`.")
    return {name: int(value) for (name,), (_, value) in zip(meant, found, strict=True)}


def skills_text(forces: AnyForces, pilot: Pilot | None) -> str:
    return "/".join(str((pilot.skills if pilot else {}).get(skill.name, skill.default)) for skill in forces.skills)
