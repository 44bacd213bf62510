"""A player's own refit: a menu of work for each unit, and what has been spent."""

from bot.chat.campaign.cards import MOST_OPTIONS, ROOM, campaign_in, title, waiting
from bot.chat.layout.parts import button
from bot.chat.posts import MOST_UPLOADS, Action, Button, Menu, Option, Post, Signal, Upload, zipped
from bot.chat.text import fitted, plain, shortened
from bot.referee.campaign.views import token_for
from bot.referee.views import PlayerView
from engine.core.campaign import refit
from engine.core.campaign.state import Berth
from engine.core.campaign.wording import state_of
from engine.core.commands.words import name_words
from engine.core.forces.contract import AnyForces
from engine.core.forces.fielding import forces_for, is_fit
from engine.core.forces.force_files import write_force
from engine.core.forces.members import Force
from engine.core.forces.wording import amount, title_of
from engine.core.reports.prose import listed

UNITS_A_PAGE = 4


def panel(view: PlayerView, page: int = 0) -> Post:
    campaign, forces = campaign_in(view), forces_for(view.scenario.game)
    own, funds = campaign.own, refit.funds(campaign.own)
    page %= -(-len(own) // UNITS_A_PAGE)
    shown = own[page * UNITS_A_PAGE :][:UNITS_A_PAGE]
    lines = [title(view), f"💰 You have **{amount(forces, funds)}**. What you do not spend is saved."]
    lines += [line for berth in shown for line in _unit(forces, berth)]
    state = "✅ **You are ready.**" if campaign.is_ready else "**Usual refit** replaces and mends first, then trains."
    absent = listed(plain(berth.member.name) for berth in own if not is_fit(berth.member))
    detail = [*([f"⚠️ As things stand, {absent} will miss the battle."] if absent else ()), state, *waiting(view)]
    menus = [menu for berth in shown if (menu := _work(view, forces, berth, funds, page)).options]
    rows = [_ways_on(view), _others(view, page)]
    return Post(fitted(lines, ROOM - 900), fitted(detail, 900), menus=[*menus, *_gifts(view)], rows=rows, card=True)


def roster_files(view: PlayerView) -> Post:
    uploads = []
    for roster in (roster for roster in campaign_in(view).rosters if roster.shares):
        units = tuple(berth.member for share in roster.shares for berth in share.berths)
        data = write_force(Force(game=view.scenario.game, name=roster.name, units=units))
        uploads.append(Upload(f"{'-'.join(name_words(roster.force))}.toml", data))
    if len(uploads) > MOST_UPLOADS:
        uploads = [zipped("rosters.zip", uploads)]
    text = "A force file can be read, edited, and brought to any lobby of this game."
    back = [button(view, "Back", Action.CAMPAIGN)]
    return Post(text if uploads else "Only a force's own side can have its file.", buttons=back, uploads=uploads)


def _unit(forces: AnyForces, berth: Berth) -> list[str]:
    done = [f"-# ✔ {shortened(plain('; '.join(berth.bought)), 300)} ({berth.spent:,})"] if berth.bought else []
    return [f"**{plain(title_of(berth.member))}**\n{plain(state_of(forces, berth))}", *done]


def _work(view: PlayerView, forces: AnyForces, berth: Berth, funds: int, page: int) -> Menu:
    options = [
        Option(
            work.label,
            token_for(berth, work),
            amount(forces, work.cost) + (f", which is {work.cost - funds:,} too many" if work.cost > funds else ""),
        )
        for work in refit.offers(forces, berth)[:MOST_OPTIONS]
    ]
    at = campaign_in(view).own.index(berth)
    return Menu(f"Work for {berth.member.name}", Signal(Action.BUY, view.game_id, 0, f"{page}.{at}"), options)


def _gifts(view: PlayerView) -> list[Menu]:
    campaign = campaign_in(view)
    options = [
        Option(f"The player of {listed(berth.member.name for berth in share.berths)}", share.berths[0].member.key)
        for share in campaign.teammates
    ]
    menu = Menu("Give what is left to a teammate", Signal(Action.GIVE, view.game_id, 0), options)
    return [menu] if options and refit.funds(campaign.own) else []


def _ways_on(view: PlayerView) -> list[Button]:
    if campaign_in(view).is_ready:
        return [button(view, "Not ready", Action.REFITTED, "no")]
    return [button(view, "Usual refit, and ready", Action.USUAL_REFIT), button(view, "Ready", Action.REFITTED, "yes")]


def _others(view: PlayerView, page: int) -> list[Button]:
    own = campaign_in(view).own
    more = [button(view, "More units", Action.REFIT, str(page + 1))] if own[UNITS_A_PAGE:] else []
    undo = [button(view, "Take it all back", Action.UNDO_REFIT)] if any(berth.bought for berth in own) else []
    return [*more, *undo, button(view, "Campaign", Action.CAMPAIGN)]
