"""Weighs one place for a 'Mech: the damage that it can do there, against what it may take."""

from msgspec import Struct

from engine.games.battletech.computer.aims import worth_of
from engine.games.battletech.computer.firepower import Battery
from engine.games.battletech.model import river
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.arcs import heading
from engine.games.battletech.model.combat.gunnery import OWN_MOVEMENT, evasion
from engine.games.battletech.model.combat.sight import Stance, footing_modifier, sight
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.boosts import boost_number
from engine.games.battletech.model.movement.paths import movement_heat
from engine.games.battletech.model.movement.reach import Landing
from engine.games.battletech.model.movement.risks import flooded_at, water_modifier
from engine.games.battletech.model.tables import chance
from engine.games.battletech.model.view import View

FALL, BLOWN_BOOST, BAD_FOOTING = 8, 30, 0.4
"""As so much damage. The last is for each point that the ground adds to piloting rolls."""


class Prospect(Struct, frozen=True):
    dealt: float
    taken: float
    victim: Mech | None
    is_behind: bool


class Prospects:
    def __init__(self, view: View, mech: Mech) -> None:
        self.view, self.mech, self.battery = view, mech, Battery(view, mech)
        self.foes = [
            (foe, Stance.of(view.board, foe), Battery(view, foe), worth_of(view, foe), self._modifier_on(foe))
            for foe in view.enemies(mech.side)
        ]

    def at(self, landing: Landing) -> Prospect:
        mech, board, place = self.mech, self.view.board, landing.at
        stance = Stance.at_hex(board, place, mech.prone and landing.mode is Mode.STAND, landing.aloft)
        hexes, own = distance(mech.at, place), OWN_MOVEMENT[landing.mode]
        heat, shelter = (
            movement_heat(landing.mode, hexes, mech.design.improved_jets),
            evasion(landing.mode, hexes) + stance.woods,
        )
        best, victim, is_behind, threats = 0.0, None, False, []
        for foe, there, battery, worth, modifier in self.foes:
            gap, dealt, taken = distance(place, foe.at), 0.0, 0.0
            if seen := sight(board, stance, there):
                aim, link = (
                    own + modifier + seen.woods + seen.cover + 2 * stance.prone,
                    self.battery.link(place, foe.at),
                )
                dealt = self.battery.damage(gap, aim, heat, battery.is_stealthy, link=link)
                aim, link = 1 + shelter + seen.woods + seen.own_cover, battery.link(foe.at, place)
                taken = battery.damage(gap, aim, 0, self.battery.is_stealthy, link=link)
            if gap == 1 and foe.now.moved and abs(stance.floor - there.floor) <= 1:
                dealt += self.battery.blow * chance(mech.piloting - 2 + own + modifier) / (1 + bool(stance.depth))
                taken += battery.blow * chance(foe.piloting - 1 + shelter) / (1 + bool(there.depth))
            if in_rear := foe.now.moved and 120 < (heading(foe.at, place) - 60 * foe.facing) % 360 < 240:
                dealt, taken = dealt * 1.3, taken * 0.5
            threats.append(taken)
            if dealt * worth > best:
                best, victim, is_behind = dealt * worth, foe, in_rear
        return Prospect(best, (max(threats) + sum(threats)) / 2, victim, is_behind)

    def _modifier_on(self, foe: Mech) -> int:
        moving = evasion(foe.now.mode, foe.now.hexes) if foe.now.moved else 1
        return moving + Stance.of(self.view.board, foe).woods - 4 * foe.is_immobile + footing_modifier(foe)


def hazard(view: View, mech: Mech, landing: Landing) -> float:
    """What the move itself may cost, as so much damage."""
    cell = view.board.cells[landing.at].layer(landing.aloft)
    cost = BAD_FOOTING * cell.piloting
    for name in landing.boosts:
        cost += BLOWN_BOOST * (1 - chance(boost_number(mech, name)))
    if cell.depth and landing.at != mech.at:
        odds = 1 - chance(mech.piloting_number + cell.piloting + water_modifier(cell.depth))
        cost += FALL * odds * (1 + 4 * bool(flooded_at(view, mech, river.BANK)))
    if mech.out and landing.mode in (Mode.RUN, Mode.JUMP) and mech.piloting_number > mech.piloting:
        cost += FALL * (1 - chance(mech.piloting_number))
    return cost
