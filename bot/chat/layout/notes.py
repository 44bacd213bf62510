"""Short messages: the referee's notes, reminders, a player's games and settings, and free rolls."""

from collections.abc import Callable, Iterator

from bot.chat.campaign import cards
from bot.chat.layout.forces import force_buttons
from bot.chat.layout.parts import (
    barrier_lines,
    button,
    clock_line,
    gm_lines,
    heading,
    holder,
    rated_lines,
    ready_button,
    side_name,
    waiting,
    where,
)
from bot.chat.posts import Action, Post, drawing_of
from bot.chat.text import (
    CARD_LIMIT,
    CONTENT_LIMIT,
    EMBED_LIMIT,
    fitted,
    moment,
    plain,
    plain_lines,
    shortened,
    with_commands,
)
from bot.referee.clock.clocks import AWAY_ALLOWANCE
from bot.referee.clock.deadlines import duration_text, time_text
from bot.referee.play.talk import TALK
from bot.referee.play.throws import Result
from bot.referee.views import PlayerView
from bot.store.notices import Note, Shortcut
from bot.store.records import Preferences, Status
from engine.core.reports.prose import listed

MOST_LISTED = 25
"""More would not fit in the message, and each costs the opening of its position."""
_SHORTCUTS = {
    Shortcut.ORDERS: [("My orders", Action.ORDERS, "")],
    Shortcut.EXPORT: [("Export", Action.EXPORT, "")],
    Shortcut.ASSIST: [("Assist", Action.ASSIST, "yes"), ("No, thanks", Action.ASSIST, "no")],
    Shortcut.RATE: [("Rate it", Action.RATE, "")],
    Shortcut.CAMPAIGN: [("Campaign", Action.CAMPAIGN, "")],
    Shortcut.TALK: [("Reply", Action.TALK, "")],
}


def note(view: PlayerView, note: Note, *, private: bool = False) -> Post:
    text = with_commands(note.text)
    for index, user in enumerate(note.users):
        text = text.replace(f"{{{index}}}", f"<@{user}>")
    asked = [f"<@{user}>" for user in note.pings if note.vote is not None or user not in note.users]
    lines = [
        _source(view) if private else "",
        text,
        f"⏳ Waiting for {listed(asked)}." if asked and note.vote is not None else " ".join(asked),
        clock_line(view) if note.shows_clock else "",
    ]
    quote = fitted(plain_lines(note.quote), EMBED_LIMIT, "… `/log` has the rest.")
    buttons = [button(view, *each) for each in _offered(note)]
    text, pictures = fitted(filter(None, lines), CONTENT_LIMIT), [note.picture] if note.picture else []
    return Post(text, quote, buttons=buttons, pings=list(note.pings), illustrations=pictures)


def _offered(note: Note) -> Iterator[tuple[str, Action, str]]:
    """The label, action and argument of each of a note's buttons."""
    if note.vote is not None:
        yield "Agree", Action.AGREE, str(note.vote)
        yield "No", Action.DECLINE, str(note.vote)
    if note.offer:
        yield "Take the seat", Action.JOIN, note.offer
    if note.invites_gm:
        yield "Be the GM", Action.SERVE, ""
        yield "No, thanks", Action.DECLINE_POST, ""
    if note.question is not None:
        yield "Answer", Action.REPLY, str(note.question)
    if note.commands:
        yield "The GM's desk", Action.DESK, "1"
        yield "Write orders", Action.AMEND, note.commands
        yield "Ready", Action.MARK_READY, note.commands
    if note.shortcut:
        yield from _SHORTCUTS[note.shortcut]


def team_talk(look: Callable[[], PlayerView]) -> Post:
    view = look()
    return team_talk_in(view, view.side)


def team_talk_in(view: PlayerView, side: str | None) -> Post:
    """As many of the latest messages as fit, the newest last."""
    team = [seat for seat in view.seats if seat.side == side]
    who = " · ".join(f"Player {number}: {holder(seat)}" for number, seat in enumerate(team, 1))
    talk = (each for each in view.events if each.phase == TALK)
    said = [plain(f"Turn {each.turn} · {each.text}" if each.turn else each.text) for each in talk]
    latest = fitted(said[::-1] or ["Nobody has written yet."], EMBED_LIMIT, "… `/log` has the earlier ones.")
    return Post(
        heading(view) + (f"\n-# {who}" if len(team) > 1 else ""),
        "\n".join(latest.splitlines()[::-1]),
        buttons=[button(view, "Write to the team", Action.TALK)],
    )


def ruling(view: PlayerView, news: Note) -> Post:
    """What the GM has changed, on the map as it now stands."""
    lines = [heading(view), " ".join(["The GM has stepped in.", *(f"<@{user}>" for user in news.pings)])]
    if view.may_order and view.ready:
        lines.append("You are still ready, and can change your orders until the phase resolves.")
    elif view.may_order or (view.awaited and not view.side):
        lines.append("Look over **My orders** and press **Ready**, even if you had done so before.")
    source = [_source(view)] if view.side else []
    changes = fitted(plain_lines(news.quote), CARD_LIMIT - 1600, "… `/log` has the rest.")
    return Post(
        "\n".join([*lines[:2], changes]),
        fitted([*lines[2:], *waiting(view), *source], 1000),
        [drawing_of(view.viewpoint.scene(), view.picture)],
        [button(view, "My orders", Action.ORDERS), button(view, "My map", Action.MAP)],
        list(news.pings),
        card=True,
    )


