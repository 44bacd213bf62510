"""The connections and their transactions.

Every write, and every read that may be long, runs in aiosqlite's thread. A read by an index runs on the event loop,
on a second connection: with a write-ahead log it waits for no writer, and it costs less than the trip to a thread.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.batches import Batches, Write, merged
from bot.store.errors import ClosedError, DiskFullError, LockedError
from bot.store.errors import StoreError as StoreError
from bot.store.upkeep import schema
from bot.store.upkeep.process_lock import ProcessLock, claim

NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
"""A quota or a limit on file size shows as a failed write."""
WAIT_FOR_LOCK = 5000
"""Milliseconds."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._claim: ProcessLock | None = None
        self._connection: aiosqlite.Connection | None = None
        self._reader: sqlite3.Connection | None = None
        self._turn = asyncio.Lock()
        self.write = Batches(self._commit).write
        self.on_stall: Callable[[], object] = lambda: None
        """Called when nothing can be written for now."""

    async def open(self) -> None:
        if self._connection:
            return
        try:
            await asyncio.to_thread(self._prepare)
            self._connection = await aiosqlite.connect(
                self.path, timeout=WAIT_FOR_LOCK / 1000, isolation_level="IMMEDIATE"
            )
            await self._connection.executescript(
                "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
            self._reader = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
            self._reader.execute("PRAGMA query_only = ON")
            self._connection.row_factory = self._reader.row_factory = sqlite3.Row
        except (OSError, sqlite3.Error, StoreError) as error:
            await self.close()
            raise StoreError(f"Cannot open the database {self.path}: {error}") from error

    async def close(self) -> None:
        async with self._turn:
            connection, self._connection = self._connection, None
            if self._reader:
                self._reader.close()
                self._reader = None
            if connection:
                await connection.close()
            self._claim = None

    def look_up(self, query: str, *values: Any) -> Sequence[sqlite3.Row]:
        """Read a few rows by an index. It sees only what is committed, and waits for no writer."""
        if self._reader is None:
            raise ClosedError("The database is not open.")
        return self._reader.execute(query, values).fetchall()

    async def rows(self, query: str, *values: Any) -> Sequence[sqlite3.Row]:
        """Run one statement of any length, as a transaction of its own."""
        async with self._alone() as connection:
            return list(await connection.execute_fetchall(query, values))

    async def empty_log(self) -> bool:
        """False at once if a reader still needs the write-ahead log, since waiting would hold up every write."""
        async with self._alone() as connection:
            await connection.execute_fetchall("PRAGMA busy_timeout = 0")
            try:
                ((is_busy, _, _),) = await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                await connection.execute_fetchall(f"PRAGMA busy_timeout = {WAIT_FOR_LOCK}")
        return not is_busy

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._alone() as connection:
            await connection.execute_fetchall("BEGIN IMMEDIATE")
            yield connection

    async def _commit(self, writes: Sequence[Write]) -> None:
        async with self.transaction() as connection:
            await execute(connection, *writes)

    @asynccontextmanager
    async def _alone(self) -> AsyncIterator[aiosqlite.Connection]:
        """The connection to oneself. What was changed is committed at the end, or after a failure rolled back."""
        async with self._turn:
            if self._connection is None:
                raise ClosedError("The database is not open.")
            try:
                async with _committing(self._connection):
                    yield self._connection
            except sqlite3.OperationalError as error:
                code = getattr(error, "sqlite_errorcode", None)
                if code == sqlite3.SQLITE_BUSY:
                    self.on_stall()
                    raise LockedError(f"Another program holds the write lock of {self.path}.") from error
                if code in NO_ROOM:
                    self.on_stall()
                    raise DiskFullError(f"There is no room to write to {self.path}.") from error
                raise

    def _prepare(self) -> None:
        path = self.path.resolve()
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)
        schema.check_version(path)
        self._claim = claim(path)
        # A restored copy may have come with wider permissions. SQLite gives new -wal and -shm files the database's.
        for suffix in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{path}{suffix}").chmod(0o600)
        schema.migrate(path)


@asynccontextmanager
async def _committing(connection: aiosqlite.Connection) -> AsyncIterator[None]:
    try:
        yield
        await connection.commit()
    except BaseException:
        await connection.rollback()
        raise


async def execute(connection: aiosqlite.Connection, *writes: Write) -> None:
    """Inside a transaction. The statements are queued together, to make one trip to the connection's thread."""
    await asyncio.gather(*(connection.execute_fetchall(*each) for each in merged(writes)))
