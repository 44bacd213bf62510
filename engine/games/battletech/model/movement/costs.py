"""What it costs to enter a hex, and where a side may not go."""

from functools import lru_cache
from itertools import product

from msgspec import Struct

from engine.games.battletech.model.battle import Ambush, Span
from engine.games.battletech.model.board import Board, Cell, Ground, ahead, distance, label
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.tables import LEGS
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex

EXIT_MP = 2
STEEPEST = 2

Price = tuple[int, bool, bool]
"""Of a step: its MP, whether it is into water, and whether the floor changes level."""
_PRICES = {price: price for price in product(range(1, 10), (False, True), (False, True))}
"""One copy of each, to save memory."""


class MoveCosts(Struct, frozen=True):
    """The ground as one side knows it and may use it."""

    board: Board
    flat_water: bool
    exit_columns: Span | None
    march: Ambush | None
    """Set while the side must keep to its marching orders."""

    @classmethod
    def of(cls, table: Table, side: str) -> "MoveCosts":
        battle = table.battle
        way_out = battle.breakthrough.columns if battle.breakthrough and battle.breakthrough.side == side else None
        marching = table.ambusher is not None and table.ambusher.side != side
        return cls(table.board, battle.specials.flat_water_costs, way_out, battle.ambush if marching else None)

    @property
    def key(self) -> tuple[object, ...]:
        return self.board.key, self.flat_water, self.exit_columns, self.march

    def prices_from(self, start: Hex) -> tuple[Price | None, ...]:
        """The step in each direction, or None where there is none."""
        return tuple([self.price(start, ahead(start, way)) for way in range(6)])

    def price(self, start: Hex, end: Hex) -> Price | None:
        here, there = self.board.cells.get(start), self.board.cells.get(end)
        if here is None or ((there is None or self.march) and self.bar(start, end)):
            return None
        return (EXIT_MP, here.depth > 0, False) if there is None else _price(here, there, self.flat_water)

    @property
    def exits(self) -> list[Hex]:
        """The hexes just off the map by which the side may leave."""
        first, last = self.exit_columns or (1, 0)
        return [(column, 0) for column in range(first, last + 1)]

    def is_exit(self, place: Hex) -> bool:
        return place[1] == 0 and place in self.exits

    def bar(self, start: Hex, end: Hex) -> str:
        """Why it cannot go from one to the other, even by jumping."""
        cell = self.board.cells.get(end)
        if cell is None and not (self.is_exit(end) and (start[1] > 1 or self.is_exit((start[0], 0)))):
            way_out = ", but for the north edge of columns {:02} to {:02}".format(*self.exit_columns or (0, 0))
            return f"it may not leave the map{way_out if self.exit_columns else ''}"
        if cell and cell.ground is Ground.BLOCKED:
            return f"{label(end)} cannot be entered"
        return _marching_bar(self.march, start, end) if self.march else ""

    def step_bar(self, start: Hex, end: Hex) -> str:
        return self.bar(start, end) or f"the floor of {label(end)} is more than {STEEPEST} levels up or down"


def entry_cost(start: Cell, end: Cell, flat_water: bool) -> int:
    wading = (0, 1, 3)[min(2, end.depth)]
    footing = end.woods + (end.ground in (Ground.ROUGH, Ground.RUBBLE))
    climb = 0 if flat_water and start.depth and end.depth else abs(end.floor - start.floor)
    return 1 + wading + footing + climb


def jump_mp(table: Table, mech: Mech) -> int:
    depth = table.board.cells[mech.at].depth
    if mech.prone or mech.entering or depth >= 2:
        return 0
    legs_fire = depth == 0 or table.battle.specials.fouled_jets
    return sum(legs_fire or jet.loc not in LEGS for jet in mech.working(Part.JUMP_JET))


def flight(board: Board, start: Hex, end: Hex, mp: int) -> list[Hex] | None:
    """A shortest path on which no hex is too high to clear, without its start."""
    ceiling, tried = board.cells[start].level + mp, set()

    def onward(place: Hex) -> list[Hex] | None:
        if place == end:
            return []
        left = distance(place, end)
        for step in (ahead(place, direction) for direction in range(6)):
            cell = board.cells.get(step)
            if distance(step, end) < left and step not in tried and (cell.level <= ceiling if cell else step == end):
                tried.add(step)
                if (rest := onward(step)) is not None:
                    return [step, *rest]
        return None

    return onward(start) if distance(start, end) <= mp else None


def _marching_bar(march: Ambush, start: Hex, end: Hex) -> str:
    first, last = march.corridor
    if end[0] > start[0]:
        return "until the enemy shows itself, no step may go east"
    if end[0] > march.west_area and not first <= end[1] <= last:
        return f"until the enemy shows itself, it must keep to rows {first:02} to {last:02} in the East Area"
    if start[0] <= march.west_area and end[1] > start[1]:
        return "until the enemy shows itself, no step in the West Area may go south"
    return ""


@lru_cache(maxsize=1024)
def _price(start: Cell, end: Cell, flat_water: bool) -> Price | None:
    climb = abs(end.floor - start.floor)
    if climb > STEEPEST or end.ground is Ground.BLOCKED:
        return None
    return _PRICES[entry_cost(start, end, flat_water), end.depth > 0, climb > 0]
