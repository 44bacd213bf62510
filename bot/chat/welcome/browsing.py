"""The built-in scenarios, the easiest first, each with a line and a picture."""

from functools import cache, partial
from math import ceil

import render
from bot.chat.posts import Action, ButtonStyle, Drawing, Item, Menu, Option, Post, Signal
from bot.chat.text import plain
from bot.chat.welcome.help import BACK, BROWSE, PLAY_NOW, button
from bot.review.showcase import Catalogue, facts_of, most_players, sample_scene
from engine import Scenario
from engine.core.computer.advice import GREEN, VETERAN
from engine.core.registry import rules_for

PAGE, MOST_OPTIONS = 4, 25
CAMPAIGNS = button("Campaigns", Action.CAMPAIGN)
OTHER_LEVELS = {GREEN: "Play a green computer", VETERAN: "Play a veteran"}


def page(scenarios: Catalogue, number: int) -> Post:
    last = ceil(len(scenarios) / PAGE)
    number = min(number, last)
    shown = dict(list(scenarios.items())[(number - 1) * PAGE : number * PAGE])
    turns = [(label, to) for label, to in (("Easier", number - 1), ("More games", number + 1)) if 1 <= to <= last]
    return Post(
        f"**The games, easiest first** · {number} of {last}",
        drawings=[_drawing(name, scenario) for name, scenario in shown.items()],
        items=[Item(_summary(scenario), f"{name}.png") for name, scenario in shown.items()],
        menus=[_menu("Pick one to play", Action.SCENARIO, scenarios)],
        buttons=[*(button(label, Action.BROWSE, str(to)) for label, to in turns), CAMPAIGNS, BACK],
        card=True,
    )


def one(name: str, scenario: Scenario, *, in_dm: bool) -> Post:
    needs_gm = rules_for(scenario.game).needs_gm
    alone = "Play the computer" if len(scenario.sides) > 1 else "Play alone"
    ways = [] if needs_gm else [button(alone, Action.PLAY_COMPUTER, name, ButtonStyle.SUCCESS)]
    ways += [] if needs_gm and in_dm else [button("Open a lobby here", Action.OPEN_LOBBY, name, ButtonStyle.PRIMARY)]
    levels = [button(label, Action.PLAY_COMPUTER, f"{name} {level}") for level, label in OTHER_LEVELS.items()]
    place = "-# The game is played in this channel, and your own reports come by DM."
    if in_dm:
        place = "-# To play it with other people, give `/help` in a server's channel."
    return Post(
        f"**{plain(scenario.title)}**\n-# {facts_of(scenario)}\n{plain(scenario.briefing)}",
        f"{place}\n-# {plain(scenario.credit)}",
        [_drawing(name, scenario)],
        [*ways, button("Back", Action.BROWSE, "1")],
        rows=[] if needs_gm or len(scenario.sides) == 1 else [levels],
        card=True,
    )


def friends(scenarios: Catalogue, *, in_dm: bool) -> Post:
    if in_dm:
        text = "A game with friends needs a channel that they can all see. Give `/help` or `/game new` there."
        return Post(text, buttons=[PLAY_NOW, BROWSE], card=True)
    shared = {name: each for name, each in scenarios.items() if most_players(each) > 1}
    return Post(
        "**Start a game with friends**\nPick a game, and its lobby opens in this channel. Each of you takes a side "
        "with a Join button.\n-# `/game new` also sets the deadline, the options and a game master.",
        menus=[_menu("Pick a game to open here", Action.OPEN_LOBBY, shared)],
        buttons=[BROWSE, CAMPAIGNS, BACK],
        card=True,
    )


def _menu(prompt: str, action: Action, scenarios: Catalogue) -> Menu:
    options = [Option(each.title, name, facts_of(each)) for name, each in scenarios.items()]
    return Menu(prompt, Signal(action, 0, 0), options[:MOST_OPTIONS])


def _summary(scenario: Scenario) -> str:
    return f"**{plain(scenario.title)}**\n{plain(scenario.pitch)}\n-# {facts_of(scenario)}"


def _drawing(name: str, scenario: Scenario) -> Drawing:
    return Drawing(f"{name}.png", partial(_picture, name), f"The map in a game of {scenario.title}.")


@cache
def _picture(name: str) -> bytes:
    return render.png(sample_scene(name))
