"""The turn sequence, and who is asked for orders in each part of it.

While a 'Mech is hidden there is one wait a turn. In it the ambusher answers the move just made, and the marchers
write their next, which is played only if the ambusher stays hidden.
"""

from collections.abc import Mapping

from engine.core.contract import Phase
from engine.core.reports.facts import News, Weight
from engine.core.umpire import Umpire
from engine.games.battletech.model.ambush import springs
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.fire_control import FireControl
from engine.games.battletech.model.mech import Mech, TurnRecord
from engine.games.battletech.model.movement.boosts import strain_after
from engine.games.battletech.model.movement.forecast import entry_places, movers
from engine.games.battletech.model.plan import Attack, Plan
from engine.games.battletech.model.state import State
from engine.games.battletech.model.view import TITLES, Step, Table
from engine.games.battletech.rules import ambush
from engine.games.battletech.rules.fire import exchange_fire
from engine.games.battletech.rules.heat import heat_and_end
from engine.games.battletech.rules.leaving import order_withdrawals
from engine.games.battletech.rules.movement import move_side
from engine.games.battletech.rules.phase_context import PhaseContext
from engine.games.battletech.rules.physical_attacks import resolve_physical_attacks
from engine.games.battletech.rules.terrain.buildings import collapse_the_ruined
from engine.games.battletech.rules.terrain.footing import try_to_get_free
from engine.games.battletech.rules.victory import is_decided
from engine.games.battletech.secrecy import view_of


def phase_of(table: Table) -> Phase:
    step, sides = table.step, tuple(table.battle.sides)
    if step is Step.MOVE:
        side = table.activations[table.activation][0]
        due = (side,) if table.unmoved(side) else ()
        return Phase(table.turn, f"move-{table.activation + 1}", TITLES[step], due, checkpoint=table.activation == 0)
    if step is Step.COMBAT:
        asking = (side for side in sides if side not in table.auto_fire)
        sides = tuple(side for side in asking if any(can_attack(table, mech) for mech in table.active(side)))
    asked = () if step in (Step.MARCH, Step.OVER) else sides
    return Phase(table.turn, step.value, TITLES[step], asked, checkpoint=step is Step.LURK)


def can_attack(table: Table, mech: Mech) -> bool:
    can_brawl = not (mech.prone or mech.is_immobile or mech.now.ramming)
    if can_brawl and any(distance(mech.at, enemy.at) == 1 for enemy in table.enemies(mech.side)):
        return True
    return any(FireControl(table, mech).targets())


def play_step(state: State, plans: Mapping[str, Plan], umpire: Umpire) -> None:
    for side, plan in plans.items():
        state.secrets[side] = state.secrets[side].amended(plan)
        if plan.auto_fire is not None and plan.auto_fire != (side in state.auto_fire):
            state.auto_fire = sorted({*state.auto_fire} ^ {side})
            umpire.announce(
                f"{state.battle.sides[side]} {'will not be' if plan.auto_fire else 'will be'} asked for fire orders."
            )
    play = {Step.PREPARE: _prepare, Step.MARCH: _march, Step.LURK: _ambush, Step.MOVE: _move, Step.COMBAT: _combat}
    play[state.step](PhaseContext(state, umpire), plans)
    if is_decided(state):
        state.step = Step.OVER


def roll_initiative(state: State, umpire: Umpire) -> None:
    rolls = dict.fromkeys(state.battle.sides, 0)
    while len(set(rolls.values())) == 1:
        rolls = {side: sum(umpire.roll("initiative", side, 2, favours=side)) for side in rolls}
    loser, winner = sorted(rolls, key=rolls.__getitem__)
    names = state.battle.sides
    umpire.announce(
        f"The initiative for turn {state.turn} goes to {names[winner]}, so {names[loser]} must move first.",
        News(f"Turn {state.turn} begins, with {names[loser]} to move first.", Weight.MINOR, "turn"),
    )
    left = {side: len(state.unmoved(side)) for side in (loser, winner)}
    is_by_unit = state.battle.options.alternation == "units"
    state.activations = (alternate(left) if is_by_unit else []) or list(left.items())
    state.step, state.activation = Step.MOVE, 0


