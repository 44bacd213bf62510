"""Gives the computer's orders: keep together, shoot down charges, and storm the compound if he will not give up."""

import math
from random import Random

from engine.games.hidden_enemy.model.actions import target_of
from engine.games.hidden_enemy.model.chances import surrender_score, within_call
from engine.games.hidden_enemy.model.combat import is_shaken, melee_dice
from engine.games.hidden_enemy.model.tasks import Reaction
from engine.games.hidden_enemy.model.units import Fate, Kind, Section, gap
from engine.games.hidden_enemy.model.view import View

MOST_LEAD = 4
"""How far a section may get ahead of the rearmost before it waits."""
CHARGE_ALARM = 12
COVER_NEAR = 5
STORMING_ODDS = 1.5
WORTH_CALLING = 4
LAST_TURNS = 8


def advise(view: View, random: Random) -> list[str]:
    orders = []
    for section in view.sections.values():
        orders.append(f"{section.id} {_task(view, section)}")
        if (reaction := _reaction(view, section)) is not section.reaction:
            orders.append(f"{section.id} {reaction.value}")
    if view.escort and not view.bugle and any(not section.leaders for section in view.sections.values()):
        orders.append(f"{view.setup.commandant.id} bugle on")
    return orders


def _is_urgent(view: View) -> bool:
    return view.chief.fate is Fate.SADDLING or view.chief.is_outside or view.turn_limit - view.turn < LAST_TURNS


def _reaction(view: View, section: Section) -> Reaction:
    return Reaction.PRESS_ON if _is_urgent(view) and not is_shaken(section) else Reaction.RETURN_FIRE


def _task(view: View, section: Section) -> str:
    chief, target = view.chief, target_of(view, section)
    if not chief.is_inside:
        return "advance"
    if chief in within_call(view, section) and _should_storm(view, section):
        return "assault compound"
    if target and target.kind is Kind.CHARGE and not is_shaken(target) and gap(section, target) <= CHARGE_ALARM:
        return f"fire at {target.id}"
    if not _is_urgent(view) and _is_too_far_ahead(view, section):
        piece = view.cover_for(section)
        return "move to cover" if piece and math.dist(piece.centre, section.at) <= COVER_NEAR else "hold"
    return "advance"


def _should_storm(view: View, section: Section) -> bool:
    """An assault may kill him, so it is for when calling is unlikely to work and the walls are thinly held."""
    defence = max(map(melee_dice, view.garrison), default=0)
    return surrender_score(view, view.chief) > WORTH_CALLING and melee_dice(section) >= STORMING_ODDS * defence


def _is_too_far_ahead(view: View, section: Section) -> bool:
    able = (other for other in view.sections.values() if other.leaders and other.men > 3)
    return max((gap(other, view.chief) for other in able), default=0) - gap(section, view.chief) > MOST_LEAD
