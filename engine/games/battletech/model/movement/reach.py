"""Everywhere that a 'Mech could end its move this turn."""

from collections import defaultdict
from collections.abc import Container

from msgspec import Struct
from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.battletech.model.board import ahead, distance
from engine.games.battletech.model.combat.arcs import towards
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.boosts import boosted
from engine.games.battletech.model.movement.costs import MoveCosts, jump_mp
from engine.games.battletech.model.movement.navigation import gait_of, start_of
from engine.games.battletech.model.movement.pathfinding import reach
from engine.games.battletech.model.plan import Move
from engine.games.battletech.model.terrain.cells import Cell
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex

PILOT_MP = 15
"""The longest move that a pilot weighs when left to choose. No 'Mech of 3025 runs further."""


class Landing(Struct):
    mode: Mode
    at: Hex
    facings: list[int]
    aloft: bool = False
    boosts: tuple[str, ...] = ()
    says: bool | None = None
    """What its order must say of the roof or the bridge, as in `Move.aloft`."""

    def facing_for(self, place: Hex) -> int:
        wanted = towards(self.at, place)
        return wanted if wanted in self.facings else min(self.facings, key=lambda each: turns_between(each, wanted))

    def move(self, facing: int) -> Move:
        return Move(self.mode, self.at, facing, aloft=self.says, boosts=self.boosts)


def turns_between(one: int, other: int) -> int:
    return abs((one - other + 3) % 6 - 3)


def landings(
    table: Table, mech: Mech, most_mp: int = 99, modes: Container[Mode] = tuple(Mode), *, careful: bool = False
) -> list[Landing]:
    """On the map, whether or not a friend is there now. A `careful` move risks no skid, bog, thin ice or collapse."""
    in_water = mech.entering and table.board.under(mech).depth
    found = []
    for mode in filter(modes.__contains__, () if mech.stuck else (Mode.WALK,) if in_water else (Mode.WALK, Mode.RUN)):
        found += _on_foot(table, mech, mode, most_mp, careful)
    if Mode.JUMP in modes:
        found += _jumps(table, mech, min(most_mp, jump_mp(table, mech)), careful)
    return found


def boosted_landings(
    table: Table, mech: Mech, boosts: tuple[str, ...], most_mp: int = 99, *, careful: bool = False
) -> list[Landing]:
    """Where it can run with these switched on."""
    return landings(table, boosted(mech, boosts), most_mp, (Mode.RUN,), careful=careful) if boosts else []


def _on_foot(table: Table, mech: Mech, mode: Mode, most_mp: int, careful: bool) -> list[Landing]:
    try:
        start, spent = start_of(table, mech)
    except OrderError:
        return []
    gait, cells = gait_of(table, mech, mode), table.board.cells
    gait = replace(gait, dares_ground=not careful, dares_skids=not careful)
    mp, facings = min(most_mp, mech.allowance(mode)) - spent, defaultdict[tuple[Hex, bool], list[int]](list)
    for place, facing, aloft, _ in reach(gait, start, mp) if mp >= 0 else ():
        if facing not in facings[place, aloft]:
            facings[place, aloft].append(facing)
    boosts = mech.now.boosts if mode is Mode.RUN else ()
    return [
        Landing(mode, place, each, aloft, boosts, _says(cells[place], aloft, (place, not aloft) in facings))
        for (place, aloft), each in facings.items()
        if place in cells
    ]


def _says(cell: Cell, aloft: bool, has_both: bool) -> bool | None:
    if cell.bridge:
        return None if aloft else False
    return aloft if has_both else None


def _jumps(table: Table, mech: Mech, hexes: int, careful: bool) -> list[Landing]:
    """Ring by ring: a hex can be reached if it is low enough, and next to one of the last ring that can."""
    ground, cells = MoveCosts.for_move(table, mech), table.board.cells
    ceiling, ring, reached = table.board.under(mech).level + jump_mp(table, mech), {mech.at}, set[Hex]()
    for gap in range(1, hexes + 1):
        around = {ahead(place, direction) for place in ring for direction in range(6)}
        ring = {at for at in around if at in cells and distance(mech.at, at) == gap and cells[at].top.level <= ceiling}
        reached |= ring
    if careful:
        reached = {at for at in reached - ground.weak if cells[at].top.bog is None and not cells[at].top.under_ice}
    free = sorted(reached - {enemy.at for enemy in table.enemies(mech.side)})
    built = table.board.structures
    return [Landing(Mode.JUMP, at, list(range(6)), at in built) for at in free if not ground.bar(mech.at, at)]
