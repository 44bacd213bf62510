"""The veteran's orders. It searches its moves together, and aims where a hit is worth most."""

from collections.abc import Sequence
from random import Random

from engine.core.computer.advice import Tip
from engine.core.computer.search import search
from engine.games.battletech.computer import electronics, player
from engine.games.battletech.computer.aims import lead_of
from engine.games.battletech.computer.course import Course, Option
from engine.games.battletech.computer.pilot import Pilot
from engine.games.battletech.model.combat.arcs import hit_column
from engine.games.battletech.model.movement.forecast import movers
from engine.games.battletech.model.tables import Arc
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.rules.victory import is_decided
from engine.games.battletech.veteran.attacks import attacks, frontal_worths
from engine.games.battletech.veteran.candidates import Candidate
from engine.games.battletech.veteran.decision import Decision
from engine.games.battletech.veteran.exchange import has_shot, trade
from engine.games.battletech.veteran.poses import Pose
from engine.games.battletech.veteran.temper import VETERAN, temper_of
from engine.games.battletech.veteran.water import Dive, should_dive


def advise(view: View, random: Random) -> list[Tip]:
    if is_decided(view) or view.step not in (Step.MOVE, Step.COMBAT):
        return player.advise(view, random, VETERAN, frontal_worths)
    if view.step is Step.COMBAT:
        return attacks(view)
    return player.move_tips(view, _moves(player.charted(view), random)) + electronics.switches(view)


def _moves(view: View, random: Random) -> dict[str, Option]:
    temper = temper_of(view)
    courses = {
        mech.id: (Dive if should_dive(view, mech) else Course)(view, mech, temper.habits)
        for mech in movers(view, view.side, {})
    }
    leaving = {unit: way for unit, course in courses.items() if (way := course.way_out())}
    if not (staying := {unit: course for unit, course in courses.items() if unit not in leaving}):
        return leaving
    decision = Decision(view, staying, temper)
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
    is_content = is_engaged or chosen.is_ducking or lead_of(course.view, course.mech.side) > 0
    if not chosen.charge and (detour := course.detour(option.move, len(others), has_shot=is_content)):
        return detour
    return option if course.is_safe(option) else Pilot(course.view, course.mech, course.habits, random).choose()
