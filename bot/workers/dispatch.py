"""Chooses where each job runs.

Nobody knows beforehand what a job will cost, so it is first tried under a short slice of CPU time. One that uses that
up is started again with the slow jobs, which together never get the last worker.
"""

import asyncio
import os
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from enum import IntEnum
from functools import partial
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from bot.workers import budgets, tiny_jobs
from bot.workers.budgets import Interrupted, OverBudgetError, StoppingError, can_interrupt, within
from bot.workers.turns import Share, Turns, working_for
from bot.workers.worker import Worker, cores
from engine.core.registry import GAMES

P = ParamSpec("P")
T = TypeVar("T")


class Size(IntEnum):
    TINY = 0
    QUICK = 1
    SLOW = 2


SLICES = {Size.TINY: tiny_jobs.SLICE, Size.QUICK: 0.2}
"""Seconds of CPU time."""
URGENT_SLICE = 0.35
"""A person's job that is a little over, as with cold caches, is not made to start again behind a long one."""
FEWEST_WORKERS = 2
MOST_REMEMBERED = 10_000
REST_AFTER_OVERRUN = 3600
"""Seconds in which a game's job of the same kind is run again only if a person asks."""
PRELOADED = ("render", *GAMES.values(), "bot.chat.composing", "bot.chat.layout.notifications")


class Pool:
    """A job is a function and its arguments. They must pickle, and it must change nothing, since it may run twice."""

    def __init__(self, workers: int | None = None) -> None:
        self.size = max(FEWEST_WORKERS, workers or _configured())
        self._workers = [Worker(PRELOADED) for _ in range(self.size)]
        self._idle = list(self._workers)
        self._any, self._slow = Turns(self.size), Turns(self.size - 1)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._larger_jobs = 0
        self._tiny = tiny_jobs.TinyJobs(partial(self._in_worker, Share(urgent=True)), lambda: not self._larger_jobs)
        self._sizes: OrderedDict[Hashable, Size] = OrderedDict()
        """Of the jobs that were last larger than their callers expected, by channel and kind."""
        self._overruns: OrderedDict[Hashable, tuple[float, str]] = OrderedDict()

    def start(self) -> None:
        """Otherwise each worker starts with its first job."""
        for worker in self._idle:
            worker.start()

    def drop_jobs(self) -> None:
        """Each raises StoppingError."""
        for turns in (self._slow, self._any):
            turns.fail_waiters(StoppingError())
        for worker in self._workers:
            worker.drop_job()

    async def tiny(self, function: Callable[P, T], /, *args: P.args, **named: P.kwargs) -> T:
        """For a job that draws nothing, and takes about a millisecond in an ordinary game."""
        return await self.run_as(Size.TINY, partial(function, *args, **named))

    async def run(self, function: Callable[P, T], /, *args: P.args, **named: P.kwargs) -> T:
        return await self.run_as(Size.QUICK, partial(function, *args, **named))

    async def run_as(self, expected: Size, job: partial[T]) -> T:
        """Raises OverBudgetError."""
        share = working_for.get()
        key = (share.channel_id, _kind(job))
        size = max(expected, self._sizes.get(key, expected))
        if size is Size.TINY and can_interrupt():
            with suppress(Interrupted):
                return await self._tiny.run(job)
        until, why = self._overruns.get(key, (0, ""))
        if not share.urgent and time.time() < until:
            raise OverBudgetError(why)
        self._larger_jobs += 1
        try:
            result, seconds = await self._in_turn(share, size, job)
        except OverBudgetError as error:
            _remember(self._sizes, key, Size.SLOW)
            _remember(self._overruns, key, (time.time() + REST_AFTER_OVERRUN, str(error)))
            raise
        finally:
            self._larger_jobs -= 1
        size = next((each for each, most in SLICES.items() if seconds < most), Size.SLOW)
        _remember(self._sizes, key, size if size > expected else None)
        self._overruns.pop(key, None)
        return result

    async def _in_turn(self, share: Share, size: Size, job: Callable[[], T]) -> tuple[T, float]:
        if size is not Size.SLOW:
            seconds = URGENT_SLICE if share.urgent else SLICES[Size.QUICK]
            async with self._one_at_a_time(share):
                with suppress(Interrupted):
                    return await self._in_worker(share, partial(_timed, job, seconds))
        share.step_aside()
        async with self._slow.take(share):
            return await self._in_worker(share, partial(_timed, job))

    def _one_at_a_time(self, share: Share) -> AbstractAsyncContextManager[None]:
        """A game's background work leaves the other workers free, and finds its terrain in the one that it used."""
        if share.urgent or not share.channel_id:
            return nullcontext()
        return self._locks.setdefault(share.channel_id, asyncio.Lock())

    async def _in_worker(self, share: Share, job: Callable[[], T]) -> T:
        async with self._any.take(share):
            worker = self._idle.pop()
            try:
                return await worker.run(job, budgets.MOST_SECONDS)
            finally:
                self._idle.append(worker)


def _kind(job: object) -> str:
    """The name of its function, and of any function that it is given first."""
    if isinstance(job, partial):
        return " ".join(map(_kind, (job.func, *job.args[:1])))
    return getattr(job, "__qualname__", "")


def _timed(job: Callable[[], T], seconds: float | None = None) -> tuple[T, float]:
    start = time.process_time()
    return within(seconds, job) if seconds and can_interrupt() else job(), time.process_time() - start


def _remember(memory: OrderedDict[Hashable, T], key: Hashable, value: T | None) -> None:
    memory.pop(key, None)
    if value is not None:
        memory[key] = value
    if len(memory) > MOST_REMEMBERED:
        memory.popitem(last=False)


def _configured() -> int:
    given = os.environ.get("MAPROOM_WORKERS", "").strip() or str(cores())
    if not given.isdecimal():
        raise SystemExit(f"MAPROOM_WORKERS must be a whole number, not “{given}”.")
    return int(given)
