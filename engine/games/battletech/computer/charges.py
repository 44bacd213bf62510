"""The charges that are open to a 'Mech, and what each may gain and cost."""

from collections.abc import Iterator

from msgspec import Struct

from engine.games.battletech.computer.prospects import FALL
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.melee import Swing, ram_swing
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.forecast import intended, moved
from engine.games.battletech.model.movement.reach import Landing
from engine.games.battletech.model.movement.risks import risks_along
from engine.games.battletech.model.plan import Move
from engine.games.battletech.model.tables import chance
from engine.games.battletech.model.view import View

LEAST_DAMAGE = 12
PRESSED_HOME = 0.85
"""A charge is called off if the fire brings either 'Mech down."""


class Charge(Struct, frozen=True):
    move: Move
    landing: Landing
    target: Mech
    swing: Swing
    damage: float
    """Expected, with the target's chance of a fall. So is `cost`, which is to the 'Mech that charges."""
    cost: float

    @property
    def why(self) -> str:
        return f"a charge does {self.swing.damage}, which beats its guns"


def charges(view: View, mech: Mech) -> Iterator[Charge]:
    run = 0 if mech.prone or mech.withdrawing else mech.allowance(Mode.RUN)
    for target in view.enemies(mech.side):
        gap, move = distance(mech.at, target.at), Move(ram=target.id)
        if not (target.now.moved and gap <= run and mech.design.tons * (gap - 1) >= 10 * LEAST_DAMAGE):
            continue
        path = intended(view, mech, move)
        after = moved(view, mech, path)
        if path.ram and view.holder(after.at) in (None, mech) and not any(risks_along(view, mech, path)):
            swing, landing = ram_swing(view, after), Landing(path.mode, after.at, [after.facing], after.aloft)
            odds = PRESSED_HOME * chance(swing.number)
            damage, cost = odds * (swing.damage + _fall(target)), odds * (target.design.tons / 10 + _fall(mech))
            yield Charge(move, landing, target, swing, damage, cost)


def _fall(mech: Mech) -> float:
    return FALL * (1 - chance(mech.piloting_number + 2))
