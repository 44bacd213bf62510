"""A game on a fixed cadence, and quiet turns that approve themselves."""

from math import ceil

import pytest

from bot.chat.gm import handlers
from bot.chat.layout.notifications import post_for
from bot.referee.callers import RefusedError
from bot.referee.clock import pausing, settings
from bot.referee.clock.deadlines import DAY, parse_time_limit, time_limit_text
from bot.referee.gm import acts, editing, messages, review
from bot.referee.play import lookups, moments, orders
from bot.referee.play.resolving import MISSES_ON_CADENCE, attend
from bot.referee.votes import votes
from bot.store.records import Proposal, Terms, TimeLimit
from tests.bot.referee.gm.test_desk import GM, freeform
from tests.desk import ALICE, BOB, HOUR, caller

FAR_APART = "turns 12; add Blue Foot at A1; add Red Battery at H8"


async def wait(desk):
    """Until the game next falls due."""
    desk.time = ceil((await desk.referee.load(1)).wake_at)
    await attend(desk.referee, 1)
    return await desk.referee.load(1)


async def until_step(desk, step):
    for _ in range(30):
        if (game := await wait(desk)).step == step:
            return game
    raise AssertionError("The game is stuck.")


async def approve(desk):
    await review.approve(desk.referee, GM, (await desk.referee.load(1)).desk.review.version)


@pytest.mark.parametrize(
    ("typed", "limit", "words"),
    [
        ("fixed 24h", TimeLimit(DAY, fixed=True), "every day,"),
        ("Fixed, every 36 hours", TimeLimit(36 * HOUR, fixed=True), "every 1 day 12 hours,"),
        ("fixed every day at 8pm UTC", TimeLimit(daily=20 * 60, fixed=True), "daily at 20:00, UTC time"),
    ],
)
def test_a_cadence_is_read_and_told(typed, limit, words):
    assert parse_time_limit(typed) == limit
    assert words in time_limit_text(limit)


@pytest.mark.parametrize("typed", ["fixed", "fixed none", "fixed soon"])
def test_a_cadence_needs_a_time(typed):
    with pytest.raises(RefusedError, match="fixed 24h"):
        parse_time_limit(typed)


async def test_phases_keep_their_times_whoever_is_ready_or_away_and_however_long_a_review_takes(desk):
    await desk.begin(gm_id=GM.user_id)
    await acts.set_deadline(desk.referee, GM, "fixed 24h")
    start = desk.time
    await desk.both_ready()
    assert (await desk.referee.load(1)).step == 1
    await until_step(desk, 2)
    assert desk.time == start + DAY

    await settings.change(desk.referee, BOB, None, None, None, 5)
    await review.switch(desk.referee, GM, on=True)
    for review_hours, next_day in ((10, 3), (20, 5)):
        desk.time = (await desk.referee.load(1)).clock.deadline
        await attend(desk.referee, 1)
        desk.time += review_hours * HOUR
        await approve(desk)
        assert (await desk.referee.load(1)).clock.deadline == start + next_day * DAY
    posts = [post_for(letter) for letter in await desk.letters() if not letter.notice.side]
    assert "whoever is ready" in posts[-1].detail
    assert not any("deadline passed" in post.text for post in posts)


@pytest.mark.parametrize(("edited_after", "is_on_time"), [(HOUR, True), (23 * HOUR, False)])
async def test_only_a_late_edit_puts_a_cadence_off(desk, edited_after, is_on_time):
    await freeform(desk, FAR_APART)
    await acts.set_deadline(desk.referee, GM, "fixed 24h")
    start = desk.time
    desk.time += edited_after
    await editing.edit(desk.referee, GM, "move Foot to A2")
    desk.time = start + DAY
    await attend(desk.referee, 1)
    assert ((await desk.referee.load(1)).desk.review is not None) == is_on_time


async def test_on_a_cadence_a_silent_player_keeps_the_seat_for_longer(desk):
    await freeform(desk, FAR_APART)
    await review.switch(desk.referee, GM, on=True, approves_quiet=True)
    await acts.set_deadline(desk.referee, GM, "fixed 24h")
    assert all(seat.is_present for seat in (await until_step(desk, MISSES_ON_CADENCE)).seats)
    game = await until_step(desk, MISSES_ON_CADENCE + 1)
    assert (any(seat.is_present for seat in game.seats), game.clock.paused) == (False, True)


async def test_a_quiet_turn_is_held_like_any_other_and_then_approves_itself_in_a_usual_time(desk):
    await freeform(desk, FAR_APART)
    await acts.set_deadline(desk.referee, GM, "48h")
    await desk.both_ready()
    desk.time += 3 * HOUR
    await approve(desk)
    await review.switch(desk.referee, GM, on=True, approves_quiet=True)
    await desk.both_ready()
    game, held_at = await desk.referee.load(1), desk.time
    assert 2.25 * HOUR <= game.wake_at - held_at <= 3.75 * HOUR
    assert "approves itself" in (await handlers.desk(desk.referee, GM)).text

    seen = await moments.version_of(desk.referee, caller(ALICE))
    await review.switch(desk.referee, GM, on=True)
    assert await moments.version_of(desk.referee, caller(ALICE)) == seen
    assert (await desk.referee.load(1)).desk.review.publish_at is None

    await desk.store.games.commit(game)
    await votes.propose(desk.referee, GM, Terms(Proposal.PAUSE))
    assert (await desk.referee.load(1)).wake_at is None
    await pausing.resume(desk.referee, GM)
    assert (await wait(desk)).step == 3
    known = (await lookups.log_of_turn(desk.referee, caller(ALICE), 2))[1].events
    assert ("quiet" in str(known), "quiet turn" in (await handlers.log(desk.referee, GM, 2)).detail) == (False, True)


@pytest.mark.parametrize("cause", ["question", "narration", "free text", "not chosen"])
async def test_any_other_turn_waits_for_the_gm(desk, cause):
    await freeform(desk, FAR_APART)
    await review.switch(desk.referee, GM, on=True, approves_quiet=cause != "not chosen")
    if cause == "question":
        await messages.ask(desk.referee, caller(ALICE), "Is the ford open?")
    if cause == "free text":
        await orders.add(desk.referee, caller(ALICE), "Foot: dig in")
    await desk.both_ready()
    if cause == "narration":
        await messages.say(desk.referee, GM, "Rain.", messages.Address())
    assert (await wait(desk)).step == 1
