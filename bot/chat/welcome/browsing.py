"""The built-in scenarios, the easiest first, and the campaigns, each with a line and a picture."""

from functools import cache, partial
from math import ceil

import render
from bot.chat.posts import Action, ButtonStyle, Drawing, Item, Menu, Option, Post, Signal
from bot.chat.text import plain
from bot.chat.welcome.help import BACK, BROWSE, CAMPAIGNS, PLAY_NOW, button
from bot.review.showcase import Catalogue, battles_for, facts_of, most_players, sample_scene
from engine import Scenario
from engine.core.campaign import wording
from engine.core.campaign.catalogue import campaigns
from engine.core.computer.advice import GREEN, VETERAN
from engine.core.registry import rules_for

PAGE, MOST_OPTIONS = 4, 25
OTHER_LEVELS = {GREEN: "Play a green computer", VETERAN: "Play a veteran"}


def page(scenarios: Catalogue, number: int) -> Post:
    last = ceil(len(scenarios) / PAGE)
    number = min(number, last)
    shown = dict(list(scenarios.items())[(number - 1) * PAGE : number * PAGE])
    turns = [(label, to) for label, to in (("Easier", number - 1), ("More games", number + 1)) if 1 <= to <= last]
    return Post(
        f"**The games, easiest first** · {number} of {last}",
        drawings=[_drawing(name, scenario.title) for name, scenario in shown.items()],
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
        [_drawing(name, scenario.title)],
        [*ways, button("Back", Action.BROWSE, "1")],
        rows=[] if needs_gm or len(scenario.sides) == 1 else [levels],
        card=True,
    )


def campaigns_page() -> Post:
    plans = campaigns()
    return Post(
        "**Campaigns** are battles in a row, fought by a force that keeps its scars.",
        "-# Each opens a lobby here. `/game new` and `/campaign` also set a deadline and a GM, or take a file.",
        drawings=[_drawing(name, plan.title) for name, plan in plans.items()],
        items=[
            Item(
                f"**{plain(plan.title)}**\n{plain(plan.pitch)}\n-# {wording.facts_of(plan)}",
                f"{name}.png",
                [button(f"Open {plan.title}", Action.OPEN_LOBBY, name, ButtonStyle.PRIMARY)],
            )
            for name, plan in plans.items()
        ],
        menus=[_menu("Or make your own: pick its first battle", Action.OPEN_ENDED, battles_for(None))],
        buttons=[BROWSE, BACK],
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


def _drawing(name: str, title: str) -> Drawing:
    return Drawing(f"{name}.png", partial(_picture, name), f"The map in a game of {title}.")


@cache
def _picture(name: str) -> bytes:
    return render.png(sample_scene(name))
