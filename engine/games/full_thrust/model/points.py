"""What a design costs, and how much of its mass it uses, in either edition."""

import math
from collections.abc import Iterator

from engine.games.full_thrust.model.designs import HULLS, Design
from engine.games.full_thrust.model.fittings import Fighters, Kind, System

# The second edition: mass, points, and points for each arc.
SECOND_EDITION = {
    Kind.A_BATTERY: (3, 4, 3),
    Kind.B_BATTERY: (2, 3, 2),
    Kind.C_BATTERY: (1, 2, 1),
    Kind.SCREEN: (3, 25, 0),
    Kind.PDAF: (1, 3, 0),
    Kind.ADAF: (3, 10, 0),
    Kind.PACK: (1, 3, 0),
    Kind.MISSILE: (2, 6, 0),
    Kind.FIRE_CONTROL: (3, 10, 0),
    Kind.ECM: (2, 20, 0),
    Kind.SENSORS: (1, 15, 0),
}
DRIVE_DIVISORS = dict(zip(HULLS, (4, 2, 1), strict=True))
# The Fleet Book: mass with one arc, two, and so on. The last holds for any more.
MASSES = {
    Kind.BEAM_1: (1,),
    Kind.BEAM_2: (2, 2, 2, 3),
    Kind.BEAM_3: (4, 5, 6, 7, 8, 9),
    Kind.BEAM_4: (8, 10, 12, 14, 16, 18),
    Kind.TORPEDO: (4, 5, 6),
    Kind.NEEDLE: (2, 2, 3),
    Kind.PACK: (1,),
    Kind.LAUNCHER: (3,),
    Kind.RACK: (4,),
    Kind.PDS: (1,),
    Kind.FIRE_CONTROL: (1,),
    Kind.ADFC: (2,),
    Kind.HANGAR: (9,),
    Kind.ORTILLERY: (3,),
}
STREAMLINING = {"none": 0, "partial": 5, "full": 10}
GROUP_POINTS = {"standard": 18, "interceptor": 18, "attack": 24, "torpedo": 36}


def points(design: Design, cpv: bool = False) -> int:
    """Fighters included. `cpv` is the Fleet Book's later price list, under which big ships cost more."""
    if design.edition == "second":
        return _second_edition_points(design)
    fittings = sum(mass * rate for mass, rate in _fleet_book_items(design))
    fighters = sum(group_points(group, cpv) for group in design.wings)
    if not cpv:
        return design.mass + fittings + fighters
    fighting_mass = design.mass - 9 * design.hangars - sum(hold.mass for hold in design.holds)
    return max(1, (fighting_mass**2 + 50) // 100) + fittings - 18 * design.hangars + fighters


def group_points(group: Fighters, cpv: bool = False) -> int:
    extras = 6 * group.fast + 18 * group.heavy + (18 if cpv else 6) * group.long_range
    return GROUP_POINTS[group.type] + extras + 30 * cpv


def mass_used(design: Design) -> int:
    if design.edition == "second":
        return sum(SECOND_EDITION[system.kind][0] for system in _second_edition_extras(design))
    return sum(mass for mass, _ in _fleet_book_items(design))


def mass_allowed(design: Design) -> int:
    if design.edition == "fleet-book":
        return design.mass
    return math.ceil(design.mass / 10 if design.merchant else design.mass * (0.5 if design.ftl else 0.75))


def share(design: Design, percent: int) -> int:
    """Of its mass: to the nearest whole number, and at least 1 unless the share is nothing."""
    return max(1, (design.mass * percent + 50) // 100) if percent else 0


def system_mass(system: System) -> int:
    """In the Fleet Book, for a system whose mass does not depend on its ship's."""
    if system.kind is Kind.MAGAZINE:
        return system.salvoes * (2 + system.extended)
    by_arcs = MASSES.get(system.kind, (0,))
    return by_arcs[min(len(system.arcs), len(by_arcs)) - 1] + (system.kind is Kind.RACK and system.extended)


def _fleet_book_items(design: Design) -> Iterator[tuple[int, int]]:
    """Each with its mass, and its points for each unit of mass."""
    yield design.hull + design.armour + share(design, 5 * design.thrust), 2
    yield (share(design, 10) + math.ceil(design.tows / 5)) * design.ftl, 2
    yield max(3, share(design, 5)) * design.screens, 3
    yield share(design, STREAMLINING[design.streamlining]), 0
    yield from ((hold.mass, 3 * (hold.type == "tender")) for hold in design.holds)
    for system in design.all_systems:
        yield system_mass(system), 4 if system.kind in (Kind.FIRE_CONTROL, Kind.ADFC) else 3


def _second_edition_points(design: Design) -> int:
    hull = math.ceil(design.mass * (1.5 if design.merchant else 2))
    drive = math.ceil(design.mass * design.thrust / (1 if design.merchant else DRIVE_DIVISORS[design.hull_class]))
    prices = ((SECOND_EDITION[each.kind], len(set(each.arcs))) for each in _second_edition_extras(design))
    return hull + design.mass * design.ftl + drive + sum(base + per_arc * arcs for (_, base, per_arc), arcs in prices)


def _second_edition_extras(design: Design) -> list[System]:
    """The systems that are paid for: a hull comes with some fire controls."""
    free = design.systems[Kind.FIRE_CONTROL][: 1 if design.merchant else design.hull_class[1]]
    return [system for system in design.all_systems if system.kind in SECOND_EDITION and system not in free]
