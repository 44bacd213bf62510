"""A game's clock: what holds it, when it falls due, and whom to remind. It is reset before every commit."""

from collections.abc import Mapping

from bot.referee.clock.deadlines import DAY, HOUR, MINUTE, deadline_after, next_time_of_day
from bot.store.desk import GM, Review
from bot.store.notices import Note, Notice, Shortcut, Topic
from bot.store.records import Game, GameClock, Preferences, Seat, TimeLimit

AWAY_ALLOWANCE = 14 * DAY
"""How long one seat's days away may hold one game's clock."""
REMIND_BEFORE = 12 * HOUR
"""How long before a deadline its reminder comes, though never more than a quarter of the time allowed."""
REMIND_WITH_NO_DEADLINE = 3 * DAY
MOST_GM_REMINDERS = 3
RECHECK = (
    "The GM has made a change since this phase began, so it stays open for now. Everyone, please open "
    "My orders, and press Ready if it is offered."
)


def restart(game: Game, now: float) -> None:
    """Start the clock of a new phase."""
    _release(game, now)
    clock = game.clock
    clock.cadence_from = (clock.cadence_from or now) if clock.time_limit.fixed else None
    is_unnamed = game.campaign is not None and game.campaign.battle is None
    clock.deadline = None if is_unnamed else deadline_after(clock.time_limit, now, clock.cadence_from)


def refresh(game: Game, now: float) -> None:
    """Give a newcomer the full time, without taking away an extension."""
    _release(game, now)
    if game.clock.deadline is not None and not game.clock.time_limit.fixed:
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
    """When the phase will fall due, allowing for those who are away."""
    if clock.is_stopped or clock.deadline is None:
        return None
    if clock.held_at is None or clock.held_until is None:
        return clock.deadline
    return clock.deadline + max(0, clock.held_until - clock.held_at)


def is_due(game: Game, now: float) -> bool:
    waits = game.clock.paused or game.desk.review is not None or bool(game.campaign and not game.campaign.battle)
    return game.is_timed and not waits and (_has_passed(game.clock, now) or not game.is_waiting)


def time_to_react(time_limit: TimeLimit) -> float:
    """How long the GM has before a reminder, and a player has to order again after an edit."""
    return min(DAY, (time_limit.seconds or DAY) / 2)


def allow_reordering(clock: GameClock, now: float) -> None:
    if clock.deadline is not None:
        clock.deadline = max(clock.deadline, (clock.held_at or now) + time_to_react(clock.time_limit))


def reset(game: Game, now: float, preferences: Mapping[int, Preferences]) -> list[Notice]:
    """Set when the game must next be attended to, and return the reminders and notes that are owed now."""
    if not game.is_timed:
        game.wake_at = None
        return []
    clock, was_holding = game.clock, [seat.user_id for seat in game.seats if seat.holding]
    _release(game, now)
    notices = _announce_recheck(game, now)
    returns = _hold(game, now, preferences)
    gone = [seat.user_id for seat in game.seats if seat.holding and seat.user_id not in was_holding]
    # The report that opens a phase says who is away, so only a later change needs a note.
    if gone and now > clock.opened_at:
        notices.append(Notice.of(game, Note("The clock has stopped.", shows_clock=True)))
    if game.desk.review and game.desk.review.publish_at:
        game.wake_at = None if clock.paused else game.desk.review.publish_at
        return []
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


def _has_passed(clock: GameClock, now: float) -> bool:
    return clock.deadline is not None and clock.deadline <= now and clock.held_at is None


def _announce_recheck(game: Game, now: float) -> list[Notice]:
    """Keep open a phase that would resolve before a side has seen an edit. All are called, so that none stands out."""
    clock = game.clock
    would_resolve = _has_passed(clock, now) or not (game.awaited or game.desk.awaited)
    if clock.time_limit.fixed:
        # Nobody need get ready, so having had the time to look is enough.
        would_resolve = _has_passed(clock, now) and now < clock.edited_at + time_to_react(clock.time_limit)
    if clock.recheck_announced or not (game.rechecking and would_resolve):
        return []
    clock.recheck_announced = True
    allow_reordering(clock, now)
    players = tuple(seat.user_id for seat in game.seats if seat.user_id and seat.is_present and seat.asked)
    return [Notice.of(game, Note(RECHECK, pings=players, shows_clock=True, shortcut=Shortcut.ORDERS))]


def _remind_gm(game: Game, review: Review, preferences: Preferences, now: float) -> list[Notice]:
    """Remind the GM of a held phase a few times, each after twice as long as the last."""
    game.wake_at = None
    if review.remind_at is None or review.reminders >= MOST_GM_REMINDERS or not preferences.reminders:
        return []
    moment = max(review.remind_at, preferences.away_until, now)
    if (moment := quiet_until(preferences, moment) or moment) > now:
        game.wake_at = moment
        return []
    review.reminders += 1
    game.wake_at = review.remind_at = now + time_to_react(game.clock.time_limit) * 2**review.reminders
    return [Notice(topic=Topic.REMINDER, destination=game.gm_id or 0, side=GM)]


def _release(game: Game, now: float) -> None:
    clock = game.clock
    if clock.held_at is not None:
        held = max(0, now - clock.held_at)
        if clock.deadline is not None:
            clock.deadline += held
        for seat in game.seats:
            seat.away_used += held if seat.holding else 0
            seat.holding = False
    clock.held_at = clock.held_until = None


def _hold(game: Game, now: float, preferences: Mapping[int, Preferences]) -> list[float | None]:
    """Stop the clock for a pause, a barrier, or those awaited who are away. Returns when each of their holds ends."""
    clock = game.clock
    returns: list[float] = []
    # Nobody may know whom an edit is waited on for, so anyone who is away holds the clock then.
    called = clock.recheck_announced and game.rechecking
    seats = [seat for seat in game.seats if seat.asked and seat.is_present] if called else game.awaited
    for seat in seats if clock.deadline is not None and not (clock.is_stopped or clock.time_limit.fixed) else ():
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
