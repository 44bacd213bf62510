"""Writes that arrive while the disk is busy share the next commit, since waiting for the disk is most of the cost."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from bot.store.errors import StoreError

Write = Mapping[str, Sequence[tuple[Any, ...]]]
"""Statements in order, each with its rows of values. `{rows}` in a statement stands for the list after VALUES."""
_Waiting = tuple[Write, asyncio.Future[None]]

LARGEST_BATCH = 64
MOST_ROWS = 500
"""In one statement. SQLite limits its values."""


def merged(writes: Sequence[Write]) -> Iterator[tuple[str, list[Any]]]:
    """Each statement once, with the rows of all the writes, since each trip to the database's thread is costly."""
    rows_of: defaultdict[str, list[tuple[Any, ...]]] = defaultdict(list)
    for write in writes:
        for statement, rows in write.items():
            rows_of[statement] += rows
    for statement, rows in rows_of.items():
        for first in range(0, len(rows), MOST_ROWS):
            some = rows[first : first + MOST_ROWS]
            marks = f"({', '.join('?' * len(some[0]))})"
            yield statement.format(rows=", ".join([marks] * len(some))), [value for row in some for value in row]


class Batches:
    def __init__(self, commit: Callable[[Sequence[Write]], Awaitable[None]]) -> None:
        """`commit` does all the writes in one transaction."""
        self._commit = commit
        self._waiting: list[_Waiting] = []
        self._worker: asyncio.Task[None] | None = None

    async def write(self, write: Write) -> None:
        """Returns once it is on the disk. If it fails, nothing of it was kept. Cancelling does not stop it."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
            self._worker.add_done_callback(self._strand_nobody)
        try:
            await asyncio.shield(done)
        except asyncio.CancelledError:
            # The caller must keep its game's lock until then, or the next action would read what this replaces.
            with suppress(Exception):
                await done
            raise

    async def _work(self) -> None:
        while batch := self._waiting[:LARGEST_BATCH]:
            await self._settle(batch)
            del self._waiting[: len(batch)]

    def _strand_nobody(self, worker: asyncio.Task[None]) -> None:
        while worker.cancelled() and self._waiting:
            self._waiting.pop()[1].cancel()

    async def _settle(self, batch: list[_Waiting]) -> None:
        failure = None
        try:
            await self._commit([write for write, _ in batch])
        except Exception as error:  # noqa: BLE001 - it is raised again for whoever asked
            failure = error
        if failure and len(batch) > 1 and not isinstance(failure, StoreError):
            # One bad write must not fail the others.
            for each in batch:
                await self._settle([each])
            return
        for done in (done for _, done in batch if not done.cancelled()):
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)
