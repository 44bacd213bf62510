"""Where each stand goes when a company, or several, is sent to one place."""

import math
from collections.abc import Sequence

from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.force import Force
from engine.games.brigade.model.pieces import Stand, Works, middle
from engine.games.brigade.model.table.grid import kept_inside
from engine.geometry.table import Box, Point, advance, bearing

STAND_SPACING = 4
COMPANY_SPACING = 13
CLOSE_SPACING = 5
"""Between companies on an objective, so that three abreast are all near enough to hold it."""
COMPANIES_ABREAST = 3
HQ_DISTANCE = 25
"""Behind the companies that it moves with."""
DISMOUNT_AHEAD = 3
"""Infantry on foot keeps this far in front of its carrier."""


def abreast(places: Sequence[Point], heading: float, spacing: float) -> list[Point]:
    """For units now at these places, offsets in a line across the heading, such that no paths cross."""
    right = advance((0, 0), heading + 90, 1)
    ranked = sorted(range(len(places)), key=lambda index: places[index][0] * right[0] + places[index][1] * right[1])
    slots = {index: (rank - (len(places) - 1) / 2) * spacing for rank, index in enumerate(ranked)}
    return [(right[0] * slots[index], right[1] * slots[index]) for index in range(len(places))]


def shifted(point: Point, offset: Point) -> Point:
    return point[0] + offset[0], point[1] + offset[1]


def line_up(stands: list[Stand], heading: float, frontage: float | None = None) -> dict[str, Point]:
    """Each stand's offset from the middle of its company."""
    ids = {stand.id for stand in stands}
    line = [stand for stand in stands if stand.carrier not in ids]
    spacing = frontage / max(len(line) - 1, 1) if frontage else STAND_SPACING
    offsets = abreast([stand.at for stand in line], heading, spacing)
    slots = {stand.id: offset for stand, offset in zip(line, offsets, strict=True)}
    return slots | {
        stand.id: advance(slots[stand.carrier], heading, 0 if stand.aboard else DISMOUNT_AHEAD)
        for stand in stands
        if stand.carrier in ids
    }


def final_heading(stands: list[Stand], route: Sequence[Point]) -> float:
    start = route[-2] if len(route) > 1 else middle(stands)
    return bearing(start, route[-1]) if math.dist(start, route[-1]) > 1 else stands[0].heading


def deploy(battle: Battle, stands: list[Stand], at: Point, heading: float, bounds: Box) -> None:
    slots = line_up(stands, heading)
    for stand in stands:
        put(battle, stand, kept_inside(bounds, shifted(at, slots[stand.id])))


def put(battle: Battle, stand: Stand, at: Point) -> None:
    stand.at = round(at[0], 2), round(at[1], 2)
    stand.in_cover = battle.ground.is_cover(stand.at)


def shift(battle: Battle, stand: Stand, to: Point) -> None:
    """Move a stand, which gives up any position that it had prepared."""
    stand.trail = stand.trail or (stand.at,)
    put(battle, stand, to)
    stand.trail += (stand.at,)
    stand.works, stand.gone_to_ground = Works.NONE, False


def places_for_group(
    force: Force, units: list[str], at: Point, heading: float, *, close: bool = False
) -> dict[str, Point]:
    """Companies go abreast, in waves, with any HQs behind them."""
    between_companies = CLOSE_SPACING if close else COMPANY_SPACING
    spacing = between_companies if any(unit in force.companies for unit in units) else STAND_SPACING
    fighters, hqs = ([unit for unit in units if (unit in force.hqs) is is_hq] for is_hq in (False, True))
    waves = [fighters[first : first + COMPANIES_ABREAST] for first in range(0, len(fighters), COMPANIES_ABREAST)]
    rows = [(wave, index * spacing) for index, wave in enumerate(waves)]
    rows.append((hqs, rows[-1][1] + HQ_DISTANCE if rows else 0))
    places: dict[str, Point] = {}
    for wave, depth in rows:
        offsets = abreast([middle(force.members(unit)) for unit in wave], heading, spacing)
        centre = advance(at, heading, -depth)
        places |= {unit: shifted(centre, offset) for unit, offset in zip(wave, offsets, strict=True)}
    return places
