"""What a move may cost a 'Mech: the rolls that it calls for, and the locations that it floods."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.games.battletech.model.board import label
from engine.games.battletech.model.combat.gunnery import evasion
from engine.games.battletech.model.designs import LEG_ACTUATORS, Part
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.paths import BEARINGS, ENTRIES, Act, Path, Stride
from engine.games.battletech.model.tables import REAR, Loc, chance, steps_reached
from engine.games.battletech.model.terrain.cells import BUILDINGS, Cell
from engine.games.battletech.model.terrain.structures import cf_of
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex

MISFIRE, FOULING, JET_BLAST = 8, 10, 6
ICE_BREAKS, ICE_SHATTERS = 6, 4
"""On 1D6, under a 'Mech that steps and one that lands."""
SKID_HEXES, SKID_MODIFIERS = (3, 5, 8, 11, 18, 25), (-1, 0, 1, 2, 4, 5, 6)


class Mishap(StrEnum):
    """Each follows "risk of"."""

    FALL = "a fall"
    SKID = "a skid"
    BOG = "bogging down"
    WALL = "damage from the walls"
    ICE = "breaking the ice"
    COLLAPSE = "a collapse"


class Check(NamedTuple):
    """A piloting roll that a step calls for."""

    mishap: Mishap
    reason: str
    modifier: int = 0


def water_modifier(depth: int) -> int:
    return min(depth, 3) - 2


def skid_modifier(hexes: int) -> int:
    return SKID_MODIFIERS[steps_reached(hexes, SKID_HEXES)]


def rises_freely(mech: Mech) -> bool:
    return mech.design.quad and not mech.legs_lost


def must_steady(mech: Mech, mode: Mode) -> bool:
    """Whether damage to its gyro or its legs calls for a roll at the end of such a move."""
    if mode not in (Mode.RUN, Mode.JUMP):
        return False
    parts = (Part.HIP, *LEG_ACTUATORS) if mode is Mode.JUMP else (Part.HIP,)
    return bool(mech.gyro_damage or any(mech.lost(leg, *parts) for leg in mech.design.legs))


def entry_checks(cell: Cell, stride: Stride, hexes: int) -> Iterator[Check]:
    """For a step into the hex, after it has moved so many."""
    if not (cell.depth or cell.is_rubble or cell.is_treacherous) or stride.paved:
        return
    name = label(stride.at)
    if built := cell.building:
        yield Check(
            Mishap.WALL, f"entering the building in {name}", BUILDINGS[built.build].piloting + evasion(Mode.WALK, hexes)
        )
    if cell.depth:
        yield Check(Mishap.FALL, f"entering water in {name}", water_modifier(cell.depth))
    elif cell.is_rubble:
        yield Check(Mishap.FALL, f"entering rubble in {name}")
    if cell.bog is not None:
        yield Check(Mishap.BOG, f"the soft ground in {name}", cell.bog)


def skids_along(table: Table, mech: Mech, mode: Mode, strides: Sequence[Stride]) -> dict[int, int]:
    """The steps, by their index, that must first roll against a skid, each with the way that it would slide."""
    if not table.board.is_treacherous or mode is Mode.JUMP:
        return {}
    cell, found = _start(table, mech), {}
    facing, way, is_paved = mech.facing, mech.facing, bool(cell.paving)
    for index, stride in enumerate(strides):
        if stride.act is Act.RISE:
            facing = way = stride.facing
        elif stride.act in BEARINGS:
            if stride.facing != facing and (cell.is_icy or (is_paved and mode is Mode.RUN)):
                found[index] = way
            facing, way, is_paved = stride.facing, (stride.facing + BEARINGS[stride.act]) % 6, stride.paved
            cell = table.board.cells.get(stride.at, cell).layer(stride.aloft)
    return found


