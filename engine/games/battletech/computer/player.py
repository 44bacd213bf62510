"""The computer's orders for a phase."""

import math
from random import Random

from msgspec.structs import replace

from engine.core.errors import OrderError
from engine.games.battletech.computer.pilot import Pilot, worth_of
from engine.games.battletech.model.ambush import foresee_ambush, gap_to_hideout, is_hiding, likely_hideout
from engine.games.battletech.model.board import label
from engine.games.battletech.model.combat.fire_control import FireControl, Volley
from engine.games.battletech.model.combat.melee import best_swings
from engine.games.battletech.model.heat import heat_balance
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.games.battletech.model.movement.forecast import moved, movers
from engine.games.battletech.model.movement.navigation import path_for
from engine.games.battletech.model.plan import LEAVE, Attack, Move, Plan
from engine.games.battletech.model.river import known_board
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.orders.echo.spelling import spell_fire, spell_move
from engine.games.battletech.rules.victory import is_decided

SPRING_AT = 6
HEAT_COSTS = {4: 0.0, 7: 1.5, 9: 3.5, 13: 7.0}
"""The damage that it must gain to accept each limit."""


def advise(view: View, random: Random) -> list[str]:
    if is_decided(view):
        return []
    if view.ambusher and is_hiding(view):
        return _ambush(view, view.ambusher, random)
    if view.step is Step.COMBAT:
        return [line for mech in view.active(view.side) for line in _attack(view, mech)]
    if view.step is Step.MOVE:
        return _manoeuvre(view, random)
    marching = view.active(view.side) if MoveCosts.of(view, view.side).exits else []
    return [f"{mech.id} exit" for mech in marching if view.own.moves.get(mech.id) != LEAVE and _can_leave(view, mech)]


def _can_leave(view: View, mech: Mech) -> bool:
    try:
        return bool(path_for(view, mech, LEAVE))
    except OrderError:
        return False


def _ambush(view: View, ambusher: Mech, random: Random) -> list[str]:
    if view.step is Step.PREPARE:
        return [f"{ambusher.id} hide {label(likely_hideout(view, random))}"]
    is_slipping_by = any(enemy.at[1] <= 3 for enemy in view.enemies(view.side))
    if (gap_to_hideout(view) or 0) > SPRING_AT and not is_slipping_by:
        return [f"{ambusher.id} stay hidden"]
    later, _ = foresee_ambush(view, Plan(heat_limits={ambusher.id: max(HEAT_COSTS)}), ambusher)
    mech = later.mechs[ambusher.id]
    step = spell_move(Move(Mode.WALK, mech.at, mech.facing))
    return [f"{mech.id} {step}", *_fire(mech, _best_volley(later, mech))]


def _manoeuvre(view: View, random: Random) -> list[str]:
    """Some depths follow from the hex in which the ambusher rose, so the plan is made with them."""
    board = view.board if view.own.hideout else known_board(view, view.risen_at)
    charted = replace(view, mechs=dict(view.mechs), board=board)
    lines = []
    for mech in movers(view, view.side, {}):
        move = Pilot(charted, mech, random).choose()
        try:
            path_for(view, mech, move)
            charted.mechs[mech.id] = moved(charted, mech, path_for(charted, mech, move))
        except OrderError:
            continue
        lines.append(f"{mech.id} {spell_move(move)}")
    return lines


def _attack(view: View, mech: Mech) -> list[str]:
    if mech.id in view.own.club_hunts:
        return []
    volley = _best_volley(view, mech)
    blows = best_swings(view, mech, volley.twist, ())
    blocked = [shot for shot in volley.shots if any(shot.gun.loc in swing.limbs for swing in blows)]
    if blocked and sum(shot.expected for shot in blocked) < sum(swing.expected for swing in blows):
        volley.shots = [shot for shot in volley.shots if shot not in blocked]
    else:
        blows = best_swings(view, mech, volley.twist, volley.fired_from)
    lines = _fire(mech, volley)
    if not lines and any(FireControl(view, mech).targets()):
        lines = [f"{mech.id} hold fire"]
    return lines + [f"{mech.id} {swing.kind} {swing.target}" for swing in blows[:1]]


def _best_volley(view: View, mech: Mech) -> Volley:
    control, best, most = FireControl(view, mech), Volley(), 0.0
    balance = heat_balance(view, mech)
    for target in list(control.targets()):
        reached = math.inf
        for limit in reversed(HEAT_COSTS):
            if reached <= limit:
                continue
            control.heat_limit = limit
            volley = control.best(Attack(), target.id)
            reached = balance + volley.heat
            cost = next((cost for heat, cost in HEAT_COSTS.items() if reached <= heat), 0) if volley.heat else 0
            if (value := volley.expected * worth_of(view, target) - cost) > most:
                best, most = volley, value
    return best


def _fire(mech: Mech, volley: Volley) -> list[str]:
    attack = Attack(named={shot.gun.index: shot.target for shot in volley.shots})
    return [f"{mech.id} {line}" for line, _, _ in spell_fire(mech, attack)]
