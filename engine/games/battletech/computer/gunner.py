"""Chooses a 'Mech's fire and blows."""

import math
from collections.abc import Callable, Mapping

from engine.core.computer.advice import Tip
from engine.games.battletech.computer.heat import cost_of, heat_costs
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.fire_control import FireControl
from engine.games.battletech.model.combat.loads import USUAL_RATE
from engine.games.battletech.model.combat.melee import Swing, best_swings, has_club_at_hand
from engine.games.battletech.model.combat.pilot_choices import is_worth_unjamming, spare_charges
from engine.games.battletech.model.combat.volley import Volley
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.heat import heat_balance
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.plan import Attack, Setting
from engine.games.battletech.model.view import HEAT_LIMIT, View
from engine.games.battletech.orders.echo.spelling import spell_fire, spell_labels, spell_settings

HEAT_LIMITS = (18, 13, 9, 7, 4)
"""Those that it tries."""

Blows = Callable[[View, Mech, Volley], list[Swing]]
"""Chooses a physical attack, and takes out of the volley the shots that are in its way."""


def hardest_blows(view: View, mech: Mech, volley: Volley) -> list[Swing]:
    blows = best_swings(view, mech, volley.twist, ())
    blocked = [shot for shot in volley.shots if any(shot.gun.loc in swing.limbs for swing in blows)]
    if blocked and sum(shot.worth for shot in blocked) < sum(swing.expected for swing in blows):
        volley.shots = [shot for shot in volley.shots if shot not in blocked]
        return blows
    return best_swings(view, mech, volley.twist, volley.fired_from)


def attack(view: View, mech: Mech, volley: Volley, choose: Blows = hardest_blows) -> list[Tip]:
    """The orders for this volley, or for a blow or an unjamming that does more."""
    if mech.jammed and is_worth_unjamming(mech, volley):
        return [Tip(f"{mech.id} unjam", "its jammed gun is worth more than this turn's fire")]
    had_shots = bool(volley.shots)
    blows = choose(view, mech, volley)
    tips = fire(view, mech, volley)
    if not (tips or blows) and _wants_club(view, mech):
        return [Tip(f"{mech.id} find club", "it cannot kick, and has no shot")]
    if not tips and any(FireControl(view, mech).targets()):
        tips = [Tip(f"{mech.id} hold fire", "its blow does more" if had_shots else "no shot is worth the heat")]
    if idle := [gun.index for gun in spare_charges(view, mech, volley, HEAT_LIMIT)]:
        tips.append(Tip(f"{mech.id} charge {spell_labels(mech, idle)}", "it has heat to spare"))
    return tips + [Tip(f"{mech.id} {swing.kind} {swing.target}", "a blow costs no heat") for swing in blows[:1]]


def blaze_away(view: View, mech: Mech) -> list[Tip]:
    """Everything at the nearest enemy, whatever the heat."""
    nearest = min(FireControl(view, mech).targets(), key=lambda foe: distance(mech.at, foe.at), default=None)
    return [Tip(f"{mech.id} fire all at {nearest.id}", "it is the nearest")] if nearest else []


def best_volley(view: View, mech: Mech, worths: Mapping[str, float]) -> Volley:
    """`worths` has that of a point of damage to each enemy."""
    control, best = FireControl(view, mech, view.own), Volley()
    balance, costs = heat_balance(view, mech), heat_costs(view, mech)
    most = -cost_of(costs, balance)
    for target in list(control.targets()):
        reached = math.inf
        for limit in HEAT_LIMITS[view.turn < view.battle.turn_limit :]:
            if reached <= limit:
                continue
            control.heat_limit = limit
            volley = control.best(Attack(), target.id)
            reached = balance + volley.heat
            if (value := volley.worth * worths[target.id] - cost_of(costs, reached)) > most:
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


def _wants_club(view: View, mech: Mech) -> bool:
    """A kick does as much and is easier, so a club is for a 'Mech that has lost a hip."""
    can_wield = len(mech.working(Part.HAND)) == len(mech.working(Part.SHOULDER)) == 2 and not mech.club
    is_free = not (mech.prone or mech.is_immobile or mech.now.ramming)
    return can_wield and is_free and len(mech.working(Part.HIP)) < 2 and has_club_at_hand(view, mech.at)


def _slower_rates(view: View, mech: Mech, volley: Volley) -> dict[int, Setting]:
    """For the guns that are to fire fewer rounds than they would by themselves."""
    settings = FireControl(view, mech, view.own).settings
    rapid = (shot for shot in volley.shots if shot.gun.weapon.rule in USUAL_RATE)
    return {
        shot.gun.index: shot.salvo.load.rate
        for shot in rapid
        if shot.salvo.load.rate != (settings.get(shot.gun.index) or USUAL_RATE[shot.gun.weapon.rule])
    }
