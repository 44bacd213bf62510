"""Carries moves out, with their piloting rolls and their surprises."""

from msgspec.structs import replace

from engine.core.reports.facts import Deed, Weight
from engine.games.battletech.model import river
from engine.games.battletech.model.board import COMPASS, Ground, label
from engine.games.battletech.model.combat.arcs import towards
from engine.games.battletech.model.designs import LEG_ACTUATORS, Part
from engine.games.battletech.model.mech import Mech, Mode, Status
from engine.games.battletech.model.movement.costs import MoveCosts, entry_cost
from engine.games.battletech.model.movement.forecast import intended, move_of, next_to_move
from engine.games.battletech.model.movement.intents import measured_from, past_waypoints
from engine.games.battletech.model.movement.navigation import clear_of_friends
from engine.games.battletech.model.movement.paths import Act, Path, Stride, movement_heat
from engine.games.battletech.model.movement.risks import FOULING, JET_BLAST, MISFIRE, water_modifier
from engine.games.battletech.model.plan import LEAVE, STAY, Move
from engine.games.battletech.model.state import State
from engine.games.battletech.model.tables import CT, LEGS, LT, RT
from engine.games.battletech.model.view import Step
from engine.games.battletech.rules.damage import flood_bare_locations, strike
from engine.games.battletech.rules.idleness import why_still_down
from engine.games.battletech.rules.phase_context import PhaseContext, Wanted
from engine.games.battletech.rules.piloting import piloting_roll, settle
from engine.games.battletech.rules.report import arrival, who
from engine.games.battletech.rules.river import sound
from engine.games.battletech.secrecy import view_of
from engine.geometry.hexes import Hex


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
        if rest := rest_of(context.state, mech, move, path):
            orders.moves[mech.id] = rest
        else:
            orders.moves.pop(mech.id, None)
            orders.arrived |= move.lasts
        if marches_on and is_detour and mech.is_active:
            orders.moves[mech.id] = LEAVE
        if mech.is_active and not mech.now.ramming and mech.at != start:
            told.append(arrival(context.state, mech))
        elif mech.is_active and not (mech.now.ramming or mech.prone or was_prone) and mech.facing != facing:
            told.append(Deed(who(mech), f"turns to face {COMPASS[mech.facing]}", Weight.MINOR, "move"))
        elif path.mode is Mode.STAND and not mech.prone:
            still.append(Deed(who(mech), f"stays in {label(mech.at)}", Weight.MINOR, "move"))
    context.umpire.announce(f"End of the move by {context.state.battle.sides[side]}.", *(told or still))


def rest_of(state: State, mech: Mech, move: Move, path: Path) -> Move | None:
    """What is left of an order for later turns."""
    if not move.lasts:
        return None
    if move.station:
        return move if measured_from(state, mech, move.station) else None
    move = past_waypoints(move, mech.trail)
    has_arrived = mech.at == move.to and not path.onward and not move.via
    return None if has_arrived or (move.to and path.problem and not path.strides) else move


def make_move(context: PhaseContext, mech: Mech, move: Move, path: Path) -> None:
    mech.now.moved, mech.trail = True, [mech.at]
    if path.problem:
        context.confide(Deed(who(mech), f"cannot finish its move ({path.problem})", Weight.MAJOR, "blocked"))
    if path.mode is Mode.STAND or (path.mode is Mode.JUMP and not _jets_fire(context, mech)):
        return
    mech.now.mode = path.mode
    mech.now.heat += movement_heat(path.mode, len(path.strides))
    mover = _Mover(context, mech)
    completed = mover.jump(path) if path.mode is Mode.JUMP else mover.walk(move, path)
    if not mech.is_active:
        return
    context.log(mech, f"{path.mode}s to {label(mech.at)}, facing {COMPASS[mech.facing]}, for {mech.now.mp} MP")
    if path.mode is Mode.RUN and not mech.prone and _has_leg_damage(mech, Part.HIP):
        completed &= piloting_roll(context, mech, "running with a damaged hip or gyro")
    settle(context, mech)
    if mover.has_risen and mech.is_active and not mech.prone:
        context.deed(mech, "gets up")
    if completed and path.ram and mech.is_active:
        mech.now.ramming = path.ram
        verb = "leaps at" if path.mode is Mode.JUMP else "charges"
        context.deed(mech, f"{verb} {context.state.mechs[path.ram].name}", Weight.LEAD, "move")


def land(context: PhaseContext, mech: Mech) -> None:
    """The rolls at the end of a jump."""
    sound(context, mech, mech.at)
    depth = context.stance(mech).depth
    flood_bare_locations(context, mech)
    if mech.is_active and _has_leg_damage(mech, Part.HIP, *LEG_ACTUATORS):
        piloting_roll(context, mech, "landing on damaged legs or gyro", levels=depth)
    if mech.is_active and depth and not mech.prone:
        piloting_roll(context, mech, f"landing in depth {depth}", water_modifier(depth), levels=depth)


def reveal(state: State, ambusher: Mech, facing: int) -> None:
    hideout = state.risen_at = state.secrets[ambusher.side].hideout or ambusher.at
    ambusher.at, ambusher.facing, ambusher.status, state.alarm = hideout, facing, Status.ACTIVE, True
    state.board = state.board.sounded({hideout: river.BANK})


