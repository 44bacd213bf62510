"""Chooses where a 'Mech goes, by weighing the damage it can do there against what it may take."""

from random import Random

from engine.games.battletech.computer.firepower import Battery
from engine.games.battletech.model import river
from engine.games.battletech.model.board import ahead, distance
from engine.games.battletech.model.combat.arcs import heading
from engine.games.battletech.model.combat.gunnery import OWN_MOVEMENT, evasion
from engine.games.battletech.model.combat.sight import Stance, sight
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.games.battletech.model.movement.pathfinding import costs_to
from engine.games.battletech.model.movement.paths import movement_heat
from engine.games.battletech.model.movement.reach import PILOT_MP, Landing, landings
from engine.games.battletech.model.movement.risks import water_modifier
from engine.games.battletech.model.plan import LEAVE, STAY, Move
from engine.games.battletech.model.tables import chance
from engine.games.battletech.model.view import View
from engine.geometry.hexes import Hex

CAUTION = 0.55
"""What a point of damage taken costs, when a point dealt is worth 1."""
APPROACH = 0.45
"""For each hex nearer to the enemy."""
HASTE = 1.6
"""For each MP nearer to the exit, or to its objective."""
HOLDING = 12
"""For standing on its objective."""
FALL = 8
FOULED_JUMP = 3
MOST_WEIGHED = 36
"""Landings, picked by a rough measure, for which lines of sight are traced."""


def worth_of(view: View, target: Mech) -> float:
    """A wounded 'Mech is nearer to its end. In a breakthrough, one that has lost a weapon no longer counts."""
    way_out = view.battle.breakthrough
    is_spent = way_out is not None and way_out.side == target.side and not target.is_fully_armed
    return (1.8 - target.health) * (0.35 if is_spent else 1)


def post_of(view: View, mech: Mech) -> Hex | None:
    """The objective that it must make for now. Each, from the dearest down, goes to the nearest 'Mech with none."""
    free, turns_left = view.active(mech.side), view.battle.turn_limit - view.turn
    for goal in sorted(view.battle.objectives, key=lambda each: -each.points)[: len(free)]:
        nearest = min(free, key=lambda each: distance(each.at, goal.place))
        if nearest.id == mech.id:
            turns_needed = 2 * distance(mech.at, goal.place) / max(1, mech.walk_mp)
            return goal.place if turns_left <= turns_needed + 2 else None
        free.remove(nearest)
    return None


