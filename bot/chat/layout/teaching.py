"""What a newcomer to a seat is told first."""

from bot.chat.text import plain, shortened
from bot.referee.sight import Sight
from engine.core.contract import Choice

EXAMPLES = 3


def lesson(sight: Sight) -> list[str]:
    """The situation, the aim, and orders for the player's own units that are legal right now."""
    if not (side := sight.viewpoint.side):
        return []
    lines = [plain(sight.scenario.briefing), f"🎯 {plain(sight.scenario.side(side).aim)}"]
    if examples := _examples(sight):
        lines.append("For example, you could give:")
        lines += [shortened(plain(f"`{line}` {sight.viewpoint.effect_of(line)}"), 170) for line in examples]
    return lines


def _examples(sight: Sight) -> list[str]:
    """As varied as they can be: new actions first, then new units."""
    units = [unit.id for unit in sight.viewpoint.own_units() if sight.units is None or unit.id in sight.units]
    offers: list[list[Choice]] = []
    for unit in units:
        if len(offers) < EXAMPLES and (choices := sight.viewpoint.choices(unit)):
            offers.append(choices)
    chosen: list[Choice] = []
    for turn in range(EXAMPLES if offers else 0):
        unused = [choice for choice in offers[turn % len(offers)] if choice not in chosen]
        fresh = [choice for choice in unused if all(choice.action != other.action for other in chosen)] or unused
        alike = [choice for choice in fresh if choice.action == fresh[0].action]
        chosen += alike[len(alike) * (turn + 1) // 5 :][:1]
    return [choice.line for choice in chosen]
