"""Writes one 'Mech as an `entity`. If it came from a list, only what the battle could change is rewritten."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from engine.games.battletech.model.designs.slot_numbers import numbered
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.tables import REAR, Loc
from engine.games.battletech.scenario.mtf.spellings import slot_called
from engine.games.battletech.scenario.mul.damage import is_gone, is_system, location_of
from engine.games.battletech.scenario.mul.elements import LOCATIONS, child, children, parse, pruned, text
from engine.games.battletech.scenario.mul.reading import tidy

_KEPT_ON_SLOTS = ("quirks", "isRepairable", "munition")


def entity_of(mech: Mech, source: str) -> Element:
    """`source` is its XML as it came, if it came from a list."""
    design, old = mech.design, pruned(parse(source.encode())) if source else Element("entity")
    names = {"chassis": design.full_chassis, "model": design.model, "type": "Quad" if design.quad else "Biped"}
    entity = Element("entity", names | old.attrib | {"neverDeployed": "false"})
    entity.append(_pilot(mech, child(old, "pilot")))
    before = {location_of(each): each for each in children(old, "location")}
    for loc in LOCATIONS:
        if len(location := _location(mech, loc, before.get(loc, Element("location")))) or is_gone(location):
            entity.append(location)
    entity.extend(each for each in old if each.tag.lower() not in ("pilot", "location"))
    return entity


def _pilot(mech: Mech, old: Element) -> Element:
    name = text(old, "name") if tidy(text(old, "name")) == mech.pilot else mech.pilot
    pilot = Element("pilot", {"size": "1"} | {key: value for key, value in old.items() if key != "hits"})
    pilot.attrib |= {"name": name, "gunnery": str(mech.gunnery), "piloting": str(mech.piloting)}
    pilot.attrib |= {"ejected": str(mech.ejected).lower()} | ({"autoeject": "true"} if mech.auto_eject else {})
    if mech.pilot_hits or mech.is_pilot_dead:
        pilot.set("hits", "Dead" if mech.is_pilot_dead else str(mech.pilot_hits))
    return pilot


def _location(mech: Mech, loc: Loc, old: Element) -> Element:
    location, design = Element("location", index=str(LOCATIONS.index(loc))), mech.design
    if not mech.structure[loc]:
        location.set("isDestroyed", "true")
        return old if is_gone(old) else location
    points = [
        ({}, mech.armor[loc], design.plates[loc]),
        ({"type": "Internal"}, mech.structure[loc], design.structure[loc]),
    ]
    points += [({"type": "Rear"}, mech.armor[REAR[loc]], design.plates[REAR[loc]])] if loc in REAR else []
    location.extend(
        Element("armor", {"points": str(left or "Destroyed")} | kind) for kind, left, most in points if left < most
    )
    location.extend([Element("breached")] * (loc in mech.flooded))
    location.extend(sorted(_slots(mech, loc, old), key=lambda slot: int(slot.attrib["index"])))
    return location


def _slots(mech: Mech, loc: Loc, old: Element) -> Iterator[Element]:
    """Every ammo bin, every slot that is hit, and any that came with something to keep."""
    before = {text(slot, "index"): slot for slot in children(old, "slot")}
    broken = {item.index for slot, (_, item) in enumerate(mech.design.layout.slots) if slot in mech.struck}
    for slot, ((where, place), (_, item)) in enumerate(
        zip(numbered(mech.design), mech.design.layout.slots, strict=True)
    ):
        was = before.get(str(place), Element("slot"))
        kept = {key: value for key in _KEPT_ON_SLOTS if (value := text(was, key))}
        # MegaMek keeps no record of a one-shot launcher's round, and passes over the `shots` that we give it.
        is_counted = item.ammo or (item.shots and not mech.ammo[item.index])
        # It also takes an item to be as its last slot is, so an unharmed one would mend the whole.
        if where is not loc or not (slot in mech.struck or ((is_counted or kept) and item.index not in broken)):
            continue
        kind = item.equipment.megamek[0] if item.equipment and not is_system(item) else "System"
        if item.ammo and text(was, "shots") and not slot_called(text(was, "type")):
            kind = text(was, "type")  # A munition that was played as standard is still that munition.
        shots = {"shots": str(mech.ammo[item.index])} if is_counted else {}
        hit = {"isHit": "true", "isDestroyed": "true"} if slot in mech.struck else {}
        yield Element("slot", {"index": str(place), "type": kind} | shots | kept | hit)
