"""Scheduled work in hand: each piece once at a time, and each in its fair turn."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress

from msgspec import Struct, structs

from bot.referee.referee import NoSuchGameError
from bot.workers import Share, StoppingError, working_for
from bot.workers.turns import Turns

log = logging.getLogger(__name__)

PAUSE_AFTER_FAILURE = 60


class Job(Struct):
    game_id: int
    share: Share
    room: Turns
    work: Callable[[], Awaitable[None]]
    has_started: bool = False


class Jobs:
    def __init__(self, on_done: Callable[[Job], None]) -> None:
        self._on_done = on_done
        self._jobs: dict[Hashable, tuple[Job, asyncio.Task[None]]] = {}
        self._working: set[asyncio.Future[None]] = set()
        self.is_held = True
        """While it is, a job whose turn comes is dropped."""

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def add(self, key: Hashable, job: Job) -> None:
        """If that work is in hand already, it can only become urgent."""
        if key in self._jobs:
            known, task = self._jobs[key]
            if known.share.urgent or not job.share.urgent:
                return
            known.share = job.share
            if known.has_started:
                return
            task.cancel()
        self._jobs[key] = job, asyncio.create_task(self._run(key, job))

    async def stop(self, seconds: float) -> None:
        """Work in hand gets so long to finish, since a message that is sent but not struck off would be sent again."""
        self.is_held = True
        if self._working and seconds:
            await asyncio.wait(self._working, timeout=seconds)
        tasks = [task for _, task in self._jobs.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, key: Hashable, job: Job) -> None:
        try:
            async with job.room.take(job.share) as leave:
                job.has_started = True
                working_for.set(structs.replace(job.share, step_aside=leave))
                if not self.is_held:
                    await self._work(job)
        except Exception:
            # What failed is still due, so pause before it is found again.
            log.exception("Scheduled work failed, and will be tried again")
            await asyncio.sleep(PAUSE_AFTER_FAILURE)
        del self._jobs[key]
        self._on_done(job)

    async def _work(self, job: Job) -> None:
        self._working.add(done := asyncio.get_running_loop().create_future())
        try:
            # Its game may have been deleted while it waited.
            with suppress(NoSuchGameError, StoppingError):
                await job.work()
        finally:
            self._working.remove(done)
            done.set_result(None)
