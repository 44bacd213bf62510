"""Chooses where a 'Mech goes, and says why."""

from random import Random

from msgspec import Struct

from engine.core.errors import OrderError
from engine.games.battletech.computer.aims import lead_of, places_beside, post_of, should_leave, target_of
from engine.games.battletech.computer.habits import Habits
from engine.games.battletech.computer.prospects import FALL, Prospect, Prospects
from engine.games.battletech.model import river
from engine.games.battletech.model.board import ahead, distance, label
from engine.games.battletech.model.combat.arcs import heading
from engine.games.battletech.model.combat.gunnery import OWN_MOVEMENT, evasion
from engine.games.battletech.model.combat.sight import Stance
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.boosts import NEEDS, boost_number, boosts_of
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.games.battletech.model.movement.intents import planned_path
from engine.games.battletech.model.movement.pathfinding import costs_to
from engine.games.battletech.model.movement.reach import PILOT_MP, Landing, boosted_landings, landings
from engine.games.battletech.model.movement.risks import Mishap, flooded_along, flooded_at, risks_along
from engine.games.battletech.model.plan import LEAVE, STAY, Move
from engine.games.battletech.model.terrain.cells import Cell
from engine.games.battletech.model.view import View
from engine.geometry.hexes import Hex

HOLDING = 12
"""For standing on its objective."""
BAIT = 9
"""A rash pilot forgets the exit when an enemy is this near."""
MOST_WEIGHED = 36
"""Landings, picked by a rough measure, for which lines of sight are traced."""


class Option(Struct, frozen=True):
    move: Move
    why: str
    value: float = 0
    gain: float = 0
    """The part of the value that is not fire: ground won, less the risk of a fall."""


