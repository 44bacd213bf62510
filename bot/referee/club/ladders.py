"""Ratings, and what `/record` and `/ladder` show."""

from msgspec import Struct, structs
from openskill.models import PlackettLuce

from bot.referee.callers import Caller, RefusedError
from bot.referee.referee import Referee
from bot.store.results import Result, Standing, Team, Verdict

MOST_RESULTS, MOST_PLACES = 10, 15
FIRST_RATING, POINTS_PER_SKILL = 1500, 24
"""Only a scale, chosen to look like the ratings that chess players know."""
_MODEL = PlackettLuce()


class Record(Struct, frozen=True):
    user_id: int
    is_own: bool
    tally: dict[Verdict, int]
    standings: list[Standing]
    results: list[Result]


class Ladder(Struct, frozen=True):
    rules: str
    places: list[Standing]
    """The top ones, and then the caller's."""
    sizes: dict[str, int]
    """Of all the server's ladders."""


async def catch_up(referee: Referee) -> None:
    while referee.store.results.uncounted():
        await referee.store.results.count(rate)


def rate(teams: list[Team]) -> list[Standing]:
    """Everyone's standing after one game."""
    if len(teams) < 2:
        return []
    skills = [[_MODEL.rating(each.mu, each.sigma) for each in members] for _, members in teams]
    after = _MODEL.rate(skills, ranks=[float(verdict is not Verdict.WON) for verdict, _ in teams])
    return [
        structs.replace(
            old,
            mu=new.mu,
            sigma=new.sigma,
            rating=round(new.ordinal(alpha=POINTS_PER_SKILL, target=FIRST_RATING)),
            won=old.won + (verdict is Verdict.WON),
            drawn=old.drawn + (verdict is Verdict.DRAWN),
            lost=old.lost + (verdict is Verdict.LOST),
        )
        for (verdict, members), news in zip(teams, after, strict=True)
        for old, new in zip(members, news, strict=True)
    ]


async def record_of(referee: Referee, caller: Caller, user_id: int) -> Record:
    """Of another person, only what they agreed to have rated on this server."""
    is_own, guild_id, results = user_id == caller.user_id, caller.guild_id, referee.store.results
    if not (is_own or guild_id):
        raise RefusedError("Another player's record is kept by each server, so ask there.")
    await catch_up(referee)
    return Record(
        user_id,
        is_own,
        results.tally(user_id, guild_id, rated_only=not is_own),
        results.standings_of(guild_id, user_id) if guild_id else [],
        results.of_player(user_id, guild_id, MOST_RESULTS, rated_only=not is_own),
    )


async def ladder_for(referee: Referee, caller: Caller, rules: str | None) -> Ladder:
    """With no `rules`, the server's fullest."""
    guild_id, results = caller.guild_id or 0, referee.store.results
    await catch_up(referee)
    sizes = results.ladders(guild_id)
    rules = rules or next(iter(sizes), "")
    top = results.top(guild_id, rules, MOST_PLACES)
    own = [each for each in results.standings_of(guild_id, caller.user_id) if each.rules == rules and each not in top]
    return Ladder(rules, [*top, *own], sizes)
