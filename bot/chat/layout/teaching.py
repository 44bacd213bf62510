"""What a newcomer to a seat is told first."""

from itertools import cycle, islice

from bot.chat.text import plain, shortened
from bot.referee.views import PlayerView

EXAMPLES = ((0, 0.2), (0, 0.5), (1, 0.0))
"""For each: which of the unit's actions, and how far down that action's choices."""


def lesson(view: PlayerView) -> list[str]:
    """The situation, the aim, and orders for the player's own units that are legal right now."""
    if not (side := view.side):
        return []
    lines = [plain(view.scenario.briefing), f"🎯 {plain(view.scenario.side(side).aim)}"]
    if examples := _examples(view):
        lines.append("For example, you could give:")
        lines += [shortened(plain(f"`{line}` {view.viewpoint.effect_of(line)}"), 170) for line in examples]
    return lines


def _examples(view: PlayerView) -> list[str]:
    """Each is for another unit where there are enough. A game lists its main action first, so that comes twice."""
    units = [unit.id for unit in view.viewpoint.own_units() if view.units is None or unit.id in view.units]
    offers = list(islice(filter(None, map(view.viewpoint.choices, units)), len(EXAMPLES)))
    chosen: list[str] = []
    for (action, share), choices in zip(EXAMPLES, cycle(offers)):
        unused = [choice for choice in choices if choice.line not in chosen]
        if actions := list(dict.fromkeys(choice.action for choice in unused)):
            lines = [choice.line for choice in unused if choice.action == actions[min(action, len(actions) - 1)]]
            chosen.append(lines[int(len(lines) * share)])
    return chosen
