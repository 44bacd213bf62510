"""Opening a league, entering it, starting it and leaving it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.referee.callers import Caller, RefusedError
from bot.referee.club.round_robin import schedule
from bot.referee.referee import Referee
from bot.store.leagues import Entrant, League
from bot.store.records import Status
from bot.workers import pool
from engine.core.forces.terms import ready_to_start
from engine.core.registry import rules_for

MOST_ENTRANTS = 20


async def open_league(referee: Referee, league: League) -> None:
    """Its games have no lobby, so the scenario must be able to start as it is."""
    scenario = league.scenario
    optional = [side.id for side in scenario.sides if side.optional]
    if len(scenario.sides) - len(optional) != 2 or rules_for(scenario.game).needs_gm:
        raise RefusedError("A league needs a scenario for two sides that has no need of a GM.")
    league.scenario = await pool.run(ready_to_start, scenario, optional)
    async with referee.lock(("league", league.channel_id)):
        if (old := referee.store.leagues.in_channel(league.channel_id)) and old.status is not Status.OVER:
            raise RefusedError("This channel already has a league. Use another channel, or give `/league end`.")
        await referee.store.leagues.save(league)


def look(referee: Referee, channel_id: int, league_id: int | None = None) -> League:
    """A button names its league, which may have been replaced since."""
    league = referee.store.leagues.in_channel(channel_id)
    if league is None:
        raise RefusedError("This channel has no league. `/league new` opens one, and `/game find` lists open ones.")
    if league_id not in (None, league.id):
        raise RefusedError("That league is over. `/league show` has this channel's latest.")
    return league


@asynccontextmanager
async def changing(referee: Referee, channel_id: int, league_id: int | None = None) -> AsyncIterator[League]:
    """An unfinished league, which is saved afterwards."""
    async with referee.lock(("league", channel_id)):
        league = look(referee, channel_id, league_id)
        if league.status is Status.OVER:
            raise RefusedError("That league is over. `/league show` has its table.")
        yield league
        await referee.store.leagues.save(league)
    referee.on_commit(0)


def enter(league: League, caller: Caller) -> None:
    if league.status is not Status.LOBBY:
        raise RefusedError("That league has started, so it takes no more players.")
    if not league.entrant(caller.user_id):
        if len(league.entrants) >= MOST_ENTRANTS:
            raise RefusedError(f"That league is full, with {MOST_ENTRANTS} players.")
        league.entrants.append(Entrant(caller.user_id, str(caller.request_id)))


def start(league: League, caller: Caller) -> None:
    """Giving it again has another try at any games that could not be opened."""
    _require_organiser(league, caller, "start the league")
    if len(league.entrants) < 2:
        raise RefusedError("A league needs two players or more. They press Enter on its card, or in `/league show`.")
    if league.status is Status.LOBBY:
        league.status, league.fixtures = Status.PLAYING, schedule(len(league.entrants), both_sides=league.both_sides)


def withdraw(league: League, caller: Caller, user_id: int) -> None:
    if league.status is Status.PLAYING and caller.step is not None:
        raise RefusedError("The league has started. To give up all your games in it, give `/league withdraw`.")
    if user_id != caller.user_id:
        _require_organiser(league, caller, "take another player out")
    if not (entrant := league.entrant(user_id)):
        raise RefusedError(f"{'You are' if user_id == caller.user_id else 'That player is'} not in this league.")
    _take_out(league, entrant)


def end(league: League, caller: Caller) -> None:
    """The table stands as it is. Games under way go on as ordinary games."""
    _require_organiser(league, caller, "end the league")
    league.status = Status.OVER


async def forget(referee: Referee, user_id: int) -> None:
    for channel_id in await referee.store.leagues.channels_that_may_name(user_id):
        async with referee.lock(("league", channel_id)):
            if league := referee.store.leagues.in_channel(channel_id):
                _strike_out(league, user_id)
                await referee.store.leagues.save(league)
    referee.on_commit(0)


def _strike_out(league: League, user_id: int) -> None:
    if league.status is not Status.OVER and (entrant := league.entrant(user_id)):
        _take_out(league, entrant)
    for each in league.entrants:
        each.user_id = 0 if each.user_id == user_id else each.user_id
    if league.organiser_id == user_id:
        league.organiser_id = next((each.user_id for each in league.entrants if each.user_id and not each.withdrawn), 0)
        league.status = league.status if league.organiser_id else Status.OVER


def _take_out(league: League, entrant: Entrant) -> None:
    if league.status is Status.LOBBY:
        league.entrants.remove(entrant)
    entrant.withdrawn = True


def _require_organiser(league: League, caller: Caller, deed: str) -> None:
    if caller.user_id != league.organiser_id and not caller.moderator:
        raise RefusedError(f"Only the league's organiser or a moderator can {deed}.")
