"""A player's time zone, quiet hours, reminders and days away."""

import re

from bot.referee.callers import RefusedError
from bot.referee.clock.deadlines import (
    DAY,
    DEFAULT_TIME_LIMIT,
    NONE,
    TIME_OF_DAY,
    parse_time_limit,
    parse_time_of_day,
    parse_zone,
)
from bot.referee.referee import Referee
from bot.store.records import Preferences, TimeLimit


async def of(referee: Referee, user_id: int) -> Preferences:
    return (await referee.store.preferences.of([user_id]))[user_id]


async def time_limit_for(referee: Referee, user_id: int, typed: str | None) -> TimeLimit:
    """A time of day is in the person's own zone, unless it names one."""
    return parse_time_limit(typed, (await of(referee, user_id)).zone) if typed else DEFAULT_TIME_LIMIT


async def change(
    referee: Referee, user_id: int, zone: str | None, quiet: str | None, reminders: bool | None, days_away: int | None
) -> Preferences:
    """Whatever is None stays as it was."""
    preferences = await of(referee, user_id)
    if zone:
        preferences.zone = parse_zone(zone)
    if quiet:
        preferences.quiet = _parse_quiet(quiet)
        if preferences.quiet and not preferences.zone:
            raise RefusedError("Quiet hours need your time zone. Give `time_zone` as well.")
    if reminders is not None:
        preferences.reminders = reminders
    if days_away is not None:
        preferences.away_until = referee.now() + days_away * DAY if days_away else 0
    if (zone, quiet, reminders, days_away) != (None,) * 4:
        await referee.store.preferences.keep(user_id, preferences, referee.now())
        await _reset_clocks(referee, user_id)
    return preferences


async def _reset_clocks(referee: Referee, user_id: int) -> None:
    """Of the games that are not due now: a GM's, and any whose clock was just then being set by the old settings."""
    games = referee.store.games
    for game_id in (*await games.of_player(user_id), *await games.of_gm(user_id)):
        referee.on_commit(game_id)
        async with referee.holding_game(game_id) as game:
            if game.is_timed and (game.wake_at is None or game.wake_at > referee.now()):
                await referee.commit(game)


def _parse_quiet(text: str) -> tuple[int, int] | None:
    typed = text[:100].strip().casefold()
    if typed in NONE:
        return None
    span = re.fullmatch(rf"({TIME_OF_DAY})\s*(?:-|–|—|to|until)\s*({TIME_OF_DAY})", typed)
    if not span or span[1].strip().endswith("m") != span[2].strip().endswith("m"):
        raise RefusedError(f"“{text[:40]}” is not a span of hours. Try `22:00-08:00`, `10pm-8am` or `none`.")
    start, end = parse_time_of_day(span[1]), parse_time_of_day(span[2])
    if start == end:
        raise RefusedError("Quiet hours must end at another time than they start. To have no reminders, turn them off.")
    return start, end
