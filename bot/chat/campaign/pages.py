"""What `/campaign` shows one person: where it stands, its story, and the campaigns that can be played."""

from collections.abc import Sequence

from bot.chat.campaign.cards import (
    MOST_OPTIONS,
    ROOM,
    again_button,
    campaign_in,
    chapter_lines,
    join_buttons,
    look_buttons,
    next_lines,
    refit_buttons,
    title,
    verdict,
    waiting,
)
from bot.chat.layout.parts import button
from bot.chat.posts import Action, Button, Menu, Option, Post, Signal
from bot.chat.text import fitted, pages, plain, plain_lines
from bot.referee.campaign.views import RosterView
from bot.referee.views import PlayerView
from bot.review.showcase import battles_for
from bot.store.records import Status
from engine.core.campaign import refit
from engine.core.campaign.edits import USAGES
from engine.core.campaign.wording import state_of
from engine.core.forces.contract import AnyForces
from engine.core.forces.fielding import forces_for
from engine.core.forces.wording import amount, title_of
from engine.core.reports.prose import listed


def page(view: PlayerView, news: list[str] | None = None, questions: Sequence[int] = ()) -> Post:
    """The story in brief, the rosters that its reader may see, and what is next. `questions` wait for a GM."""
    campaign, forces = campaign_in(view), forces_for(view.scenario.game)
    story = [verdict(campaign, chapter) for chapter in campaign.chapters[-6:]]
    story += plain_lines(campaign.chapters[-1].story if campaign.chapters else campaign.briefing)
    top = fitted([*(f"✅ {plain(line)}" for line in news or ()), title(view), *story], 1300)
    rosters = [line for roster in campaign.rosters for line in _roster(view, forces, roster)]
    rulings = [f"-# 🖋️ The GM {plain(each.text)}." for each in campaign.rulings[-3:] if each.force]
    detail = fitted([*next_lines(view, in_full=False), *waiting(view)], 800)
    body = fitted([*rosters, *rulings], ROOM - 2100, "… **Roster file** has the rest.")
    asked = [button(view, f"Question {at}", Action.QUESTION, str(each)) for at, each in enumerate(questions[:3], 1)]
    return Post(f"{top}\n\n{body}".strip(), detail, menus=_battles(view), rows=[*_page_buttons(view), asked], card=True)


def story(view: PlayerView, number: int) -> Post:
    campaign = campaign_in(view)
    lines = [*plain_lines(campaign.briefing), f"-# {plain(campaign.credit)}"]
    for after, chapter in enumerate(campaign.chapters, 1):
        rulings = [f"-# 🖋️ Between battles: {plain(each.text)}." for each in campaign.rulings if each.after == after]
        lines += ["", *chapter_lines(campaign, chapter, in_full=True), *rulings]
    every = pages(lines, ROOM - 200)
    number = max(1, min(number, len(every)))
    turns = [(label, to) for label, to in (("Earlier", number - 1), ("Later", number + 1)) if 1 <= to <= len(every)]
    buttons = [button(view, label, Action.STORY, str(to)) for label, to in turns]
    options = [Option(f"{n}. {each.title}", str(each.game_id)) for n, each in enumerate(campaign.chapters, 1)]
    menus = [Menu("A battle's last report", Signal(Action.CHAPTER, view.game_id, 0), options[-MOST_OPTIONS:])]
    back = button(view, "Back", Action.CAMPAIGN)
    return Post(f"{title(view)}\n{every[number - 1]}", buttons=[*buttons, back], menus=menus[: len(options)], card=True)


def how_to_edit(view: PlayerView) -> Post:
    lines = ["**Between battles, `/gm edit` takes these**", *(f"- {plain(usage)}" for usage in USAGES.values())]
    lines.append("For anything else, change the **Roster file** and give it to `/campaign` as its `file`.")
    buttons = [button(view, "Write edits", Action.OPEN_EDITS), button(view, "Campaign", Action.CAMPAIGN)]
    return Post("\n".join(lines), buttons=buttons)


def _roster(view: PlayerView, forces: AnyForces, roster: RosterView) -> list[str]:
    name = f"**{plain(roster.name)}**"
    if not roster.shares:
        seen = f" Last seen: {plain(listed(roster.last_seen))}." if roster.last_seen else ""
        return [f"{name}: only its own side sees its roster.{seen}"]
    lines = [name + (", as it went into this battle" if view.status is Status.PLAYING else "")]
    for share in (share for share in roster.shares if share.berths):
        funds = "" if view.status is Status.OVER else f" · {amount(forces, refit.funds(share.berths))} in hand"
        lines.append((f"<@{share.user_id}>" if share.user_id else "The computer") + funds)
        lines += [f"- {plain(title_of(each.member))}: {plain(state_of(forces, each))}" for each in share.berths]
    return lines


def _battles(view: PlayerView) -> list[Menu]:
    """For whoever must name the next."""
    campaign = campaign_in(view)
    if campaign.is_named or not (view.is_refit and campaign.is_leader):
        return []
    options = [Option(each.title, name, each.pitch) for name, each in battles_for(view.scenario.game).items()]
    return [Menu("Name the next battle", Signal(Action.NEXT_BATTLE, view.game_id, 0), options[:MOST_OPTIONS])]


def _page_buttons(view: PlayerView) -> list[list[Button]]:
    campaign = campaign_in(view)
    if view.status is Status.OVER:
        acts = [again_button(view)]
    elif not view.is_refit:
        acts = [button(view, "Latest report" if view.step else "The lobby", Action.STATUS)]
    elif campaign.is_umpire:
        label, answer = ("Not ready", "no") if campaign.is_ready else ("Ready", "yes")
        acts = [button(view, label, Action.REFITTED, answer), button(view, "Edit", Action.HOW_TO_EDIT)]
        acts += [button(view, "Start now", Action.START)] if campaign.is_named else []
    else:
        acts = refit_buttons(view) if campaign.own else [] if campaign.is_seated else join_buttons(view)
    return [acts, look_buttons(view)]
