"""How boldly the veteran plays, by its part in the scenario and by how the game stands."""

from math import exp, tanh

from msgspec import Struct
from msgspec.structs import replace

from engine.games.battletech.computer.aims import lead_of
from engine.games.battletech.computer.habits import Habits
from engine.games.battletech.model.view import View

VETERAN = Habits(spring_at=16, hides_back=(6, 8), hides_rows=(1, 2), enters_south=2)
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
    blows: float
    cover: float = 0
    """For each +1 to hit it, and as much again if that is for woods, which will still be there next turn."""
    ducking: float | None = None
    """The cost of lying down in the water, out of the line of fire. With None it never does."""

    @property
    def habits(self) -> Habits:
        return replace(VETERAN, caution=self.caution, approach=self.approach)


IN_BATTLE = Temper(caution=1.25, wariness=1.5, approach=0.5, hope=0.2, dread=0.13, blows=0.65, cover=0.85)
IN_AMBUSH = Temper(caution=1.1, wariness=1, approach=0.1, hope=0.17, dread=0.2, blows=0.7)
BREAKING_OUT = Temper(caution=2.2, wariness=1.1, approach=0.6, hope=0.65, dread=0, blows=3, ducking=5)
"""It closes whatever the fire, but with those that the enemy would most like to hit under water."""


def temper_of(view: View) -> Temper:
    """As the end nears, it guards a lead, and takes more and more risks without one."""
    spent, way_out = view.turn / view.battle.turn_limit, view.battle.breakthrough
    if way_out and way_out.side != view.side:
        return IN_AMBUSH
    if way_out:
        return replace(BREAKING_OUT, caution=BREAKING_OUT.caution * exp(-3.3 * spent**2))
    lead = tanh(lead_of(view, view.side) / (CLEAR_LEAD_BV if view.battle.values else CLEAR_LEAD_TONS))
    urgency = spent**4 * (0.45 - lead)
    return replace(IN_BATTLE, caution=IN_BATTLE.caution * exp(-urgency), approach=max(0, IN_BATTLE.approach + urgency))
