"""Chooses a 'Mech's fire and blows."""

import math
from collections.abc import Callable

from engine.core.computer.advice import Tip
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.fire_control import FireControl
from engine.games.battletech.model.combat.melee import best_swings
from engine.games.battletech.model.combat.volley import Volley
from engine.games.battletech.model.heat import heat_balance
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.plan import Attack
from engine.games.battletech.model.view import HEAT_LIMIT, View
from engine.games.battletech.orders.echo.spelling import spell_fire

HEAT_COSTS = {4: 0.0, 7: 1.5, 9: 3.5, 13: 7.0}
"""The damage that it must gain to accept each limit."""
Worth = Callable[[Mech], float]
"""Of a point of damage to this target."""


def attack(view: View, mech: Mech, worth: Worth) -> list[Tip]:
    volley = best_volley(view, mech, worth)
    blows = best_swings(view, mech, volley.twist, ())
    blocked = [shot for shot in volley.shots if any(shot.gun.loc in swing.limbs for swing in blows)]
    if blocked and sum(shot.expected for shot in blocked) < sum(swing.expected for swing in blows):
        volley.shots = [shot for shot in volley.shots if shot not in blocked]
    else:
        blows = best_swings(view, mech, volley.twist, volley.fired_from)
    tips = fire(view, mech, volley)
    if not tips and any(FireControl(view, mech).targets()):
        tips = [Tip(f"{mech.id} hold fire", "its blow does more" if blocked else "no shot is worth the heat")]
    return tips + [Tip(f"{mech.id} {swing.kind} {swing.target}", "a blow costs no heat") for swing in blows[:1]]


def blaze_away(view: View, mech: Mech) -> list[Tip]:
    """Everything at the nearest enemy, whatever the heat."""
    nearest = min(FireControl(view, mech).targets(), key=lambda foe: distance(mech.at, foe.at), default=None)
    return [Tip(f"{mech.id} fire all at {nearest.id}", "it is the nearest")] if nearest else []


def best_volley(view: View, mech: Mech, worth: Worth) -> Volley:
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
            if (value := volley.expected * worth(target) - cost) > most:
                best, most = volley, value
    return best


def fire(view: View, mech: Mech, volley: Volley) -> list[Tip]:
    heat = heat_balance(view, mech) + volley.heat
    cost = f"worth heat {heat}" if heat > HEAT_LIMIT else "and it stays cool"
    why = f"about {max(1, round(volley.expected))} damage, {cost}"
    named = Attack(named={shot.gun.index: shot.target for shot in volley.shots})
    return [Tip(f"{mech.id} {line}", why) for line, _, _ in spell_fire(mech, named)]
