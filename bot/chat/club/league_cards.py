"""A league's card: its terms and players, and once it has started its table and games."""

from bot.chat.posts import Action, ButtonStyle, Post
from bot.chat.text import fitted, plain, shortened, with_commands
from bot.chat.welcome.help import button
from bot.referee.clock.deadlines import time_limit_text
from bot.referee.club.round_robin import Row, next_games, table
from bot.store.leagues import League
from bot.store.records import Status
from engine.core.reports.prose import counted, listed

HEAD_LIMIT, TABLE_LIMIT = 900, 3000
"""Tables go in cards, since a mention in an embed may show as a bare number."""
KEY = "-# Points, then games won, drawn and lost"


def card(league: League) -> Post:
    head = f"🏟️ **{plain(league.name)}** · a league of **{plain(league.scenario.title)}**"
    if league.status is Status.LOBBY:
        return _entries(league, head)
    rows = table(league) if league.fixtures else []
    if league.status is Status.OVER:
        winners = [_named(row.user_id) for row in rows if row.place == 1 and row.points]
        verdict = f"🏆 {listed(winners)} {'share' if winners[1:] else 'wins'} it." if winners else "It has no winner."
        return Post(f"{head}\n{verdict}", fitted([KEY, *map(_row, rows)], TABLE_LIMIT), card=True)
    settled = sum(each.points is not None for each in league.fixtures)
    trouble = f"⚠️ {with_commands(league.trouble)} It tries again every hour, and on `/league start`."
    lines = [head, f"{settled} of {counted(len(league.fixtures), 'game')} played.", trouble if league.trouble else ""]
    games = [
        f"⚔️ Round {each.round}: {' v '.join(_named(league.entrants[at].user_id) for at in each.players)} · "
        + (f"<#{each.channel_id}>" if each.channel_id else "about to open")
        for each in next_games(league)
    ]
    return Post(
        fitted(filter(None, lines), HEAD_LIMIT),
        fitted([KEY, *map(_row, rows), "", *games], TABLE_LIMIT),
        buttons=[button("Latest table", Action.LEAGUE_TABLE, f"show {league.channel_id} {league.id}")],
        card=True,
    )


def terms(league: League) -> str:
    options = shortened(", ".join(f"{key}={value}" for key, value in league.scenario.options.items()), 200)
    parts = [
        "Everyone plays everyone " + ("twice, once on each side." if league.both_sides else "once."),
        time_limit_text(league.time_limit),
        "Its games are rated." if league.rated else "",
        f"Options: {options}." if options else "",
    ]
    return plain(" ".join(parts))


def _entries(league: League, head: str) -> Post:
    players = listed(_named(each.user_id) for each in league.entrants)
    lines = [
        head,
        terms(league),
        "Your games open by themselves in threads here, one at a time, and your reports come by DM.",
        f"-# Organiser <@{league.organiser_id}>, who presses Start when everyone is in.",
    ]
    deeds = (("Enter", ButtonStyle.PRIMARY), ("Withdraw", ButtonStyle.SECONDARY), ("Start", ButtonStyle.SUCCESS))
    buttons = [
        button(label, Action.LEAGUE, f"{label.lower()} {league.channel_id} {league.id}", style)
        for label, style in deeds
    ]
    return Post("\n".join(lines), f"Entered: {players}" if players else "", buttons=buttons, card=True)


def _row(row: Row) -> str:
    note = " · withdrawn" if row.withdrawn else ""
    return f"**{row.place}** {_named(row.user_id)} · **{row.points:g}** · {row.won}–{row.drawn}–{row.lost}{note}"


def _named(user_id: int) -> str:
    return f"<@{user_id}>" if user_id else "a former player"
