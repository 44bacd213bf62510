"""A result counts once, at whichever statement the process is killed."""

import asyncio
import os
import shutil
import signal
from itertools import count
from multiprocessing import get_context

import pytest

from bot.referee.club import ladders
from bot.referee.votes import requests
from bot.store.records import Status
from tests.bot.referee.club.test_results import ladder, rated
from tests.desk import ALICE, BOB, Desk, caller


async def finish(path, killed_at=None):
    """Bob concedes unless he has, and the ladder takes the result in."""
    desk, statements = Desk(path), count()
    await desk.referee.open()
    await desk.store.database._connection.set_trace_callback(
        lambda _: next(statements) == killed_at and os.kill(os.getpid(), signal.SIGKILL)
    )
    if (await desk.referee.load(1)).status is not Status.OVER:
        await requests.concede(desk.referee, caller(BOB))
    await ladders.catch_up(desk.referee)
    places = await ladder(desk)
    await desk.store.database.close()
    return places


def die(path, statement):
    asyncio.run(finish(path, statement))


@pytest.mark.slow
async def test_a_result_counts_once_wherever_the_process_is_killed(desk, tmp_path):
    await rated(desk)
    await desk.store.database.close()
    for statement in count():
        path = shutil.copy(desk.path, tmp_path / f"{statement}.db")
        process = get_context("spawn").Process(target=die, args=(path, statement))
        process.start()
        await asyncio.to_thread(process.join)
        assert await finish(path) == [(ALICE, 1, 0, 0), (BOB, 0, 0, 1)]
        if process.exitcode != -signal.SIGKILL:
            break
    assert (process.exitcode, statement > 10) == (0, True)
