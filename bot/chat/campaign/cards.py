"""The campaign's page, and the card that its channel gets between battles."""

from msgspec import structs

from bot.chat.layout.parts import barrier_lines, button, clock_line, gm_lines, holder, where
from bot.chat.posts import Action, Button, Menu, Option, Post, Signal, drawing_of
from bot.chat.text import CARD_LIMIT, fitted, moment, pages, plain, plain_lines
from bot.referee.campaign.views import CampaignView, RosterView
from bot.referee.views import PlayerView
from bot.store.records import Status
from engine import Scene
from engine.core.campaign import refit
from engine.core.campaign.edits import USAGES
from engine.core.campaign.plan import Plan
from engine.core.campaign.state import Chapter
from engine.core.campaign.wording import ENDINGS, facts_of, state_of, verdict_line
from engine.core.forces.contract import AnyForces
from engine.core.forces.fielding import forces_for
from engine.core.forces.wording import title_of
from engine.core.reports.prose import listed

MARKS = {"win": "🏆", "loss": "🏳️", "draw": "🤝", "abandoned": "🚫"}
MOST_OPTIONS = 25
ROOM = CARD_LIMIT - 400
"""The rest is for names and commands' mentions, which are added when it is sent."""


def campaign_in(view: PlayerView) -> CampaignView:
    assert view.campaign
    return view.campaign


def prologue(view: PlayerView) -> list[str]:
    """What comes above the first battle's lobby."""
    return [f"## {plain(view.campaign.title)}", *plain_lines(view.campaign.briefing), ""] if view.campaign else []


def interlude(view: PlayerView) -> Post:
    """What the last battle led to, and what is next. It holds no secret."""
    campaign = campaign_in(view)
    last = campaign.chapters[-1]
    told = [title(view), *_chapter(campaign, last), *_pay(view, last), "", *_next(view, in_full=True)]
    if view.status is Status.OVER:
        return Post(fitted(told, ROOM), rows=[[*_looks(view), _again(view)]], card=True)
    small_print = f"-# Game {view.game_id}. SHA-256 of its dice secret: `{view.commitment}`"
    detail = fitted([*waiting(view), *gm_lines(view)], 900) + f"\n{small_print}"
    pings = [seat.user_id for seat in view.awaited if seat.user_id and not seat.away]
    pings += [view.gm_id or view.organiser_id] if view.is_refit and (view.gm_id or not campaign.is_named) else []
    drawings = [drawing_of(_ground(view), view.picture)] if campaign.is_named else []
    rows = [refit_buttons(view) if view.is_refit else [], [button(view, "Campaign", Action.CAMPAIGN), *_joins(view)]]
    return Post(fitted(told, ROOM - 1050), detail, drawings, pings=sorted(set(pings) - {0}), rows=rows, card=True)


def page(view: PlayerView, news: list[str] | None = None) -> Post:
    """The story in brief, the rosters that its reader may see, and what is next."""
    campaign, forces = campaign_in(view), forces_for(view.scenario.game)
    story = [_verdict(campaign, chapter) for chapter in campaign.chapters[-6:]]
    story += plain_lines(campaign.chapters[-1].story if campaign.chapters else campaign.briefing)
    top = fitted([*(f"✅ {plain(line)}" for line in news or ()), title(view), *story], 1300)
    rosters = [line for roster in campaign.rosters for line in _roster(view, forces, roster)]
    rulings = [f"-# 🖋️ The GM {plain(each.text)}." for each in campaign.rulings[-3:] if each.force]
    detail = fitted([*_next(view, in_full=False), *waiting(view)], 800)
    body = fitted([*rosters, *rulings], ROOM - 2100, "… **Roster file** has the rest.")
    return Post(f"{top}\n\n{body}".strip(), detail, rows=_page_buttons(view), card=True)


