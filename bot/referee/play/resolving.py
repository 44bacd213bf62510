"""Resolves a phase when its time comes, and publishes it or holds it for the GM."""

import logging
from collections.abc import Sequence
from functools import partial

from bot.referee.campaign import marching
from bot.referee.clock import clocks
from bot.referee.gm import quiet_turns
from bot.referee.gm.access import on_record
from bot.referee.play.computing import Played, call_of, compute, reviewed
from bot.referee.play.publishing import publish
from bot.referee.referee import Referee
from bot.referee.views import has_veteran, is_reviewed
from bot.store.desk import GM, Call, Review
from bot.store.notices import Note, Notice, Topic
from bot.store.records import ANYONE, Game, Seat
from bot.workers import OverBudgetError, Size, StoppingError, pool
from engine import Event, Match

log = logging.getLogger(__name__)

RETRY_FAULT_AFTER = 3600
MISSES_BEFORE_AUTOPILOT = 2
MISSES_ON_CADENCE = 6
"""A player whose orders stand has no reason to show up for each phase."""


async def attend(referee: Referee, game_id: int) -> None:
    """Do what a game's clock calls for. At the deadline the phase is played with the drafts and the defaults."""
    async with referee.holding_game(game_id) as game:
        if game.wake_at is not None and game.wake_at <= referee.now():
            notices = await referee.reset_clock(game)
            if clocks.is_due(game, referee.now()):
                await (marching.begin_when_due if game.is_refit else resolve)(referee, game)
            elif (held := game.desk.review) and held.publish_at and held.publish_at <= referee.now() and game.wake_at:
                game.desk.kept, record = held.kept, on_record(game, "let a quiet turn approve itself.")
                await conclude(referee, game, Match.load(held.result), held.call, [*record, *held.events])
            else:
                await referee.commit(game, notices)


def is_left_to_scheduler(game: Game) -> bool:
    """Whether the last Ready is answered before a veteran thinks. The scheduler leaves a paused or failed phase be."""
    return has_veteran(game) and not (game.is_private or game.clock.paused or game.clock.retry_at)


async def resolve(
    referee: Referee, game: Game, notes: Sequence[Notice] = (), acts: Sequence[Event] = (), *, by_gm: bool = False
) -> bool:
    """Call it with the game's lock held. Returns whether the phase was published."""
    for seat in game.awaited:
        seat.open_mailbox()
    size = Size.SLOW if has_veteran(game) else Size.QUICK
    try:
        call, outcome, is_quiet = await pool.run_as(size, partial(_work_out, game, by_gm=by_gm))
    except StoppingError:
        raise
    except Exception as error:  # noqa: BLE001 - it is logged
        await referee.commit(game, [*notes, *_fault(game, error, referee.now())], acts)
        return False
    if isinstance(outcome, Review):
        hold(game, outcome, referee.now())
        outcome.held_at = referee.now()
        if is_quiet:
            outcome.publish_at = outcome.held_at + quiet_turns.pause_before_approval(game)
        await referee.commit(game, [*notes, *calls_to_review(game)], acts)
        return False
    game.desk.kept = outcome.kept
    await conclude(referee, game, outcome.match(), call, [*acts, *outcome.events], notes)
    return True


def _work_out(game: Game, *, by_gm: bool) -> tuple[Call, Review | Played, bool]:
    """The last is whether it is to approve itself."""
    call = call_of(game, by_gm=by_gm)
    if not is_reviewed(game):
        return call, compute(game, call), False
    review = reviewed(game, Review(call=call))
    return call, review, game.desk.approves_quiet and quiet_turns.is_quiet(game, review)


def _fault(game: Game, error: Exception, now: float) -> list[Notice]:
    """Put off a phase whose rules failed. The channel is told once."""
    log.error("The rules failed in game %d, which is rolled back", game.id, exc_info=error)
    notices = [] if game.clock.retry_at else [Notice(topic=Topic.FAULT, destination=game.channel_id)]
    game.clock.retry_at = now + RETRY_FAULT_AFTER
    game.clock.overran = str(error) if isinstance(error, OverBudgetError) else ""
    return notices


async def conclude(
    referee: Referee, game: Game, match: Match, call: Call, events: list[Event], notes: Sequence[Notice] = ()
) -> None:
    absences = [] if match.outcome else _count_absences(game, call)
    await publish(referee, game, match, events, match.outcome.text if match.outcome else None, [*notes, *absences])


def calls_to_review(game: Game) -> list[Notice]:
    return [Notice(topic=Topic.REVIEW, destination=user_id, side=GM) for user_id in game.umpires]


def hold(game: Game, review: Review, now: float) -> None:
    """A quiet turn that is amended, and so held afresh, waits for approval."""
    review.publish_at = None
    review.version, review.remind_at = game.desk.next_number(), now + clocks.time_to_react(game.clock.time_limit)
    game.desk.review, game.clock.deadline, game.clock.retry_at, game.clock.overran = review, None, None, ""


def _count_absences(game: Game, call: Call) -> list[Notice]:
    absent = []
    for seat in game.seats:
        seat.late = seat.is_present and seat.mailbox in call.late_seats
        if seat.late and not call.by_gm and not (seat.last_act and seat.last_act.step == game.step):
            seat.missed += 1
            if seat.missed >= (MISSES_ON_CADENCE if call.on_cadence else MISSES_BEFORE_AUTOPILOT):
                seat.autopilot = True
                absent.append(seat)
        # Few get ready on a cadence, and after a review an order is not one that has just missed its phase.
        seat.late &= not (call.on_cadence and game.desk.review)
    if absent and not any(seat.is_present for seat in game.seats):
        game.clock.paused = True
    return [_offer(game, seat) for seat in absent]


def _offer(game: Game, seat: Seat) -> Notice:
    """Announce an absence. While a side still has a player, it is for them to say who sees its secrets."""
    user = seat.user_id or 0
    is_open = game.guild_id is not None and not any(other.is_present for other in game.seats_on(seat.side))
    seat.offered_to = ANYONE if is_open else None
    text = (
        f"{{0}} has missed {seat.missed} deadlines in a row, so the computer plays their seat until they "
        "give an order or `/game resume`."
    )
    if game.guild_id is not None:
        text += (
            " Meanwhile a substitute may take it." if is_open else " A substitute can ask the team with `/game join`."
        )
    return Notice.of(game, Note(text, (user,), (user,), offer=seat.side if is_open else None))
