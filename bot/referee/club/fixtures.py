"""Runs a league unasked: scores its finished games, and opens the next in threads."""

from typing import Protocol

from bot.referee.callers import Caller, RefusedError
from bot.referee.clock.deadlines import HOUR
from bot.referee.club.round_robin import next_games
from bot.referee.lobby import opening
from bot.referee.referee import Referee
from bot.store.leagues import Fixture, League
from bot.store.records import Game, Stakes, Status


class Venue(Protocol):
    async def open_thread(self, channel_id: int, name: str) -> int:
        """Returns its id. Raises RefusedError."""

    async def announce(self, league: League) -> None:
        """Post its table in its channel, if that can be done."""


async def attend(referee: Referee, venue: Venue, channel_id: int, changes: int) -> None:
    """Each step is saved, and all is worked out from the games, so it is safe to stop anywhere and to repeat."""
    leagues = referee.store.leagues
    async with referee.lock(("league", channel_id)):
        league = leagues.in_channel(channel_id)
        if league and league.status is Status.PLAYING:
            before = league.trouble
            await _advance(referee, venue, league)
            await leagues.save(league, is_news=False)
            if not next_games(league) or league.trouble not in ("", before):
                await venue.announce(league)
            if league.trouble:
                await leagues.postpone(channel_id, referee.now() + HOUR)
                return
        await leagues.mark_attended(channel_id, changes)


async def _advance(referee: Referee, venue: Venue, league: League) -> None:
    for fixture in league.fixtures:
        fixture.points = fixture.points or _points(league, fixture, await _game_of(referee, league, fixture))
    league.trouble = ""
    league.status = Status.PLAYING if next_games(league) else Status.OVER
    try:
        for fixture in next_games(league):
            if not await _game_of(referee, league, fixture):
                await _open(referee, venue, league, fixture)
            fixture.has_opened = True
    except RefusedError as error:
        league.trouble = str(error)


async def _game_of(referee: Referee, league: League, fixture: Fixture) -> Game | None:
    game_id = await referee.store.games.of_league(league.id, fixture.channel_id) if fixture.channel_id else None
    return await referee.load(game_id) if game_id else None


def _points(league: League, fixture: Fixture, game: Game | None) -> tuple[float, float] | None:
    """None while it is still to be played. Whoever withdraws loses by walkover, and a purged game has no result."""
    if game and game.status is Status.OVER:
        first, second = (side.id in (game.winners or ()) for side in league.scenario.sides)
        return (0.5, 0.5) if game.winners == [] else (float(first), float(second))
    first, second = (not league.entrants[at].withdrawn for at in fixture.players)
    if first and second:
        return (0, 0) if fixture.has_opened and not game else None
    return float(first), float(second)


async def _open(referee: Referee, venue: Venue, league: League, fixture: Fixture) -> None:
    players = [league.entrants[at] for at in fixture.players]
    names = referee.store.names.of(each.user_id for each in players)
    title = f"Round {fixture.round}: {' v '.join(names.get(each.user_id, 'a player') for each in players)}"
    # A thread from an earlier try is used, unless someone has played in it since.
    if not fixture.channel_id or await referee.store.games.latest_in(fixture.channel_id):
        fixture.channel_id = await venue.open_thread(league.channel_id, f"{title} · {league.name}")
        await referee.store.leagues.save(league, is_news=False)
    organiser = Caller(
        user_id=league.organiser_id,
        channel_id=fixture.channel_id,
        guild_id=league.guild_id,
        request_id=sum(int(each.join_id or 0) for each in players),
    )
    seats = {side.id: player.user_id for side, player in zip(league.scenario.sides, players, strict=True)}
    stakes = Stakes(rated=league.rated, league=league.id)
    await opening.open_game(referee, organiser, league.scenario, league.time_limit, seats=seats, stakes=stakes)
