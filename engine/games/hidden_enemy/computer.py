"""The computer's French: keep together, shoot down charges, and call on the chief in strength."""

import math
from random import Random

from engine.games.hidden_enemy.casualties import is_shaken
from engine.games.hidden_enemy.intentions import target_of
from engine.games.hidden_enemy.melee import melee_dice
from engine.games.hidden_enemy.quarry import surrender_bonus, within_call
from engine.games.hidden_enemy.state import Fate, Kind, Section, View, gap

MOST_LEAD = 7
"""How far a section may get ahead of the rearmost before it waits."""
CHARGE_ALARM = 14
COVER_NEAR = 5
STORMING_ODDS = 2


def advise(view: View, random: Random) -> list[str]:
    orders = [f"{section.id} {_order(view, section)}" for section in view.sections.values()]
    if view.escort and not view.bugle and any(not section.leaders for section in view.sections.values()):
        orders.append(f"{view.setup.commandant.id} bugle on")
    if view.spare is None and (villain := view.setup.enemy.accomplice):
        orders.append(f"spare {villain.id}")
    return orders


def _order(view: View, section: Section) -> str:
    chief, target = view.chief, target_of(view, section)
    if chief.fate is Fate.RUNNING:
        return "advance, press on"
    if target and target.kind is Kind.CHARGE and gap(section, target) <= CHARGE_ALARM:
        return f"fire at {target.id}, return fire"
    if chief in within_call(view, section):
        return "assault compound" if _should_storm(view, section) else "advance, return fire"
    if chief.fate is Fate.HOLED_UP and _is_too_far_ahead(view, section):
        return "move to cover, return fire" if _is_cover_near(view, section) else "hold, return fire"
    hurries = chief.fate is Fate.SADDLING or view.turn_limit - view.turn < 8
    return "advance, press on" if hurries and not is_shaken(section) else "advance, return fire"


def _should_storm(view: View, section: Section) -> bool:
    """An assault may kill him, so it is for when calling is unlikely to work and the walls are thinly held."""
    defence = sum(map(melee_dice, view.garrison))
    return surrender_bonus(view, view.chief) < 2 and melee_dice(section) >= STORMING_ODDS * defence


def _is_too_far_ahead(view: View, section: Section) -> bool:
    able = (other for other in view.sections.values() if other.leaders and other.men > 3)
    return max((gap(other, view.chief) for other in able), default=0) - gap(section, view.chief) > MOST_LEAD


def _is_cover_near(view: View, section: Section) -> bool:
    piece = view.ground.nearest_cover(section.at)
    return piece is not None and math.dist(piece.centre, section.at) <= COVER_NEAR
