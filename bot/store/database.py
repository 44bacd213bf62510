"""The connections and their transactions.

Short statements run on the event loop, where they cost less than the trip to a thread would. Commits, which wait for
the disk, and statements that may be long run in the writing connection's own thread.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store import schema
from bot.store.batches import Batches, Write
from bot.store.errors import ClosedError, DiskFullError
from bot.store.errors import StoreError as StoreError
from bot.store.process_lock import ProcessLock, claim

NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
"""A quota or a limit on file size shows as a failed write."""
WAIT_FOR_LOCK = 5000
"""Milliseconds."""


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._claim: ProcessLock | None = None
        self._connection: aiosqlite.Connection | None = None
        self._writer: sqlite3.Connection
        """What the connection wraps."""
        self._reader: sqlite3.Connection | None = None
        self._turn = asyncio.Lock()
        self.write = Batches(self._commit).write
        self.on_full: Callable[[], object] = lambda: None

    async def open(self) -> None:
        if self._connection:
            return
        try:
            self._prepare()
            self._writer = self._connect()
            self._connection = connection = await aiosqlite.Connection(lambda: self._writer, iter_chunk_size=64)
            await connection.executescript(
                "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
            self._reader = self._connect()
            self._reader.execute("PRAGMA query_only = ON")
        except (OSError, sqlite3.Error, StoreError) as error:
            await self.close()
            raise StoreError(f"Cannot open the database {self._path}: {error}") from error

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

    async def change(self, statement: str, *values: Any) -> None:
        """Change a few rows by an index."""
        await self.write(lambda connection: connection.execute(statement, values))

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
            try:
                self._writer.execute("BEGIN IMMEDIATE")
                yield connection
                await connection.commit()
            except BaseException:
                await connection.rollback()
                raise

    async def _commit(self, writes: Sequence[Write[Any]]) -> list[Any]:
        async with self.transaction():
            return [write(self._writer) for write in writes]

    @asynccontextmanager
    async def _alone(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._turn:
            if self._connection is None:
                raise ClosedError("The database is not open.")
            try:
                yield self._connection
            except sqlite3.OperationalError as error:
                if getattr(error, "sqlite_errorcode", None) not in NO_ROOM:
                    raise
                self.on_full()
                raise DiskFullError(f"There is no room to write to {self._path}.") from error

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self._path, WAIT_FOR_LOCK / 1000, isolation_level=None, check_same_thread=False)
        connection.row_factory = sqlite3.Row
        return connection

    def _prepare(self) -> None:
        path = self._path.resolve()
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
