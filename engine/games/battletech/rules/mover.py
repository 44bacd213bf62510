"""Takes a 'Mech along its path, step by step, with the rolls that each calls for."""

from msgspec.structs import replace

from engine.core.reports.facts import Deed, Weight
from engine.games.battletech.model import river
from engine.games.battletech.model.board import label
from engine.games.battletech.model.combat.arcs import towards
from engine.games.battletech.model.mech import Mech, Mode, Status
from engine.games.battletech.model.movement.costs import entry_cost
from engine.games.battletech.model.movement.forecast import intended
from engine.games.battletech.model.movement.intents import past_waypoints
from engine.games.battletech.model.movement.navigation import clear_of_friends
from engine.games.battletech.model.movement.paths import BACKWARD, ENTRIES, Act, Path, Stride
from engine.games.battletech.model.movement.risks import (
    landing_checks,
    must_steady,
    rises_freely,
    skids_along,
)
from engine.games.battletech.model.plan import Move
from engine.games.battletech.model.state import State
from engine.games.battletech.rules.damage import flood_bare_locations
from engine.games.battletech.rules.phase_context import PhaseContext
from engine.games.battletech.rules.piloting import piloting_roll, settle
from engine.games.battletech.rules.report import who
from engine.games.battletech.rules.river import sound
from engine.games.battletech.rules.terrain.footing import alight, tread
from engine.games.battletech.rules.terrain.skids import skids
from engine.games.battletech.secrecy import view_of
from engine.geometry.hexes import Hex


def land(context: PhaseContext, mech: Mech) -> None:
    """The rolls at the end of a jump."""
    sound(context, mech, mech.at)
    alight(context, mech)
    cell = context.state.board.under(mech)
    flood_bare_locations(context, mech)
    if mech.is_active and not mech.prone and must_steady(mech, Mode.JUMP):
        piloting_roll(context, mech, "landing on damaged legs or gyro", levels=cell.depth)
    for check in landing_checks(cell) if mech.is_active and not mech.prone else ():
        piloting_roll(context, mech, check.reason, check.modifier, levels=cell.depth)


def reveal(state: State, ambusher: Mech, facing: int) -> None:
    hideout = state.risen_at = state.secrets[ambusher.side].hideout or ambusher.at
    ambusher.at, ambusher.facing, ambusher.status, state.alarm = hideout, facing, Status.ACTIVE, True
    state.board = state.board.sounded({hideout: river.BANK})


def _ends_prone(path: Path) -> bool:
    return bool(path.strides) and path.strides[-1].act is Act.DROP


class Mover:
    def __init__(self, context: PhaseContext, mech: Mech) -> None:
        self.context, self.mech, self.state = context, mech, context.state
        self.taken: list[Stride] = []
        self.halted = self.has_risen = False
        self.last_free = mech.at, mech.aloft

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
        """Whether it went as planned. After a fall it gets up and goes on, while its MP last.

        One that was to lie down at the end stays down, if it could no longer get that far.
        """
        mech, completed = self.mech, self._follow(path)
        if not move.is_route and path.strides:
            end = path.strides[-1]
            move = Move(to=end.at, facing=end.facing, drop=end.act is Act.DROP, aloft=move.aloft)
        fell = not completed
        while fell and not self.halted and mech.is_active and not mech.is_immobile and mech.can_run:
            view = view_of(self.state, mech.side)
            rest = clear_of_friends(
                view, mech, intended(view, mech, replace(past_waypoints(move, mech.trail), mode=path.mode, boosts=()))
            )
            if _ends_prone(path) and not _ends_prone(rest):
                break
            fell = bool(rest.strides) and not self._follow(rest)
        mech.now.hexes = Path(strides=tuple(self.taken)).hexes_moved
        if mech.is_active and any(other.at == mech.at and other is not mech for other in self.state.active()):
            self.context.log(mech, f"cannot stay in a friend's hex, and ends up back in {label(self.last_free[0])}")
            (mech.at, mech.aloft), mech.stuck = self.last_free, None
            mech.trail.append(mech.at)
        return completed and not self.halted

    def _follow(self, path: Path) -> bool:
        """False if it falls."""
        slides = skids_along(self.state, self.mech, path.mode, path.strides)
        for index, stride in enumerate(path.strides):
            if index in slides and skids(self.context, self.mech, slides[index], len(self.taken)):
                self.halted = True
                return False
            if not self._take(stride):
                return False
            if self.halted or not self.mech.is_active or self.mech.is_immobile:
                break
        return True

    def _take(self, stride: Stride) -> bool:
        context, mech = self.context, self.mech
        if stride.act in ENTRIES:
            return self._enter(stride)
        mech.now.mp = stride.mp
        if stride.act is Act.RISE:
            mech.now.heat += 1
            if not rises_freely(mech) and not piloting_roll(context, mech, "standing up", how="trying to get up"):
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
        board = self.state.board
        flood_bare_locations(context, mech)
        settle(context, mech)
        tread(context, mech, stride, len(self.taken) - 1)
        self.halted |= bool(mech.stuck) or self.state.board is not board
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
        return mp if mp <= mech.allowance(mech.now.mode) and stride.act not in BACKWARD else None

    def _go(self, stride: Stride) -> None:
        mech = self.mech
        if stride.at != mech.at:
            mech.trail.append(stride.at)
        if stride.at not in self.state.board.cells:
            mech.status = Status.EXITED
            edge, arms = (
                self.state.battle.home_edges.get(mech.side),
                "fully armed" if mech.is_fully_armed else "short of weapons",
            )
            what = f"leaves the battle by the {edge} edge" if edge else f"leaves {arms} by the north edge"
            self.context.log(mech, what, Deed(who(mech), what, topic="move", leaves=True))
            return
        if not self.state.holder(stride.at):
            self.last_free = stride.at, stride.aloft
        mech.at, mech.facing, mech.aloft, mech.stuck = stride.at, stride.facing, stride.aloft, None

    def _meets_ambusher(self, place: Hex) -> bool:
        ambusher = self.state.ambusher
        if ambusher is None or self.state.secrets[ambusher.side].hideout != place:
            return False
        reveal(self.state, ambusher, towards(place, self.mech.at))
        what = f"blunders into {ambusher.name} in {label(place)}, which loses its free attack"
        self.context.deed(self.mech, what, Weight.LEAD)
        self.halted = True
        return True