class Pilot:
    def __init__(self, view: View, mech: Mech, random: Random) -> None:
        self.view, self.mech, self.random = view, mech, random
        self.battery, self.is_leaving = Battery(view, mech), bool(MoveCosts.of(view, mech.side).exits)
        self.foes = [
            (foe, Stance.of(view.board, foe), Battery(view, foe), worth_of(view, foe), self._modifier_on(foe))
            for foe in view.enemies(mech.side)
        ]
        self.target = min(view.enemies(mech.side), key=lambda foe: distance(mech.at, foe.at) / worth_of(view, foe))
        self.post = post_of(view, mech)
        self.left = costs_to(
            MoveCosts.of(view, mech.side), None if self.is_leaving else self.post or self.target.at, False
        )

    def choose(self) -> Move:
        mech = self.mech
        taken = {other.at for other in self.view.active() if other.id != mech.id}
        options = [each for each in landings(self.view, mech, PILOT_MP) if each.at not in taken]
        if self.is_leaving and self.left.get(mech.at, 99) <= max(4, mech.walk_mp):
            return LEAVE
        options = sorted(options, key=self._rough_value)[-MOST_WEIGHED:]
        if not mech.prone or not options or mech.piloting_number > 10:
            options.append(Landing(Mode.STAND, mech.at, [mech.facing]))
        _, best, facing = max((self._weigh(each) for each in options), key=lambda each: each[0])
        is_idle = (best.at, facing) == (mech.at, mech.facing) and not mech.prone
        if best.mode is Mode.STAND or is_idle:
            return LEAVE if self.is_leaving and mech.at in self.left and len(options) < 4 else STAY
        return best.move(facing)

    def _modifier_on(self, foe: Mech) -> int:
        moving = evasion(foe.now.mode, foe.now.hexes) if foe.now.moved else 1
        return moving + self.view.board.cells[foe.at].woods - 4 * foe.is_immobile

    def _progress(self, place: Hex) -> float:
        if self.is_leaving:
            return -HASTE * self.left.get(place, 99)
        if self.post:
            return -HASTE * self.left.get(place, 99) + (HOLDING if place == self.post else 0)
        gap = distance(place, self.target.at)
        return -APPROACH * (gap + min(self.left.get(place, gap), gap + 12)) / 2

    def _rough_value(self, landing: Landing) -> float:
        cell, hexes = self.view.board.cells[landing.at], distance(self.mech.at, landing.at)
        shelter = cell.woods + evasion(landing.mode, hexes) - OWN_MOVEMENT[landing.mode]
        return shelter + self._progress(landing.at) + self.random.random() * 3

    def _weigh(self, landing: Landing) -> tuple[float, Landing, int]:
        mech, board, place = self.mech, self.view.board, landing.at
        stance = Stance.at_hex(board, place, mech.prone and landing.mode is Mode.STAND)
        hexes, own = distance(mech.at, place), OWN_MOVEMENT[landing.mode]
        heat, shelter = movement_heat(landing.mode, hexes), evasion(landing.mode, hexes) + board.cells[place].woods
        best, aim, threats = 0.0, self.target.at, []
        for foe, there, battery, worth, modifier in self.foes:
            gap, dealt, taken = distance(place, foe.at), 0.0, 0.0
            if seen := sight(board, stance, there):
                dealt = self.battery.damage(gap, own + modifier + seen.woods + seen.cover + 2 * stance.prone, heat)
                taken = battery.damage(gap, 1 + shelter + seen.woods + seen.own_cover)
            if gap == 1 and foe.now.moved:
                dealt += mech.design.tons / 5 * chance(mech.piloting - 2 + own + modifier) / (1 + bool(stance.depth))
                taken += foe.design.tons / 5 * chance(foe.piloting - 1 + shelter) / (1 + bool(there.depth))
            if foe.now.moved and 120 < (heading(foe.at, place) - 60 * foe.facing) % 360 < 240:
                dealt, taken = dealt * 1.3, taken * 0.5
            threats.append(taken)
            if dealt * worth > best:
                best, aim = dealt * worth, foe.at
        facing = self._facing(landing, aim)
        off = abs((heading(place, aim) - 60 * facing + 180) % 360 - 180)
        risk = (max(threats) + sum(threats)) / 2 * CAUTION * (1.5 if off > 120 else 1) * self._caution()
        best *= 1 if off <= 60 else 0.85 if off <= 120 else 0.2
        value = best - risk + self._progress(place) - self._hazard(landing, stance) - off / 180
        return value, landing, facing

    def _facing(self, landing: Landing, aim: Hex) -> int:
        if not self.is_leaving:
            return landing.facing_for(aim)
        prices = MoveCosts.of(self.view, self.mech.side).prices_from(landing.at)
        steps = {ahead(landing.at, way): price[0] for way, price in enumerate(prices) if price}
        return landing.facing_for(min(steps, key=lambda end: steps[end] + self.left.get(end, 99), default=aim))

    def _caution(self) -> float:
        """A 'Mech that must leave with its weapons guards them. As time runs out, everyone grows bolder."""
        if self.is_leaving:
            return 1.5 * self.mech.is_fully_armed
        return 1 - 0.6 * self.view.turn / self.view.battle.turn_limit

    def _hazard(self, landing: Landing, stance: Stance) -> float:
        mech, hazard = self.mech, 0.0
        if stance.depth and landing.at != mech.at:
            hazard += FALL * (1 - chance(mech.piloting_number + water_modifier(stance.depth)))
        if stance.depth >= river.BANK and not self.is_leaving:
            hazard += FALL
        if landing.mode in (Mode.RUN, Mode.JUMP) and mech.piloting_number > mech.piloting:
            hazard += FALL * (1 - chance(mech.piloting_number))
        if landing.mode is Mode.JUMP and self.view.battle.specials.fouled_jets:
            hazard += FOULED_JUMP + 0.42 * (self._progress(landing.at) - self._progress(mech.at))
        return hazard
