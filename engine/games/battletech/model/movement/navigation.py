"""Turns a movement order into this turn's path, over the ground that the side knows."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.battletech.model.board import label
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.boosts import boosted
from engine.games.battletech.model.movement.costs import MoveCosts, jump_mp
from engine.games.battletech.model.movement.gaits import ANY_FACING, Gait
from engine.games.battletech.model.movement.jumps import death_from_above, jump
from engine.games.battletech.model.movement.pathfinding import Goal, Pose, Way, long_way, way_within
from engine.games.battletech.model.movement.paths import (
    BACKWARD,
    BEARINGS,
    Act,
    Path,
    Stride,
    affordable,
    can_sidestep,
    minimum_move,
    opening,
    priced,
    whole,
)
from engine.games.battletech.model.movement.risks import flooded_along, flooded_at, skids_along
from engine.games.battletech.model.plan import STAY, Move
from engine.games.battletech.model.view import Table


def path_for(table: Table, mech: Mech, move: Move) -> Path:
    """Raises OrderError. Friends are ignored, since they may move first; see `clear_of_friends`."""
    if move.eject:
        return Path(ejects=True)
    if move.mode is Mode.JUMP:
        return death_from_above(table, mech, _victim(table, mech, move)) if move.ram else jump(table, mech, move)
    if mech.stuck and move != STAY:
        way_out = ", or it can jump out" if jump_mp(table, mech) else ""
        raise OrderError(f"{mech.name} is stuck in {label(mech.at)}. It rolls to get free as each turn opens{way_out}.")
    if not move.boosts:
        return _on_foot(table, mech, move)
    path = _on_foot(table, fast := boosted(mech, move.boosts), move)
    is_needed = path.strides and mech.allowance(Mode.RUN, 0) < path.strides[-1].mp <= fast.allowance(Mode.RUN)
    return replace(path, boosts=move.boosts) if is_needed else path


def _on_foot(table: Table, mech: Mech, move: Move) -> Path:
    if move.ram:
        return _charge(table, mech, move, _victim(table, mech, move))
    if move.via or move.is_route:
        route = _by_waypoints if move.via else _route
        if flooded_at(table, mech, 2):
            with suppress(OrderError):
                return _keeping_dry(table, mech, move, route)
        return route(table, mech, move, False)
    rises = move.rise or any(step in BEARINGS for step in move.steps)
    first = opening(table, mech, mech.facing if move.facing is None else move.facing, rise=rises)
    facing = first[-1].facing if first else mech.facing
    steps = (move.steps or turns_to(facing, facing if move.facing is None else move.facing)) + _ending(move)
    if move.drop and mech.prone and not rises:
        raise OrderError(f"{mech.name} is prone already.")
    return whole(table, mech, move.mode, priced(table, mech, MoveCosts.for_move(table, mech, move), first, steps))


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
    return Path(path.mode if strides else Mode.STAND, tuple(strides), onward, problem=problem, boosts=path.boosts)


def gait_of(table: Table, mech: Mech, mode: Mode, dry: bool = False, move: Move = STAY) -> Gait:
    blocked, is_running = frozenset([enemy.at for enemy in table.enemies(mech.side)]), mode is Mode.RUN
    ground = MoveCosts.for_move(table, mech, move)
    return Gait(ground, blocked, dry or is_running, not is_running, is_running, can_sidestep(mech))


def start_of(table: Table, mech: Mech) -> tuple[Pose, int]:
    """Its pose and the MP that it has spent, once it is on its feet and on the map."""
    first = opening(table, mech, mech.facing, rise=True)
    return (mech.at, ANY_FACING if mech.prone else mech.facing, mech.aloft), first[-1].mp if first else mech.now.mp


def _along(table: Table, mech: Mech, gait: Gait, way: Way, more: str = "", ram: str = "") -> list[Stride]:
    return priced(table, mech, gait.ground, opening(table, mech, way.facing, rise=True), way.steps + more, ram)


def _gaits(table: Table, mech: Mech, move: Move, dry: bool) -> Iterator[tuple[Mode, Gait]]:
    """The safest first. Only an order to run, or to charge, runs into a roll for skidding."""
    for dares in (False, True) if table.board.is_treacherous else (True,):
        for mode in _modes(move):
            gait = gait_of(table, mech, mode, dry, move)
            if table.board.is_treacherous:
                skids = dares and (mode is Mode.WALK or move.mode is Mode.RUN or bool(move.ram))
                gait = replace(gait, dares_ground=dares, dares_skids=skids)
            yield mode, gait


def _goal(table: Table, mech: Mech, move: Move) -> Goal:
    """A bridge's hex means its deck, unless the order says otherwise or the 'Mech is there already."""
    cell = table.board.cells.get(move.to) if move.to else None
    if not (cell and cell.structure):
        return Goal(move.to, move.facing)
    is_deck = cell.bridge and move.aloft is None and move.to != mech.at
    return Goal(move.to, move.facing, True if is_deck else move.aloft)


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
    (start, spent), goal, drop = start_of(table, mech), _goal(table, mech, move), _ending(move)
    for mode, gait in _gaits(table, mech, move, dry):
        way = way_within(gait, start, goal, mech.allowance(mode) - spent - move.drop)
        if way and affordable(table, mech, mode, strides := _along(table, mech, gait, way, drop)) == len(strides):
            return Path(mode if strides else Mode.STAND, tuple(strides))
    gait = replace(gait_of(table, mech, move.mode or Mode.WALK, dry, move), backward=False)
    if (way := long_way(gait, start, goal)) is None:
        raise OrderError(_no_way(table, mech, move))
    return _first_part(table, mech, move, _along(table, mech, gait, way, drop))


def _by_waypoints(table: Table, mech: Mech, move: Move, dry: bool) -> Path:
    """Only the legs that begin this turn are planned."""
    gait = replace(gait_of(table, mech, move.mode or Mode.WALK, dry, move), backward=False)
    careful = replace(gait, dares_ground=False, dares_skids=False) if table.board.is_treacherous else gait
    pose, mp, ways = start_of(table, mech)[0], mech.allowance(Mode.RUN), list[Way]()
    for goal in (*(_goal(table, mech, Move(to=place)) for place in move.via), _goal(table, mech, move)):
        if (way := way_within(careful, pose, goal, mp) or long_way(gait, pose, goal)) is None:
            if ways:
                break
            raise OrderError(_no_way(table, mech, replace(move, to=goal.place)))
        ways.append(way)
        ending = _ending(move) if len(ways) > len(move.via) else ""
        strides = _along(table, mech, gait, Way(ways[0].facing, "".join(each.steps for each in ways)), ending)
        if strides and strides[-1].mp > mp:
            break
        pose = (strides[-1].at, strides[-1].facing, strides[-1].aloft) if strides else pose
    return _first_part(table, mech, move, strides) if strides else Path()


def _first_part(table: Table, mech: Mech, move: Move, strides: list[Stride]) -> Path:
    """As much of a route as it can cover this turn. Unless told to run, it stops short of a skid that a run adds."""
    counts = {mode: affordable(table, mech, mode, strides) for mode in _modes(move)}
    if not move.mode and table.board.is_treacherous:
        counts[Mode.RUN] = min([counts[Mode.RUN], *skids_along(table, mech, Mode.RUN, strides)])
    mode = max(counts, key=counts.__getitem__)
    if count := counts[mode]:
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
    if move.to and (cell := table.board.cells.get(move.to)) and cell.bridge and move.aloft is None:
        return f"{mech.name} has no way onto the bridge in {where}. `{mech.id} go to {where} below` goes beneath it."
    return f"{mech.name} has no way to {'the roof of ' if move.aloft else ''}{where} on foot."


def _victim(table: Table, mech: Mech, move: Move) -> Mech:
    target = table.mechs[move.ram]
    if not target.is_active or not (target.now.moved or target.is_immobile):
        raise OrderError(f"{mech.name} can only ram a 'Mech that has finished moving, and {target.name} has not.")
    if target.now.ramming or any(other.now.ramming in (target.id, mech.id) for other in table.active()):
        raise OrderError(f"{target.name} or {mech.name} is part of a charge or a death from above already.")
    return target


def _charge(table: Table, mech: Mech, move: Move, target: Mech) -> Path:
    """It pays to enter the target's hex, and waits in the one before."""
    if target.prone:
        raise OrderError(f"{target.name} is prone, and only a standing 'Mech can be charged.")
    (start, spent), goal, board = start_of(table, mech), Goal(target.at, aloft=target.aloft), table.board
    for mode, usual in _gaits(table, mech, replace(move, aloft=target.aloft), False):
        gait = replace(usual, blocked=usual.blocked - {target.at}, backward=False, sidesteps=False)
        way = (
            Way(mech.facing, move.steps) if move.steps else way_within(gait, start, goal, mech.allowance(mode) - spent)
        )
        strides = _along(table, mech, gait, way, ram=target.id) if way else []
        if [each.at for each in strides].count(target.at) != 1 or any(step in BACKWARD for step in move.steps):
            continue
        before = board.cells[strides[-2].at].layer(strides[-2].aloft) if len(strides) > 1 else board.under(mech)
        arrives = (strides[-1].at, strides[-1].aloft, strides[-1].act) == (target.at, target.aloft, Act.FORWARD)
        is_level = abs(before.floor - board.under(target).floor) <= 1
        if arrives and is_level and affordable(table, mech, mode, strides) == len(strides):
            is_fast = strides[-1].mp > mech.allowance(mode, 0)
            return Path(mode, tuple(strides[:-1]), ram=target.id, boosts=mech.now.boosts if is_fast else ())
    raise OrderError(
        f"{mech.name} cannot charge {target.name}. It needs the MP to enter {label(target.at)} going forward, "
        "from a hex within one level of it."
    )
