import asyncio
import os
import subprocess
import sys
from functools import partial

import pytest

from bot.workers import OverBudgetError, Pool, Share, Size, StoppingError, working_for
from tests.bot.workers import jobs
from tests.loopback.table import until

pytestmark = pytest.mark.slow


@pytest.fixture
def pool(real_workers):
    yield (pool := Pool(2))
    for worker in pool._workers:
        worker.stop()


async def for_game(channel_id, work, *, urgent=False):
    working_for.set(Share(channel_id, channel_id, urgent))
    return await work()


async def test_a_tiny_job_runs_here_unless_it_turns_out_to_be_long(pool):
    assert await pool.tiny(jobs.spin, 0) == os.getpid()
    assert await pool.tiny(jobs.spin, 0.1) != os.getpid()
    assert await pool.tiny(jobs.spin, 0) != os.getpid()
    assert await pool.tiny(jobs.spin, 0) == os.getpid()


async def test_a_rush_of_tiny_jobs_shares_a_trip_and_each_has_its_own_outcome(pool):
    work = [(os.getpid,), (int, "x"), (jobs.spin, 0.1), (abs, -4)]
    where, failure, long, four = await asyncio.gather(*(pool.tiny(*each) for each in work), return_exceptions=True)
    assert (os.getpid() in (where, long), type(failure), type(long), four) == (False, ValueError, int, 4)


async def test_endless_jobs_in_many_games_leave_a_worker_for_a_quick_one(pool, tmp_path):
    (flag := tmp_path / "spin").touch()
    endless = [asyncio.create_task(for_game(game, partial(pool.run, jobs.spin_while, flag))) for game in (1, 2, 3)]
    await until(lambda: not pool._idle)
    assert await for_game(4, partial(pool.run, abs, -7)) == 7
    assert not any(task.done() for task in endless)
    flag.unlink()
    await asyncio.gather(*endless)


async def test_a_games_background_jobs_keep_to_one_worker(pool):
    async def workers_used(games):
        work = partial(pool.run, jobs.spin, 0.01)
        return len(set(await asyncio.gather(*(for_game(game, work) for game in games))))

    assert [await workers_used([1, 1, 1]), await workers_used([1, 2, 3])] == [1, 2]


async def test_a_job_that_overruns_is_killed_and_not_run_again_unless_a_person_asks(pool, monkeypatch):
    monkeypatch.setattr("bot.workers.budgets.MOST_SECONDS", 0.5)
    for seconds in (60, 0):
        with pytest.raises(OverBudgetError, match=r"over 0\.5 seconds"):
            await for_game(1, partial(pool.run, jobs.spin, seconds))
    assert await for_game(2, partial(pool.run, jobs.spin, 0))
    assert await for_game(1, partial(pool.run, jobs.spin, 0), urgent=True)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux limits a worker's memory")
async def test_a_job_that_hoards_memory_fails_alone(pool):
    with pytest.raises(OverBudgetError, match="512 MB"):
        await pool.run_as(Size.SLOW, partial(jobs.hoard))
    assert await pool.run(abs, -1) == 1


async def test_a_dead_worker_is_replaced_and_only_a_job_that_keeps_killing_it_fails(pool, tmp_path):
    assert await pool.run(jobs.die_once, tmp_path / "died") == "done"
    os.kill(await pool.run(os.getpid), 9)
    assert await pool.run(abs, -1) == 1
    with pytest.raises(OverBudgetError, match="crashed"):
        await pool.run(jobs.die)


async def test_stopping_drops_running_and_waiting_jobs(pool):
    tasks = [asyncio.create_task(pool.run_as(Size.SLOW, partial(jobs.spin, 60))) for _ in range(3)]
    await until(lambda: len(pool._idle) == 1)
    pool.drop_jobs()
    assert {type(each) for each in await asyncio.gather(*tasks, return_exceptions=True)} == {StoppingError}
    assert await pool.run_as(Size.SLOW, partial(abs, -1)) == 1


def test_a_script_with_no_main_guard_is_not_run_again_by_its_workers(tmp_path):
    script = tmp_path / "script.py"
    script.write_text("import asyncio\nfrom bot.workers import pool\nprint('once', asyncio.run(pool.run(abs, -1)))\n")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=60, env=environment)
    assert (done.stdout, done.stderr) == ("once 1\n", "")
