"""What the players are asked for, with examples that are legal now."""

import math

from engine.core.reports.prose import listed
from engine.games.hidden_enemy.model.actions import target_of
from engine.games.hidden_enemy.model.chances import CALL_RANGE, nearby_allies, surrender_chance, within_call
from engine.games.hidden_enemy.model.units import Fate, Section, by_distance
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.orders.movement import square_ahead


def situation(view: View, units: frozenset[str] | None) -> str:
    """The march needs no advice, but the chase and the capture do."""
    chief = view.chief
    is_near = any(chief in within_call(view, section) for section in view.sections.values())
    is_urgent = is_near or chief.is_outside or chief.fate is Fate.SADDLING or not chief.is_at_large
    return prompt(view, units or frozenset()) if is_urgent else ""


def prompt(view: View, units: frozenset[str] = frozenset()) -> str:
    if not view.sections or not view.chief.is_at_large:
        return "The day is decided. Ready brings the closing report."
    own = [section for section in view.sections.values() if section.id in units] or list(view.sections.values())
    first, chief = by_distance(own, view.chief)[0], view.chief
    square = _cover_ahead(view, first)
    if view.turn == 1 and chief.is_inside:
        return (
            "Just press Ready: your sections advance on the compound, and shoot back if fired on. "
            f"Or choose their ground by the map's squares, as in `{first.id} move to {square}` or `all sneak`. "
            "Orders stand until you change them, and a section acts when one of its leaders' cards is drawn."
        )
    if chief.is_outside:
        return f"After him! `all advance, press on` gives chase. He can still be called on from {CALL_RANGE}″."
    if chief in within_call(view, first):
        return f"{_at_the_walls(view, first)} Ready carries on as before."
    return f"Ready carries on as before. {_ideas(view, own, first, square)}"


def _at_the_walls(view: View, section: Section) -> str:
    chief, chance, bands = view.chief, surrender_chance(view), nearby_allies(view, view.chief)
    remedy = "Bring more men up"
    if bands:
        remedy += f" or drive off {listed((each.id for each in bands[:4]), 'or')}"
    call = f"`{section.id} summon` has a {chance:.0%} chance" if chance else "he will not listen yet"
    better = f"{remedy} to sway him, or go in with" if chance < 1 else "There is no need for"
    return f"{chief.name} is within call, and {call}. {better} `{section.id} assault compound`, which may kill him."


def _ideas(view: View, own: list[Section], first: Section, square: str) -> str:
    if view.chief.fate is Fate.SADDLING:
        return "Time is short: `all advance, press on` moves at full speed."
    for section in own:
        if target := target_of(view, section):
            safety = "rally" if section.shock > 2 else "move to cover" if view.cover_for(section) else "fall back"
            return f"Or try `{section.id} fire at {target.id}`, `{section.id} {safety}` or `{section.id} press on`."
    return f"Or try `{first.id} sneak to {square}`. `run on` plays through the quiet turns for you."


def _cover_ahead(view: View, section: Section) -> str:
    x, y = section.at
    ahead = [piece.centre for piece in view.ground.pieces if piece.centre[1] > y + 3]
    if not ahead:
        return square_ahead(view, section, 6)
    return view.ground.square_of(min(ahead, key=lambda centre: math.dist(centre, (x, y + 8))))
