"""Prices a list of steps, and says what is wrong with one that breaks the rules."""

from enum import StrEnum

from msgspec import Struct

from engine.core.errors import OrderError
from engine.games.battletech.model.board import ahead, label
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.costs import MoveCosts, entry_cost
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex

RISE_MP = 2
RIVER_BOTTOM = 3


class Act(StrEnum):
    FORWARD = "F"
    BACK = "B"
    LEFT = "L"
    RIGHT = "R"
    DROP = "D"
    RISE = "U"
    ENTER = "E"
    JUMP = "J"


class Stride(Struct, frozen=True):
    act: Act
    at: Hex
    facing: int
    mp: int
    """Spent so far this turn."""


class Path(Struct, frozen=True):
    """One turn's move."""

    mode: Mode = Mode.STAND
    strides: tuple[Stride, ...] = ()
    onward: tuple[Stride, ...] = ()
    """The rest of a route, for later turns."""
    ram: str = ""
    problem: str = ""
    """Why it falls short of what was ordered."""

    @property
    def hexes_moved(self) -> int:
        """Counted from the last change between forward and backward."""
        acts = [stride.act for stride in self.strides if stride.act in "FBEJ"]
        backward = [act is Act.BACK for act in reversed(acts)]
        return backward.index(not backward[0]) if len(set(backward)) > 1 else len(acts)

    @property
    def heat(self) -> int:
        tries = sum(stride.act is Act.RISE for stride in self.strides)
        return movement_heat(self.mode, len(self.strides)) + tries


def movement_heat(mode: Mode, hexes: int) -> int:
    return {Mode.STAND: 0, Mode.WALK: 1, Mode.RUN: 2, Mode.JUMP: max(3, hexes)}[mode]


def opening(table: Table, mech: Mech, facing: int, *, rise: bool) -> list[Stride]:
    """What it must do before it can go anywhere: come onto the map, or get up."""
    if mech.entering and not mech.prone:
        cell = table.board.cells[mech.at]
        return [Stride(Act.ENTER, mech.at, mech.facing, entry_cost(cell, cell, False))]
    if not (mech.prone and rise):
        return []
    if not mech.can_stand:
        raise OrderError(f"{mech.name} is too badly damaged to stand. It can still turn where it lies.")
    return [Stride(Act.RISE, mech.at, facing, mech.now.mp + RISE_MP)]


def priced(table: Table, mech: Mech, first: list[Stride], steps: str, ram: str = "") -> list[Stride]:
    """The steps in order, whatever they cost. Raises OrderError at one that no 'Mech could take."""
    ground, strides = MoveCosts.of(table, mech.side), list(first)
    place, facing, mp = mech.at, *((first[-1].facing, first[-1].mp) if first else (mech.facing, mech.now.mp))
    enemies = {enemy.at: enemy for enemy in table.enemies(mech.side) if enemy.id != ram}
    for act in map(Act, steps):
        if ground.is_exit(place):
            raise OrderError(f"{mech.name} has left the map before the last of those steps.")
        if act in "FB":
            end = ahead(place, facing if act is Act.FORWARD else facing + 3)
            if (price := ground.price(place, end)) is None:
                raise OrderError(f"{mech.name} cannot go on from {label(place)}: {ground.step_bar(place, end)}.")
            if act is Act.BACK and price[2]:
                raise OrderError(f"{mech.name} cannot change level going backward, into {label(end)}. Turn first.")
            if enemy := enemies.get(end):
                raise OrderError(f"{mech.name} cannot enter {label(enemy.at)}, where {enemy.name} is.")
            place, mp = end, mp + price[0]
        else:
            facing, mp = (facing + (act is Act.RIGHT) - (act is Act.LEFT)) % 6, mp + 1
        strides.append(Stride(act, place, facing, mp))
    return strides


def affordable(table: Table, mech: Mech, mode: Mode, strides: list[Stride]) -> int:
    """How many of these it can take this turn."""
    allowance, place = mech.allowance(mode), mech.at
    for count, stride in enumerate(strides):
        barred = mode is Mode.RUN and (stride.act is Act.BACK or _wades(table, place, stride))
        if barred or stride.mp > allowance:
            return count
        place = stride.at
    return len(strides)


def minimum_move(table: Table, mech: Mech, strides: list[Stride]) -> Path | None:
    """The first step alone, whatever it costs, if the rules allow that."""
    if not strides or mech.now.mp or not mech.walk_mp or strides[0].act not in "FUE":
        return None
    cell = table.board.cells.get(strides[0].at)
    on_the_bottom = table.battle.specials.flat_water_costs and cell is not None and cell.depth >= RIVER_BOTTOM
    mode = Mode.WALK if on_the_bottom and strides[0].act is Act.FORWARD else Mode.RUN
    return Path(mode, (strides[0],), tuple(strides[1:]))


def whole(table: Table, mech: Mech, mode: Mode | None, strides: list[Stride]) -> Path:
    """All of the steps in one turn, or OrderError."""
    if not strides:
        return Path()
    for each in (mode,) if mode else (Mode.WALK, Mode.RUN):
        if affordable(table, mech, each, strides) == len(strides):
            return Path(each, tuple(strides))
    if len(strides) == 1 and (path := minimum_move(table, mech, strides)):
        return path
    raise OrderError(_shortfall(table, mech, mode, strides))


def _wades(table: Table, start: Hex, stride: Stride) -> bool:
    cells = table.board.cells
    return stride.act in "FE" and (cells.get(stride.at) or cells[start]).depth > 0


def _shortfall(table: Table, mech: Mech, mode: Mode | None, strides: list[Stride]) -> str:
    walked, ran = (affordable(table, mech, each, strides) for each in (Mode.WALK, Mode.RUN))
    text = (
        f"{mech.name} has {mech.walk_mp} MP to walk and {mech.allowance(Mode.RUN)} to run, and that "
        f"costs {strides[-1].mp}."
    )
    if mode is not Mode.WALK and strides[-1].mp <= mech.allowance(Mode.RUN):
        text = (
            f"{mech.name} cannot run backward or into water, and that costs {strides[-1].mp} MP of the "
            f"{mech.walk_mp} it can walk."
        )
    best, count = (Mode.RUN, ran) if ran > walked else (Mode.WALK, walked)
    steps = "".join(stride.act for stride in strides[:count] if stride.act in "FBLRD")
    return text + (f" Try `{mech.id} {best} {steps}`." if steps else "")
