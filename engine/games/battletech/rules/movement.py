"""Carries moves out, with their piloting rolls and their surprises."""

from msgspec.structs import replace

from engine.core.reports.facts import Deed, Weight
from engine.games.battletech.model.board import COMPASS, label
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.games.battletech.model.movement.forecast import move_of, next_to_move
from engine.games.battletech.model.movement.intents import measured_from, past_waypoints
from engine.games.battletech.model.movement.paths import Path, movement_heat
from engine.games.battletech.model.movement.risks import FOULING, JET_BLAST, MISFIRE, must_steady
from engine.games.battletech.model.plan import LEAVE, STAY, Move
from engine.games.battletech.model.state import State
from engine.games.battletech.model.tables import CT, LT, RT
from engine.games.battletech.model.view import Step
from engine.games.battletech.rules.boosts import switch_on
from engine.games.battletech.rules.damage import strike
from engine.games.battletech.rules.idleness import why_still_down
from engine.games.battletech.rules.leaving import eject
from engine.games.battletech.rules.mover import Mover
from engine.games.battletech.rules.phase_context import PhaseContext, Wanted
from engine.games.battletech.rules.piloting import piloting_roll, settle
from engine.games.battletech.rules.report import arrival, who
from engine.games.battletech.secrecy import view_of


def move_side(context: PhaseContext, side: str, waiting: list[Mech]) -> None:
    """Move these by the side's orders. Those that stay are reported only if none moves."""
    orders, waiting = context.state.secrets[side], list(waiting)
    told: list[Deed] = []
    still: list[Deed] = []
    marches_on = context.state.step is Step.MARCH and MoveCosts.of(context.state, side).exits
    while waiting:
        mech, path = next_to_move(view_of(context.state, side), waiting, orders.moves)
        waiting.remove(mech)
        move, start = move_of(mech, orders.moves), mech.at
        facing, was_prone = mech.facing, mech.prone
        if mech.prone and mech.id not in orders.moves:
            context.confide(*why_still_down(mech))
        is_detour = mech.id in orders.moves and not (move.lasts or move.drop or move == STAY)
        make_move(context, mech, move, path)
        if mech.withdrawing and mech.id not in orders.moves:
            pass  # It looks for the way home afresh each turn.
        elif rest := rest_of(context.state, mech, move, path):
            orders.moves[mech.id] = rest
        else:
            orders.moves.pop(mech.id, None)
            orders.arrived |= move.lasts
        if marches_on and is_detour and mech.is_active:
            orders.moves[mech.id] = LEAVE
        if mech.is_active and not (mech.now.ramming or mech.now.skidded) and mech.at != start:
            told.append(arrival(context.state, mech))
        elif mech.is_active and not (mech.now.ramming or mech.prone or was_prone) and mech.facing != facing:
            told.append(Deed(who(mech), f"turns to face {COMPASS[mech.facing]}", Weight.MINOR, "move"))
        elif path.mode is Mode.STAND and mech.is_active and not mech.prone:
            still.append(Deed(who(mech), f"stays in {label(mech.at)}", Weight.MINOR, "move"))
    context.umpire.announce(f"End of the move by {context.state.battle.sides[side]}.", *(told or still))


def rest_of(state: State, mech: Mech, move: Move, path: Path) -> Move | None:
    """What is left of an order for later turns."""
    if not move.lasts:
        return None
    if move.station:
        return move if measured_from(state, mech, move.station) else None
    move = replace(past_waypoints(move, mech.trail), boosts=())
    has_arrived = mech.at == move.to and not path.onward and not move.via
    return None if has_arrived or (move.to and path.problem and not path.strides and not mech.stuck) else move


def make_move(context: PhaseContext, mech: Mech, move: Move, path: Path) -> None:
    mech.now.moved, mech.trail = True, [mech.at]
    if path.problem:
        context.confide(Deed(who(mech), f"cannot finish its move ({path.problem})", Weight.MAJOR, "blocked"))
    if path.ejects:
        eject(context, mech)
    if path.mode is Mode.STAND or (path.mode is Mode.JUMP and not _jets_fire(context, mech)):
        return
    mode = mech.now.mode = path.mode
    mech.now.heat += movement_heat(path.mode, len(path.strides), path.improved_jets)
    path, mover = replace(switch_on(context, mech, path), mode=mode), Mover(context, mech)
    completed = mover.jump(path) if path.mode is Mode.JUMP else mover.walk(move, path)
    if not mech.is_active:
        return
    context.log(mech, f"{path.mode}s to {label(mech.at)}, facing {COMPASS[mech.facing]}, for {mech.now.mp} MP")
    if path.mode is Mode.RUN and not mech.prone and must_steady(mech, Mode.RUN):
        completed &= piloting_roll(context, mech, "running with a damaged hip or gyro")
    settle(context, mech)
    if mover.has_risen and mech.is_active and not mech.prone:
        context.deed(mech, "gets up")
    if completed and path.ram and mech.is_active:
        mech.now.ramming = path.ram
        verb = "leaps at" if path.mode is Mode.JUMP else "charges"
        context.deed(mech, f"{verb} {context.state.mechs[path.ram].name}", Weight.LEAD, "move")


def _jets_fire(context: PhaseContext, mech: Mech) -> bool:
    """Where jets can be fouled, a jump out of water may fail. The 'Mech then counts as standing still."""
    if not context.state.battle.specials.fouled_jets or not context.stance(mech).depth:
        return True
    roll = context.roll("jump jets", mech, needs=f"{MISFIRE - 1} or less", wanted=Wanted.LOW)
    if roll < MISFIRE:
        context.log(mech, "clears its jets")
        return True
    if roll < FOULING or not context.passes("jet explosion", mech, JET_BLAST + mech.piloting, Wanted.LOW):
        context.deed(mech, "fails to jump, with water in its jets", topic="move")
        return False
    blast, context.state.alarm = context.roll("jet damage", mech, wanted=Wanted.LOW), True
    context.harm(mech, f"has its jump jets explode for {3 * blast}", Weight.MAJOR, 3 * blast)
    mech.out = sorted({*mech.out, *(jet.index for jet in mech.working(Part.JUMP_JET))})
    with context.during("when its jets blow up"):
        for torso in (LT, RT, CT):
            strike(context, mech, torso, blast, rear=True)
    settle(context, mech)
    return False
