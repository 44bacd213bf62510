"""Chooses a 'Mech's fire and blows."""

import math
from collections.abc import Callable

from engine.core.computer.advice import Tip
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.fire_control import FireControl
from engine.games.battletech.model.combat.loads import USUAL_RATE
from engine.games.battletech.model.combat.melee import best_swings
from engine.games.battletech.model.combat.pilot_choices import is_worth_unjamming, spare_charges
from engine.games.battletech.model.combat.volley import Volley
from engine.games.battletech.model.heat import heat_balance
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.plan import Attack, Setting
from engine.games.battletech.model.view import HEAT_LIMIT, View
from engine.games.battletech.orders.echo.spelling import spell_fire, spell_labels, spell_settings

HEAT_COSTS = {4: 0.0, 7: 1.5, 9: 3.5, 13: 7.0}
"""The damage that it must gain to accept each limit."""
Worth = Callable[[Mech], float]
"""Of a point of damage to this target."""


def attack(view: View, mech: Mech, worth: Worth) -> list[Tip]:
    volley = best_volley(view, mech, worth)
    if mech.jammed and is_worth_unjamming(mech, volley):
        return [Tip(f"{mech.id} unjam", "its jammed gun is worth more than this turn's fire")]
    blows = best_swings(view, mech, volley.twist, ())
    blocked = [shot for shot in volley.shots if any(shot.gun.loc in swing.limbs for swing in blows)]
    if blocked and sum(shot.worth for shot in blocked) < sum(swing.expected for swing in blows):
        volley.shots = [shot for shot in volley.shots if shot not in blocked]
    else:
        blows = best_swings(view, mech, volley.twist, volley.fired_from)
    tips = fire(view, mech, volley)
    if not tips and any(FireControl(view, mech).targets()):
        tips = [Tip(f"{mech.id} hold fire", "its blow does more" if blocked else "no shot is worth the heat")]
    if idle := [gun.index for gun in spare_charges(view, mech, volley, HEAT_LIMIT)]:
        tips.append(Tip(f"{mech.id} charge {spell_labels(mech, idle)}", "it has heat to spare"))
    return tips + [Tip(f"{mech.id} {swing.kind} {swing.target}", "a blow costs no heat") for swing in blows[:1]]


def blaze_away(view: View, mech: Mech) -> list[Tip]:
    """Everything at the nearest enemy, whatever the heat."""
    nearest = min(FireControl(view, mech).targets(), key=lambda foe: distance(mech.at, foe.at), default=None)
    return [Tip(f"{mech.id} fire all at {nearest.id}", "it is the nearest")] if nearest else []


def best_volley(view: View, mech: Mech, worth: Worth) -> Volley:
    control, best, most = FireControl(view, mech, view.own), Volley(), 0.0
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
            if (value := volley.worth * worth(target) - cost) > most:
                best, most = volley, value
    return best


def fire(view: View, mech: Mech, volley: Volley) -> list[Tip]:
    heat = heat_balance(view, mech) + volley.heat
    cost = f"worth heat {heat}" if heat > HEAT_LIMIT else "and it stays cool"
    why = f"about {max(1, round(volley.expected))} damage, {cost}"
    named = Attack(named={shot.gun.index: shot.target for shot in volley.shots})
    slower = spell_settings(mech, _slower_rates(view, mech, volley))
    return [
        *(Tip(f"{mech.id} {line} this turn", "to save heat or ammo") for line, _ in slower),
        *(Tip(f"{mech.id} {line}", why) for line, _, _ in spell_fire(mech, named)),
    ]


def _slower_rates(view: View, mech: Mech, volley: Volley) -> dict[int, Setting]:
    """For the guns that are to fire fewer rounds than they would by themselves."""
    settings = FireControl(view, mech, view.own).settings
    rapid = (shot for shot in volley.shots if shot.gun.weapon.rule in USUAL_RATE)
    return {
        shot.gun.index: shot.salvo.load.rate
        for shot in rapid
        if shot.salvo.load.rate != (settings.get(shot.gun.index) or USUAL_RATE[shot.gun.weapon.rule])
    }
