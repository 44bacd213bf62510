"""What the players are asked for, with examples that are legal now."""

import math

from engine.games.hidden_enemy.intentions import target_of
from engine.games.hidden_enemy.orders.tasks import square_ahead
from engine.games.hidden_enemy.quarry import SURRENDERS_ON, surrender_bonus, within_call
from engine.games.hidden_enemy.state import Fate, Section, View, by_distance


def prompt(view: View) -> str:
    first, chief = by_distance(view.sections.values(), view.chief)[0], view.chief
    square = _cover_ahead(view, first)
    if view.turn == 1:
        return (
            "Just press Ready: your sections advance on the compound, and shoot back if fired on. "
            f"Or choose their ground by the map's squares, as in `{first.id} move to {square}` or `all sneak`. "
            "Orders stand until you change them, and a section acts when one of its leaders' cards is drawn."
        )
    if chief.fate is Fate.RUNNING:
        return "After him! `all advance, press on` gives chase. He can still be called on from 12″."
    if chief in within_call(view, first):
        needs = max(1, SURRENDERS_ON - surrender_bonus(view, chief))
        return (
            f"{chief.name} is within call. `{first.id} summon` has him on a {needs}+, and more men near make it easier. "
            f"`{first.id} assault compound` settles it, but may kill him. Ready carries on as before."
        )
    return f"Ready carries on as before. {_ideas(view, first, square)}"


def _ideas(view: View, first: Section, square: str) -> str:
    if view.chief.fate is Fate.SADDLING:
        return "Time is short: `all advance, press on` moves at full speed."
    for section in view.sections.values():
        if target := target_of(view, section):
            cover = f"`{section.id} rally`" if section.shock > 2 else f"`{section.id} move to cover`"
            return f"Or try `{section.id} fire at {target.id}`, `{section.id} assault {target.id}`, {cover} or `all press on`."
    return f"Or try `{first.id} sneak to {square}`. `run on` plays through the quiet turns for you."


def _cover_ahead(view: View, section: Section) -> str:
    x, y = section.at
    ahead = [piece.centre for piece in view.ground.pieces if piece.centre[1] > y + 3]
    if not ahead:
        return square_ahead(view, section, 6)
    return view.ground.square_of(min(ahead, key=lambda centre: math.dist(centre, (x, y + 8))))