def alternate(left: dict[str, int]) -> list[tuple[str, int]]:
    """The tabletop order for these numbers of 'Mechs, with the initiative's loser first."""
    order = []
    while any(left.values()):
        fewest = max(1, min(left.values()))
        due = {side: count // fewest for side, count in left.items()}
        order += [(side, count) for side, count in due.items() if count]
        left = {side: count - due[side] for side, count in left.items()}
    return order


def _prepare(context: PhaseContext, plans: Mapping[str, Plan]) -> None:
    state = context.state
    entries = {unit: entry for plan in plans.values() for unit, entry in plan.entries.items()}
    for unit, (place, facing) in entry_places(state, entries).items():
        state.mechs[unit].at, state.mechs[unit].facing = place, facing
    if state.ambusher:
        ambush.hide(context, state.ambusher)
    state.step = Step.MARCH


def _march(context: PhaseContext, plans: Mapping[str, Plan]) -> None:
    state = context.state
    hider = state.battle.ambush.side if state.battle.ambush else ""
    marchers = state.battle.enemy_of(hider)
    _clear_last_turn(state)
    move_side(context, marchers, state.unmoved(marchers))
    ambush.probe(context)
    state.step = Step.LURK if state.ambusher else Step.MOVE
    state.activations, state.activation = [(hider, len(state.in_play(hider)))], 0


def _ambush(context: PhaseContext, plans: Mapping[str, Plan]) -> None:
    state = context.state
    if (ambusher := state.ambusher) and springs(view := view_of(state, ambusher.side), plans[ambusher.side]):
        marchers = state.secrets[state.battle.enemy_of(ambusher.side)]
        marchers.moves = {unit: move for unit, move in marchers.moves.items() if move.lasts}
        ambush.spring(context, view, plans[ambusher.side], ambusher)
    _end_turn(PhaseContext(state, context.umpire))


def _move(context: PhaseContext, plans: Mapping[str, Plan]) -> None:
    state = context.state
    side = state.activations[state.activation][0]
    if not any(mech.now.moved for mech in state.mechs.values()):
        _clear_last_turn(state)
    move_side(context, side, movers(state, side, plans[side].moves))
    state.activation += 1
    if state.activation == len(state.activations):
        state.step = Step.COMBAT


def _combat(context: PhaseContext, plans: Mapping[str, Plan]) -> None:
    state = context.state
    attacks = {unit: attack for plan in plans.values() for unit, attack in plan.attacks.items()}
    exchange_fire(context, state, {mech.id: attacks.get(mech.id, Attack()) for mech in state.active()})
    collapse_the_ruined(context)
    if not is_decided(state):
        resolve_physical_attacks(blows := PhaseContext(state, context.umpire), attacks)
        collapse_the_ruined(blows)
    _end_turn(PhaseContext(state, context.umpire))


def _end_turn(context: PhaseContext) -> None:
    state = context.state
    if is_decided(state):
        return
    heat_and_end(context)
    order_withdrawals(context)
    for mech in state.mechs.values():
        mech.strain, mech.now = strain_after(mech), TurnRecord()
    for orders in state.secrets.values():
        orders.end_turn()
    if state.turn == state.battle.turn_limit or is_decided(state):
        state.step = Step.OVER
        return
    state.turn += 1
    for mech in [each for each in state.active() if each.stuck]:
        try_to_get_free(context, mech)
    if state.ambusher:
        state.step = Step.MARCH
    else:
        roll_initiative(state, context.umpire)


def _clear_last_turn(state: State) -> None:
    """The last turn's trails stay on the map until the next move begins."""
    state.tracers, state.alarm = [], False
    for mech in state.mechs.values():
        mech.trail, mech.hurt = [], 0
    for orders in state.secrets.values():
        orders.arrived = orders.surprised = False
