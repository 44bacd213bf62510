"""Hand-to-hand fighting."""

from engine.games.hidden_enemy.model.combat import melee_dice
from engine.games.hidden_enemy.model.units import Group, Section
from engine.games.hidden_enemy.rules.damage import break_up, check_morale, overrun_wounded, take_hits
from engine.games.hidden_enemy.rules.phase_context import PhaseContext
from engine.games.hidden_enemy.rules.report import Toll, blow

FALL_BACK = 6
"""Inches."""
SHOCK_OF_DEFEAT = 3


def fight(context: PhaseContext, section: Section, group: Group, *, french_attack: bool) -> bool:
    """Returns whether the French won. The side with more casualties loses, and in a tie the attacker."""
    context.state.firing_started = section.shot_at = True
    (dealt, shock_dealt), (taken, shock_taken) = _blows(context, section), _blows(context, group)
    context.log(f"{section.name} and {group.name} fought hand to hand.")
    theirs, ours = take_hits(context, group, dealt, shock_dealt), take_hits(context, section, taken, shock_taken)
    won = bool(section.men) and (not group.men or dealt > taken or (dealt == taken and not french_attack))
    winner, loser = (section, group) if won else (group, section)
    loser.shock += SHOCK_OF_DEFEAT
    (theirs if won else ours).shock += SHOCK_OF_DEFEAT
    sides: list[tuple[Section | Group, Section | Group, Toll]] = [(section, group, theirs), (group, section, ours)]
    for by, target, toll in sides if french_attack else sides[::-1]:
        if toll.casualties or toll.shock:
            verb = "charges" if (by is section) == french_attack else "repels" if by is winner else "resists"
            context.tell(*blow(context.state, by, target, toll, verb))
    if won and group.is_garrison:
        break_up(context, group)  # They have nowhere to fall back to.
    else:
        check_morale(context, loser, winner.at, FALL_BACK)
    check_morale(context, winner, loser.at)
    if context.has(group):
        overrun_wounded(context, group)
    return won


def _blows(context: PhaseContext, body: Section | Group) -> tuple[int, int]:
    faces = context.roll_for("melee", body, melee_dice(body), needs="5+, and 6 adds shock")
    return sum(face >= 5 for face in faces), faces.count(6)
