"""Writes a battle's result for one side as the `<record>` that MekHQ asks for."""

from collections import Counter
from collections.abc import Iterator, Mapping
from hashlib import blake2b
from itertools import count
from uuid import UUID
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from msgspec import msgpack

from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.state import State
from engine.games.battletech.scenario.force.members import MechData
from engine.games.battletech.scenario.mul.elements import child, children, pruned, text
from engine.games.battletech.scenario.mul.entities import entity_of

VERSION = "0.49.19"
NO_ID = "-1"
"""As MegaMek writes it. MekHQ fails on it."""
SECTIONS = ("survivors", "salvage", "retreated", "devastated")


def write_record(state: State, side: str, sources: Mapping[str, MechData]) -> bytes:
    """`sources` has the side's own members, by id. Nothing of the enemy's own files goes in."""
    mechs = [*state.mechs.values(), *(mech for mech in state.held.values() if mech.side == side)]
    entities = {mech.id: entity_of(mech, sources.get(mech.id, MechData()).mul) for mech in mechs}
    sections, uuids = {name: Element(name) for name in SECTIONS}, _uuids(state, mechs)
    for mech in mechs:
        _identify(entity := entities[mech.id], uuids)
        sections[_section(mech, side)].append(entity)
        if mech.ejected:
            sections["survivors" if mech.side == side else "salvage"].append(_on_foot(entity, uuids))
    record = Element("record", version=next(filter(None, (data.mul_version for data in sources.values())), VERSION))
    record.extend(section for section in (*sections.values(), _kills(mechs, side, entities)) if len(section))
    _number(list(record.iter("entity")))
    indent(record, "\t")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(record, "unicode")}\n'.encode()


def _section(mech: Mech, side: str) -> str:
    if mech.status is Status.DESTROYED:
        return "devastated" if mech.blown_up else "salvage"
    return "survivors" if mech.side == side else "retreated" if mech.status is Status.EXITED else "salvage"


def _uuids(state: State, mechs: list[Mech]) -> Iterator[str]:
    """They differ from one battle to the next, and come only from what the side can see."""
    seed = msgpack.encode([state.turn, [(mech.name, mech.armor, mech.ammo) for mech in mechs]])
    return (str(UUID(bytes=blake2b(seed + b"%d" % number, digest_size=16).digest(), version=4)) for number in count())


def _identify(entity: Element, uuids: Iterator[str]) -> None:
    for element in (entity, child(entity, "pilot")):
        if text(element, "externalId") in ("", NO_ID):
            element.set("externalId", next(uuids))


def _on_foot(entity: Element, uuids: Iterator[str]) -> Element:
    """MekHQ ignores the pilot of an abandoned 'Mech, and looks for a unit of this kind."""
    pilot = pruned(child(entity, "pilot"))
    pilot.set("ejected", "false")
    walker = Element("entity", chassis="Pilot", model=text(pilot, "name"), type="Leg", externalId=next(uuids))
    walker.set("neverDeployed", "false")
    walker.append(pilot)
    return walker


def _kills(mechs: list[Mech], side: str, entities: dict[str, Element]) -> Element:
    kills, seen, own = Element("kills"), Counter[str](), {mech.id for mech in mechs if mech.side == side}
    for mech in mechs:
        if mech.side != side and (mech.status is Status.DESTROYED or (mech.is_active and not _can_leave(mech))):
            seen[name := mech.design.name] += 1
            is_credited = mech.killed_by in own and not mech.is_active
            killer = text(entities[mech.killed_by], "externalId") if is_credited else "None"
            SubElement(kills, "kill", killed=name if seen[name] == 1 else f"{name} #{seen[name]}", killer=killer)
    return kills


def _can_leave(mech: Mech) -> bool:
    has_hips = not any(mech.lost(leg, Part.HIP) for leg in mech.design.legs if mech.structure[leg])
    return has_hips and mech.can_run and mech.can_stand and mech.cool_walk_mp > 0 and not mech.is_immobile


def _number(entities: list[Element]) -> None:
    """MekHQ drops an entity whose `Game` id it has met. Each keeps its own where it can."""
    given = [text(child(entity, "Game"), "id") for entity in entities]
    fresh = (number for number in map(str, count(1)) if number not in given)
    for place, entity in enumerate(entities):
        for old in list(children(entity, "Game")):
            entity.remove(old)
        SubElement(
            entity,
            "Game",
            id=given[place] if given[place].isdigit() and given[place] not in given[:place] else next(fresh),
        )
