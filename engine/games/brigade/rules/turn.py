"""The turn: one round of secret orders, then command, movement, spotting, fires, direct fire and cohesion."""

from collections.abc import Mapping
from functools import partial

from engine.core.contract import Phase
from engine.core.umpire import Umpire
from engine.games.brigade.model.pieces import Piece
from engine.games.brigade.model.plan import Plan, adopt
from engine.games.brigade.model.state import State
from engine.games.brigade.rules.artillery import call_fires
from engine.games.brigade.rules.command import change_missions, roll_cohesion
from engine.games.brigade.rules.direct_fire import exchange_fire
from engine.games.brigade.rules.mortars import Support
from engine.games.brigade.rules.movement import dig_in, move_all, review_intents
from engine.games.brigade.rules.news import Before, tell_contacts, tell_moves
from engine.games.brigade.rules.report import Report, who
from engine.games.brigade.rules.spotting import roll_observation, spot
from engine.games.brigade.rules.victory import result
from engine.games.brigade.secrecy import view_of


def phase_of(state: State) -> Phase:
    title = "Orders by night" if state.battle.options.night else "Orders"
    return Phase(state.turn, "orders", title, () if state.outcome else tuple(state.forces), checkpoint=True)


def play_turn(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    take_orders(state, plans, umpire)
    before = {side: Before.of(state, side) for side in state.forces}
    report = Report(state, umpire)
    roll_observation(state, umpire)
    move_all(state)
    _spot_all(state)
    supports = {side: Support(force) for side, force in state.forces.items()}
    call_fires(state, supports, report)
    exchange_fire(state, supports, report)
    damage = {side: {each.id: each.damage for each in state.spotted_by(side)} for side in state.forces}
    for side, force in state.forces.items():
        roll_cohesion(side, force, umpire, partial(who, state, side))
        dig_in(force)
    _spot_all(state)
    for side in state.forces:
        ended = review_intents(state, side)
        if umpire.keeps_log:
            report.tell_sightings(side)
            tell_moves(state, side, before[side], ended, umpire)
            tell_contacts(state, side, before[side], damage[side], umpire)
    state.outcome = result(state)
    state.turn += state.outcome is None


def take_orders(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    _clear_last_turn(state)
    for side, force in state.forces.items():
        adopt(view_of(state, side), force, plans[side])
        change_missions(side, force, umpire)


def _spot_all(state: State) -> None:
    for side in state.forces:
        spot(state, side)


def _clear_last_turn(state: State) -> None:
    state.common.shots, state.common.pieces, state.ruled_seen = [], [], {}
    pieces: list[Piece] = list(state.common.wrecks)
    for side, force in state.forces.items():
        force.shots, force.barrages, force.has_news = [], [], False
        pieces += [*force.stands.values(), *state.contacts[side].values()]
        for stand in force.stands.values():
            stand.trail = ()
    for piece in pieces:
        piece.hurt = 0
