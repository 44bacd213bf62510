"""A game's clock: what holds it, when it falls due, and whom to remind. It is reset before every commit."""

from collections.abc import Mapping

from bot.referee.clock.deadlines import DAY, HOUR, MINUTE, deadline_after, next_time_of_day
from bot.store.desk import GM, Review
from bot.store.records import Game, GameClock, Note, Notice, Preferences, Seat, Status, TimeLimit, Topic

AWAY_ALLOWANCE = 14 * DAY
"""How long one seat's days away may hold one game's clock."""
REMIND_BEFORE = 12 * HOUR
"""And never more than a quarter of the time allowed."""
REMIND_WITH_NO_DEADLINE = 3 * DAY
MOST_GM_REMINDERS = 3


def restart(game: Game, now: float) -> None:
    """Start the clock of a new phase."""
    _release(game, now)
    game.clock.deadline = deadline_after(game.clock.time_limit, now)


def refresh(game: Game, now: float) -> None:
    """Give a newcomer the full time, without taking away an extension."""
    _release(game, now)
    if game.clock.deadline is not None:
        game.clock.deadline = max(game.clock.deadline, deadline_after(game.clock.time_limit, now) or 0)


def give_back(clock: GameClock, lost: float) -> None:
    """Add whatever part of the bot's total time down this game has not yet had."""
    if clock.deadline is not None:
        clock.deadline += lost - clock.lost_seen
    if clock.held_at is not None:
        # So the same time is neither given twice nor charged to days away.
        clock.held_at += lost - clock.lost_seen
    clock.lost_seen = lost


def expected_deadline(clock: GameClock) -> float | None:
    """Allowing for those who are away."""
    if clock.is_stopped or clock.deadline is None:
        return None
    if clock.held_at is None or clock.held_until is None:
        return clock.deadline
    return clock.deadline + max(0, clock.held_until - clock.held_at)


def is_due(game: Game, now: float) -> bool:
    clock = game.clock
    passed = clock.deadline is not None and clock.deadline <= now and clock.held_at is None
    waits = clock.paused or game.desk.review is not None
    return game.status is Status.PLAYING and not waits and (passed or not game.awaited)


def remind_gm_after(time_limit: TimeLimit) -> float:
    return min(DAY, (time_limit.seconds or DAY) / 2)


def reset(game: Game, now: float, preferences: Mapping[int, Preferences]) -> list[Notice]:
    """Set when the game must next be attended to, and return the reminders and notes that are owed now."""
    if game.status is not Status.PLAYING:
        game.wake_at = None
        return []
    clock, was_holding = game.clock, [seat.user_id for seat in game.seats if seat.holding]
    _release(game, now)
    returns = _hold(game, now, preferences)
    gone = [seat.user_id for seat in game.seats if seat.holding and seat.user_id not in was_holding]
    # The report that opens a phase says who is away, so only a later change needs a note.
    notices = (
        [Notice.of(game, Note("The clock has stopped.", shows_clock=True))] if gone and now > clock.opened_at else []
    )
    if game.desk.review and game.gm_id:
        return _remind_gm(game, game.desk.review, preferences[game.gm_id], now)
    if is_due(game, now):
        game.wake_at = None if clock.overran else clock.retry_at or now
        return notices
    moments = returns if clock.held_at is not None else [clock.deadline]
    for seat in game.awaited if clock.held_at is None else ():
        moment = _reminder_time(clock, seat, preferences[seat.user_id or 0], now)
        if moment is not None and moment <= now:
            seat.reminded = True
            notices.append(Notice(topic=Topic.REMINDER, destination=seat.user_id or 0, side=seat.side))
        else:
            moments.append(moment)
    game.wake_at = min((moment for moment in moments if moment is not None), default=None)
    return notices


def quiet_until(preferences: Preferences, moment: float) -> float | None:
    """The end of the quiet hours that this moment is in, if it is in any."""
    if preferences.quiet is None:
        return None
    start, end = (next_time_of_day(minute, preferences.zone or "UTC", moment + 0.5) for minute in preferences.quiet)
    return end if end < start else None


def _remind_gm(game: Game, review: Review, preferences: Preferences, now: float) -> list[Notice]:
    """A few times, each after twice as long as the last."""
    game.wake_at = None
    if review.remind_at is None or review.reminders >= MOST_GM_REMINDERS or not preferences.reminders:
        return []
    moment = max(review.remind_at, preferences.away_until, now)
    if (moment := quiet_until(preferences, moment) or moment) > now:
        game.wake_at = moment
        return []
    review.reminders += 1
    game.wake_at = review.remind_at = now + remind_gm_after(game.clock.time_limit) * 2**review.reminders
    return [Notice(topic=Topic.REMINDER, destination=game.gm_id or 0, side=GM)]


def _release(game: Game, now: float) -> None:
    clock = game.clock
    if clock.held_at is not None:
        held = max(0, now - clock.held_at)
        if clock.deadline is not None:
            clock.deadline += held
        for seat in game.seats:
            seat.away_used += held * seat.holding
            seat.holding = False
    clock.held_at = clock.held_until = None


def _hold(game: Game, now: float, preferences: Mapping[int, Preferences]) -> list[float | None]:
    """Stop the clock for a pause, a barrier, or those awaited who are away. Returns when each of their holds ends."""
    clock = game.clock
    returns: list[float] = []
    for seat in game.awaited if clock.deadline is not None and not clock.is_stopped else ():
        back = min(preferences[seat.user_id or 0].away_until, now + AWAY_ALLOWANCE - seat.away_used)
        if back >= now + 1:
            seat.holding = True
            returns.append(back)
    if clock.is_stopped or returns:
        clock.held_at, clock.held_until = now, max(returns, default=None)
    return list(returns)


def _reminder_time(clock: GameClock, seat: Seat, preferences: Preferences, now: float) -> float | None:
    """One reminder a phase. If it would fall in quiet hours it comes before them, or failing that after."""
    if seat.reminded or not preferences.reminders:
        return None
    deadline = clock.deadline
    if deadline is None:
        moment = clock.opened_at + REMIND_WITH_NO_DEADLINE
    else:
        moment = deadline - min(REMIND_BEFORE, (clock.time_limit.seconds or DAY) / 4)
    moment = max(moment, preferences.away_until)
    if deadline is not None and preferences.quiet and (end := quiet_until(preferences, moment)):
        before = next_time_of_day(preferences.quiet[0], preferences.zone or "UTC", end - DAY) - 15 * MINUTE
        moment = before if before > clock.opened_at else end
    moment = max(moment, now)
    moment = quiet_until(preferences, moment) or moment
    return moment if deadline is None or moment < deadline else None
