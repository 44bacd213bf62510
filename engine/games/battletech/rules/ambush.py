"""Hides the ambusher, and resolves its free attack when it appears."""

from msgspec.structs import replace

from engine.core.reports.facts import Deed, Weight
from engine.games.battletech.model import river
from engine.games.battletech.model.ambush import (
    likely_hideout,
    risen,
)
from engine.games.battletech.model.board import distance, label
from engine.games.battletech.model.combat.arcs import towards
from engine.games.battletech.model.combat.electronics import finds, probe_radius
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.movement.forecast import intended
from engine.games.battletech.model.plan import Attack, Plan
from engine.games.battletech.model.view import View
from engine.games.battletech.rules.fire import exchange_fire
from engine.games.battletech.rules.movement import make_move, rest_of
from engine.games.battletech.rules.mover import reveal
from engine.games.battletech.rules.phase_context import PhaseContext
from engine.games.battletech.rules.report import who
from engine.games.battletech.rules.river import charted, sound
from engine.games.battletech.secrecy import view_of


def hide(context: PhaseContext, ambusher: Mech) -> None:
    state, umpire = context.state, context.umpire
    orders = state.secrets[ambusher.side]
    hideout = orders.hideout = orders.hideout or likely_hideout(state, umpire.private(ambusher.side))
    context.confide(Deed(who(ambusher), f"hides in {label(hideout)}", Weight.MAJOR))
    state.east_bank = river.course(state, hideout, lambda: umpire.roll("river", "", sides=3)[0] - 2)
    umpire.confide((), f"Row by row, the river's east bank is in columns {', '.join(map(str, state.east_bank))}.")


def probe(context: PhaseContext) -> None:
    """At the end of the march, an active probe finds an ambusher that is in its radius and in line, unless jammed."""
    state = context.state
    if not (ambusher := state.ambusher) or not (hideout := state.secrets[ambusher.side].hideout):
        return
    for mech in state.enemies(ambusher.side):
        if distance(mech.at, hideout) <= probe_radius(mech) and finds(
            charted(state), mech, replace(ambusher, at=hideout)
        ):
            reveal(state, ambusher, towards(hideout, mech.at))
            what = f"finds {ambusher.name} in {label(hideout)} with its probe, and so spoils the ambush"
            context.deed(mech, what, Weight.LEAD)
            sound(context, ambusher, hideout)
            return


def spring(context: PhaseContext, view: View, plan: Plan, ambusher: Mech) -> None:
    state = context.state
    shown, mech, move = risen(view, plan, ambusher)
    path = intended(shown, mech, move)
    reveal(state, ambusher, mech.facing)
    context.deed(ambusher, f"rises from the river in {label(mech.at)}", Weight.LEAD)
    make_move(context, ambusher, move, path)
    rest = rest_of(state, ambusher, move, path) if path.onward or move.station or move.patrol else None
    state.secrets[ambusher.side].moves = {ambusher.id: rest} if rest else {}
    if ambusher.is_active:
        context.deed(ambusher, "gets a free attack", Weight.LEAD)
        attacks = {ambusher.id: plan.attacks.get(ambusher.id, Attack())}
        exchange_fire(PhaseContext(state, context.umpire), view_of(state, ambusher.side), attacks)
