"""Orders for this phase only: where to enter the map, and flights given step by step."""

from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import (
    COMPASS,
    LEAST_MOVE,
    SLIPS,
    Step,
    Steps,
    distance,
    gates,
    manoeuvres,
    trace,
    turns_between,
)
from engine.games.air_war.model.intents import FREE, Task
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Act, Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.order import Order
from engine.games.air_war.orders.spelling import act_text
from engine.games.air_war.orders.vocabulary import COUNTED_STEP, SLIP_WORDS, STEP_WORDS, read_facing
from engine.games.air_war.rules.forecast import forecast
from engine.games.air_war.rules.sortie import end_of, ordered_ends, start_of
from engine.geometry.hexes import Axial

MOST_REPEATS = 20


def taken_hexes(view: View, pieces: dict[str, Piece], plan: Plan, unit: Piece) -> dict[Axial, str]:
    """Where a flight may not end: on an enemy, or where a friend's flight ends."""
    taken = {end: other for other, end in ordered_ends(view, pieces, plan).items() if other != unit.id}
    return taken | {enemy.at: enemy.id for enemy in view.flying(view.battle.enemy_of(view.side))}


def read_enter(order: Order) -> None:
    view, plan = order.view, order.plan
    waiting = [unit for unit in order.aircraft() if unit.status is Status.WAITING and view.stage is Stage.MOVEMENT]
    units = order.those(waiting, "cannot enter now: only an aircraft off the map can, in your movement phase.")
    order.words.accept("at")
    wanted, facing = order.take_place(), read_facing(order.words)
    edge, name = gates(view.battle.grid, view.edge_of(view.side)), view.edge_of(view.side).value
    for unit in units:
        plan.entries.pop(unit.id, None)
        plan.acts.pop(unit.id, None)
    for unit in units:
        taken = view.occupied().keys() | {pose[:2] for pose in plan.entries.values()}
        free = [at for at, facings in edge.items() if facings and at not in taken]
        if not free:
            raise OrderError(f"The {name} edge is full, so {unit.id} must wait a turn.")
        # A group lines up along the edge from the hex given.
        at = min(
            free,
            key=lambda at: (
                facing is not None and facing not in edge[at] and len(units) > 1,
                distance(at, wanted),
                abs(at[1] - wanted[1]),
            ),
        )
        way = min(edge[at], key=lambda way: 0 if facing is None else turns_between(way, facing))
        fault = ""
        if wanted not in edge:
            fault = f"{unit.id} must enter on your edge, the {name}."
        elif at != wanted and len(units) == 1:
            fault = f"{view.battle.label(wanted)} is taken, and a hex holds one aircraft."
        elif facing not in (None, way):
            fault = f"{unit.id} must face into the map: {listed((COMPASS[each] for each in edge[at]), 'or')}."
        if fault:
            raise OrderError(f"{fault} Try `{unit.id} enter {view.pose_text((*at, way))}`.")
        plan.entries[unit.id] = (*at, way)
        _release(order, unit)


def read_stay(order: Order) -> None:
    if order.view.stage is Stage.MOVEMENT:
        unit = order.aircraft()[0]
        raise OrderError(
            f"{unit.id} must fly at least {LEAST_MOVE} hexes in the movement phase. Try `{unit.id} fly left 2`."
        )
    _give_steps(order, ())


def read_fly(order: Order) -> None:
    _give_steps(order, _read_steps(order.words))


def _read_steps(words: Words) -> Steps:
    if len(words.rest) == 1 and words.peek().isdecimal() and len(words.peek()) < 3:
        words.rest.insert(0, "ahead")
    steps: list[Step] = []
    while step := _read_step(words):
        repeats = int(words.take()) if words.peek().isdecimal() else 1
        if not 0 < repeats <= MOST_REPEATS:
            raise OrderError("A number after a step repeats it, as in `ahead 3`. To fly to a hex, use `to`.")
        steps += [step] * repeats
    if steps and words.peek().lstrip("+-").isdecimal():
        raise OrderError("Put a number straight after the step that it repeats, as in `ahead 3`.")
    if not steps:
        raise OrderError(
            "List the steps, each `ahead`, `left`, `right`, `slip left` or `slip right`. Or use `to` and a hex."
        )
    return tuple(steps)