def barred(view: PlayerView) -> Post:
    text = f"**{plain(view.scenario.title)}** (game {view.game_id}), which you organise in {where(view)}:"
    return Post("\n".join([text, *barrier_lines(view)]))


def _source(view: PlayerView) -> str:
    return f"-# {plain(view.scenario.title)} in {where(view)}"


def reminder(view: PlayerView, ping: int | None = None) -> Post:
    """It holds no secret, so with `ping` it can go to the channel of a player whose DMs are closed."""
    if view.is_refit:
        return cards.reminder(view, ping)
    phase, who = view.phase, f"<@{ping}> " if ping else ""
    text = (
        f"⏰ {who}**{plain(view.scenario.title)}** in {where(view)} is waiting for your orders for "
        f"turn {phase.turn}, {plain(phase.title)}. {clock_line(view)}\n-# `/settings` can turn reminders off."
    )
    orders = button(view, "My orders", Action.ORDERS)
    return Post(text, buttons=[orders] if ping else [orders, ready_button(view)], pings=[ping] if ping else [])


def games(views: list[PlayerView], user_id: int) -> Post:
    def is_mine(view: PlayerView) -> bool:
        awaited = any(seat.user_id == user_id for seat in view.awaited) or (view.may_order and not view.ready)
        return (awaited and not view.paused) or (view.held and user_id in (view.gm_id, *view.assistants))

    def urgency(view: PlayerView) -> tuple[bool, bool, float]:
        return view.status is Status.OVER, not is_mine(view), view.deadline or float("inf")

    lines = []
    for view in sorted(views, key=urgency)[:MOST_LISTED]:
        state = "🟢 **Your move**" if is_mine(view) else "⏸️ Paused" if view.paused else "⏳ Waiting"
        state = (
            state
            if view.is_refit
            else {Status.LOBBY: "🪑 In the lobby", Status.OVER: "🏁 Over"}.get(view.status, state)
        )
        due = f" · <t:{int(view.deadline)}:R>" if view.deadline else ""
        role = " · you are the GM" if view.gm_id == user_id else ""
        role += " · you assist the GM" if user_id in view.assistants else ""
        role = role or (" · you organise it" if view.organiser_id == user_id and not view.side and view.step else "")
        link = where(view) if view.in_dm else f"<https://discord.com/channels/{view.guild_id}/{view.channel_id}>"
        campaign = f"{plain(view.campaign.title)}: " if view.campaign else ""
        lines.append(f"{state} · {campaign}{heading(view)}{due} · game {view.game_id}{role} · {link}")
        lines[-1] += f"\n-# {shortened(plain(view.result), 120)}" if view.result else ""
    return Post(
        fitted(
            lines or ["You are in no game. `/help` has one to try, and `/game find` lists open seats."], CONTENT_LIMIT
        )
    )


def settings(preferences: Preferences, now: float) -> Post:
    quiet = " to ".join(map(time_text, preferences.quiet)) if preferences.quiet else "none"
    away = f"until {moment(preferences.away_until)}" if preferences.away_until > now else "no"
    return Post(
        f"**Your settings**, for all your games\nTime zone: {plain(preferences.zone or 'not set')}\n"
        f"Quiet hours: {quiet}\nReminders: {'on' if preferences.reminders else 'off'}\nAway: {away}\n"
        f"-# While you are away, games that wait for you stop their clocks, for up to {duration_text(AWAY_ALLOWANCE)} "
        "in each. `days_away: 0` says that you are back."
    )


def rolled(result: Result, footnote: str) -> Post:
    """The limits on a roll keep it within one message."""
    throw = result.throw
    lines = [f"{working} → **{outcome}**" for working, outcome in zip(result.workings, result.outcomes, strict=True)]
    head = f"🎲 {plain(throw.label)} · {throw}:" if throw.label else f"🎲 {throw}:"
    text = "\n".join([head, *lines]) if len(lines) > 1 else f"{head} {lines[0]}"
    return Post("\n-# ".join(filter(None, (text, result.remark, footnote))))


def joined(view: PlayerView, side: str, seated: bool, user_id: int) -> Post:
    if user_id == view.gm_id:
        return Post(
            f"You play **{side_name(view, side)}**, openly, and are still the GM. Give its orders as a player does, "
            "with `/orders` and `/ready`. The computer orders any unit that you leave, "
            "and `/game leave` gives up the side."
        )
    if not seated:
        return Post(f"{side_name(view, side)} is taken, so its players have been asked to let you join their team.")
    lines = [
        f"You play **{side_name(view, side)}**. {plain(view.scenario.side(side).aim)}",
        "Your reports will come by DM. If your DMs are closed, `/game status` shows them.",
        *gm_lines(view),
        *rated_lines(view),
    ]
    return Post("\n".join(lines), buttons=force_buttons(view, view.scenario.side(side).id))
