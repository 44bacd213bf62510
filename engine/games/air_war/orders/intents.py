"""Standing orders: where an aircraft is going, and why."""

import math

from msgspec.structs import replace

from engine.core.commands.names import Found
from engine.core.errors import OrderError
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import COMPASS, ahead_of, airspace, distance, inland
from engine.games.air_war.model.intents import FREE, Intent, Task, in_turn
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Act
from engine.games.air_war.orders import fire, movement
from engine.games.air_war.orders.roster import AirOrder, aircraft, board_of, on_the_map, those
from engine.games.air_war.orders.slots import MOST_STAGES, facing_of
from engine.games.air_war.orders.spelling import intent_text
from engine.games.air_war.orders.targets import Targets
from engine.games.air_war.rules.sortie import start_of
from engine.games.air_war.rules.targeting import answers_to
from engine.geometry.hexes import Axial
from engine.geometry.table import advance

SHADOWING = 6
"""The range from which to shadow, unless one is given. It is beyond any fighter's medium range."""


def go(order: AirOrder, route: tuple[Axial, ...], facing: str | None = None, threat: Targets = ()) -> None:
    """An aircraft that guards a place does so against any enemy, so the `threat` adds nothing."""
    if (
        order.view.stage is Stage.GROUND
        and not facing
        and not any(board_of(order).pieces[u].flies for u in order.units)
    ):
        fire.site(order, route)
        return
    *waypoints, last = (Intent(Task.GO, place=at) for at in route)
    _give(order, *waypoints, replace(last, facing=facing_of(facing)))


def patrol(order: AirOrder, route: tuple[Axial, ...], facing: str | None = None) -> None:
    if len(set(route)) == 1:
        go(order, route[:1], facing)
    elif facing:
        raise OrderError("A patrol between places never stops, so it takes no facing.")
    else:
        _give(order, Intent(Task.PATROL, route=route))


def head(order: AirOrder, direction: str, distance: int | None = None) -> None:
    units = aircraft(order)
    if order.view.stage is Stage.ASSAULT:
        units = on_the_map(order)
    movement.fix_entries(order, units)
    for unit in units:
        _give_to(order, unit, Intent(Task.GO, place=_hex_towards(order, unit, direction, distance)))


def _hex_towards(order: AirOrder, unit: Piece, direction: str, hexes: int | None) -> Axial:
    """So far that way from where its last stage ends, or else the last hex inside the map's edge."""
    grid, before = order.view.battle.grid, order.memo.get(unit.id, [FREE])[-1]
    start = before.place if before.task is Task.GO else start_of(unit, order.plan)[:2]
    angle = grid.heading(COMPASS.index(direction)) if direction in COMPASS else {"N": 0, "S": 180}[direction]
    far = advance(grid.centre(grid.from_axial(start)), angle, 1000)
    line = [start]
    while line[-1] in airspace(grid):
        line.append(
            min(
                (ahead_of(line[-1], way) for way in range(6)),
                key=lambda at: math.dist(grid.centre(grid.from_axial(at)), far),
            )
        )
    reachable = [at for at in line[1:-1] if distance(start, at) == hexes or (not hexes and at in inland(grid))]
    if not reachable and (hexes or len(line) <= 3):
        raise OrderError(f"That would take {unit.id} off the map. To leave it, give `{unit.id} disengage`.")
    return reachable[-1] if reachable else line[-3]


def circle(order: AirOrder) -> None:
    """After `to` it adds nothing, since an aircraft circles where it arrives. Off the map, it waits."""
    for unit in aircraft(order):
        before = order.memo.get(unit.id, [FREE])[-1].task
        is_off = unit.status is Status.WAITING or before is Task.DISENGAGE
        if before is not Task.GO:
            _give_to(order, unit, Intent(Task.WAIT) if is_off else Intent(Task.GO, place=unit.at))


def chase(order: AirOrder, enemy: Targets = (), distance: int = 0) -> None:
    _give(order, Intent(Task.SHADOW if distance else Task.CHASE, enemy, hexes=distance))