def story(view: PlayerView, number: int) -> Post:
    campaign = campaign_in(view)
    lines = [*plain_lines(campaign.briefing), f"-# {plain(campaign.credit)}"]
    for after, chapter in enumerate(campaign.chapters, 1):
        rulings = [f"-# 🖋️ Between battles: {plain(each.text)}." for each in campaign.rulings if each.after == after]
        lines += ["", *_chapter(campaign, chapter, in_full=True), *rulings]
    every = pages(lines, ROOM - 200)
    number = max(1, min(number, len(every)))
    turns = [(label, to) for label, to in (("Earlier", number - 1), ("Later", number + 1)) if 1 <= to <= len(every)]
    buttons = [button(view, label, Action.STORY, str(to)) for label, to in turns]
    options = [Option(f"{n}. {each.title}", str(each.game_id)) for n, each in enumerate(campaign.chapters, 1)]
    menus = [Menu("A battle's last report", Signal(Action.CHAPTER, view.game_id, 0), options[-MOST_OPTIONS:])]
    back = button(view, "Back", Action.CAMPAIGN)
    return Post(f"{title(view)}\n{every[number - 1]}", buttons=[*buttons, back], menus=menus[: len(options)], card=True)


def on_offer(plans: dict[str, Plan]) -> Post:
    lines = [f"**{plain(plan.title)}**\n{plain(plan.pitch)}\n-# {facts_of(plan)}" for plan in plans.values()]
    return Post(
        "\n\n".join(["**Campaigns** are battles in a row, fought by a force that keeps its scars.", *lines]),
        "-# Either opens a lobby here. `/game new` also takes them, with a deadline and a GM, or a file of your own. "
        "For an open-ended campaign, give `/campaign` any scenario as its `battle`.",
        buttons=[Button(f"Open {plan.title}", Signal(Action.OPEN_LOBBY, 0, 0, name)) for name, plan in plans.items()],
        card=True,
    )


def how_to_edit(view: PlayerView) -> Post:
    lines = ["**Between battles, `/gm edit` takes these**", *(f"- {plain(usage)}" for usage in USAGES.values())]
    lines.append("For anything else, change the **Roster file** and give it to `/campaign` as its `file`.")
    buttons = [button(view, "Write edits", Action.OPEN_EDITS), button(view, "Campaign", Action.CAMPAIGN)]
    return Post("\n".join(lines), buttons=buttons)


def reminder(view: PlayerView, ping: int | None = None) -> Post:
    who = f"<@{ping}> " if ping else ""
    text = (
        f"⏰ {who}**{plain(campaign_in(view).title)}** in {where(view)} is waiting for your refit. {clock_line(view)}\n"
        "-# `/settings` can turn reminders off."
    )
    return Post(text, buttons=refit_buttons(view), pings=[ping] if ping else [])


def title(view: PlayerView) -> str:
    campaign = campaign_in(view)
    stage = {Status.LOBBY: "Between battles" if view.is_refit else "Lobby", Status.OVER: "The end"}
    return f"**{plain(campaign.title)} · {stage.get(view.status, f'Battle {campaign.number}')}**"


def refit_buttons(view: PlayerView) -> list[Button]:
    return [button(view, "My refit", Action.REFIT), button(view, "Usual refit, and ready", Action.USUAL_REFIT)]


def waiting(view: PlayerView) -> list[str]:
    campaign = campaign_in(view)
    if not view.is_refit:
        return []
    who = [holder(seat) + (" (away)" if seat.away else "") for seat in view.awaited]
    who += [f"<@{view.gm_id}> (the GM)"] if campaign.waits_for_gm else []
    until = (
        f", until {moment(view.deadline)}. Then the usual refit is made for anyone who is not ready"
        if view.deadline
        else ""
    )
    lines = [clock_line(view)] if view.paused else [f"⏳ Waiting for {listed(who)}{until}."] if who else []
    return [*lines, *barrier_lines(view)]


def _verdict(campaign: CampaignView, chapter: Chapter) -> str:
    force = campaign.rosters[0].name if campaign.rosters[1:] else ""
    return f"{MARKS[chapter.verdict]} **{plain(verdict_line(chapter, force))}**"


def _chapter(campaign: CampaignView, chapter: Chapter, *, in_full: bool = False) -> list[str]:
    result = [f"-# {line}" for line in plain_lines(chapter.result)[:1] if in_full or not chapter.story]
    return [_verdict(campaign, chapter), *result, *plain_lines(chapter.story)]


