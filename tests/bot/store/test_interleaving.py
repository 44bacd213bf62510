"""What may happen while a commit waits for the disk."""

import asyncio
import threading
from contextlib import asynccontextmanager

import pytest

from bot.referee.clock import settings
from bot.referee.clock.deadlines import DAY
from bot.referee.outbox import blocked_channels
from bot.referee.outbox.delivery import Delivery
from bot.referee.outbox.purging import purge
from bot.referee.play import orders
from bot.store.records import Barrier
from tests.desk import ALICE, BOB, CAROL, HOUR, caller


async def let_others_run():
    for _ in range(20):
        await asyncio.sleep(0)


@asynccontextmanager
async def slow_disk(desk):
    """No commit ends until the block does."""
    released = threading.Event()
    await desk.store.database._connection.set_trace_callback(
        lambda statement: statement == "COMMIT" and released.wait(30)
    )
    try:
        yield
    finally:
        released.set()


async def start(work):
    task = asyncio.ensure_future(work)
    await let_others_run()
    return task


async def test_a_cancelled_action_keeps_its_game_until_its_commit_has_ended(desk):
    await desk.begin()
    async with slow_disk(desk):
        cancelled = await start(orders.add(desk.referee, caller(ALICE), "wren +3"))
        following = await start(orders.add(desk.referee, caller(BOB), "run off"))
        cancelled.cancel()
        await let_others_run()
    await following
    assert cancelled.cancelled()
    assert all(seat.last_act for seat in (await desk.referee.load(1)).seats)


async def test_nobody_is_left_waiting_for_a_batch_that_is_cancelled(desk):
    database = desk.store.database
    async with slow_disk(desk):
        writes = [await start(database.write({"INSERT INTO logins VALUES {rows}": [(at,)]})) for at in (1, 2)]
        database.write.__self__._worker.cancel()
    assert not (await asyncio.wait(writes, timeout=5))[1]
    await database.write({"INSERT INTO logins VALUES {rows}": [(3,)]})


async def test_days_away_hold_the_clock_though_an_order_was_being_saved(desk):
    await desk.begin()
    async with slow_disk(desk):
        away = await start(settings.change(desk.referee, BOB, None, None, None, 3))
        order = await start(orders.add(desk.referee, caller(ALICE), "wren +3"))
    await asyncio.gather(away, order)
    game = await desk.referee.load(1)
    assert game.seats[1].holding or game.wake_at <= desk.time


async def test_a_gm_who_turns_reminders_back_on_is_reminded(desk):
    game = await desk.referee.load(await desk.begin(gm_id=CAROL))
    game.desk.reviewing = True
    await desk.referee.commit(game)
    await settings.change(desk.referee, CAROL, None, None, False, None)
    await desk.both_ready()
    await settings.change(desk.referee, CAROL, None, None, True, None)
    assert [due[0] for due in desk.store.games.due(desk.time + DAY)] == [game.id]


@pytest.mark.parametrize(
    ("delivery", "is_full", "wakes"), [("PARK", False, [1]), ("DONE", True, [1]), ("DONE", False, [])]
)
async def test_an_order_wakes_the_scheduler_if_it_frees_a_report_or_follows_a_full_disk(desk, delivery, is_full, wakes):
    await desk.begin()
    await desk.referee.outages.beat(desk.time)
    await desk.letters(lambda letter: Delivery.DONE if letter.notice.side else Delivery[delivery])
    desk.referee.on_commit = (woken := []).append
    if is_full:
        desk.referee.outages.stall(desk.time)
    await orders.add(desk.referee, caller(ALICE), "wren +3")
    assert woken == wakes


@pytest.mark.parametrize(("meanwhile", "lost"), [("beat", HOUR), ("going_down", HOUR + 600)])
async def test_time_down_is_counted_once_whatever_comes_during_a_heartbeat(desk, meanwhile, lost):
    outages, now = desk.referee.outages, desk.time + HOUR
    await outages.beat(desk.time)
    await outages.going_down(desk.time)
    await asyncio.gather(outages.beat(now), getattr(outages, meanwhile)(now))
    await outages.beat(now + 600)
    assert outages.lost == lost


async def test_a_game_whose_server_returns_during_a_purge_is_kept(desk):
    await desk.begin()
    await blocked_channels.depart(desk.referee, Barrier.REMOVED, 1)
    desk.time += 31 * DAY
    async with slow_disk(desk):
        arriving = await start(blocked_channels.arrive(desk.referee, 1))
        purging = await start(purge(desk.referee))
    await asyncio.gather(arriving, purging)
    assert (await desk.referee.load(1)).clock.barrier is None


async def test_a_removal_that_a_stop_cut_short_is_finished_at_the_next_start(desk):
    await desk.begin()
    await desk.store.departures.record(Barrier.REMOVED, 1, desk.time)
    await blocked_channels.reconcile(desk.referee, [])
    assert (await desk.referee.load(1)).clock.barrier is Barrier.REMOVED
