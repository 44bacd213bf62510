"""What it costs to enter a hex, and where a side may not go."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from engine.games.battletech.model.battle import Ambush, Edge, Span
from engine.games.battletech.model.board import Board, ahead, distance, label
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import Mech, Stuck
from engine.games.battletech.model.plan import STAY, Move
from engine.games.battletech.model.terrain.cells import Cell
from engine.games.battletech.model.terrain.structures import too_weak_for
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex

EXIT_MP = 2
"""In a breakthrough. The home edge costs 1."""
STEEPEST = 2
HEADROOM = 2
"""The levels that a 'Mech needs to pass beneath a bridge."""
BOG, SKID, THIN_ICE, WALLS, COLLAPSE = 3, 3, 8, 1_000, 100_000
"""The MP that a route will go out of its way to avoid each."""


class Price(NamedTuple):
    """Of a step."""

    mp: int
    wet: bool
    climbs: bool
    """Up or down."""
    aloft: bool = False
    """It ends on a roof or a bridge."""
    paved: bool = False
    danger: int = 0


class MoveCosts(Struct, frozen=True):
    """The ground as one side knows it and may use it."""

    board: Board
    flat_water: bool
    exit_columns: Span | None
    march: Ambush | None
    """Set while the side must keep to its marching orders."""
    edge: Edge | None = None
    """The home edge, for a move that is to leave by it."""
    roofs: bool = False
    """It climbs onto buildings, and does not enter them."""
    weak: frozenset[Hex] = frozenset()
    """The roofs and bridges that would not bear the 'Mech."""

    @classmethod
    def of(cls, table: Table, side: str) -> "MoveCosts":
        battle = table.battle
        way_out = battle.breakthrough.columns if battle.breakthrough and battle.breakthrough.side == side else None
        marching = table.ambusher is not None and table.ambusher.side != side
        return cls(table.board, battle.specials.flat_water_costs, way_out, battle.ambush if marching else None)

    @classmethod
    def for_move(cls, table: Table, mech: Mech, move: Move = STAY) -> "MoveCosts":
        side = cls.of(table, mech.side)
        edge = table.battle.home_edges.get(mech.side) if move.exit else None
        weak = too_weak_for(table, mech.design.tons)
        return cls(side.board, side.flat_water, side.exit_columns, side.march, edge, bool(move.aloft), weak)

    @property
    def key(self) -> tuple[object, ...]:
        return self.board.key, self.flat_water, self.exit_columns, self.march, self.edge, self.roofs, self.weak

    def prices_from(self, start: Hex, aloft: bool = False) -> tuple[Price | None, ...]:
        """The step in each direction, or None where there is none."""
        return tuple([self.price(start, way, aloft) for way in range(6)])

    def price(self, start: Hex, way: int, aloft: bool = False) -> Price | None:
        cells, end = self.board.cells, ahead(start, way)
        here, there = cells.get(start), cells.get(end)
        if here is None or ((there is None or self.march) and self.bar(start, end)):
            return None
        if there is None:
            return Price(1 if self.edge else EXIT_MP, here.layer(aloft).depth > 0, False)
        return _price(here, aloft, there, way % 6 if there.is_treacherous else 0, self.flat_water, self.roofs)

    @property
    def exits(self) -> list[Hex]:
        """The hexes just off the map by which the side may leave."""
        if self.edge:
            return self.edge.beyond(self.board.grid)
        first, last = self.exit_columns or (1, 0)
        return [(column, 0) for column in range(first, last + 1)]

    def is_exit(self, place: Hex) -> bool:
        return place not in self.board.cells and place in self.exits

    def gap_to_exit(self, place: Hex) -> int:
        return (self.edge or Edge.NORTH).gap(self.board.grid, place)

    def bar(self, start: Hex, end: Hex) -> str:
        """Why it cannot go from one to the other, even by jumping."""
        cell = self.board.cells.get(end)
        if cell is None and not (self.is_exit(end) and (self.edge or start[1] > 1 or self.is_exit((start[0], 0)))):
            way_out = ", but for the north edge of columns {:02} to {:02}".format(*self.exit_columns or (0, 0))
            return f"it may not leave the map{way_out if self.exit_columns else ''}"
        if cell and cell.is_barred:
            return f"{label(end)} cannot be entered"
        return _marching_bar(self.march, start, end) if self.march else ""

    def step_bar(self, start: Hex, end: Hex, aloft: bool = False) -> str:
        if bar := self.bar(start, end):
            return bar
        here, there = self.board.cells[start].layer(aloft), self.board.cells[end]
        if here.depth and there.is_icy:
            return f"a 'Mech in the water cannot climb onto the ice in {label(end)}"
        if there.bridge and abs(there.floor - here.floor) <= STEEPEST:
            return f"the bridge in {label(end)} cannot be got onto from there, and is too low to pass beneath"
        part = "roof" if there.building and self.roofs else "floor"
        return f"the {part} of {label(end)} is more than {STEEPEST} levels up or down"


