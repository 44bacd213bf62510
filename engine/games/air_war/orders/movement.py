"""Orders for this phase only: where to enter the map, and flights given step by step."""

from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import (
    COMPASS,
    LEAST_MOVE,
    SLIPS,
    Pose,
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
from engine.games.air_war.orders.roster import AirOrder, aircraft, board_of, on_the_map, those
from engine.games.air_war.orders.slots import facing_of
from engine.games.air_war.orders.spelling import act_text
from engine.games.air_war.rules.forecast import forecast
from engine.games.air_war.rules.sortie import end_of, ordered_ends, start_of
from engine.geometry.hexes import Axial


def follows(order: AirOrder, kind: str) -> bool:
    """Whether an earlier clause of the same line is of this kind."""
    return any(clause.kind == kind for clause in order.clauses[: order.position])


def taken_hexes(view: View, pieces: dict[str, Piece], plan: Plan, unit: Piece) -> dict[Axial, str]:
    """Where a flight may not end: on an enemy, or where a friend's flight ends."""
    taken = {end: other for other, end in ordered_ends(view, pieces, plan).items() if other != unit.id}
    return taken | {enemy.at: enemy.id for enemy in view.flying(view.battle.enemy_of(view.side))}


def enter(order: AirOrder, place: Axial, facing: str | None = None) -> None:
    if follows(order, "fly") or follows(order, "course"):
        raise OrderError("An aircraft enters, and then flies. Put `enter` first.")
    aircraft(order)
    units = those(order, lambda unit: unit.status is Status.WAITING, "cannot enter now: it is on the map already.")
    for unit in units:
        order.plan.entries.pop(unit.id, None)
        order.plan.acts.pop(unit.id, None)
    for unit in units:
        order.plan.entries[unit.id] = _entry(order, unit, place, facing_of(facing))
        _release(order, unit)


def _entry(order: AirOrder, unit: Piece, wanted: Axial, facing: int | None) -> Pose:
    """A group lines up along the edge from the hex given."""
    view, is_alone = order.view, len(order.units) == 1
    edge, name = gates(view.battle.grid, view.edge_of(view.side)), view.edge_of(view.side).value
    taken = view.occupied().keys() | {pose[:2] for pose in order.plan.entries.values()}
    if not (free := [at for at, facings in edge.items() if facings and at not in taken]):
        raise OrderError(f"The {name} edge is full, so {unit.id} must wait a turn.")
    fitting = free if is_alone else [at for at in free if facing in edge[at]] or free
    at = min(fitting, key=lambda at: (distance(at, wanted), abs(at[1] - wanted[1])))
    way = min(edge[at], key=lambda way: 0 if facing is None else turns_between(way, facing))
    if wanted not in edge:
        fault = f"{unit.id} must enter on your edge, the {name}."
    elif at != wanted and is_alone:
        fault = f"{view.battle.label(wanted)} is taken, and a hex holds one aircraft."
    elif facing not in (None, way):
        fault = f"{unit.id} must face into the map: {listed((COMPASS[each] for each in edge[at]), 'or')}."
    else:
        return *at, way
    raise OrderError(f"{fault} Try `{unit.id} enter {view.pose_text((*at, way))}`.")


def stay(order: AirOrder) -> None:
    if order.view.stage is Stage.MOVEMENT:
        unit = aircraft(order)[0].id
        raise OrderError(f"{unit} must fly at least {LEAST_MOVE} hexes in the movement phase. `{unit} hold` circles.")
    fly(order)


def fly(
    order: AirOrder,
    steps: tuple[Steps, ...] = (),
    ahead: int = 0,
    *,
    flat_out: bool = False,
    straight_on: bool = False,
    about: bool = False,
) -> None:
    if follows(order, "course") and order.memo:
        raise OrderError("Steps are for this phase, so they cannot wait for a standing order. Put them first.")
    units, plan = aircraft(order), order.plan
    if order.view.stage is Stage.ASSAULT:
        units = on_the_map(order)
    given = (Step.LEFT,) * 3 if about else (Step.AHEAD,) * (1 if straight_on else ahead) + sum(steps, ())
    has_attacked = order.view.stage is Stage.ASSAULT and (follows(order, "fire") or follows(order, "course"))
    # Steps that fit the move after an attack go with the attack that the draft already has.
    keeps_attack = has_attacked or len(given) == LEAST_MOVE
    acts = {unit.id: plan.acts.pop(unit.id, Act()) for unit in units}
    for unit in units:
        _release(order, unit)
    fix_entries(order, units)
    for unit in units:
        targets = acts[unit.id].targets if keeps_attack else ()
        is_straight_on = flat_out or (targets and straight_on)
        flight = (Step.AHEAD,) * (LEAST_MOVE if targets else unit.speed) if is_straight_on else given
        _check_flight(order, unit, flight, targets)
        plan.acts[unit.id] = Act(targets, flight)


def _release(order: AirOrder, unit: Piece) -> None:
    """An aircraft that is told to enter or fly is no longer held back."""
    if order.plan.standing(order.view.own).intents.get(unit.id, FREE).task is Task.WAIT:
        order.plan.intents[unit.id] = FREE


def fix_entries(order: AirOrder, units: list[Piece]) -> None:
    """Steps and directions need a start that later orders cannot shift."""
    units = [unit for unit in units if unit.status is Status.WAITING and unit.id not in order.plan.entries]
    entries = forecast(order.view, order.plan).entries if units else {}
    for unit in units:
        if unit.id not in entries:
            raise OrderError(f"Your edge has no room for {unit.id} this turn, unless you give it a hex with `enter`.")
        order.plan.entries[unit.id] = entries[unit.id]


def _check_flight(order: AirOrder, unit: Piece, steps: Steps, targets: tuple[str, ...]) -> None:
    view, start = order.view, start_of(unit, order.plan)
    least = LEAST_MOVE if targets or view.stage is Stage.MOVEMENT else 0
    most = LEAST_MOVE if targets else unit.speed
    end, taken = end_of(view, start, steps), taken_hexes(view, board_of(order).pieces, order.plan, unit)
    if targets and (len(steps) > most or (end and len(steps) < least)):
        fault = f"After an attack {unit.id} must fly exactly {LEAST_MOVE} hexes."
    elif len(steps) > most:
        fault = (
            f"{unit.id} has speed {most}{' while disrupted' if unit.disrupted else ''}, and that is {len(steps)} steps."
        )
    elif end and len(steps) < least:
        fault = f"{unit.id} must fly at least {least} hexes in the movement phase."
    elif sum(step in SLIPS for step in steps) > 1:
        fault = f"{unit.id} may sideslip only once in a phase."
    elif end and end in taken:
        fault = f"{unit.id} would stop on {taken[end]} at {view.place_name(end)}, and a hex holds one aircraft."
    else:
        return
    wanted = [start, *trace(start, (*steps, *[Step.AHEAD] * (least - len(steps)))[:most])][-1]

    def miss(option: Steps) -> tuple[bool, int, int]:
        pose = [start, *trace(start, option)][-1]
        return end_of(view, start, option) in taken, distance(pose[:2], wanted[:2]), turns_between(pose[2], wanted[2])

    nearest = min(manoeuvres(least, most).values(), key=miss)
    raise OrderError(f"{fault} Try `{act_text(view, unit.id, Act(targets, nearest))}`.")