def _read_step(words: Words) -> Step | None:
    words.take_while((",", "and", "then", "turn").__contains__)
    if short := COUNTED_STEP.fullmatch(words.peek()):
        words.rest[:1] = short.groups()
    if words.accept(*SLIP_WORDS):
        turn = STEP_WORDS.get(words.take())
        if turn not in SLIPS.values():
            raise OrderError("Say which way: `slip left` or `slip right`.")
        return Step.SLIP_LEFT if turn is Step.LEFT else Step.SLIP_RIGHT
    if words.rest[:2] == ["straight", "ahead"]:
        words.take()
    return STEP_WORDS.get(words.accept(*STEP_WORDS))


def _give_steps(order: Order, steps: Steps) -> None:
    view, plan = order.view, order.plan
    units = order.aircraft()
    if view.stage is Stage.ASSAULT:
        units = order.those([unit for unit in units if unit.status is Status.IN_PLAY], "is off the map.")
    # Steps that fit the move after an attack go with the attack that the draft already has.
    follows = {unit.id for unit in units if unit.id in order.attackers or len(steps) == LEAST_MOVE}
    targets = {unit.id: plan.acts.get(unit.id, Act()).targets if unit.id in follows else () for unit in units}
    for unit in units:
        plan.acts.pop(unit.id, None)
        _release(order, unit)
    _fix_entries(order, [unit for unit in units if unit.status is Status.WAITING and unit.id not in plan.entries])
    for unit in units:
        _check_flight(order, unit, steps, targets[unit.id])
        plan.acts[unit.id] = Act(targets[unit.id], steps)


def _release(order: Order, unit: Piece) -> None:
    """An aircraft that is told to enter or fly is no longer held back."""
    if order.plan.standing(order.view.own).intents.get(unit.id, FREE).task is Task.WAIT:
        order.plan.intents[unit.id] = FREE


def _fix_entries(order: Order, units: list[Piece]) -> None:
    """Steps need a start that later orders cannot shift."""
    entries = forecast(order.view, order.plan).entries if units else {}
    for unit in units:
        if unit.id not in entries:
            raise OrderError(f"Your edge has no room for {unit.id} this turn, unless you give it a hex with `enter`.")
        order.plan.entries[unit.id] = entries[unit.id]


def _check_flight(order: Order, unit: Piece, steps: Steps, targets: tuple[str, ...]) -> None:
    view, start = order.view, start_of(unit, order.plan)
    least = LEAST_MOVE if targets or view.stage is Stage.MOVEMENT else 0
    most = LEAST_MOVE if targets else unit.speed
    end, taken = end_of(view, start, steps), taken_hexes(view, order.pieces, order.plan, unit)
    if targets and (len(steps) > most or (end and len(steps) < least)):
        fault = f"After an attack {unit.id} must fly exactly {LEAST_MOVE} hexes."
    elif len(steps) > most:
        fault = f"{unit.id} has speed {most}{' while disrupted' * unit.disrupted}, and that is {len(steps)} steps."
    elif end and len(steps) < least:
        fault = f"{unit.id} must fly at least {least} hexes in the movement phase."
    elif sum(step in SLIPS for step in steps) > 1:
        fault = f"{unit.id} may sideslip only once in a phase."
    elif end and end in taken:
        fault = f"{unit.id} would stop on {taken[end]} at {view.battle.label(end)}, and a hex holds one aircraft."
    else:
        return
    wanted = [start, *trace(start, (*steps, *[Step.AHEAD] * (least - len(steps)))[:most])][-1]

    def miss(option: Steps) -> tuple[bool, int, int]:
        pose = [start, *trace(start, option)][-1]
        return end_of(view, start, option) in taken, distance(pose[:2], wanted[:2]), turns_between(pose[2], wanted[2])

    nearest = min(manoeuvres(least, most).values(), key=miss)
    raise OrderError(f"{fault} Try `{act_text(view, unit.id, Act(targets, nearest))}`.")
