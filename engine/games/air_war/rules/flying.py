"""Plays one side's movement or assault phase, and records what each unit did."""

from engine.core.reports.facts import Deed, Idle, News, Weight
from engine.core.umpire import Umpire
from engine.games.air_war.model import forces
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import Steps
from engine.games.air_war.model.intents import Task
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.state import State
from engine.games.air_war.rules.attacks import make_attack
from engine.games.air_war.rules.intents import after_action
from engine.games.air_war.rules.movement import Sky
from engine.games.air_war.rules.report import after_assault, after_movement, who, why_silent
from engine.games.air_war.rules.sortie import Sortie


def fly_phase(state: State, plan: Plan, umpire: Umpire) -> None:
    side, is_moving, attacks = state.active, state.stage is Stage.MOVEMENT, 0
    reserves = forces.reinforcements(state, side, plan)
    if is_moving:
        _clear_last_turn(state)
        state.pieces |= reserves
    sky, intents = Sky(state, umpire), state.secrets[side].intents
    sortie = Sortie(sky, plan, state.secrets[side])
    if is_moving:
        _enter(sky, sortie, set(reserves), umpire)
    for unit, target, steps in sortie.actions():
        intent, flown = sortie.intent(unit), max(1, len(unit.trail))
        if target:
            make_attack(state, unit, target, umpire)
            attacks += 1
        elif not is_moving:
            by_order = unit.id in plan.acts and not plan.acts[unit.id].targets
            umpire.tell(why_silent(state, unit, intent.task, by_order=by_order), (side,))
        if steps:
            _fly(sky, unit, steps, umpire)
        if unit.id in intents:
            intents[unit.id] = after_action(intent, unit, target, unit.trail[flown:])
    news = [after_movement(state), News("", topic=f"{side} reserves")] if is_moving else after_assault(state, attacks)
    umpire.announce(f"{state.battle.names[side]} ends its {state.stage.value}.", *news)


def _enter(sky: Sky, sortie: Sortie, reserves: set[str], umpire: Umpire) -> None:
    board = sky.board
    edge = board.edge_of(board.active).value
    for aircraft, pose in sortie.entries():
        what = f"joins from the reserves, in the {edge}" if aircraft.id in reserves else f"comes in from the {edge}"
        umpire.announce(f"{aircraft.id} enters at {board.pose_text(pose)}.", Deed(who(board, aircraft), what))
        sky.place(aircraft, pose)
    for aircraft in board.aircraft(board.active):
        if aircraft.status is Status.WAITING and sortie.intent(aircraft).task is not Task.WAIT:
            umpire.tell(Idle(who(board, aircraft), "the edge was full", "could not enter"), (board.active,))


def _fly(sky: Sky, aircraft: Piece, steps: Steps, umpire: Umpire) -> None:
    sky.fly(aircraft, steps)
    if aircraft.status is Status.WAITING:
        deed = Deed(who(sky.board, aircraft), "flies off the map", Weight.MAJOR)
        umpire.announce(f"{aircraft.id} disengages.", deed)
    else:
        umpire.announce(f"{aircraft.id} flies to {sky.board.pose_text(aircraft.pose)}.")


def _clear_last_turn(state: State) -> None:
    if state.active == state.first:
        state.eventful, state.shots = False, []
    for piece in state.pieces.values():
        if piece.side == state.active:
            piece.trail = ()
