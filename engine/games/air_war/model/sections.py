"""The three-by-three map that the defender may build from sections, and how its towns must be spread."""

import math
from collections.abc import Iterator, Sequence

from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.air_war.model.battle import Battle, Label, Scenery
from engine.games.air_war.model.flight import Edge, distance, gates, inland
from engine.geometry.hexes import Axial, Hex, HexGrid

NINTHS = ("NW", "N", "NE", "W", "centre", "E", "SW", "S", "SE")
TOWN_SIGN = "t"
MOST_NEIGHBOURS = 2
"""How many other towns may lie within a town's `spacing`."""
_ALONG = {Edge.WEST: (0, 3, 6), Edge.NORTH: (0, 1, 2), Edge.EAST: (2, 5, 8), Edge.SOUTH: (6, 7, 8)}
_SEA_DEPTHS = (1, 2, 2, 2, 1, 1, 2, 3, 3, 2, 2)
"""In hexes beyond the edge itself, along the coast."""

Layout = tuple[str, ...]
"""The names of nine sections, in the order of `NINTHS`."""


def section_size(grid: HexGrid) -> tuple[int, int]:
    return math.ceil(grid.columns / 3), math.ceil(grid.rows / 3)


def ninth_of(grid: HexGrid, at: Axial) -> int:
    (column, row), (width, height) = grid.from_axial(at), section_size(grid)
    return row // height * 3 + column // width


def first_layout(battle: Battle) -> Layout:
    return tuple(section.name for section in battle.map.sections[: len(NINTHS)])


def with_section(layout: Layout, ninth: int, name: str) -> Layout:
    """There is one of each section, so one that is on the map already changes places with the one that it replaces."""
    return tuple(name if at == ninth else layout[ninth] if each == name else each for at, each in enumerate(layout))


def towns_of(battle: Battle, layout: Layout) -> tuple[Axial, ...]:
    """A town that would fall on the map's edge, or beyond it, is left out."""
    places = (battle.grid.axial(place) for place, sign in _signs(battle, layout) if sign == TOWN_SIGN)
    return tuple(at for at in places if at in inland(battle.grid))


def town_names(battle: Battle, layout: Layout) -> list[str]:
    """In the order in which they are given out: those that the sections give their towns, and then the rest."""
    printed = {section.name: iter(section.towns) for section in battle.map.sections}
    given = [next(printed[layout[ninth_of(battle.grid, at)]], "") for at in towns_of(battle, layout)]
    spare = (name for name in battle.towns.names if name not in given)
    return [*(name or next(spare) for name in given), *spare]


def scenery_of(battle: Battle, layout: Layout, towns: Sequence[Axial], raiders_edge: Edge) -> Scenery:
    """The sections, with any sea along the edge from which the raid comes."""
    grid, signs = battle.grid, {place: sign.replace(TOWN_SIGN, ".") for place, sign in _signs(battle, layout)}
    labels = []
    if battle.map.sea:
        shore = list(gates(grid, raiders_edge))
        for place in grid:
            at = grid.axial(place)
            along = place[raiders_edge in (Edge.WEST, Edge.EAST)]
            inshore = distance(at, shore[along])
            is_dry = inshore and any(distance(at, town) <= 1 for town in towns)
            if inshore <= _SEA_DEPTHS[along % len(_SEA_DEPTHS)] and not is_dry:
                signs[place] = "~"
        labels.append(Label(battle.map.sea, battle.label(shore[len(shore) // 2])))
    rows = ("".join(signs.get((column, row), ".") for column in range(grid.columns)) for row in range(grid.rows))
    return Scenery(tuple(rows), labels=tuple(labels))


def _signs(battle: Battle, layout: Layout) -> Iterator[tuple[Hex, str]]:
    (width, height), rows = section_size(battle.grid), {each.name: each.rows for each in battle.map.sections}
    for ninth, name in enumerate(layout):
        for row, signs in enumerate(rows[name][:height], ninth // 3 * height):
            yield from (((column, row), sign) for column, sign in enumerate(signs[:width], ninth % 3 * width))


def check_spread(battle: Battle, places: Sequence[Axial]) -> None:
    """Our house rules against towns in one block, or all far from the raid."""
    spacing, most = battle.towns.spacing, battle.towns.most_per_edge
    for at in places:
        if len(near := [other for other in places if 0 < distance(at, other) <= spacing]) > MOST_NEIGHBOURS:
            raise OrderError(
                f"House rule: a town may have {MOST_NEIGHBOURS} others within {spacing} hexes, and "
                f"{battle.label(at)} would have {len(near)}. Spread them out."
            )
    for edge, ninths in _ALONG.items():
        if len(along := [at for at in places if ninth_of(battle.grid, at) in ninths]) > most:
            raise OrderError(
                f"House rule: the third of the map along an edge may hold {most} towns, and the {edge.value} would "
                f"have {len(along)}: {listed(map(battle.label, along))}. Move some inwards."
            )
