"""What a 'Mech's C3, ECM and stealth armor ask of it."""

from engine.core.computer.advice import Tip
from engine.games.battletech.computer.firepower import Battery
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.electronics import is_stealthy, linked_to, running
from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.heat import SHUTDOWN_HEAT
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.plan import Switch
from engine.games.battletech.model.view import View
from engine.games.battletech.orders.echo.spelling import spell_switch
from engine.geometry.hexes import Hex

SPOTTING, CUT_LINK, SHIELDED = 0.5, 2.0, 0.7
"""The share of its friends' gain that a spotter counts; then, in damage, for each 'Mech inside its ECM."""
USUAL_MODIFIER = 3
STEALTH_RANGE = 4
"""Stealth armor does nothing against short-range fire."""


class Support:
    """The good that a 'Mech does its friends from a place, by spotting for their C3 or by jamming."""

    def __init__(self, view: View, mech: Mech) -> None:
        self.enemies = view.enemies(mech.side)
        self.linked = [Battery(view, friend) for friend in linked_to(view, mech)]
        self.radius = 0 if is_stealthy(mech) else max((suite.radius for suite in running(mech, Part.ECM)), default=0)
        self.stakes = [(each.at, CUT_LINK) for each in self.enemies if self.radius and each.network]
        if self.radius and any(item.ammo and item.ammo.guidance for each in self.enemies for item in each.bins()):
            self.stakes += [(each.at, SHIELDED) for each in view.active(mech.side) if each.id != mech.id]

    def at(self, place: Hex) -> float:
        value = sum([worth for at, worth in self.stakes if distance(place, at) <= self.radius])
        if not self.linked or self.linked[0].is_jammed_at(place):
            return value
        target = min((each.at for each in self.enemies), key=lambda at: distance(place, at))
        for friend in self.linked:
            gap, link = distance(friend.mech.at, target), (distance(place, target), False)
            value += SPOTTING * (friend.damage(gap, USUAL_MODIFIER, link=link) - friend.damage(gap, USUAL_MODIFIER))
        return value


def switches(view: View) -> list[Tip]:
    """Stealth armor goes off at close quarters and near a shutdown, and on again after."""
    tips = []
    for mech in (each for each in view.active(view.side) if each.design.stealth):
        is_far = all(distance(mech.at, enemy.at) > STEALTH_RANGE for enemy in view.enemies(view.side))
        if (wanted := is_far and mech.heat < SHUTDOWN_HEAT[0] - 1) != view.own.is_on(mech.id, Switch.STEALTH):
            why = "to be harder to hit at long range" if wanted else "it needs the heat sinks more"
            tips.append(Tip(f"{mech.id} {spell_switch(Switch.STEALTH, wanted)}", why))
    return tips