class _Mover:
    def __init__(self, context: PhaseContext, mech: Mech) -> None:
        self.context, self.mech, self.state = context, mech, context.state
        self.taken: list[Stride] = []
        self.halted = self.has_risen = False
        self.last_free = mech.at

    def jump(self, path: Path) -> bool:
        mech, strides = self.mech, list(path.strides)
        if self._meets_ambusher(strides[-1].at):
            while strides and self.state.holder(strides[-1].at):
                strides.pop()
        mech.now.mp = mech.now.hexes = len(strides)
        if strides:
            self._go(strides[-1])
        if mech.is_active and not path.ram:
            land(self.context, mech)
        return True

    def walk(self, move: Move, path: Path) -> bool:
        """Whether it went as planned. After a fall it gets up and goes on, while its MP last."""
        mech, completed = self.mech, self._follow(path)
        if not move.is_route and path.strides:
            end = path.strides[-1]
            move = Move(to=end.at, facing=end.facing, exit=end.at[1] == 0, drop=end.act is Act.DROP)
        fell = not completed
        while fell and not self.halted and mech.is_active and not mech.is_immobile and mech.limbs(LEGS) == 2:
            view = view_of(self.state, mech.side)
            rest = clear_of_friends(
                view, mech, intended(view, mech, replace(past_waypoints(move, mech.trail), mode=path.mode))
            )
            fell = bool(rest.strides) and not self._follow(rest)
        mech.now.hexes = Path(strides=tuple(self.taken)).hexes_moved
        if mech.is_active and any(other.at == mech.at and other is not mech for other in self.state.active()):
            self.context.log(mech, f"cannot stay in a friend's hex, and ends up back in {label(self.last_free)}")
            mech.at = self.last_free
            mech.trail.append(mech.at)
        return completed and not self.halted

    def _follow(self, path: Path) -> bool:
        """False if it falls."""
        for stride in path.strides:
            if not self._take(stride):
                return False
            if self.halted or not self.mech.is_active or self.mech.is_immobile:
                break
        return True

    def _take(self, stride: Stride) -> bool:
        context, mech = self.context, self.mech
        if stride.act in "FBE":
            return self._enter(stride)
        mech.now.mp = stride.mp
        if stride.act is Act.RISE:
            mech.now.heat += 1
            if not piloting_roll(context, mech, "standing up", how="trying to get up"):
                settle(context, mech)
                return False
            self.has_risen = True
        mech.facing, mech.prone = stride.facing, stride.act is Act.DROP or (mech.prone and stride.act in "LR")
        if stride.act is Act.DROP:
            context.deed(mech, "drops prone")
            flood_bare_locations(context, mech)
        return True

    def _enter(self, stride: Stride) -> bool:
        context, mech = self.context, self.mech
        if self._meets_ambusher(stride.at) or (mp := self._true_cost(stride)) is None:
            return True
        mech.now.mp, mech.entering = mp, False
        self.taken.append(stride)
        self._go(stride)
        if not mech.is_active:
            return True
        cell = self.state.board.cells[mech.at]
        flood_bare_locations(context, mech)
        settle(context, mech)
        if mech.is_active and not mech.prone and cell.depth:
            piloting_roll(context, mech, f"entering water in {label(mech.at)}", water_modifier(cell.depth))
        elif mech.is_active and not mech.prone and cell.ground is Ground.RUBBLE:
            piloting_roll(context, mech, f"entering rubble in {label(mech.at)}")
        settle(context, mech)
        return not mech.prone

    def _true_cost(self, stride: Stride) -> int | None:
        """The MP spent once it is in, or None if it stops short. A hex that proves deeper ends the move."""
        mech = self.mech
        believed = view_of(self.state, mech.side).board.cells.get(stride.at) if self.state.east_bank else None
        if believed is None:
            return stride.mp
        sound(self.context, mech, stride.at)
        cells = self.state.board.cells
        if cells[stride.at] == believed:
            return stride.mp
        self.halted = True
        mp = mech.now.mp + entry_cost(cells[mech.at], cells[stride.at], self.state.battle.specials.flat_water_costs)
        return mp if mp <= mech.allowance(mech.now.mode) and stride.act is not Act.BACK else None

    def _go(self, stride: Stride) -> None:
        mech = self.mech
        if stride.at != mech.at:
            mech.trail.append(stride.at)
        if stride.at not in self.state.board.cells:
            mech.status = Status.EXITED
            what = f"leaves {'fully armed' if mech.is_fully_armed else 'short of weapons'} by the north edge"
            self.context.log(mech, what, Deed(who(mech), what, topic="move", leaves=True))
            return
        if not self.state.holder(stride.at):
            self.last_free = stride.at
        mech.at, mech.facing = stride.at, stride.facing

    def _meets_ambusher(self, place: Hex) -> bool:
        ambusher = self.state.ambusher
        if ambusher is None or self.state.secrets[ambusher.side].hideout != place:
            return False
        reveal(self.state, ambusher, towards(place, self.mech.at))
        what = f"blunders into {ambusher.name} in {label(place)}, which loses its free attack"
        self.context.deed(self.mech, what, Weight.LEAD)
        self.halted = True
        return True


def _has_leg_damage(mech: Mech, *parts: Part) -> bool:
    return bool(mech.hits(Part.GYRO) or any(mech.lost(leg, *parts) for leg in LEGS))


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
