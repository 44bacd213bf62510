"""The report after each resolution: the channel's, and each player's own."""

from functools import partial

from msgspec import structs

from bot.chat.layout import lobby, teaching
from bot.chat.layout.parts import button, heading, holder, rated_lines, ready_button, side_name, waiting, warning_lines
from bot.chat.panel.layout import gunners_buttons
from bot.chat.posts import Action, Button, Drawing, Post, drawing_of
from bot.chat.text import CARD_LIMIT, fitted, length, moment, plain, plain_lines
from bot.chat.welcome import guide
from bot.referee.play.chronicle import Chronicle
from bot.referee.play.publishing import ALTERED, SAID
from bot.referee.views import PlayerView
from bot.review.turns import replay
from bot.store.records import Status
from engine.core.registry import rules_for
from engine.core.reports.luck import luck_lines
from engine.core.reports.prose import counted
from engine.core.reports.story import BUDGET

ROOM = CARD_LIMIT - 400
"""The rest is for names and commands' mentions, which are added when it is sent."""
CLOSING_LIMIT, WARNINGS_LIMIT = 1600, 300
THE_REST = "… `/log` has the rest."


def report(view: PlayerView, *, teach: bool = False, chronicle: Chronicle | None = None, seats: bool = False) -> Post:
    """The map, what happened, the score, and then what is asked. `teach` is for a newcomer to the seat."""
    if guide.is_opening(view):
        return guide.opening(view)
    top = heading(view) + (f" · <#{view.channel_id}>" if view.side and not view.in_dm else "")
    is_over = view.status is Status.OVER
    closing = _ending(view, chronicle) if is_over else _asked(view, teach=teach, in_full=seats)
    detail = fitted([*closing, *(_seats(view) if seats else ())], CLOSING_LIMIT)
    story, letters = _story(view)
    score = [] if is_over or view.step == 1 else [f"🏆 {plain(view.viewpoint.score())}"]
    told = "\n".join([*(teaching.briefing(view) if teach and not is_over else ()), *story, *score])
    words = fitted([*_narration(view), *letters], max(200, ROOM - length(top + told + detail)), THE_REST)
    drawings = [drawing_of(view.viewpoint.scene(since=view.events), view.picture)]
    if chronicle:
        alt_text = "The whole game turn by turn, with nothing hidden."
        drawings.append(Drawing("replay.gif", partial(replay, chronicle), alt_text))
    return Post(
        fitted("\n".join(filter(None, (top, words, told))).splitlines(), ROOM + 200 - length(detail)),
        detail,
        drawings,
        pings=[] if view.side else [seat.user_id for seat in view.awaited if seat.user_id and not seat.away],
        rows=_last_buttons(view) if is_over else _buttons(view),
        card=True,
        illustrations=view.illustrations,
    )


def status(view: PlayerView) -> Post:
    """The latest report again, with who sits where."""
    if view.step == 0:
        return lobby.lobby(view)
    if view.is_private:
        return report(view)
    post = report(view, teach=view.step == 1, seats=True)
    return structs.replace(post, buttons=[button(view, "Details", Action.DETAILS)])


def _story(view: PlayerView) -> tuple[list[str], list[str]]:
    """What happened, and the letters that came."""
    events = [event for event in view.events if event.phase not in (SAID, ALTERED)]
    first, last = (events[0].turn, events[-1].turn) if events else (0, 0)
    turns = view.phase.turn - first if first else 0
    opening = "The game has begun." if view.step == 1 else f"⏩ The game ran on for {turns} turns." if turns > 1 else ""
    title = opening or (f"*In turn {first}:*" if turns and first == last else "")
    story = view.viewpoint.story(events, BUDGET - length(title) - 1)
    letters = [line for letter in story.letters for line in plain_lines(letter)]
    if story.lines or opening:
        return [*filter(None, [title]), *map(plain, story.lines)], letters
    is_silent = view.status is Status.PLAYING and not (letters or _narration(view))
    return ["There is nothing to report but what the map shows."] if is_silent else [], letters


