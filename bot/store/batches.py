"""Writes that arrive while the disk is busy share the next commit, since waiting for the disk is most of the cost."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")
Write = Callable[[sqlite3.Connection], T]
"""It may be run again after a rollback, so it changes nothing but the database."""
_Waiting = tuple[Write[Any], asyncio.Future[Any]]

LARGEST_BATCH = 64


class Batches:
    def __init__(self, commit: Callable[[Sequence[Write[Any]]], Awaitable[list[Any]]]) -> None:
        """`commit` does all the writes in one transaction, and returns what each returned."""
        self._commit = commit
        self._waiting: list[_Waiting] = []
        self._worker: asyncio.Task[None] | None = None

    async def write(self, write: Write[T]) -> T:
        """Returns once it is on the disk. If it fails, nothing of it was kept. Cancelling does not stop it."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
            self._worker.add_done_callback(self._strand_nobody)
        try:
            return await asyncio.shield(done)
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
        if not (batch := [each for each in batch if not each[1].cancelled()]):
            return
        try:
            results = await self._commit([write for write, _ in batch])
        except Exception as error:  # noqa: BLE001 - it is raised again for whoever asked
            if len(batch) > 1:
                # One bad write must not fail the others.
                for each in batch:
                    await self._settle([each])
            elif not batch[0][1].cancelled():
                batch[0][1].set_exception(error)
        else:
            for (_, done), result in zip(batch, results, strict=True):
                if not done.cancelled():
                    done.set_result(result)
