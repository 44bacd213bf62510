"""One function for each of the club's commands and buttons."""

from collections.abc import Awaitable, Callable, Mapping
from functools import partial

import discord
from discord import Interaction
from msgspec import Struct, structs

from bot.chat.club import layout, league_cards
from bot.chat.club.venue import NO_THREADS, Venue, can_open_threads, can_play_in
from bot.chat.layout.parts import where
from bot.chat.posts import Action, Post, with_warning
from bot.chat.text import plain
from bot.chat.welcome import handlers as welcome
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign.opening import plan_asked_for
from bot.referee.clock import settings
from bot.referee.club import challenges, ladders, leagues
from bot.referee.lobby import opening, uploads
from bot.referee.referee import Referee
from bot.referee.views import view_of
from bot.store.leagues import League
from bot.store.records import Stakes, Status, TimeLimit
from bot.workers import pool
from engine import Scenario
from engine.core.contract import File
from engine.core.scenario.catalogue import parse_options

UNPOSTED = "⚠️ Discord would not post it in this channel, but `/game find` lists it."


class Asked(Struct, frozen=True):
    """What to play, as it was typed."""

    scenario: str | None
    deadline: str | None
    options: str | None
    file: File | None = None

    async def read(self, referee: Referee, caller: Caller) -> tuple[Scenario, TimeLimit]:
        options = parse_options(self.options or "")
        if await pool.run(plan_asked_for, self.scenario, options, self.file):
            raise RefusedError("That is a campaign, not one battle. `/game new` opens it, and `/game find` lists it.")
        scenario, _ = await pool.run(uploads.scenario_asked_for, self.scenario, options, self.file)
        return scenario, await settings.time_limit_for(referee, caller.user_id, self.deadline)


async def find(interaction: Interaction, referee: Referee, caller: Caller, page: str = "0") -> Post:
    if caller.guild_id is None:
        raise RefusedError("Give `/game find` in a server, to see who is looking for a player there.")
    seats = await challenges.open_seats(referee, caller)
    entering = referee.store.leagues.in_server(caller.guild_id, Status.LOBBY)
    return layout.open_seats(
        [each for each in seats if await can_play_in(interaction, each[0].channel_id)],
        [
            each
            for each in entering
            if not each.entrant(caller.user_id) and await can_play_in(interaction, each.channel_id)
        ],
        int(page),
    )


async def challenge(
    interaction: Interaction, asked: Asked, side: str | None, stakes: Stakes, referee: Referee, caller: Caller
) -> Post:
    """It gets a thread of its own if it can, so that the channel stays free."""
    scenario, time_limit = await asked.read(referee, caller)
    challenges.check(scenario, caller, opponent := stakes.challenged or 0)
    stakes.starts_itself &= challenges.can_start_itself(scenario)
    seats = {(scenario.side(side) if side else scenario.sides[0]).id: caller.user_id}
    venue, there = Venue(interaction.client), caller
    if can_open_threads(interaction):
        name = f"{scenario.title} · {interaction.user.display_name}"
        there = structs.replace(caller, channel_id=await venue.open_thread(caller.channel_id, name))
    game_id = await opening.open_game(referee, there, scenario, time_limit, seats=seats, stakes=stakes)
    view = view_of(await referee.load(game_id), None)
    answer = Post(f"Your challenge is posted. It will be played in {where(view)}, and your reports will come by DM.")
    is_posted = await venue.post(
        caller.channel_id, layout.challenge(view, opponent, starts_itself=stakes.starts_itself)
    )
    return answer if is_posted else with_warning(answer, UNPOSTED)


async def accept(interaction: Interaction, referee: Referee, caller: Caller, _: str) -> Post:
    game = await referee.load(caller.game_id or 0)
    if game.guild_id != caller.guild_id or not await can_play_in(interaction, game.channel_id):
        raise RefusedError("That game is in a channel that you cannot use.")
    return layout.accepted(*await challenges.accept(referee, caller, game))