def _narration(view: PlayerView) -> list[str]:
    """What the GM said, and then what the GM changed."""
    said = [event for event in view.events if event.phase == SAID]
    changed = [event for event in view.events if event.phase == ALTERED and event.headline]
    return [line for event in (*said, *changed) for line in plain_lines(event.text)]


def _asked(view: PlayerView, *, teach: bool, in_full: bool) -> list[str]:
    is_mine = view.may_order and not view.ready
    is_plain = is_mine and not (in_full or view.paused or view.faulted or view.barrier)
    until = f", until {moment(view.deadline)}" if view.deadline and is_plain else ""
    lines = [f"🟢 **Your move: {plain(view.phase.title)}**{until}"] if is_mine else []
    lines += [] if is_plain else waiting(view)
    if not view.may_order:
        return [*lines, *teaching.how_to_watch(view)]
    warnings = fitted(warning_lines(view.viewpoint.draft().warnings), WARNINGS_LIMIT, "… My orders shows the rest.")
    lesson = guide.report_lesson(view) if guide.is_guided(view) else teaching.how_to_order(view, examples=teach)
    return [*lines, *warnings.splitlines(), *lesson]


def _seats(view: PlayerView) -> list[str]:
    if view.scenario.armies:
        return ["-# **Details** shows who commands."]
    return ["-# " + " · ".join(f"{side_name(view, seat.side)}: {holder(seat)}" for seat in view.seats)]


def _ending(view: PlayerView, chronicle: Chronicle | None) -> list[str]:
    first, *rest = plain_lines(view.result or "")
    if view.is_private:
        return [f"🏁 **{first}**", *rest, guide.FAREWELL]
    luck = luck_lines(view.scenario.sides, chronicle.events) if chronicle else []
    rewinds = [f"⏪ The game had {counted(view.position.rewinds, 'rewind')}."] if view.position.rewinds else []
    return [
        fitted([f"🏁 **{first}**", *rest, *rewinds, *(f"🎲 {plain(line)}" for line in luck)], CLOSING_LIMIT - 200),
        *rated_lines(view),
        f"-# The dice secret was `{view.secret}`. To check every die, give the export to `maproom verify`."
        if view.secret
        else "-# This battle's secrets, its report and its dice secret are kept until the campaign ends.",
    ]


def _buttons(view: PlayerView) -> list[list[Button]]:
    """Three to a row, which is what a phone has room for."""
    ready = [ready_button(view)] if view.may_order else []
    acts = [button(view, "My orders", Action.ORDERS), *ready, button(view, "My map", Action.MAP)]
    gunners = [] if view.phase.title in view.phases_met else gunners_buttons(view)
    return [teaching.first_orders(view), acts, gunners, _looks(view)]


def _last_buttons(view: PlayerView) -> list[list[Button]]:
    rematch = button(view, "Rematch", Action.REMATCH)
    records = [button(view, "Report", Action.REPORT), button(view, "Export", Action.EXPORT)]
    if view.campaign_id and view.secret:
        rematch = button(view, "Campaign", Action.CAMPAIGN)
    elif view.campaign_id:
        rematch, records = button(view, "My refit", Action.REFIT), records[1:]
    if view.is_private:
        return [[rematch, *guide.NEXT_STEPS], _looks(view)]
    survivors = [button(view, "Survivors", Action.SURVIVORS)] if rules_for(view.scenario.game).forces else []
    return [[rematch, *records], [*_looks(view), button(view, "My map", Action.MAP)], survivors]


def _looks(view: PlayerView) -> list[Button]:
    turn = str(max(1, view.events[-1].turn)) if view.events else ""
    again = [button(view, "Replay", Action.REPLAY)] if view.step > 1 else []
    return [button(view, "Forces", Action.FORCES), *again, button(view, "Full log", Action.LOG, turn)]