def engage(order: AirOrder, targets: Targets) -> None:
    """An aircraft goes after enemy aircraft. A gun, or an aircraft with a course in this line, only prefers them."""
    board = board_of(order)
    enemies = board.aircraft(board.battle.enemy_of(board.side))
    can_chase = all(any(answers_to(enemy, name) for enemy in enemies) for name in targets)
    has_course = any(each.kind == "course" for each in order.clauses) and not any(
        each.after_then for each in order.clauses
    )
    flying = [unit for unit in order.units if board.pieces[unit].flies and can_chase and not has_course]
    others = (unit for unit in order.units if unit not in flying and not (flying and unit in order.by_group))
    order.plan.priorities |= dict.fromkeys(others, targets)
    for unit in flying:
        _give_to(order, board.pieces[unit], Intent(Task.CHASE, targets))


def own_targets(order: AirOrder) -> None:
    for unit in (board_of(order).pieces[each] for each in order.units):
        if unit.flies:
            _give_to(order, unit, FREE)
        else:
            order.plan.priorities[unit.id] = ()


def shadow(order: AirOrder, enemy: Targets = (), distance: int = SHADOWING) -> None:
    _give(order, Intent(Task.SHADOW, enemy, hexes=distance))


def avoid(order: AirOrder, enemy: Targets = ()) -> None:
    _give(order, Intent(Task.AVOID, enemy))


def bomb(order: AirOrder, towns: tuple[Targets, ...] = ((),)) -> None:
    battle = order.view.battle
    if order.view.side != battle.attacker:
        raise OrderError(f"Only {battle.names[battle.attacker]} attacks towns. Try `{order.units[0]} chase`.")
    # With steps after it, `bomb` means this phase's attack.
    if order.view.stage is Stage.ASSAULT and any(each.kind == "fly" for each in order.clauses[order.position :]):
        fire.attack(order, sum(towns, ()) or ("towns",))
    else:
        _give(order, *(Intent(Task.BOMB, tuple(town for town in raid if town != "towns")) for raid in towns))


def keep_station(task: Task, order: AirOrder, friend: tuple[Found, ...], threat: Targets = ()) -> None:
    """A group of leaders is shared out. An escort turns on any enemy, so the `threat` adds nothing."""
    named = {each.id for each in friend}
    leaders = [piece.id for piece in board_of(order).aircraft(order.view.side) if piece.id in named]
    if not leaders:
        raise OrderError(f"Name one of your aircraft to {task.value}, or a group to share out.")
    aircraft(order)
    units = those(order, lambda unit: unit.id not in leaders, f"cannot {task.value} itself.")
    for index, unit in enumerate(units):
        _give_to(order, unit, Intent(task, (leaders[index * max(1, len(leaders) // len(units)) % len(leaders)],)))


def free(order: AirOrder) -> None:
    _give(order, FREE)


def disengage(order: AirOrder) -> None:
    aircraft(order)
    reason = "is already off the map. To keep it there, give it `wait`."
    for unit in those(order, lambda unit: unit.status is Status.IN_PLAY or unit.id in order.memo, reason):
        if order.memo.get(unit.id, [FREE])[-1].task is not Task.DISENGAGE:
            _give_to(order, unit, Intent(Task.DISENGAGE))


def wait(order: AirOrder) -> None:
    def will_be_off(unit: Piece) -> bool:
        before = order.memo.get(unit.id)
        return before[-1].task is Task.DISENGAGE if before else unit.status is Status.WAITING

    aircraft(order)
    for unit in those(order, will_be_off, "is on the map, and only an aircraft off it can be held back. Try `hold`."):
        _give_to(order, unit, Intent(Task.WAIT))


def _give(order: AirOrder, *stages: Intent) -> None:
    for unit in aircraft(order):
        for stage in stages:
            _give_to(order, unit, stage)


def _give_to(order: AirOrder, unit: Piece, stage: Intent) -> None:
    """It follows any stages in the same line. It replaces steps from an earlier line, but leaves an attack."""
    plan, stages = order.plan, order.memo.setdefault(unit.id, [])
    if stages and not stages[-1].can_end:
        raise OrderError(f"`{intent_text(board_of(order), stages[-1])}` never ends, so nothing can follow it.")
    if len(stages) == MOST_STAGES:
        raise OrderError(f"A standing order may have {MOST_STAGES} stages at most.")
    stages.append(stage)
    plan.intents[unit.id] = in_turn(stages)
    if stages[0].task is Task.WAIT:
        plan.entries.pop(unit.id, None)
    if not movement.follows(order, "fly") and (act := plan.acts.get(unit.id)) and act.steps is not None:
        del plan.acts[unit.id]
        if act.targets:
            plan.acts[unit.id] = Act(act.targets)
