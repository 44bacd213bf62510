"""One game's cost is its own."""

import asyncio

from bot.workers import OverBudgetError, Share
from bot.workers.worker import Worker
from tests.desk import ALICE, BOB, HOUR
from tests.loopback.faults.test_delivery import steps
from tests.loopback.table import begin, until


def overrun(monkeypatch, kind):
    """Jobs with this in their name overrun. Returns a list that grows with each."""
    run, tries = Worker.run, []

    async def run_or_overrun(worker, job, seconds):
        if kind in repr(job.args[0].func):
            tries.append(1)
            raise OverBudgetError("took over 30 seconds")
        return await run(worker, job, seconds)

    monkeypatch.setattr(Worker, "run", run_or_overrun)
    return tries


async def test_a_phase_that_overruns_says_why_and_is_tried_again_only_by_a_player(table, monkeypatch):
    table.expects_errors = True
    await table.begin(deadline="1h")
    with monkeypatch.context() as patch:
        tries = overrun(patch, "_work_out")
        await table.wait(5 * HOUR)
        await table.restart()
        await table.wait(5 * HOUR)
    assert ("took over 30 seconds" in table.posts[-1].text, len(tries)) == (True, 1)
    await table.both_ready()
    assert steps(table.posts) == [1, 2]


async def test_a_map_that_overruns_is_left_out_and_the_game_goes_on(table, monkeypatch):
    tries = overrun(monkeypatch, "function _drawn")
    await table.begin(deadline="1h")
    before = len(tries)
    await table.wait(2 * HOUR)
    assert (steps(table.posts), len(tries)) == ([1, 2, 3], before)
    for message in (table.posts[-1], await table.types(ALICE, "orders")):
        assert ("drawing it took over 30 seconds" in message.text, bool(message.buttons)) == (True, True)


async def test_a_report_that_a_person_set_off_passes_a_crowd_of_deadlines_in_its_own_server(table, fake):
    crowd = [fake.add_channel() for _ in range(12)]
    for number, channel in enumerate(crowd):
        await begin(fake, channel, (200 + number, 300 + number), deadline="10m")
    await table.begin()
    await table.types(ALICE, "ready")
    scheduler = table.bot.scheduler
    scheduler._sending = type(scheduler._sending)(1)
    async with scheduler._sending.take(Share()):
        table.time += 601
        scheduler.wake()
        await until(lambda: len(table.bot.store.outbox.due(table.time)) == 3 * len(crowd))
        await fake.command(BOB, table.war, "ready")
        await asyncio.sleep(0.01)
    await table.settle()
    assert steps(table.posts) == [1, 2]
    assert table.posts[-1].at < min(fake.posts(channel)[-1].at for channel in crowd)
