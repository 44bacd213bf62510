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
            "Just press Ready: your sections advance, and shoot back if fired on. "
            f"Or name a square, as in `{first.id} move to {square}`. Orders stand until you change them."
        )
    if chief.is_outside:
        return f"After him! `all advance, press on` gives chase. He can still be called on from {CALL_RANGE}″."
    if chief in within_call(view, first):
        return _at_the_walls(view, first)
    return f"Ready keeps your orders. {_ideas(view, own, first, square)}"


def _at_the_walls(view: View, section: Section) -> str:
    chief, chance, bands = view.chief, surrender_chance(view), nearby_allies(view, view.chief)
    remedy = "Bring up more men"
    if bands:
        remedy += f" or drive off {listed((each.id for each in bands[:3]), 'or')}"
    call = f"`{section.id} summon` has a {chance:.0%} chance" if chance else "he will not listen yet"
    better = f" {remedy}, or risk killing him with `{section.id} assault compound`." if chance < 1 else ""
    return f"{chief.name} is within call, and {call}.{better}"


def _ideas(view: View, own: list[Section], first: Section, square: str) -> str:
    if view.chief.fate is Fate.SADDLING:
        return "Time is short: `all advance, press on` moves at full speed."
    for section in own:
        if target := target_of(view, section):
            safety = "rally" if section.shock > 2 else "move to cover" if view.cover_for(section) else "fall back"
            return f"Or try `{section.id} fire at {target.id}`, `{section.id} {safety}` or `{section.id} press on`."
    return f"Or try `{first.id} sneak to {square}`. `run on` skips quiet turns."


def _cover_ahead(view: View, section: Section) -> str:
    x, y = section.at
    ahead = [piece.centre for piece in view.ground.pieces if piece.centre[1] > y + 3]
    if not ahead:
        return square_ahead(view, section, 6)
    return view.ground.square_of(min(ahead, key=lambda centre: math.dist(centre, (x, y + 8))))
