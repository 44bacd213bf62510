"""Everywhere that a 'Mech could end its move this turn."""

from msgspec import Struct

from engine.core.errors import OrderError
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.arcs import towards
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.costs import MoveCosts, flight, jump_mp
from engine.games.battletech.model.movement.navigation import gait_of, start_of
from engine.games.battletech.model.movement.pathfinding import ANY_FACING, reach
from engine.games.battletech.model.plan import Move
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex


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


def landings(table: Table, mech: Mech) -> list[Landing]:
    """On the map, whether or not a friend is there now."""
    try:
        start, spent = start_of(table, mech)
    except OrderError:
        return []
    found: dict[tuple[Mode, Hex], Landing] = {}
    in_water = mech.entering and table.board.cells[mech.at].depth
    for mode in (Mode.WALK,) if in_water else (Mode.WALK, Mode.RUN):
        mp = mech.allowance(mode) - spent
        for place, facing in reach(gait_of(table, mech, mode), start, mp) if mp >= 0 else ():
            if place[1] and facing != ANY_FACING:
                found.setdefault((mode, place), Landing(mode, place, [])).facings.append(facing)
    return [*found.values(), *_jumps(table, mech)]


def _jumps(table: Table, mech: Mech) -> list[Landing]:
    if not (mp := jump_mp(table, mech)):
        return []
    ground, cells, (column, row) = MoveCosts.of(table, mech.side), table.board.cells, mech.at
    square = ((column + across, row + down) for across in range(-mp, mp + 1) for down in range(-mp, mp + 1))
    near = [place for place in square if place in cells and 0 < distance(mech.at, place) <= mp]
    is_low = all(cells[place].level <= cells[mech.at].level + mp for place in near)
    enemies = {enemy.at for enemy in table.enemies(mech.side)}
    return [
        Landing(Mode.JUMP, place, list(range(6)))
        for place in near
        if place not in enemies
        and not ground.bar(mech.at, place)
        and (is_low or flight(table.board, mech.at, place, mp))
    ]