def risks_along(table: Table, mech: Mech, path: Path) -> Iterator[tuple[Mishap, Hex, float]]:
    """Each thing that may go wrong in this turn's move, where, and its chance."""
    yield from _risks_of_steps(table, mech, path)
    if must_steady(mech, path.mode) and _ends_on_its_feet(table, mech, path):
        end = path.strides[-1]
        ground = table.board.cells[end.at].layer(end.aloft)
        yield Mishap.FALL, end.at, 1 - chance(mech.piloting_number + ground.piloting)


def _risks_of_steps(table: Table, mech: Mech, path: Path) -> Iterator[tuple[Mishap, Hex, float]]:
    skids, hexes, number = skids_along(table, mech, path.mode, path.strides), 0, mech.piloting_number
    place, before = mech.at, _start(table, mech)
    for index, stride in enumerate(path.strides[-1:] if path.mode is Mode.JUMP else path.strides):
        if index in skids:
            yield Mishap.SKID, place, 1 - chance(number + before.piloting + skid_modifier(hexes))
        if stride.act is Act.RISE and not rises_freely(mech):
            yield Mishap.FALL, place, 1 - chance(number + before.piloting)
        if stride.act not in ENTRIES or stride.at not in table.board.cells:
            continue
        place, cell = stride.at, table.board.cells[stride.at].layer(stride.aloft)
        if stride.aloft and mech.design.tons > cf_of(table, place):
            yield Mishap.COLLAPSE, place, 1
        if cell.building and cf_of(table, place) <= -(-mech.design.tons // 10):
            yield Mishap.COLLAPSE, place, 1
        if cell.under_ice:
            yield Mishap.ICE, place, (7 - (ICE_SHATTERS if stride.act is Act.JUMP else ICE_BREAKS)) / 6
        if stride.act is Act.JUMP and cell.bog is not None:
            yield Mishap.BOG, place, 1
        for check in landing_checks(cell) if stride.act is Act.JUMP else entry_checks(cell, stride, hexes):
            yield check.mishap, place, 1 - chance(number + cell.piloting + check.modifier)
        before, hexes = cell, hexes + 1


def _ends_on_its_feet(table: Table, mech: Mech, path: Path) -> bool:
    if not path.strides or path.strides[-1].at not in table.board.cells or (path.ram and path.mode is Mode.JUMP):
        return False
    postures = [stride.act for stride in path.strides if stride.act in (Act.DROP, Act.RISE)]
    return postures[-1] is Act.RISE if postures else not mech.prone


def _start(table: Table, mech: Mech) -> Cell:
    """An ambusher that has yet to rise is nowhere."""
    return table.board.under(mech) if mech.at in table.board.cells else Cell()


def landing_checks(cell: Cell) -> Iterator[Check]:
    if cell.depth:
        yield Check(Mishap.FALL, f"landing in depth {cell.depth}", water_modifier(cell.depth))
    elif cell.under_ice:
        yield Check(Mishap.FALL, "landing on ice")


def flooded_at(table: Table, mech: Mech, depth: int) -> list[Loc]:
    """The locations with no armor that would flood if it stood in water this deep."""
    if not depth or table.battle.specials.no_hull_breaches or all(mech.armor.values()):
        return []
    wet = (loc for loc in (mech.design.legs if depth == 1 else Loc) if not mech.is_dead(loc))
    return [loc for loc in wet if not (mech.armor[loc.value] and mech.armor[REAR.get(loc, loc.value)])]


def flooded_along(table: Table, mech: Mech, path: Path) -> list[Loc]:
    """In this turn's part of the move. Lying down in water is as bad as a level deeper."""
    strides, cells = path.strides[-1:] if path.mode is Mode.JUMP else path.strides, table.board.cells
    below = (each for each in strides if each.at in cells and not each.aloft and each.act not in "LRU")
    depths = (cells[each.at].depth + (each.act is Act.DROP) for each in below if cells[each.at].depth)
    return flooded_at(table, mech, max(depths, default=0))
