"""Where an enemy that has yet to move may go, and the ways in which it may choose."""

from msgspec import Struct

from engine.games.battletech.computer.aims import should_leave, should_mob
from engine.games.battletech.computer.course import open_landings, standstill
from engine.games.battletech.computer.habits import REGULAR
from engine.games.battletech.computer.prospects import hazard
from engine.games.battletech.model.board import distance
from engine.games.battletech.model.combat.sight import Stance
from engine.games.battletech.model.mech import Mode
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.games.battletech.model.movement.reach import Landing
from engine.games.battletech.veteran.poses import Fighter, Pose


class Style(Struct, frozen=True):
    fear: float
    """Of the harm that it takes, where the harm that it does is 1."""
    approach: float
    """For each hex nearer to us, or to its exit."""
    repeats: bool = False
    """A 'Mech that stood still last turn does so again."""


STYLES = (Style(1.2, 0.4), Style(0.25, 0.8), Style(0.5, 0.45, repeats=True))
HASTE = 4
"""In place of `approach`, for one that has an exit to make for."""


class Reply(Struct, frozen=True):
    pose: Pose
    gap: int
    cost: float
    """Of the move's heat and risks."""
    is_leaving: bool = False

    def appeal(self, style: Style) -> float:
        mech = self.pose.fighter.mech
        is_still = self.pose.own == 0 and not (mech.prone or mech.trail[1:]) and self.pose.fighter.view.turn > 1
        return 99 * (style.repeats and is_still) - (HASTE if self.is_leaving else style.approach) * self.gap - self.cost


def pose_at(fighter: Fighter, landing: Landing, *, drops: bool = False) -> Pose:
    mech = fighter.mech
    is_prone = drops or (mech.prone and landing.mode is Mode.STAND)
    stance = Stance.at_hex(fighter.view.board, landing.at, is_prone, landing.aloft)
    return fighter.pose(stance, landing.mode, distance(mech.at, landing.at), landing.facings)


def replies(fighter: Fighter, most: int) -> list[Reply]:
    """The likeliest, by a rough measure. The first is to stay as it is."""
    view, mech = fighter.view, fighter.mech
    if mech.now.moved or mech.is_immobile:
        return [Reply(fighter.as_it_stands(), 0, 0)]
    ground, places = MoveCosts.of(view, mech.side), [each.at for each in view.enemies(mech.side)]
    is_leaving = should_leave(view, mech) and not should_mob(view, mech, REGULAR.detour)

    def reply(landing: Landing) -> Reply:
        pose = pose_at(fighter, landing)
        gap = min(distance(landing.at, at) for at in (ground.exits[-1:] if is_leaving else places))
        cost = hazard(view, mech, landing) + fighter.heat_cost(pose) + 4 * pose.stance.prone
        return Reply(pose, gap, cost, is_leaving)

    found = [reply(each) for each in distinct(open_landings(view, mech))]
    found.sort(key=lambda each: each.gap / 2 + each.pose.own / 2 - each.pose.shelter)
    return [reply(standstill(mech)), *found[:most]]


def distinct(landings: list[Landing]) -> list[Landing]:
    """Without the runs that a walk would do as well."""
    walks = {(each.at, each.aloft): len(each.facings) for each in landings if each.mode is Mode.WALK}
    return [
        each
        for each in landings
        if each.mode is not Mode.RUN or walks.get((each.at, each.aloft), 0) < min(len(each.facings), 4)
    ]
