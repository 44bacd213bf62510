"""The veteran's orders. It searches its moves together, and aims where a hit is worth most."""

from collections.abc import Sequence
from math import exp, tanh
from random import Random
from statistics import geometric_mean

from msgspec.structs import replace

from engine.core.computer.advice import Tip
from engine.core.computer.search import search
from engine.games.battletech.computer import electronics, gunner, player
from engine.games.battletech.computer.aims import lead_of
from engine.games.battletech.computer.course import Course, Option
from engine.games.battletech.computer.habits import BREAKING_OUT, Habits
from engine.games.battletech.computer.pilot import Pilot
from engine.games.battletech.model.combat.arcs import hit_column
from engine.games.battletech.model.combat.sight import Stance, sight
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.movement.forecast import movers
from engine.games.battletech.model.tables import Arc
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.rules.victory import is_decided
from engine.games.battletech.veteran.candidates import Candidate
from engine.games.battletech.veteran.decision import Decision
from engine.games.battletech.veteran.exchange import has_shot, trade
from engine.games.battletech.veteran.poses import Pose
from engine.games.battletech.veteran.stakes import Stakes

VETERAN = Habits(caution=0.75, approach=0.3, spring_at=14, hides_back=(4, 6), hides_rows=(1, 3))
WARY = 1.25
"""Its caution is this much greater when the enemy has yet to move."""
CLEAR_LEAD_TONS, CLEAR_LEAD_BV = 15, 500


def advise(view: View, random: Random) -> list[Tip]:
    if is_decided(view) or view.step not in (Step.MOVE, Step.COMBAT):
        return player.advise(view, random, VETERAN, _frontal_worths)
    if view.step is Step.COMBAT:
        return _attacks(view)
    return player.move_tips(view, _moves(player.charted(view), random)) + electronics.switches(view)


def _temper(view: View) -> Habits:
    """As the end nears, it guards a lead, and takes more and more risks without one."""
    if way_out := view.battle.breakthrough:
        return replace(VETERAN, approach=BREAKING_OUT.approach * (way_out.side == view.side))
    lead = tanh(lead_of(view, view.side) / (CLEAR_LEAD_BV if view.battle.values else CLEAR_LEAD_TONS))
    urgency = (view.turn / view.battle.turn_limit) ** 3 * (0.5 - lead)
    return replace(VETERAN, caution=VETERAN.caution * exp(-1.3 * urgency), approach=max(0, VETERAN.approach + urgency))


def _moves(view: View, random: Random) -> dict[str, Option]:
    habits = _temper(view)
    courses = {mech.id: Course(view, mech, habits) for mech in movers(view, view.side, {})}
    leaving = {unit: way for unit, course in courses.items() if (way := course.way_out())}
    if not (staying := {unit: course for unit, course in courses.items() if unit not in leaving}):
        return leaving
    decision = Decision(view, staying, habits.caution * (WARY if view.unmoved(view.battle.enemy_of(view.side)) else 1))
    chosen = search(decision, random)
    foes = [decision.replies[pick].pose for pick in decision.answers(list(chosen.values()), decision.styles[0])]
    return leaving | {
        unit: _checked(courses[unit], each, decision.candidates[unit], foes, random) for unit, each in chosen.items()
    }


def _checked(
    course: Course, chosen: Candidate, others: Sequence[Candidate], foes: list[Pose], random: Random
) -> Option:
    """Paths are traced only for the moves that are chosen."""
    victim = max(
        (foe for foe in foes if has_shot(chosen.pose, foe)), key=lambda foe: trade(chosen.pose, foe)[0], default=None
    )
    mech = victim.fighter.mech if victim else None
    is_behind = mech is not None and mech.now.moved and hit_column(mech, chosen.landing.at) is Arc.REAR
    option = chosen.option(course, course.why(chosen.landing, mech, is_behind=is_behind))
    is_engaged = any(has_shot(each.pose, foe) or has_shot(foe, each.pose) for each in others for foe in foes)
    is_content = is_engaged or lead_of(course.view, course.mech.side) > 0
    if not chosen.charge and (detour := course.detour(option.move, len(others), has_shot=is_content)):
        return detour
    return option if course.is_safe(option) else Pilot(course.view, course.mech, course.habits, random).choose()


def _attacks(view: View) -> list[Tip]:
    """One 'Mech after another, each minding what those before it are likely to have finished."""
    stakes = {each.id: Stakes(view, each) for each in view.enemies(view.side)}
    dealt, tips = dict.fromkeys(stakes, 0.0), []
    usual = geometric_mean([each.worth(Arc.FRONT) for each in stakes.values()])
    for mech in player.gunners(view):
        worths = {unit: _worth(view, mech, each) for unit, each in stakes.items()}
        left = {unit: 1 - tanh(dealt[unit] / each.whole) ** 2 for unit, each in stakes.items()}
        volley = gunner.best_volley(view, mech, {unit: worths[unit] * left[unit] / usual for unit in stakes})
        tips += gunner.attack(view, mech, volley)
        for shot in volley.shots:
            dealt[shot.target] += shot.expected * worths[shot.target]
    return tips


def _worth(view: View, mech: Mech, stakes: Stakes) -> float:
    seen = sight(view.board, Stance.of(view.board, mech), Stance.of(view.board, stakes.mech))
    return stakes.worth(hit_column(stakes.mech, mech.at), bool(seen and seen.cover))


def _frontal_worths(view: View) -> dict[str, float]:
    """For an ambusher's free attack."""
    worths = {each.id: Stakes(view, each).worth(Arc.FRONT) for each in view.enemies(view.side)}
    return {unit: worth / geometric_mean(worths.values()) for unit, worth in worths.items()}
