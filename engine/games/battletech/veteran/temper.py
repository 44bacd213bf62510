"""How boldly the veteran plays, by its part in the scenario and by how the game stands."""

from math import exp, tanh

from msgspec import Struct
from msgspec.structs import replace

from engine.games.battletech.computer.aims import lead_of
from engine.games.battletech.computer.habits import Habits
from engine.games.battletech.model.view import View

VETERAN = Habits(spring_at=17, hides_back=(6, 7), hides_rows=(1, 2), enters_south=2)
CLEAR_LEAD_TONS, CLEAR_LEAD_BV = 22, 750


class Temper(Struct, frozen=True):
    """Weights, where a point of damage that its guns do this turn is 1."""

    caution: float
    """For a point that it takes."""
    wariness: float
    """Its caution is this many times greater when the enemy has yet to move."""
    approach: float
    """For each hex nearer to the enemy."""
    hope: float
    dread: float
    """For its own fire next turn, and for the enemy's. Both are judged by the range alone."""
    cover: float = 0
    """For each +1 to hit it, and as much again if that is for woods, which will still be there next turn."""
    ducks: bool = False
    """It may lie down in the water, out of the line of fire."""

    @property
    def habits(self) -> Habits:
        return replace(VETERAN, caution=self.caution, approach=self.approach)


IN_BATTLE = Temper(caution=1.25, wariness=1.5, approach=0.5, hope=0.2, dread=0.13, cover=0.85)
IN_AMBUSH = Temper(caution=1.1, wariness=1, approach=0.1, hope=0.14, dread=0.26)
BREAKING_OUT = Temper(caution=3.2, wariness=1.1, approach=0.9, hope=0.65, dread=0, ducks=True)
"""It closes whatever the fire, but with those that the enemy would most like to hit under water."""


def temper_of(view: View) -> Temper:
    """As the end nears, it guards a lead, and takes more and more risks without one."""
    spent, way_out = view.turn / view.battle.turn_limit, view.battle.breakthrough
    if way_out and way_out.side != view.side:
        return IN_AMBUSH
    if way_out:
        return replace(BREAKING_OUT, caution=BREAKING_OUT.caution * exp(-4.2 * spent**2))
    lead = tanh(lead_of(view, view.side) / (CLEAR_LEAD_BV if view.battle.values else CLEAR_LEAD_TONS))
    urgency = spent**4 * (0.45 - lead)
    return replace(IN_BATTLE, caution=IN_BATTLE.caution * exp(-urgency), approach=max(0, IN_BATTLE.approach + urgency))
