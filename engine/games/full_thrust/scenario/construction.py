"""The checks of a design: that it can be played at all, and that a shipyard could have built it."""

from collections.abc import Iterator

from msgspec.structs import fields

from engine.games.full_thrust.model.designs import Design
from engine.games.full_thrust.model.fittings import SALVO_MOUNTS, Kind
from engine.games.full_thrust.model.points import mass_allowed, mass_used, share
from engine.games.full_thrust.model.systems import NOUNS

EDITION_NAMES = {"second": "second edition", "fleet-book": "Fleet Book"}
MAX_WEAPONS = 60
"""So many fit on one line of a draft."""
_DEFAULTS = {field.name: field.default for field in fields(Design)}
_KEYS = list(_DEFAULTS)
_FOREIGN_KEYS = {
    "fleet-book": _KEYS[_KEYS.index("batteries") : _KEYS.index("sensors") + 1],
    "second": _KEYS[_KEYS.index("hull") :],
}
_SECOND_EDITION_LIMITS = {"mass": (4, 100), "thrust": (0, 8), "screens": (0, 3), "fire_controls": (1, 10)}
_THREE_ARCS = (Kind.TORPEDO, Kind.NEEDLE, Kind.PACK, *SALVO_MOUNTS)


def design_faults(design: Design) -> list[str]:
    """Each completes "It …". A Fleet Book design is also held to the building rules."""
    if faults := list(_misfits(design)):
        return faults
    if len(design.weapons) > MAX_WEAPONS:
        return [f"has {len(design.weapons)} weapons; the limit is {MAX_WEAPONS}"]
    return list(building_faults(design)) if design.edition == "fleet-book" else []


def building_faults(design: Design) -> Iterator[str]:
    if (used := mass_used(design)) > (allowed := mass_allowed(design)):
        yield f"uses {used} mass, and has room for {allowed}"
    if design.edition == "second":
        if (parties := len(design.systems[Kind.REPAIR_PARTY])) > design.hull_class[3]:
            yield f"has {parties} repair parties, and its hull carries {design.hull_class[3]}"
        return
    if design.hull < (least := share(design, 10)):
        yield f"has a hull of {design.hull}, and needs {least} boxes, a tenth of its mass"
    if len(design.wings) > design.hangars:
        yield f"has more fighter groups ({len(design.wings)}) than hangars ({design.hangars})"
    for kind in _THREE_ARCS:
        if any(len(system.arcs) > 3 for system in design.systems[kind]):
            yield f"has {NOUNS[kind][0]} with over 3 arcs"


def _misfits(design: Design) -> Iterator[str]:
    is_second = design.edition == "second"
    for key in _FOREIGN_KEYS[design.edition]:
        if getattr(design, key) != _DEFAULTS[key]:
            why = "needs `hull` too, as a Fleet Book design" if is_second else "the Fleet Book does not use"
            yield f"has `{key}`, {'and so' if is_second else 'which'} {why}"
    for key, (least, most) in _SECOND_EDITION_LIMITS.items() if is_second else ():
        if (value := getattr(design, key)) is not None and not least <= value <= most:
            yield f"has `{key}` {value}, and the second edition allows {least} to {most}"
    if any(launchers.magazine > len(design.magazines) for launchers in design.launchers):
        yield "has a launcher whose `magazine` is not among its `magazines`"
