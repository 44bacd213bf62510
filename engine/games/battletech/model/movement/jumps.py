"""Turns an order to jump, or for a death from above, into a path."""

from engine.core.errors import OrderError
from engine.games.battletech.model.board import ahead, distance, label
from engine.games.battletech.model.combat.arcs import towards
from engine.games.battletech.model.mech import Mech, Mode, Stuck
from engine.games.battletech.model.movement.costs import MoveCosts, flight, jump_mp
from engine.games.battletech.model.movement.paths import Act, Path, Stride
from engine.games.battletech.model.plan import Move
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex


def jump(table: Table, mech: Mech, move: Move) -> Path:
    ground = MoveCosts.for_move(table, mech, move)
    end = move.to or min(ground.exits, key=lambda way_out: (distance(mech.at, way_out), abs(way_out[0] - mech.at[0])))
    if (holder := table.holder(end)) and holder.side != mech.side:
        raise OrderError(f"{holder.name} is in {label(end)}. To land on it, give `{mech.id} dfa {holder.id}`.")
    hexes = _flight(table, mech, ground, end)
    return _leap(table, mech, hexes, towards(mech.at, end) if move.facing is None else move.facing)


def _leap(table: Table, mech: Mech, hexes: list[Hex], facing: int, ram: str = "") -> Path:
    """A jump always comes down on the roof or the deck."""
    strides = (Stride(Act.JUMP, at, facing, mp, at in table.board.structures) for mp, at in enumerate(hexes, 1))
    return Path(Mode.JUMP, tuple(strides), ram=ram, improved_jets=mech.design.improved_jets)


def _flight(table: Table, mech: Mech, ground: MoveCosts, end: Hex) -> list[Hex]:
    mp, where = jump_mp(table, mech), label(end) if end in table.board.cells else "the exit"
    if mech.stuck is Stuck.SANK:
        raise OrderError(f"{mech.name} is stuck too deep to jump. It rolls to get free as each turn opens.")
    if not mp:
        raise OrderError(
            f"{mech.name} cannot jump. That takes working jets, and a 'Mech standing on the map with them "
            "out of the water."
        )
    if end == mech.at:
        raise OrderError(f"{mech.name} is in {where} already.")
    if bar := ground.bar(mech.at, end):
        raise OrderError(f"{mech.name} cannot jump to {where}: {bar}.")
    if (gap := distance(mech.at, end)) > mp:
        raise OrderError(f"{mech.name} can jump {mp} hexes, and {where} is {gap} away.")
    if (hexes := flight(table.board, mech, end, mp)) is None:
        raise OrderError(f"{mech.name} can clear {mp} levels, and the way to {where} is higher.")
    return hexes


def death_from_above(table: Table, mech: Mech, target: Mech) -> Path:
    """It hangs over the last hex before its target until the physical attacks."""
    if (built := table.board.structures.get(target.at)) and not target.aloft:
        raise OrderError(f"{mech.name} cannot come down on {target.name}, which the {built.name} shields from above.")
    gap, mp = len(_flight(table, mech, MoveCosts.of(table, mech.side), target.at)), jump_mp(table, mech)
    for direction in range(6):
        before = ahead(target.at, direction + 3)
        cell = table.board.cells.get(before)
        is_open = cell and not cell.is_barred and table.holder(before) in (None, mech)
        if is_open and distance(mech.at, before) < gap and (hexes := flight(table.board, mech, before, mp)) is not None:
            return _leap(table, mech, [*hexes, before], direction, target.id)
    raise OrderError(f"{mech.name} has no free hex through which to come down on {target.name}.")
