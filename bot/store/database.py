"""One connection and its transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store import schema
from bot.store.claim import Claim, claim
from bot.store.errors import ClosedError, DiskFullError
from bot.store.errors import StoreError as StoreError

NO_ROOM = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
"""A quota or a limit on file size shows as a failed write."""


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._claim: Claim | None = None
        self._connection: aiosqlite.Connection | None = None
        self._turn = asyncio.Lock()
        """Readers wait too, or they would see a transaction that may yet roll back."""
        self.on_full: Callable[[], object] = lambda: None

    async def open(self) -> None:
        if self._connection:
            return
        try:
            self._prepare()
            self._connection = connection = await aiosqlite.connect(self._path, isolation_level=None)
            connection.row_factory = sqlite3.Row
            await connection.executescript(
                "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
            )
        except (OSError, sqlite3.Error, StoreError) as error:
            await self.close()
            raise StoreError(f"Cannot open the database {self._path}: {error}") from error

    async def close(self) -> None:
        async with self._turn:
            connection, self._connection = self._connection, None
            if connection:
                await connection.close()
            self._claim = None

    async def rows(self, query: str, *values: Any) -> Sequence[sqlite3.Row]:
        """Run one statement, as a transaction of its own."""
        async with self._alone() as connection:
            return list(await connection.execute_fetchall(query, values))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._alone() as connection:
            try:
                await connection.execute("BEGIN IMMEDIATE")
                yield connection
                await connection.commit()
            except BaseException:
                await connection.rollback()
                raise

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
