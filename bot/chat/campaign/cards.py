"""What a campaign's channel is sent, and the lines and buttons that its other messages share."""

from msgspec import structs

from bot.chat.layout.parts import barrier_lines, button, clock_line, gm_lines, holder, where
from bot.chat.posts import Action, Button, Post, drawing_of
from bot.chat.text import CARD_LIMIT, fitted, moment, plain, plain_lines
from bot.referee.campaign.views import CampaignView
from bot.referee.views import PlayerView
from bot.store.records import Status
from engine import Scene
from engine.core.campaign.state import Chapter
from engine.core.campaign.wording import ENDINGS, verdict_line
from engine.core.forces.fielding import forces_for
from engine.core.forces.wording import amount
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
    told = [title(view), *chapter_lines(campaign, last), *_pay(view, last), "", *next_lines(view, in_full=True)]
    if view.status is Status.OVER:
        return Post(fitted(told, ROOM), rows=[[*look_buttons(view), again_button(view)]], card=True)
    small_print = f"-# Game {view.game_id}. SHA-256 of its dice secret: `{view.commitment}`"
    detail = fitted([*waiting(view), *gm_lines(view)], 900) + f"\n{small_print}"
    pings = [seat.user_id for seat in view.awaited if seat.user_id and not seat.away]
    pings += [view.gm_id or view.organiser_id] if view.is_refit and (view.gm_id or not campaign.is_named) else []
    drawings = [drawing_of(_ground(view), view.picture)] if campaign.is_named else []
    rows = [
        refit_buttons(view) if view.is_refit else [],
        [button(view, "Campaign", Action.CAMPAIGN), *join_buttons(view)],
    ]
    return Post(fitted(told, ROOM - 1050), detail, drawings, pings=sorted(set(pings) - {0}), rows=rows, card=True)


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


def verdict(campaign: CampaignView, chapter: Chapter) -> str:
    force = campaign.rosters[0].name if campaign.rosters[1:] else ""
    return f"{MARKS[chapter.verdict]} **{plain(verdict_line(chapter, force))}**"


def chapter_lines(campaign: CampaignView, chapter: Chapter, *, in_full: bool = False) -> list[str]:
    result = [f"-# {line}" for line in plain_lines(chapter.result)[:1] if in_full or not chapter.story]
    return [verdict(campaign, chapter), *result, *plain_lines(chapter.story)]


def _pay(view: PlayerView, chapter: Chapter) -> list[str]:
    forces = forces_for(view.scenario.game)
    if chapter.verdict == "abandoned" and view.is_refit:
        return ["Nothing of it counts, and it begins again when everyone is ready. `/game end` ends the campaign."]
    paid = [(roster, chapter.pay.get(roster.force)) for roster in campaign_in(view).rosters if view.is_refit]
    return [f"💰 Pay for {plain(roster.name)}: {amount(forces, pay)}." for roster, pay in paid if pay]


def next_lines(view: PlayerView, *, in_full: bool) -> list[str]:
    campaign, scenario = campaign_in(view), view.scenario
    if view.status is Status.OVER:
        whose = f" for {plain(campaign.rosters[0].name)}" if campaign.result and campaign.rosters else ""
        opened = ["-# Every battle's report, replay and dice secret is now open, under **The story**."]
        return [f"🏁 **The campaign {ENDINGS[campaign.result]}{whose}.**", *opened[: len(campaign.chapters)]]
    if not campaign.is_named:
        return [f"**Next:** <@{view.gm_id or view.organiser_id}> names the battle, in `/campaign`."]
    lead = "Now" if view.status is Status.PLAYING else "Next"
    aims = [f"🎯 {plain(scenario.side(roster.side).aim)}" for roster in campaign.rosters if not campaign.rosters[1:]]
    return [f"**{lead}: {plain(scenario.title)}**", *([plain(scenario.briefing)] if in_full else ()), *aims]


def _ground(view: PlayerView) -> Scene:
    """The next battlefield, with nobody on it yet."""
    scene, alt_text = view.viewpoint.scene(whole=True), f"The ground of {view.scenario.title}."
    return structs.replace(scene, counters=(), lines=(), marks=(), key=(), caption="", alt_text=alt_text)


def look_buttons(view: PlayerView) -> list[Button]:
    has_file = any(roster.shares for roster in campaign_in(view).rosters)
    return [button(view, "The story", Action.STORY, "1"), *[button(view, "Roster file", Action.ROSTER)][:has_file]]


def join_buttons(view: PlayerView) -> list[Button]:
    rosters = campaign_in(view).rosters[:4] if view.is_refit and not view.in_dm else []
    return [button(view, f"Join {roster.name}", Action.ENLIST, roster.side) for roster in rosters]


def again_button(view: PlayerView) -> Button:
    return button(view, "Play it again", Action.CAMPAIGN_AGAIN)
