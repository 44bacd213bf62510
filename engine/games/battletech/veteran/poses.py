"""Each 'Mech as the veteran sizes it up, and the places in which it imagines it.

Harm is counted in points of damage to an ordinary target.
"""

from math import tanh
from statistics import geometric_mean

from msgspec import Struct

from engine.games.battletech.computer.firepower import Battery
from engine.games.battletech.computer.heat import cost_of
from engine.games.battletech.model.board import COLUMN, GRID, Board, number_of
from engine.games.battletech.model.cache import cached
from engine.games.battletech.model.combat.gunnery import OWN_MOVEMENT, evasion
from engine.games.battletech.model.combat.sight import Stance, footing_modifier
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.costs import jump_mp
from engine.games.battletech.model.movement.paths import movement_heat
from engine.games.battletech.model.tables import Arc, chance
from engine.games.battletech.model.view import View
from engine.games.battletech.rules.piloting import HEAVY_DAMAGE
from engine.games.battletech.veteran.stakes import Stakes
from engine.games.battletech.veteran.temper import Temper

SCREEN = 0.8
"""The share of next turn's fire that is left after +1 to hit."""
KNOCKDOWN = 12
"""A fall, with the turn that it spoils, as so much damage."""
OVERKILL = 2
"""The most harm that is counted, in the worths of its target. Hits may miss, so more than enough is of some use."""
SIDES = (Arc.FRONT, Arc.RIGHT, Arc.REAR, Arc.LEFT)
FURTHEST = 40


class Fighter:
    """All that is the same about a 'Mech wherever it goes."""

    def __init__(self, view: View, mech: Mech, stakes: Stakes, scale: float, temper: Temper) -> None:
        self.view, self.mech, self.stakes, self.scale, self.battery = view, mech, stakes, scale, Battery(view, mech)
        self.worths = [[scale * stakes.worth(side, cover) for side in SIDES] for cover in (False, True)]
        self.whole, self.worth, self.falls = scale * stakes.whole, self.worths[0][0], 1 - chance(mech.piloting_number)
        self._reels = 0 if mech.prone else 1 - chance(mech.piloting_number + 1)
        pace = max(mech.allowance(Mode.RUN), jump_mp(view, mech)) // (3 if view.board.under(mech).depth else 1)
        self.temper, next_turn = temper, temper.dread if mech.side == view.side else temper.hope
        self.lure = next_turn * self.worth * SCREEN ** (evasion(Mode.RUN, pace - 1) - 1)
        self.threat = self._threat(pace) if view.turn < view.battle.turn_limit else [0.0] * FURTHEST

    def pose(self, stance: Stance, mode: Mode, hexes: int, facings: list[int]) -> "Pose":
        mech, board, own = self.mech, self.view.board, OWN_MOVEMENT[mode]
        shelter = evasion(mode, hexes) + stance.woods - 4 * mech.is_immobile + footing_modifier(mech)
        slot = (
            2 * number_of(stance.at) + stance.prone
            if stance.at not in board.structures and not mech.is_airborne
            else -1
        )
        heat, bearing = (
            movement_heat(mode, hexes, mech.design.improved_jets),
            60 * facings[0] if not facings[1:] else -1,
        )
        sights, lure = _sights(board, stance), self.lure * SCREEN**stance.woods
        return Pose(self, stance, *GRID.axial(stance.at), slot, sights, own, shelter, heat, bearing, facings, lure)

    def as_it_stands(self) -> "Pose":
        mech = self.mech
        pose = self.pose(Stance.of(self.view.board, mech), mech.now.mode, mech.now.hexes, [mech.facing])
        pose.holds_fire = bool(mech.now.ramming)
        return pose

    def loss(self, harm: float) -> float:
        """Heavy damage may also bring it down. Each point counts for less as the fire on one 'Mech mounts."""
        odds = min(1, harm / self.worth / (HEAVY_DAMAGE + 5)) ** 2 * self._reels
        most = OVERKILL * self.whole
        return most * tanh((harm + KNOCKDOWN * odds * self.worth) / most)

    def heat_cost(self, pose: "Pose") -> float:
        return cost_of(self.battery.costs, self.battery.balance + pose.heat)

    def _threat(self, pace: int) -> list[float]:
        """By the gap now: its mean damage over the ranges to which the two may come."""
        damage = [self.battery.damage(gap, 3, 1) for gap in range(1, FURTHEST + 4)]
        damage[0] += self.battery.blow / 2
        spans = (damage[max(0, gap - pace - 3) : gap + 1 + pace // 3] for gap in range(FURTHEST))
        return [sum(span) / len(span) for span in spans]


class Pose(Struct, eq=False):
    fighter: Fighter
    stance: Stance
    q: int
    r: int
    slot: int
    """Its place in another's `sights`, or -1 if it has none."""
    sights: bytearray
    own: int
    shelter: int
    """The modifier to hit it. `own` is that to its own attacks."""
    heat: int
    bearing: int
    """Its facing in degrees, or -1 if it is yet to take the best of its `facings`."""
    facings: list[int]
    lure: float
    """What a point of next turn's threat to it is worth."""
    holds_fire: bool = False


def fighters(view: View, temper: Temper) -> dict[str, Fighter]:
    stakes = {mech.id: Stakes(view, mech) for mech in view.active()}
    scale = 1 / geometric_mean([each.worth(Arc.FRONT) for each in stakes.values()])
    return {unit: Fighter(view, each.mech, each, scale, temper) for unit, each in stakes.items()}


@cached(len)
def _sights(board: Board, stance: Stance) -> bytearray:
    return bytearray(2 * COLUMN * (board.grid.columns + 1))
