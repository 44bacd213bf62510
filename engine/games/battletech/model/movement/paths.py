"""Prices a list of steps, and says what is wrong with one that breaks the rules."""

from collections.abc import Sequence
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
    FRONT_LEFT = "Q"
    """This and the rest are a quad's sidesteps."""
    FRONT_RIGHT = "P"
    BACK_LEFT = "Z"
    BACK_RIGHT = "C"


BEARINGS = {Act.FORWARD: 0, Act.BACK: 3, Act.FRONT_RIGHT: 1, Act.BACK_RIGHT: 2, Act.BACK_LEFT: 4, Act.FRONT_LEFT: 5}
"""The steps into another hex, each with its direction from the facing."""
SIDESTEPS, BACKWARD, ENTRIES = "QPZC", "BZC", "FBQPZCEJ"
_SIDESTEP_WORDS = {
    ord(act): f" sidestep {way} "
    for act, way in zip(SIDESTEPS, ("left", "right", "back left", "back right"), strict=True)
}


class Stride(Struct, frozen=True):
    act: Act
    at: Hex
    facing: int
    mp: int
    """Spent so far this turn."""
    aloft: bool = False
    paved: bool = False


class Path(Struct, frozen=True):
    """One turn's move."""

    mode: Mode = Mode.STAND
    strides: tuple[Stride, ...] = ()
    onward: tuple[Stride, ...] = ()
    """The rest of a route, for later turns."""
    ram: str = ""
    problem: str = ""
    """Why it falls short of what was ordered."""
    boosts: tuple[str, ...] = ()
    improved_jets: bool = False
    ejects: bool = False

    @property
    def hexes_moved(self) -> int:
        """Counted from the last change between forward and backward."""
        acts = [stride.act for stride in self.strides if stride.act in ENTRIES]
        backward = [act in BACKWARD for act in reversed(acts)]
        return backward.index(not backward[0]) if len(set(backward)) > 1 else len(acts)

    @property
    def heat(self) -> int:
        tries = sum(stride.act is Act.RISE for stride in self.strides)
        return movement_heat(self.mode, len(self.strides), self.improved_jets) + tries


def movement_heat(mode: Mode, hexes: int, improved_jets: bool = False) -> int:
    if mode is Mode.JUMP:
        return max(3, (hexes + 1) // 2 if improved_jets else hexes)
    return (mode is not Mode.STAND) + (mode is Mode.RUN)


def spell_steps(steps: str) -> str:
    return " ".join(steps.translate(_SIDESTEP_WORDS).split())


def can_sidestep(mech: Mech) -> bool:
    return mech.design.quad and not mech.legs_lost


def opening(table: Table, mech: Mech, facing: int, *, rise: bool) -> list[Stride]:
    """What it must do before it can go anywhere: come onto the map, or get up."""
    if mech.entering and not mech.prone:
        cell = table.board.under(mech)
        return [Stride(Act.ENTER, mech.at, mech.facing, entry_cost(cell, cell, False), mech.aloft)]
    if not (mech.prone and rise):
        return []
    if not mech.can_stand:
        raise OrderError(f"{mech.name} is too badly damaged to stand. It can still turn where it lies.")
    return [Stride(Act.RISE, mech.at, facing, mech.now.mp + RISE_MP, mech.aloft)]


def priced(table: Table, mech: Mech, ground: MoveCosts, first: list[Stride], steps: str, ram: str = "") -> list[Stride]:
    """The steps in order, whatever they cost. Raises OrderError at one that no 'Mech could take."""
    strides, last = (
        list(first),
        first[-1] if first else Stride(Act.ENTER, mech.at, mech.facing, mech.now.mp, mech.aloft),
    )
    enemies = {enemy.at: enemy for enemy in table.enemies(mech.side) if enemy.id != ram} if steps else {}
    for act in map(Act, steps):
        if last.at not in ground.board.cells:
            raise OrderError(f"{mech.name} has left the map before the last of those steps.")
        if act in BEARINGS:
            last = _step(mech, ground, last, act)
            if enemy := enemies.get(last.at):
                raise OrderError(f"{mech.name} cannot enter {label(enemy.at)}, where {enemy.name} is.")
        else:
            facing = (last.facing + (act is Act.RIGHT) - (act is Act.LEFT)) % 6
            last = Stride(act, last.at, facing, last.mp + 1, last.aloft)
        strides.append(last)
    return strides


def _step(mech: Mech, ground: MoveCosts, last: Stride, act: Act) -> Stride:
    place, way, is_sideways = last.at, last.facing + BEARINGS[act], act in SIDESTEPS
    end = ahead(place, way)
    if is_sideways and not can_sidestep(mech):
        raise OrderError(f"{mech.name} cannot sidestep. Only a quad with all four legs can, so turn first.")
    if (price := ground.price(place, way, last.aloft)) is None:
        raise OrderError(f"{mech.name} cannot go on from {label(place)}: {ground.step_bar(place, end, last.aloft)}.")
    if price.climbs and act in BACKWARD:
        raise OrderError(f"{mech.name} cannot change level going backward, into {label(end)}. Turn first.")
    return Stride(act, end, last.facing, last.mp + price.mp + is_sideways, price.aloft, price.paved)


def affordable(table: Table, mech: Mech, mode: Mode, strides: Sequence[Stride]) -> int:
    """How many of these it can take this turn."""
    allowance, place = mech.allowance(mode), (mech.at, mech.aloft)
    for count, stride in enumerate(strides):
        barred = mode is Mode.RUN and (stride.act in BACKWARD or _wades(table, place, stride))
        if barred or stride.mp > allowance:
            return count
        place = stride.at, stride.aloft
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


def _wades(table: Table, start: tuple[Hex, bool], stride: Stride) -> bool:
    cells = table.board.cells
    place, aloft = (stride.at, stride.aloft) if stride.at in cells else start
    return stride.act in ENTRIES and not (aloft or stride.paved) and cells[place].depth > 0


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
    steps = spell_steps("".join(stride.act for stride in strides[:count] if stride.act not in "UE"))
    return text + (f" Try `{mech.id} {best} {steps}`." if steps else "")