def entry_cost(start: Cell, end: Cell, flat_water: bool) -> int:
    return 1 + end.extra_mp + (0 if flat_water and start.depth and end.depth else abs(end.floor - start.floor))


def jump_mp(table: Table, mech: Mech) -> int:
    depth = table.board.under(mech).depth
    if mech.prone or mech.entering or depth >= 2 or mech.stuck is Stuck.SANK:
        return 0
    legs_fire = depth == 0 or table.battle.specials.fouled_jets
    return sum(legs_fire or jet.loc not in mech.design.legs for jet in mech.working(Part.JUMP_JET))


def flight(board: Board, mech: Mech, end: Hex, mp: int) -> list[Hex] | None:
    """A shortest path on which no hex is too high to clear, without its start."""
    ceiling, tried = board.under(mech).level + mp, set()

    def onward(place: Hex) -> list[Hex] | None:
        if place == end:
            return []
        left = distance(place, end)
        for step in (ahead(place, direction) for direction in range(6)):
            cell = board.cells.get(step)
            is_clear = cell.top.level <= ceiling if cell else step == end
            if is_clear and distance(step, end) < left and step not in tried:
                tried.add(step)
                if (rest := onward(step)) is not None:
                    return [step, *rest]
        return None

    return onward(mech.at) if distance(mech.at, end) <= mp else None


def _marching_bar(march: Ambush, start: Hex, end: Hex) -> str:
    first, last = march.corridor
    if end[0] > start[0]:
        return "until the enemy shows itself, no step may go east"
    if end[0] > march.west_area and not first <= end[1] <= last:
        return f"until the enemy shows itself, it must keep to rows {first:02} to {last:02} in the East Area"
    if start[0] <= march.west_area and end[1] > start[1]:
        return "until the enemy shows itself, no step in the West Area may go south"
    return ""


@lru_cache(maxsize=4096)
def _price(start: Cell, aloft: bool, end: Cell, way: int, flat_water: bool, roofs: bool) -> Price | None:
    here, back = start.layer(aloft), (way + 3) % 6
    if end.is_solid or (goes_aloft := _goes_aloft(start, aloft, end, back, roofs)) is None:
        return None
    there = end.layer(goes_aloft)
    climb = abs(there.floor - here.floor)
    if climb > STEEPEST or (here.depth and there.is_icy):
        return None
    ice = THIN_ICE * bool(there.under_ice)
    if here.paving >> way & there.paving >> back & 1 and not there.building:
        return Price(1 + climb, False, climb > 0, goes_aloft, True, ice)
    danger = ice + BOG * (there.bog is not None) + WALLS * bool(there.building)
    price = Price(entry_cost(here, there, flat_water), there.depth > 0, climb > 0, goes_aloft, False, danger)
    return None if there.is_barred else price


def _goes_aloft(start: Cell, aloft: bool, end: Cell, back: int, roofs: bool) -> bool | None:
    """Whether a step ends on the roof or the deck. None if there is room neither there nor beneath."""
    floor = start.layer(aloft).floor
    if end.building:
        return roofs or (aloft and bool(start.building)) or end.floor - floor < -STEEPEST
    if not end.bridge:
        return False
    is_beneath = bool(start.bridge) and not aloft
    if end.bridge.exits >> back & 1 and abs(end.top.floor - floor) <= STEEPEST and not is_beneath:
        return True
    return False if end.top.floor - end.floor >= HEADROOM else None