async def rematch(interaction: Interaction, referee: Referee, caller: Caller, _: str) -> Post:
    """Its button is in DMs too, which outlast someone's place in the server."""
    game = await referee.find(caller)
    if game.guild_id and not game.clock.barrier and not await can_play_in(interaction, game.channel_id, game.guild_id):
        raise RefusedError("Maproom cannot tell that you may still use that game's channel. Press Rematch there.")
    return await welcome.rematch(referee, caller)


async def call_off(interaction: Interaction, referee: Referee, caller: Caller, _: str) -> Post:
    await challenges.call_off(referee, caller)
    return Post("The challenge is called off.")


async def record(referee: Referee, caller: Caller, user_id: int) -> Post:
    return layout.record(await ladders.record_of(referee, caller, user_id), in_dm=caller.guild_id is None)


async def ladder(referee: Referee, caller: Caller, rules: str | None) -> Post:
    return layout.ladder(await ladders.ladder_for(referee, caller, rules and rules.strip()), caller.user_id)


async def new_league(
    interaction: Interaction,
    asked: Asked,
    name: str | None,
    terms: Mapping[str, bool],
    referee: Referee,
    caller: Caller,
) -> Post:
    if not can_open_threads(interaction):
        raise RefusedError(NO_THREADS)
    scenario, time_limit = await asked.read(referee, caller)
    league = League(
        id=caller.request_id,
        channel_id=caller.channel_id,
        guild_id=caller.guild_id or 0,
        organiser_id=caller.user_id,
        name=" ".join((name or "").replace("`", "").split()) or f"{scenario.title} League",
        scenario=scenario,
        time_limit=time_limit,
        rated=terms["rated"],
        both_sides=terms["both_sides"],
    )
    await leagues.open_league(referee, league)
    answer = Post(f"**{plain(league.name)}** is open. Press Enter to play in it yourself, and Start when all are in.")
    is_posted = await Venue(interaction.client).post(caller.channel_id, league_cards.card(league))
    return answer if is_posted else with_warning(answer, UNPOSTED)


async def league(interaction: Interaction, referee: Referee, caller: Caller, argument: str, user_id: int = 0) -> Post:
    """The argument is a deed, and from a button also the league's channel and id."""
    deed, *named = argument.split()
    here = interaction.channel.parent_id if isinstance(interaction.channel, discord.Thread) else caller.channel_id
    channel_id, league_id = map(int, named) if named else (here, None)
    channel_id = channel_id or here
    if channel_id != here and not await can_play_in(interaction, channel_id):
        raise RefusedError("That league is in a channel that you cannot use.")
    if deed == "show":
        return league_cards.card(leagues.look(referee, channel_id, league_id))
    caller = structs.replace(caller, moderator=caller.moderator and channel_id == here)
    deeds: dict[str, tuple[Callable[[League, Caller], None], str]] = {
        "enter": (leagues.enter, "You have entered."),
        "start": (leagues.start, "The league has started, and its games are opening in threads."),
        "withdraw": (partial(leagues.withdraw, user_id=user_id or caller.user_id), "Withdrawn."),
        "end": (leagues.end, "The league is ended. Games that are under way go on, but no longer count in it."),
    }
    change, done = deeds[deed]
    async with leagues.changing(referee, channel_id, league_id) as changed:
        was_playing = changed.status is Status.PLAYING
        change(changed, caller)
    if deed == "end" or (deed, was_playing) == ("start", False) or (deed, was_playing) == ("withdraw", True):
        await Venue(interaction.client).announce(changed)
    return with_warning(league_cards.card(changed), done)


BUTTONS: dict[Action, Callable[[Interaction, Referee, Caller, str], Awaitable[Post]]] = {
    Action.FIND: find,
    Action.ACCEPT: accept,
    Action.CALL_OFF: call_off,
    Action.REMATCH: rematch,
    Action.LADDER: lambda _, referee, caller, rules: ladder(referee, caller, rules),
    Action.LEAGUE: league,
    Action.LEAGUE_TABLE: league,
}
