"""A game that has lost its channel is deleted only after 30 days with the bot up, and a week after a warning."""

import pytest

from bot.chat.commands import play_handlers
from bot.chat.layout.notifications import post_for
from bot.referee.outbox import blocked_channels
from bot.referee.outbox.purging import purge
from bot.referee.play import ending
from bot.store.notices import Topic
from bot.store.records import Barrier
from tests.desk import ALICE, BOB, CAROL, CHANNEL, HOUR, caller

DAY = 24 * HOUR


async def departed(desk, *, is_over=False):
    await desk.referee.outages.beat(desk.time)
    await desk.begin(gm_id=CAROL)
    if is_over:
        await ending.end_alone(desk.referee, caller(CAROL))
    await desk.letters()
    await blocked_channels.depart(desk.referee, Barrier.DELETED, CHANNEL)
    await desk.letters()


async def after(desk, days, *, down=False):
    """Whether the game is still there after so many days, and the warnings that were sent."""
    desk.time += days * DAY
    if not down:
        desk.referee.outages._alive_at = desk.time
    await purge(desk.referee)
    notes = {each.notice.destination: each for each in await desk.letters() if each.notice.topic is Topic.NOTE}
    return await desk.store.games.load(1) is not None, {reader: post_for(each) for reader, each in notes.items()}


@pytest.mark.parametrize("is_over", [False, True])
async def test_everyone_is_warned_once_and_can_export_from_the_warning(desk, is_over):
    await departed(desk, is_over=is_over)
    assert await after(desk, 22.9) == (True, {})
    _, warnings = await after(desk, 0.1)
    assert set(warnings) == {ALICE, BOB, CAROL}
    for reader, post in warnings.items():
        (export,) = post.buttons
        in_dm = caller(reader, 99, guild_id=None, game_id=export.signal.game_id)
        assert "deleted in 7 days" in post.text
        assert (await play_handlers.export(desk.referee, in_dm)).uploads
    assert [await after(desk, 6.9), await after(desk, 0.1)] == [(True, {}), (False, {})]


async def test_time_down_counts_neither_before_the_warning_nor_after_it(desk):
    await departed(desk)
    assert [await after(desk, 40, down=True), await after(desk, 22)] == [(True, {})] * 2
    assert (await after(desk, 1))[1]
    assert [await after(desk, 10, down=True), await after(desk, 6), await after(desk, 1)] == [
        (True, {}),
        (True, {}),
        (False, {}),
    ]


async def test_a_game_that_is_overdue_and_was_never_warned_still_gets_its_week(desk):
    await departed(desk)
    assert (await after(desk, 100))[1]
    assert [await after(desk, 6), await after(desk, 1)] == [(True, {}), (False, {})]


async def test_playing_on_starts_the_count_again_with_another_warning(desk):
    await departed(desk)
    await after(desk, 23)
    await desk.both_ready()
    assert await after(desk, 22) == (True, {})
    assert (await after(desk, 1))[1]
