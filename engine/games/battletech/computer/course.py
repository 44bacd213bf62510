"""Where a 'Mech is bound, where it can safely go this turn, and how much nearer each place brings it."""

from msgspec import Struct

from engine.core.errors import OrderError
from engine.games.battletech.computer.aims import lead_of, places_beside, post_of, should_leave, should_mob, target_of
from engine.games.battletech.computer.electronics import Support
from engine.games.battletech.computer.habits import Habits
from engine.games.battletech.computer.prospects import FALL
from engine.games.battletech.model import river
from engine.games.battletech.model.board import ahead, distance, label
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


class Option(Struct, frozen=True):
    move: Move
    why: str
    value: float = 0


def open_landings(view: View, mech: Mech, *, trusts_jets: bool = False) -> list[Landing]:
    """Those that are free and safe to reach. It uses its MASC or supercharger only when that is rested."""
    is_fouled = view.battle.specials.fouled_jets and view.board.under(mech).depth and not trusts_jets
    found = landings(view, mech, PILOT_MP, (Mode.WALK, Mode.RUN) if is_fouled else tuple(Mode), careful=True)
    rested = tuple(name for name in boosts_of(mech) if boost_number(mech, name) == NEEDS[0])[:1]
    on_foot = {each.at for each in found if each.mode is not Mode.JUMP} if rested else ()
    found += [each for each in boosted_landings(view, mech, rested, PILOT_MP, careful=True) if each.at not in on_foot]
    taken = {other.at for other in view.active() if other.id != mech.id}
    return [each for each in found if each.at not in taken]


def standstill(mech: Mech) -> Landing:
    return Landing(Mode.STAND, mech.at, [mech.facing], mech.aloft)


class Course:
    def __init__(self, view: View, mech: Mech, habits: Habits) -> None:
        self.view, self.mech, self.habits, self.support = view, mech, habits, Support(view, mech)
        self.target, self.post, self.ground = target_of(view, mech), post_of(view, mech), MoveCosts.for_move(view, mech)
        is_baited = habits.is_rash and distance(mech.at, self.target.at) <= BAIT
        self.is_leaving = should_leave(view, mech) and not (is_baited or should_mob(view, mech, habits.detour))
        self._is_target_submerged = Stance.of(view.board, self.target).is_submerged
        goal = None if self.is_leaving else self.post or self.target.at
        dry = costs_to(self.ground, goal, True) if flooded_at(view, mech, river.SHALLOWS) else {}
        self.left = dry if mech.at in dry else costs_to(self.ground, goal, False)

    def way_out(self) -> Option | None:
        """A move off the map, if it must or can make one."""
        mech, leave = self.mech, Option(LEAVE, "to get out while it can")
        if mech.withdrawing and self.is_safe(home := Option(LEAVE, "it is crippled, and must withdraw")):
            return home
        is_near = self.is_leaving and self.left.get(mech.at, 99) <= max(4, mech.walk_mp)
        return leave if is_near and self.is_safe(leave) else None

    def detour(self, best: Move, choices: int, *, has_shot: bool) -> Option | None:
        """A longer route, for when the best of its moves makes no headway."""
        view, mech, leave = self.view, self.mech, Option(LEAVE, "to get out while it can")
        if self.left.get(best.to or mech.at, 99) < self.left.get(mech.at, 0):
            return None
        if self.is_leaving:
            return leave if (choices < 4 or view.board.is_treacherous) and self.is_safe(leave) else None
        if self.post:
            route = Option(Move(to=self.post), "no safe move leads to its objective")
            return route if view.board.is_treacherous and not view.holder(self.post) and self.is_safe(route) else None
        return None if has_shot else self._way_in()

    def is_safe(self, option: Option) -> bool:
        """Whether the move is legal, floods nothing and brings nothing down."""
        view, mech = self.view, self.mech
        try:
            path = planned_path(view, mech, option.move)
        except OrderError:
            return False
        risks = risks_along(view, mech, path) if view.board.structures else ()
        return not flooded_along(view, mech, path) and all(each[0] is not Mishap.COLLAPSE for each in risks)

    def progress(self, place: Hex) -> float:
        if self.is_leaving or self.post:
            return -self.habits.haste * self.left.get(place, 99) + (HOLDING if place == self.post else 0)
        gap = distance(place, self.target.at)
        return -self.habits.approach * (gap + min(self.left.get(place, gap), gap + 12)) / 2

    def gain(self, landing: Landing) -> float:
        """Its progress, and what else the place is good or bad for, fire apart."""
        is_sunk = self.cell(landing).depth >= river.BANK and not (self.is_leaving or self._is_target_submerged)
        return self.progress(landing.at) + self.support.at(landing.at) - FALL * is_sunk

    def onward(self, landing: Landing, aim: Hex) -> Hex:
        """What it should face: `aim`, or else the way out."""
        if not self.is_leaving:
            return aim
        prices = self.ground.prices_from(landing.at, landing.aloft)
        steps = {ahead(landing.at, way): price[0] for way, price in enumerate(prices) if price}
        return min(steps, key=lambda end: steps[end] + self.left.get(end, 99), default=aim)

    def move(self, landing: Landing, facing: int) -> Move:
        mech = self.mech
        is_idle = landing.mode is Mode.STAND or ((landing.at, facing) == (mech.at, mech.facing) and not mech.prone)
        return STAY if is_idle else landing.move(facing)

    def why(self, landing: Landing, victim: Mech | None, *, is_behind: bool) -> str:
        if self.is_leaving:
            return "to make for the exit" if landing.at != self.mech.at else "every way on is worse for now"
        if self.post:
            return f"to hold {label(self.post)} at the end"
        if victim is None and landing.at == self.mech.at:
            return "it has no better place"
        if victim is None:
            is_nearer = self.left.get(landing.at, 99) < self.left.get(self.mech.at, 99)
            return f"to close with {self.target.id}" if is_nearer else "to keep out of the line of fire"
        if is_behind:
            return f"to get behind {victim.id}"
        if landing.mode is Mode.STAND:
            return f"for a steady shot at {victim.id}"
        return f"to fire on {victim.id}{' from the woods' if self.cell(landing).woods else ''}"

    def cell(self, landing: Landing) -> Cell:
        return self.view.board.cells[landing.at].layer(landing.aloft)

    def _way_in(self) -> Option | None:
        """With no shot to be had, it takes a route to its target, even through deep water."""
        target = self.target
        if self._is_target_submerged and lead_of(self.view, self.mech.side) > 0:
            return Option(STAY, f"we lead, so {target.id} must come out")
        for place in places_beside(self.view, self.mech, target):
            move = Move(to=place, facing=Landing(Mode.WALK, place, list(range(6))).facing_for(target.at))
            if self.is_safe(option := Option(move, f"it cannot hit {target.id} from this side")):
                return option
        return None