def _pay(view: PlayerView, chapter: Chapter) -> list[str]:
    points = forces_for(view.scenario.game).points
    if chapter.verdict == "abandoned" and view.is_refit:
        return ["Nothing of it counts, and it begins again when everyone is ready. `/game end` ends the campaign."]
    paid = [(roster, chapter.pay.get(roster.force)) for roster in campaign_in(view).rosters if view.is_refit]
    return [f"💰 {plain(roster.name)}: {pay:,} {points} to spend." for roster, pay in paid if pay]


def _next(view: PlayerView, *, in_full: bool) -> list[str]:
    campaign, scenario = campaign_in(view), view.scenario
    if view.status is Status.OVER:
        whose = f" for {plain(campaign.rosters[0].name)}" if campaign.result and campaign.rosters else ""
        opened = ["-# Every battle's report, replay and dice secret is now open, under **The story**."]
        return [f"🏁 **The campaign {ENDINGS[campaign.result]}{whose}.**", *opened[: len(campaign.chapters)]]
    if not campaign.is_named:
        return [f"**Next:** <@{view.gm_id or view.organiser_id}> names the battle, with `/campaign` and its `battle`."]
    lead = "Now" if view.status is Status.PLAYING else "Next"
    aims = [f"🎯 {plain(scenario.side(roster.side).aim)}" for roster in campaign.rosters if not campaign.rosters[1:]]
    return [f"**{lead}: {plain(scenario.title)}**", *([plain(scenario.briefing)] if in_full else ()), *aims]


def _roster(view: PlayerView, forces: AnyForces, roster: RosterView) -> list[str]:
    name = f"**{plain(roster.name)}**"
    if not roster.shares:
        seen = f" Last seen: {plain(listed(roster.last_seen))}." if roster.last_seen else ""
        return [f"{name}: only its own side sees its roster.{seen}"]
    lines = [name + (", as it went into this battle" if view.status is Status.PLAYING else "")]
    for share in (share for share in roster.shares if share.berths):
        funds = "" if view.status is Status.OVER else f" · {refit.funds(share.berths):,} {forces.points} in hand"
        lines.append((f"<@{share.user_id}>" if share.user_id else "The computer") + funds)
        lines += [f"- {plain(title_of(each.member))}: {plain(state_of(forces, each))}" for each in share.berths]
    return lines


def _ground(view: PlayerView) -> Scene:
    """The next battlefield, with nobody on it yet."""
    scene = view.viewpoint.scene(whole=True)
    return structs.replace(scene, counters=(), caption="", alt_text=f"The ground of {view.scenario.title}.")


def _page_buttons(view: PlayerView) -> list[list[Button]]:
    campaign = campaign_in(view)
    if view.status is Status.OVER:
        acts = [_again(view)]
    elif not view.is_refit:
        acts = [button(view, "Latest report" if view.step else "The lobby", Action.STATUS)]
    elif campaign.is_umpire:
        label, answer = ("Not ready", "no") if campaign.is_ready else ("Ready", "yes")
        acts = [button(view, label, Action.REFITTED, answer), button(view, "Edit", Action.HOW_TO_EDIT)]
        acts += [button(view, "Start now", Action.START)] if campaign.is_named else []
    else:
        acts = refit_buttons(view) if campaign.own else [] if campaign.is_seated else _joins(view)
    return [acts, _looks(view)]


def _looks(view: PlayerView) -> list[Button]:
    has_file = any(roster.shares for roster in campaign_in(view).rosters)
    return [button(view, "The story", Action.STORY, "1"), *[button(view, "Roster file", Action.ROSTER)][:has_file]]


def _joins(view: PlayerView) -> list[Button]:
    rosters = campaign_in(view).rosters[:4] if view.is_refit and not view.in_dm else []
    return [button(view, f"Join {roster.name}", Action.ENLIST, roster.side) for roster in rosters]


def _again(view: PlayerView) -> Button:
    return button(view, "Play it again", Action.CAMPAIGN_AGAIN)
