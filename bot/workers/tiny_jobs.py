"""Jobs that take less time than a trip to a worker. They run on the event loop, or in a rush share one trip."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from bot.workers.budgets import Interrupted, within

T = TypeVar("T")
_Waiting = tuple[Callable[[], Any], asyncio.Future["_Outcome"]]
_Outcome = tuple[Any, BaseException | None]

SLICE = 0.02
"""Seconds of CPU time."""
SMALLEST_BUNDLE, LARGEST_BUNDLE = 4, 16


class TinyJobs:
    def __init__(self, in_worker: Callable[[Callable[[], Any]], Awaitable[Any]], can_send: Callable[[], bool]) -> None:
        self._in_worker, self._can_send = in_worker, can_send
        self._waiting: list[_Waiting] = []
        self._trips: set[asyncio.Task[None]] = set()

    async def run(self, job: Callable[[], T]) -> T:
        """Raises Interrupted if it turns out not to be tiny."""
        loop = asyncio.get_running_loop()
        self._waiting.append((job, done := loop.create_future()))
        loop.call_soon(self._start)
        result, error = await done
        if error:
            raise error
        return result  # type: ignore[no-any-return]

    def _start(self) -> None:
        """It is called once for each job, after those that arrived together have all been added."""
        if len(self._waiting) >= SMALLEST_BUNDLE and self._can_send():
            bundle, self._waiting = self._waiting[:LARGEST_BUNDLE], self._waiting[LARGEST_BUNDLE:]
            self._trips.add(trip := asyncio.create_task(self._send(bundle)))
            trip.add_done_callback(self._trips.discard)
        elif self._waiting:
            job, done = self._waiting.pop(0)
            _settle(done, _attempt(job))

    async def _send(self, bundle: list[_Waiting]) -> None:
        outcomes: list[_Outcome] = [(None, Interrupted())] * len(bundle)
        try:
            # If the trip fails, each job is run again by itself.
            with suppress(Exception):
                outcomes = await self._in_worker(partial(_attempt_all, [job for job, _ in bundle]))
        finally:
            for (_, done), outcome in zip(bundle, outcomes, strict=True):
                _settle(done, outcome)


def _attempt(job: Callable[[], Any]) -> _Outcome:
    try:
        return within(SLICE, job), None
    except (Exception, Interrupted) as error:  # noqa: BLE001 - it is raised again for whoever asked
        return None, error


def _attempt_all(jobs: list[Callable[[], Any]]) -> list[_Outcome]:
    return list(map(_attempt, jobs))


def _settle(done: asyncio.Future[_Outcome], outcome: _Outcome) -> None:
    if not done.cancelled():
        done.set_result(outcome)
