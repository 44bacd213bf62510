"""The order in which a side's 'Mechs move, and where they will be if no roll fails."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.mech import Mech, Mode, Status, TurnRecord
from engine.games.battletech.model.movement.intents import planned_path
from engine.games.battletech.model.movement.navigation import clear_of_friends
from engine.games.battletech.model.movement.paths import Act, Path
from engine.games.battletech.model.plan import STAY, Move, Plan
from engine.games.battletech.model.view import Step, Table, View
from engine.geometry.hexes import Hex

RISE = Move(rise=True)
RETREAT = Move(Mode.WALK, exit=True)
SAFE_RISE = 9
"""With no order, a fallen 'Mech tries to get up if it needs this or less."""


def move_of(mech: Mech, moves: Mapping[str, Move]) -> Move:
    if mech.id in moves:
        return moves[mech.id]
    if mech.stuck or (mech.prone and not (mech.can_stand and mech.walk_mp and mech.piloting_number <= SAFE_RISE)):
        return STAY
    return RETREAT if mech.withdrawing else RISE if mech.prone else STAY


def intended(table: Table, mech: Mech, move: Move) -> Path:
    """An order that was legal when it was given may not be so now."""
    try:
        return planned_path(table, mech, move)
    except OrderError as error:
        if mech.withdrawing and not move.exit:
            return intended(table, mech, RETREAT)
        return Path(problem=str(error).split(". ")[0].removesuffix("."))


def movers(table: Table, side: str, ordered: Mapping[str, Move]) -> list[Mech]:
    """Those that move in this phase: the ones with new orders, made up to the number that is due."""
    rank = {unit: place for place, unit in enumerate(ordered)}
    waiting = sorted(table.unmoved(side), key=lambda mech: rank.get(mech.id, len(rank)))
    return waiting[: table.activations[table.activation][1]] if table.step is Step.MOVE else waiting


def next_to_move(table: Table, waiting: list[Mech], moves: Mapping[str, Move]) -> tuple[Mech, Path]:
    """The first whose hex is not held by a friend that has yet to move. One that follows a friend waits for it."""
    leaders = {unit: move.station.unit for unit, move in moves.items() if move.station}
    ready = [mech for mech in waiting if all(other.id != leaders.get(mech.id) for other in waiting)] or waiting

    def options() -> Iterator[tuple[Mech, Path]]:
        return ((mech, intended(table, mech, move_of(mech, moves))) for mech in ready)

    def is_free(mech: Mech, path: Path) -> bool:
        return not path.strides or all(other.at != path.strides[-1].at for other in waiting if other is not mech)

    mech, path = next((option for option in options() if is_free(*option)), None) or next(options())
    return mech, clear_of_friends(table, mech, path)


def entry_places(table: Table, entries: Mapping[str, tuple[Hex, int]]) -> dict[str, tuple[Hex, int]]:
    """Where each 'Mech comes on. One whose place has been given to another takes the nearest free one."""
    places = dict(entries)
    rest = [mech for mech in table.active() if mech.entering and mech.id not in entries]
    taken = {place for place, _ in entries.values()}
    for mech in sorted(rest, key=lambda each: each.at in taken):
        free = (place for place in entry_hexes(table) if place not in taken)
        taken.add(place := min(free, key=lambda each: distance(each, mech.at)))
        places[mech.id] = place, mech.facing
    return places


def entry_hexes(table: Table) -> list[Hex]:
    first, last = table.battle.ambush.corridor if table.battle.ambush else (1, 0)
    return [(table.board.grid.columns, row) for row in range(first, last + 1)]


def rested(mech: Mech) -> Mech:
    """A copy that has done nothing yet this turn."""
    return replace(mech, now=TurnRecord())


def at_the_start(view: View, plan: Plan) -> View:
    """The view as it will be when the side's move begins."""
    mechs = dict(view.mechs)
    if view.step is Step.PREPARE:
        for unit, (place, facing) in entry_places(view, plan.entries).items():
            mechs[unit] = replace(mechs[unit], at=place, facing=facing)
    elif view.step is Step.LURK:
        mechs |= {mech.id: rested(mech) for mech in view.active(view.side)}
    return replace(view, mechs=mechs)


def foresee(view: View, plan: Plan) -> tuple[View, dict[str, Path]]:
    """The view after the side's move, and the path of each 'Mech that takes part."""
    later, paths = at_the_start(view, plan), {}
    waiting, moves = movers(later, view.side, plan.moves), view.own.moves | plan.moves
    while waiting:
        mech, path = next_to_move(later, waiting, moves)
        waiting.remove(mech)
        later.mechs[mech.id], paths[mech.id] = moved(later, mech, path), path
    return later, paths


def moved(table: Table, mech: Mech, path: Path) -> Mech:
    """A copy, at the end of this path."""
    after = replace(mech, now=TurnRecord(True, path.mode, 0, path.hexes_moved, path.heat, path.ram), entering=False)
    for stride in path.strides:
        after.prone = stride.act is Act.DROP or (after.prone and stride.act is not Act.RISE)
        after.at, after.facing, after.aloft, after.stuck = stride.at, stride.facing, stride.aloft, None
    if after.at not in table.board.cells:
        grid, (column, row) = table.board.grid, after.at
        after.at, after.status = (min(max(1, column), grid.columns), min(max(1, row), grid.rows)), Status.EXITED
    return after
