"""Everywhere that a 'Mech could end its move this turn."""

from collections import defaultdict
from collections.abc import Container

from msgspec import Struct

from engine.core.errors import OrderError
from engine.games.battletech.model.board import ahead, distance
from engine.games.battletech.model.combat.arcs import towards
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.costs import MoveCosts, jump_mp
from engine.games.battletech.model.movement.navigation import gait_of, start_of
from engine.games.battletech.model.movement.pathfinding import reach
from engine.games.battletech.model.plan import Move
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex

PILOT_MP = 15
"""The longest move that a pilot weighs when left to choose. No 'Mech of 3025 runs further."""


class Landing(Struct):
    mode: Mode
    at: Hex
    facings: list[int]

    def facing_for(self, place: Hex) -> int:
        wanted = towards(self.at, place)
        return wanted if wanted in self.facings else min(self.facings, key=lambda each: turns_between(each, wanted))

    def move(self, facing: int) -> Move:
        return Move(self.mode, self.at, facing)


def turns_between(one: int, other: int) -> int:
    return abs((one - other + 3) % 6 - 3)


def landings(table: Table, mech: Mech, most_mp: int = 99, modes: Container[Mode] = tuple(Mode)) -> list[Landing]:
    """On the map, whether or not a friend is there now."""
    try:
        start, spent = start_of(table, mech)
    except OrderError:
        return []
    found = []
    in_water = mech.entering and table.board.cells[mech.at].depth
    for mode in filter(modes.__contains__, (Mode.WALK,) if in_water else (Mode.WALK, Mode.RUN)):
        mp, facings = min(most_mp, mech.allowance(mode)) - spent, defaultdict(list)
        for place, facing, _ in reach(gait_of(table, mech, mode), start, mp) if mp >= 0 else ():
            facings[place].append(facing)
        found += [Landing(mode, place, each) for place, each in facings.items() if place[1]]
    return found + _jumps(table, mech, min(most_mp, jump_mp(table, mech))) if Mode.JUMP in modes else found


def _jumps(table: Table, mech: Mech, hexes: int) -> list[Landing]:
    """Ring by ring: a hex can be reached if it is low enough, and next to one of the last ring that can."""
    ground, cells = MoveCosts.of(table, mech.side), table.board.cells
    ceiling, ring, reached = cells[mech.at].level + jump_mp(table, mech), {mech.at}, set[Hex]()
    for gap in range(1, hexes + 1):
        around = {ahead(place, direction) for place in ring for direction in range(6)} & cells.keys()
        ring = {place for place in around if distance(mech.at, place) == gap and cells[place].level <= ceiling}
        reached |= ring
    free = sorted(reached - {enemy.at for enemy in table.enemies(mech.side)})
    return [Landing(Mode.JUMP, place, list(range(6))) for place in free if not ground.bar(mech.at, place)]
