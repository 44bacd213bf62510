"""Hand-to-hand fighting."""

from engine.games.hidden_enemy.casualties import check_morale, overrun_wounded, rout, take_hits
from engine.games.hidden_enemy.dispatch import Toll
from engine.games.hidden_enemy.field import Field
from engine.games.hidden_enemy.units import Group, Section

FRONTAGE = 8
"""How many of one enemy group can get at a section."""
FALL_BACK = 6
"""Inches."""
SHOCK_OF_DEFEAT = 3


def melee_dice(body: Section | Group) -> int:
    if isinstance(body, Section):
        return max(0, body.men + sum(leader.rating for leader in body.leaders) - body.shock // 2)
    return max(0, min(body.men, FRONTAGE) + body.rating - body.shock // 2)


def fight(field: Field, section: Section, group: Group, *, french_attack: bool) -> bool:
    """Returns whether the French won. The side with more casualties loses, and in a tie the attacker."""
    field.state.firing_started = section.shot_at = True
    (dealt, shock_dealt), (taken, shock_taken) = _blows(field, section), _blows(field, group)
    field.log(f"{section.name} and {group.name} fought hand to hand.")
    theirs, ours = take_hits(field, group, dealt, shock_dealt), take_hits(field, section, taken, shock_taken)
    won = bool(section.men) and (not group.men or dealt > taken or (dealt == taken and not french_attack))
    winner, loser = (section, group) if won else (group, section)
    loser.shock += SHOCK_OF_DEFEAT
    field.report(_account(field, section, group, won, french_attack) + _cost(ours, theirs), "⚔️")
    if won and group.is_garrison:
        rout(field.state, group)  # They have nowhere to fall back to.
    else:
        check_morale(field, loser, winner.at, FALL_BACK)
    check_morale(field, winner, loser.at)
    if field.has(group):
        overrun_wounded(field, group)
    return won


def _blows(field: Field, body: Section | Group) -> tuple[int, int]:
    faces = field.roll_for("melee", body, melee_dice(body), needs="5+, and 6 adds shock")
    return sum(face >= 5 for face in faces), faces.count(6)


def _account(field: Field, section: Section, group: Group, won: bool, french_attack: bool) -> str:
    if french_attack:
        ending = "drove them off" if won else "had to give way"
        return f"{section.name} went at {group.name} with the bayonet, and {ending}"
    if won:
        return f"{section.name} {field.dispatch.vary('threw back', 'stood firm against', 'beat off')} {group.name}"
    return f"{group.name} {field.dispatch.vary('crashed into', 'swarmed over')} {section.name}, who gave way"


def _cost(ours: Toll, theirs: Toll) -> str:
    return (
        f": {theirs.down} of theirs down, for {str(Toll(ours.dead, ours.wounded, leaders=ours.leaders)) or 'no loss'}."
    )
