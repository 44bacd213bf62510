"""Plays each phase of the turn sequence."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.core.reports.facts import News, Weight
from engine.core.reports.prose import counted, listed
from engine.core.umpire import Umpire
from engine.games.air_war.model import forces, ground
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.state import State
from engine.games.air_war.rules.damage import turn_counters
from engine.games.air_war.rules.flying import fly_phase
from engine.games.air_war.rules.phases import phase_of
from engine.games.air_war.rules.victory import absence_warning, points_for, result


def skip_fixed_set_up(state: State, umpire: Umpire) -> None:
    """A game opens at its first choice."""
    while state.stage in (Stage.FORCES, Stage.GROUND) and not phase_of(state).asked:
        play_phase(state, {side: Plan() for side in state.battle.names}, umpire)


def play_phase(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    _note_standing_orders(state, plans, umpire)
    if state.stage is Stage.FORCES:
        _reveal_forces(state, plans, umpire)
    elif state.stage is Stage.GROUND:
        _lay_out_ground(state, plans[state.battle.defender], umpire)
        _begin_turn(state, umpire)
    else:
        fly_phase(state, plans[state.active], umpire)
        _move_on(state, umpire)


def _note_standing_orders(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    for side, plan in plans.items():
        state.secrets[side] = plan.standing(state.secrets[side])
        if plan.auto_attack not in (None, side in state.auto_attack):
            state.auto_attack = sorted({side}.symmetric_difference(state.auto_attack))
            news = "leaves its assault phases to its crews" if plan.auto_attack else "will order its own attacks again"
            umpire.announce(f"{state.battle.names[side]} {news}.")


def _reveal_forces(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    for side, force in state.battle.forces.items():
        brought = [piece for piece in state.brought if piece.side == side]
        counts = forces.counts_of(brought) or forces.completed(state.battle, side, plans[side].picks)
        units = forces.new_units(state, side, counts).values()
        for unit, piece in zip(units, brought, strict=False):
            unit.key = piece.key
        state.pieces |= {unit.id: unit for unit in units}
        umpire.announce(f"{state.battle.names[side]} fields {forces.force_text(force, counts)}.", headline=True)
    state.stage, state.brought = Stage.GROUND, []


def _lay_out_ground(state: State, plan: Plan, umpire: Umpire) -> None:
    battle = state.battle = replace(state.battle, scenery=ground.scenery_for(state, plan))
    state.pieces, state.edge = ground.prepared(state, plan), plan.edge or state.edge
    edges = listed(f"{name} from the {state.edge_of(side).value}" for side, name in battle.names.items())
    guns = f" Guns stand at {listed(state.place_name(gun.at) for gun in state.guns())}." if state.guns() else ""
    umpire.announce(f"There are {counted(len(state.towns()), 'town')}. Aircraft enter: {edges}.{guns}", headline=True)


def _begin_turn(state: State, umpire: Umpire) -> None:
    names, totals = state.battle.names, {"": 0}
    while len(set(totals.values())) == 1:
        totals = {
            side: sum(umpire.roll("initiative", side, 2, needs="the higher total", favours=side)) for side in names
        }
    winner = max(totals, key=totals.__getitem__)
    state.first = winner if state.secrets[winner].goes_first else state.battle.enemy_of(winner)
    order = "first" if state.first == winner else "second"
    text = f"{names[winner]} wins the initiative for turn {state.turn}, and goes {order}."
    umpire.tell(News(text, Weight.MINOR, "initiative"))
    _begin_movement(state, state.first, umpire)


def _begin_movement(state: State, side: str, umpire: Umpire) -> None:
    state.stage, state.active = Stage.MOVEMENT, side
    state.arrivals = forces.roll_for_reserves(state, side, umpire)


def _move_on(state: State, umpire: Umpire) -> None:
    second, state.arrivals = state.battle.enemy_of(state.first), 0
    if state.stage is Stage.MOVEMENT and state.active == state.first:
        _begin_movement(state, second, umpire)
    elif state.stage is Stage.MOVEMENT:
        state.stage, state.active = Stage.ASSAULT, state.first
    elif state.active == state.first:
        state.active = second
    else:
        _take_casualties(state, umpire)
        away = filter(state.is_away, state.battle.names)
        state.turns_away = {side: state.turns_away.get(side, 0) + 1 for side in away}
        if result(state):
            state.stage = Stage.OVER
        else:
            for side in state.battle.names:
                if warning := absence_warning(state, side):
                    umpire.tell(News(warning, Weight.MAJOR, f"{side} absence"))
            state.turn += 1
            _begin_turn(state, umpire)


def _take_casualties(state: State, umpire: Umpire) -> None:
    before = {piece.id: points_for(state, piece) for piece in state.pieces.values()}
    turn_counters(state, umpire)
    scores = []
    for side, name in state.battle.names.items():
        enemies = (piece for piece in state.pieces.values() if piece.side != side)
        gains = {each.short_name: gain for each in enemies if (gain := points_for(state, each) - before[each.id]) > 0}
        scores += [f"{name} scores {sum(gains.values())} for {listed(gains)}"] if gains else []
    if scores:
        umpire.tell(News(f"{'; '.join(scores)}."))
