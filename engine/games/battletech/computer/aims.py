"""What each 'Mech should be trying to do: whom to hunt, what to hold, and whether to leave."""

from engine.games.battletech.model.board import ahead, distance
from engine.games.battletech.model.combat.sight import Stance
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.movement.costs import MoveCosts
from engine.games.battletech.model.view import View
from engine.games.battletech.rules.victory import force_of, score
from engine.geometry.hexes import Hex


def worth_of(view: View, target: Mech) -> float:
    """A wounded 'Mech is nearer to its end. In a breakthrough, one that has lost a weapon no longer counts."""
    way_out = view.battle.breakthrough
    is_spent = way_out is not None and way_out.side == target.side and not target.is_fully_armed
    return (1.8 - target.health) * (0.35 if is_spent else 1)


def worths_of(view: View) -> dict[str, float]:
    return {foe.id: worth_of(view, foe) for foe in view.enemies(view.side)}


def target_of(view: View, mech: Mech) -> Mech:
    """One under water comes last, since it cannot be shot from the shore."""
    return min(
        view.enemies(mech.side),
        key=lambda foe: (Stance.of(view.board, foe).is_submerged, distance(mech.at, foe.at) / worth_of(view, foe)),
    )


def should_leave(view: View, mech: Mech) -> bool:
    """It turns to fight once it no longer counts, or once too few are left for a breakthrough."""
    if not MoveCosts.of(view, mech.side).exits:
        return False
    if not mech.is_fully_armed:
        return len(view.active(mech.side)) == 1  # With no friend left to cover, staying only drags the game out.
    return still_counts(view, mech)


def should_mob(view: View, mech: Mech, detour: int) -> bool:
    """An enemy that is outweighed, and bars the way out, is better killed than run past."""
    ours, theirs = (
        sum(each.design.tons for each in side) for side in (view.active(mech.side), view.enemies(mech.side))
    )
    to_exit = min(distance(mech.at, place) for place in MoveCosts.of(view, mech.side).exits)
    return ours > theirs and distance(mech.at, target_of(view, mech).at) <= to_exit + detour


def still_counts(view: View, mech: Mech) -> bool:
    """Whether it would add to a breakthrough by getting out, with enough others left to make one."""
    if not (view.battle.breakthrough and view.battle.breakthrough.side == mech.side and mech.is_fully_armed):
        return False
    force = force_of(view, mech.side)
    return sum(each.is_fully_armed and each.status is not Status.DESTROYED for each in force) >= len(force) - 1


def lead_of(view: View, side: str) -> int:
    """In points. A breakthrough has no leader until it ends."""
    return 0 if view.battle.breakthrough else score(view, side) - score(view, view.battle.enemy_of(side))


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


def places_beside(view: View, mech: Mech, target: Mech) -> list[Hex]:
    """The free hexes from which it could strike the target, the most level and then the nearest first."""
    cells = view.board.cells
    around = (ahead(target.at, way) for way in range(6))
    floor, open_ground = view.board.under(target).floor, (at for at in around if at in cells and not cells[at].building)
    steps = {place: abs(cells[place].top.floor - floor) for place in open_ground}
    free = (place for place, step in steps.items() if step <= 1 and view.holder(place) in (None, mech))
    return sorted(free, key=lambda place: (steps[place], distance(mech.at, place)))
