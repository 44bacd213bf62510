"""How to play, told to each person the first time that it applies."""

from itertools import cycle, islice

from bot.chat.layout.parts import button
from bot.chat.posts import Action, Button
from bot.chat.text import plain, shortened, with_commands
from bot.referee.views import PlayerView

EXAMPLES = ((0, 0.2), (0, 0.5), (1, 0.0))
"""For each: which of the unit's actions, and how far down that action's choices."""


def briefing(view: PlayerView) -> list[str]:
    return [plain(view.scenario.briefing), f"🎯 {plain(view.scenario.side(view.side).aim)}"] if view.side else []


def how_to_order(view: PlayerView, *, examples: bool) -> list[str]:
    """The examples are orders for the player's own units that are legal right now."""
    ask = view.viewpoint.situation if view.phase.title in view.phases_met else view.viewpoint.prompt
    lines = [with_commands(asked)] if (asked := ask(view.units)) else []
    if not view.phases_met:
        lines.append("Tap orders in under **My orders**, or type them with `/order`. Then press **Ready**.")
    if examples and not first_orders(view) and (legal := _examples(view)):
        lines.append("-# For example, you could give:")
        lines += [shortened(plain(f"`{line}` {view.viewpoint.effect_of(line)}"), 110) for line in legal]
    return lines


def how_to_watch(view: PlayerView) -> list[str]:
    if view.step > 1 or view.held:
        return []
    if view.side:
        return ["You are not asked in this phase. You will be told when you are."]
    return ["Press **My orders** to see what you can do. Only you see the answer."]


def first_orders(view: PlayerView) -> list[Button]:
    """The scenario's opening moves, for whoever commands the whole side."""
    if not (view.side and view.may_order and view.units is None) or view.phases_met or view.phase.turn > 1:
        return []
    openings = enumerate(view.scenario.side(view.side).first_orders)
    return [button(view, each.label, Action.FIRST_ORDER, str(at)) for at, each in openings]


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
