"""Open seats, challenges, records and ladders, as messages."""

from bot.chat.club import league_cards
from bot.chat.club.league_cards import HEAD_LIMIT, TABLE_LIMIT
from bot.chat.layout.parts import button, side_name, where
from bot.chat.posts import Action, ButtonStyle, Item, Menu, Option, Post, Signal
from bot.chat.text import fitted, plain, shortened
from bot.chat.welcome import help as welcome
from bot.referee.clock.deadlines import time_limit_text
from bot.referee.club.ladders import Ladder, Record
from bot.referee.views import PlayerView
from bot.store.leagues import League
from bot.store.records import Status
from bot.store.results import Result, Standing, Verdict
from engine.core.registry import title_of
from engine.core.reports.prose import counted, listed

PAGE = 8
HOW_TO_RATE = "A game is rated when all its players agree: give `/game rate` in it, or post a rated `/challenge`."
_MARKS = {Verdict.WON: "🏆 Won", Verdict.DRAWN: "🤝 Drew", Verdict.LOST: "🏳️ Lost", Verdict.NOT_WON: "🏁 Did not win"}


def open_seats(seats: list[tuple[PlayerView, str]], leagues: list[League], page: int) -> Post:
    items = [*map(_league_item, leagues), *(_seat_item(*each) for each in seats)]
    if not items:
        text = (
            "Nobody here is looking for a player. Post a `/challenge`, or open a lobby with `/game new`.\n"
            "-# `/league new` has everyone play everyone, and `/ladder` ranks the rated games."
        )
        return Post(text, buttons=[welcome.PLAY_NOW, welcome.BROWSE], card=True)
    first = min(page, (len(items) - 1) // PAGE) * PAGE
    more = [welcome.button("More", Action.FIND, str(page + 1))] if items[first + PAGE :] else []
    back = [welcome.button("Back", Action.FIND, str(first // PAGE - 1))] if first else []
    text = "**Looking for players**\n-# If you join, reports come by DM. `/challenge` posts a game of your own."
    return Post(text, items=items[first : first + PAGE], buttons=[*back, *more], card=True)


def _seat_item(view: PlayerView, side: str) -> Item:
    is_lobby = view.status is Status.LOBBY and not view.is_refit
    state = "a challenge" if view.is_challenge and is_lobby else "a lobby" if is_lobby else "needs a substitute"
    facts = [
        f"Play {side_name(view, side)}.",
        time_limit_text(view.time_limit),
        "Rated." if view.is_rated and is_lobby else "",
    ]
    title = f"{view.campaign.title}, a campaign" if view.campaign else view.scenario.title
    text = f"**{plain(title)}** · {state} in {where(view)}\n-# <@{view.organiser_id}> · {' '.join(facts)}"
    return Item(text, button(view, "Join", Action.ACCEPT))


def _league_item(league: League) -> Item:
    text = f"**{plain(league.name)}** · a league of {plain(league.scenario.title)} in <#{league.channel_id}>"
    enter = welcome.button("Enter", Action.LEAGUE, f"enter {league.channel_id} {league.id}", ButtonStyle.PRIMARY)
    return Item(f"{text}\n-# {shortened(league_cards.terms(league), 250)}", enter)


def challenge(view: PlayerView, opponent: int, *, starts_itself: bool) -> Post:
    scenario, own = view.scenario, view.seats[0].side
    options = shortened(", ".join(f"{key}={value}" for key, value in scenario.options.items()), 200)
    whom = f"<@{opponent}>" if opponent else "anyone"
    game = f"{'a **rated** game of ' if view.is_rated else ''}**{plain(scenario.title)}**"
    lines = [
        f"⚔️ <@{view.organiser_id}> challenges {whom} to {game}, and plays {side_name(view, own)}.",
        plain(scenario.pitch),
        f"-# It is played in {where(view)}, and "
        + ("starts once it is accepted. " if starts_itself else "each player can bring a force first. ")
        + plain(time_limit_text(view.time_limit) + (f" Options: {options}" if options else "")),
    ]
    buttons = [button(view, "Accept", Action.ACCEPT), button(view, "Call it off", Action.CALL_OFF)]
    return Post("\n".join(filter(None, lines)), buttons=buttons, pings=[opponent] if opponent else [])


def accepted(view: PlayerView, side: str) -> Post:
    state = "The game is under way" if view.step else "You can refit for it" if view.is_refit else "Its lobby is"
    lines = [
        f"You play **{side_name(view, side)}** in **{plain(view.scenario.title)}**. {state} in {where(view)}.",
        plain(view.scenario.side(side).aim),
    ]
    return Post("\n".join(lines), buttons=[button(view, "My orders", Action.ORDERS)] if view.step else [])


def record(record: Record, *, in_dm: bool) -> Post:
    whose = "Your record" if record.is_own else f"The rated games of <@{record.user_id}>"
    head = f"**{whose}** · {'everywhere' if in_dm else 'on this server'}"
    if not record.results:
        return Post(f"{head}\nNo game has had a result yet.\n-# {HOW_TO_RATE}")
    tally = listed(f"{record.tally[each]} {each.value}" for each in Verdict if each in record.tally)
    ratings = [f"{title_of(each.rules)}: **{each.rating}**, place {each.place}" for each in record.standings]
    return Post(
        fitted([head, tally, *ratings], HEAD_LIMIT), fitted(map(_result, record.results), TABLE_LIMIT), card=True
    )


def _result(result: Result) -> str:
    against = f" against {listed(f'<@{each}>' for each in result.opponents[:4])}" if result.opponents else ""
    rated = " · rated" if result.rated else ""
    return (
        f"{_MARKS[result.verdict]} **{plain(result.title)}** as {plain(result.team)}{against} · "
        f"<t:{int(result.at)}:d>{rated}"
    )


def ladder(ladder: Ladder, user_id: int) -> Post:
    options = [Option(title_of(name), name, counted(size, "player")) for name, size in ladder.sizes.items()]
    others = ladder.sizes.keys() - {ladder.rules}
    menus = [Menu("Another game's ladder", Signal(Action.LADDER, 0, 0), options)] if others else []
    if not ladder.places:
        what = f"game of {title_of(ladder.rules)}" if ladder.rules else "game"
        return Post(f"No rated {what} has been finished on this server.\n-# {HOW_TO_RATE}", menus=menus)
    head = f"**The {title_of(ladder.rules)} ladder** · {counted(ladder.sizes[ladder.rules], 'player')}"
    lines = "\n".join(_place(each, user_id) for each in ladder.places)
    return Post(
        f"{head}\n-# Rating, then games won, drawn and lost. Everyone starts at 1500.", lines, menus=menus, card=True
    )


def _place(standing: Standing, user_id: int) -> str:
    games = f"{standing.won}–{standing.drawn}–{standing.lost}"
    you = " ◀ you" if standing.user_id == user_id else ""
    return f"**{standing.place}** <@{standing.user_id}> · **{standing.rating}** · {games}{you}"