class Pilot:
    def __init__(self, view: View, mech: Mech, habits: Habits, random: Random) -> None:
        self.view, self.mech, self.habits, self.random = view, mech, habits, random
        self.target, self.post, self.ground = target_of(view, mech), post_of(view, mech), MoveCosts.for_move(view, mech)
        is_baited = habits.is_rash and distance(mech.at, self.target.at) <= BAIT
        self.prospects, self.is_leaving = Prospects(view, mech), should_leave(view, mech) and not is_baited
        self._is_target_submerged = Stance.of(view.board, self.target).is_submerged
        goal = None if self.is_leaving else self.post or self.target.at
        dry = costs_to(self.ground, goal, True) if flooded_at(view, mech, river.SHALLOWS) else {}
        self.left = dry if mech.at in dry else costs_to(self.ground, goal, False)

    def choose(self) -> Option:
        return next(filter(self.is_safe, self.options()), Option(STAY, "it has no safe move"))

    def options(self) -> list[Option]:
        """The best first. If one ends the matter, it is the only one."""
        mech, leave = self.mech, Option(LEAVE, "to get out while it can")
        if mech.withdrawing and self.is_safe(home := Option(LEAVE, "it is crippled, and must withdraw")):
            return [home]
        if self.is_leaving and self.left.get(mech.at, 99) <= max(4, mech.walk_mp) and self.is_safe(leave):
            return [leave]
        is_fouled = self.view.battle.specials.fouled_jets and self.view.board.under(mech).depth
        modes = (Mode.WALK, Mode.RUN) if is_fouled and not self.habits.is_rash else tuple(Mode)
        taken = {other.at for other in self.view.active() if other.id != mech.id}
        found = [each for each in self._landings(modes) if each.at not in taken]
        found = sorted(found, key=self._rough_value)[-MOST_WEIGHED:]
        if not mech.prone or not found or mech.piloting_number > 10:
            found.append(Landing(Mode.STAND, mech.at, [mech.facing], mech.aloft))
        weighed = [(each, self.prospects.at(each)) for each in found]
        options = sorted((self._option(*each) for each in weighed), key=lambda option: -option.value)
        is_stuck = self.left.get(options[0].move.to or mech.at, 99) >= self.left.get(mech.at, 0)
        if (
            is_stuck
            and self.is_leaving
            and (len(options) < 4 or self.view.board.is_treacherous)
            and self.is_safe(leave)
        ):
            return [leave]
        if is_stuck and self.post not in (None, mech.at) and self.view.board.is_treacherous:
            route = Option(Move(to=self.post), "no safe move leads to its objective")
            return [route] if self.is_safe(route) and self.post not in taken else options
        if is_stuck and not (self.is_leaving or self.post or any(prospect.victim for _, prospect in weighed)):
            return self._way_in() or options
        return options

    def is_safe(self, option: Option) -> bool:
        """Whether the move is legal, floods nothing and brings nothing down."""
        view, mech = self.view, self.mech
        try:
            path = planned_path(view, mech, option.move)
        except OrderError:
            return False
        risks = risks_along(view, mech, path) if view.board.structures else ()
        return not flooded_along(view, mech, path) and all(each[0] is not Mishap.COLLAPSE for each in risks)

    def _landings(self, modes: tuple[Mode, ...]) -> list[Landing]:
        """It uses its MASC or supercharger only when that is rested."""
        view, mech = self.view, self.mech
        found = landings(view, mech, PILOT_MP, modes, careful=True)
        rested = tuple(name for name in boosts_of(mech) if boost_number(mech, name) == NEEDS[0])[:1]
        on_foot = {each.at for each in found if each.mode is not Mode.JUMP} if rested else ()
        return found + [
            each for each in boosted_landings(view, mech, rested, PILOT_MP, careful=True) if each.at not in on_foot
        ]

    def _way_in(self) -> list[Option]:
        """With no shot to be had, it takes a route to its target, even through deep water."""
        target = self.target
        if self._is_target_submerged and lead_of(self.view, self.mech.side) > 0:
            return [Option(STAY, f"we lead, so {target.id} must come out")]
        for place in places_beside(self.view, self.mech, target):
            move = Move(to=place, facing=Landing(Mode.WALK, place, list(range(6))).facing_for(target.at))
            if self.is_safe(option := Option(move, f"it cannot hit {target.id} from this side")):
                return [option]
        return []

    def _progress(self, place: Hex) -> float:
        if self.is_leaving or self.post:
            return -self.habits.haste * self.left.get(place, 99) + (HOLDING if place == self.post else 0)
        gap = distance(place, self.target.at)
        return -self.habits.approach * (gap + min(self.left.get(place, gap), gap + 12)) / 2

    def _rough_value(self, landing: Landing) -> float:
        cell, hexes = self._cell(landing), distance(self.mech.at, landing.at)
        shelter = cell.woods + evasion(landing.mode, hexes) - OWN_MOVEMENT[landing.mode]
        return shelter + self._progress(landing.at) + self.random.random() * 3

    def _option(self, landing: Landing, prospect: Prospect) -> Option:
        mech, place, aim = self.mech, landing.at, (prospect.victim or self.target).at
        facing = self._facing(landing, aim)
        off = abs((heading(place, aim) - 60 * facing + 180) % 360 - 180)
        risk = prospect.taken * self.habits.caution * (1.5 if off > 120 else 1) * self._caution()
        dealt = prospect.dealt * (1 if off <= 60 else 0.85 if off <= 120 else 0.2)
        gain = self._progress(place) - self.prospects.hazard(landing) - off / 180
        if self._cell(landing).depth >= river.BANK and not (self.is_leaving or self._is_target_submerged):
            gain -= FALL
        is_idle = landing.mode is Mode.STAND or ((place, facing) == (mech.at, mech.facing) and not mech.prone)
        return Option(
            STAY if is_idle else landing.move(facing), self._why(landing, prospect), dealt - risk + gain, gain
        )

    def _why(self, landing: Landing, prospect: Prospect) -> str:
        victim = prospect.victim
        if self.is_leaving:
            return "to make for the exit" if landing.at != self.mech.at else "every way on is worse for now"
        if self.post:
            return f"to hold {label(self.post)} at the end"
        if victim is None:
            return f"to close with {self.target.id}" if landing.at != self.mech.at else "it has no better place"
        if prospect.is_behind:
            return f"to get behind {victim.id}"
        if landing.mode is Mode.STAND:
            return f"for a steady shot at {victim.id}"
        return f"to fire on {victim.id}{' from the woods' if self._cell(landing).woods else ''}"

    def _cell(self, landing: Landing) -> Cell:
        return self.view.board.cells[landing.at].layer(landing.aloft)

    def _facing(self, landing: Landing, aim: Hex) -> int:
        if not self.is_leaving:
            return landing.facing_for(aim)
        prices = self.ground.prices_from(landing.at, landing.aloft)
        steps = {ahead(landing.at, way): price[0] for way, price in enumerate(prices) if price}
        return landing.facing_for(min(steps, key=lambda end: steps[end] + self.left.get(end, 99), default=aim))

    def _caution(self) -> float:
        """A 'Mech that must leave with its weapons guards them. As time runs out, the others grow bolder."""
        return 1.5 if self.is_leaving else 1 - 0.6 * self.view.turn / self.view.battle.turn_limit
