"""Turns a movement order into this turn's path, over the ground that the side knows."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.battletech.model.board import Ground, ahead, distance, label
from engine.games.battletech.model.combat.arcs import towards
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.costs import MoveCosts, flight, jump_mp
from engine.games.battletech.model.movement.pathfinding import ANY_FACING, Gait, Goal, Pose, Way, long_way, way_within
from engine.games.battletech.model.movement.paths import (
    Act,
    Path,
    Stride,
    affordable,
    minimum_move,
    opening,
    priced,
    whole,
)
from engine.games.battletech.model.movement.risks import flooded_along, flooded_at
from engine.games.battletech.model.plan import Move
from engine.games.battletech.model.view import Table
from engine.geometry.hexes import Hex


def path_for(table: Table, mech: Mech, move: Move) -> Path:
    """Raises OrderError. Friends are ignored, since they may move first; see `clear_of_friends`."""
    if move.ram:
        return _ram(table, mech, move, table.mechs[move.ram])
    if move.mode is Mode.JUMP:
        return _jump(table, mech, move)
    if move.via or move.is_route:
        route = _by_waypoints if move.via else _route
        if flooded_at(table, mech, 2):
            with suppress(OrderError):
                return _keeping_dry(table, mech, move, route)
        return route(table, mech, move, False)
    rises = move.rise or "F" in move.steps or "B" in move.steps
    first = opening(table, mech, mech.facing if move.facing is None else move.facing, rise=rises)
    facing = first[-1].facing if first else mech.facing
    steps = move.steps or turns_to(facing, facing if move.facing is None else move.facing)
    if move.drop and mech.prone and not rises:
        raise OrderError(f"{mech.name} is prone already.")
    return whole(table, mech, move.mode, priced(table, mech, first, steps + _ending(move)))


def turns_to(facing: int, wanted: int) -> str:
    turn = (wanted - facing) % 6
    return "R" * turn if turn <= 3 else "L" * (6 - turn)


def clear_of_friends(table: Table, mech: Mech, path: Path) -> Path:
    """The path, cut short if it would end in an occupied hex."""
    strides, problem = list(path.strides), ""
    while strides and (holder := table.holder(strides[-1].at)) and holder.id != mech.id:
        problem = problem or f"{holder.name} is in {label(holder.at)}"
        strides = [] if path.mode is Mode.JUMP else strides[:-1]
    if not problem:
        return path
    onward = () if path.mode is Mode.JUMP else (*path.strides[len(strides) :], *path.onward)
    return Path(path.mode if strides else Mode.STAND, tuple(strides), onward, problem=problem)


def gait_of(table: Table, mech: Mech, mode: Mode, dry: bool = False) -> Gait:
    blocked = frozenset(enemy.at for enemy in table.enemies(mech.side))
    return Gait(MoveCosts.of(table, mech.side), blocked, dry=dry or mode is Mode.RUN, backward=mode is Mode.WALK)


def start_of(table: Table, mech: Mech) -> tuple[Pose, int]:
    """Its pose and the MP that it has spent, once it is on its feet and on the map."""
    first = opening(table, mech, mech.facing, rise=True)
    return (mech.at, ANY_FACING if mech.prone else mech.facing), first[-1].mp if first else mech.now.mp


def _along(table: Table, mech: Mech, way: Way, more: str = "", ram: str = "") -> list[Stride]:
    return priced(table, mech, opening(table, mech, way.facing, rise=True), way.steps + more, ram)


def _ending(move: Move) -> str:
    return Act.DROP if move.drop else ""


def _modes(move: Move) -> tuple[Mode, ...]:
    return (move.mode,) if move.mode else (Mode.WALK, Mode.RUN)


def _keeping_dry(table: Table, mech: Mech, move: Move, route: Callable[[Table, Mech, Move, bool], Path]) -> Path:
    """The usual route, or a way round the water if that would flood it. Raises OrderError if there is none."""
    path = route(table, mech, move, False)
    floods = flooded_along(table, mech, Path(path.mode, path.strides + path.onward))
    return route(table, mech, move, True) if floods else path


def _route(table: Table, mech: Mech, move: Move, dry: bool) -> Path:
    (start, spent), goal, drop = start_of(table, mech), Goal(move.to, move.facing), _ending(move)
    for mode in _modes(move):
        way = way_within(gait_of(table, mech, mode, dry), start, goal, mech.allowance(mode) - spent - move.drop)
        if way and affordable(table, mech, mode, strides := _along(table, mech, way, drop)) == len(strides):
            return Path(mode if strides else Mode.STAND, tuple(strides))
    gait = replace(gait_of(table, mech, move.mode or Mode.WALK, dry), backward=False)
    if (way := long_way(gait, start, goal)) is None:
        raise OrderError(_no_way(table, mech, move))
    return _first_part(table, mech, move, _along(table, mech, way, drop))


def _by_waypoints(table: Table, mech: Mech, move: Move, dry: bool) -> Path:
    """Only the legs that begin this turn are planned."""
    gait = replace(gait_of(table, mech, move.mode or Mode.WALK, dry), backward=False)
    pose, mp, ways = start_of(table, mech)[0], mech.allowance(Mode.RUN), list[Way]()
    for goal in (*map(Goal, move.via), Goal(move.to, move.facing)):
        if (way := way_within(gait, pose, goal, mp) or long_way(gait, pose, goal)) is None:
            if ways:
                break
            raise OrderError(_no_way(table, mech, replace(move, to=goal.place)))
        ways.append(way)
        ending = _ending(move) if len(ways) > len(move.via) else ""
        strides = _along(table, mech, Way(ways[0].facing, "".join(each.steps for each in ways)), ending)
        if strides and strides[-1].mp > mp:
            break
        pose = (strides[-1].at, strides[-1].facing) if strides else pose
    return _first_part(table, mech, move, strides) if strides else Path()


def _first_part(table: Table, mech: Mech, move: Move, strides: list[Stride]) -> Path:
    """As much of a route as it can cover this turn."""
    mode = max(_modes(move), key=lambda each: affordable(table, mech, each, strides))
    if count := affordable(table, mech, mode, strides):
        return Path(mode, tuple(strides[:count]), tuple(strides[count:]))
    return minimum_move(table, mech, strides) or Path(onward=tuple(strides))


def _no_way(table: Table, mech: Mech, move: Move) -> str:
    where = label(move.to) if move.to else "the exit"
    if move.to and (holder := table.holder(move.to)) and holder.side != mech.side:
        return f"{mech.name} cannot enter {where}, where {holder.name} is. Try `{mech.id} close with {holder.id}`."
    if move.to and (bar := MoveCosts.of(table, mech.side).bar(mech.at, move.to)):
        return f"{mech.name} cannot go to {where}: {bar}."
    if move.mode is Mode.RUN:
        order = f"walk to {where}" if move.to else "exit"
        return f"{mech.name} has no way to run to {where}, as no 'Mech may run into water. Try `{mech.id} {order}`."
    return f"{mech.name} has no way to {where} on foot."


def _jump(table: Table, mech: Mech, move: Move) -> Path:
    ground = MoveCosts.of(table, mech.side)
    end = move.to or min(ground.exits, key=lambda way_out: (distance(mech.at, way_out), abs(way_out[0] - mech.at[0])))
    if (holder := table.holder(end)) and holder.side != mech.side:
        raise OrderError(f"{holder.name} is in {label(end)}. To land on it, give `{mech.id} dfa {holder.id}`.")
    hexes = _flight(table, mech, end)
    return _leap(hexes, towards(mech.at, end) if move.facing is None else move.facing)


def _leap(hexes: list[Hex], facing: int, ram: str = "") -> Path:
    return Path(Mode.JUMP, tuple(Stride(Act.JUMP, place, facing, mp) for mp, place in enumerate(hexes, 1)), ram=ram)


def _flight(table: Table, mech: Mech, end: Hex) -> list[Hex]:
    mp, where = jump_mp(table, mech), label(end) if end[1] else "the exit"
    if not mp:
        raise OrderError(
            f"{mech.name} cannot jump. That takes working jets, and a 'Mech standing on the map with them "
            "out of the water."
        )
    if end == mech.at:
        raise OrderError(f"{mech.name} is in {where} already.")
    if bar := MoveCosts.of(table, mech.side).bar(mech.at, end):
        raise OrderError(f"{mech.name} cannot jump to {where}: {bar}.")
    if (gap := distance(mech.at, end)) > mp:
        raise OrderError(f"{mech.name} can jump {mp} hexes, and {where} is {gap} away.")
    if (hexes := flight(table.board, mech.at, end, mp)) is None:
        raise OrderError(f"{mech.name} can clear {mp} levels, and the way to {where} is higher.")
    return hexes


def _ram(table: Table, mech: Mech, move: Move, target: Mech) -> Path:
    if not target.is_active or not (target.now.moved or target.is_immobile):
        raise OrderError(f"{mech.name} can only ram a 'Mech that has finished moving, and {target.name} has not.")
    if target.now.ramming or any(other.now.ramming in (target.id, mech.id) for other in table.active()):
        raise OrderError(f"{target.name} or {mech.name} is part of a charge or a death from above already.")
    return _death_from_above(table, mech, target) if move.mode is Mode.JUMP else _charge(table, mech, move, target)


def _death_from_above(table: Table, mech: Mech, target: Mech) -> Path:
    """It hangs over the last hex before its target until the physical attacks."""
    gap, mp = len(_flight(table, mech, target.at)), jump_mp(table, mech)
    for direction in range(6):
        before = ahead(target.at, direction + 3)
        cell = table.board.cells.get(before)
        is_open = cell and cell.ground is not Ground.BLOCKED and table.holder(before) in (None, mech)
        if (
            is_open
            and distance(mech.at, before) < gap
            and (hexes := flight(table.board, mech.at, before, mp)) is not None
        ):
            return _leap([*hexes, before], direction, target.id)
    raise OrderError(f"{mech.name} has no free hex through which to come down on {target.name}.")


def _charge(table: Table, mech: Mech, move: Move, target: Mech) -> Path:
    """It pays to enter the target's hex, and waits in the one before."""
    if target.prone:
        raise OrderError(f"{target.name} is prone, and only a standing 'Mech can be charged.")
    start, spent = start_of(table, mech)
    for mode in _modes(move):
        gait = gait_of(table, mech, mode)
        gait = replace(gait, blocked=gait.blocked - {target.at}, backward=False)
        way = (
            Way(mech.facing, move.steps)
            if move.steps
            else way_within(gait, start, Goal(target.at), mech.allowance(mode) - spent)
        )
        strides = _along(table, mech, way, ram=target.id) if way else []
        if [stride.at for stride in strides].count(target.at) != 1 or strides[-1].at != target.at or "B" in move.steps:
            continue
        cells, before = table.board.cells, strides[-2].at if len(strides) > 1 else mech.at
        if abs(cells[before].floor - cells[target.at].floor) <= 1 and affordable(table, mech, mode, strides) == len(
            strides
        ):
            return Path(mode, tuple(strides[:-1]), ram=target.id)
    raise OrderError(
        f"{mech.name} cannot charge {target.name}. It needs the MP to enter {label(target.at)} going forward, "
        "from a hex within one level of it."
    )
