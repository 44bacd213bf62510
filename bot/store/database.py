"""One connection, its transactions and its migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite


class StoreError(Exception):
    """The database cannot be used. The message says why."""


class Database:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: aiosqlite.Connection | None = None
        self._turn = asyncio.Lock()
        """Readers wait too, or they would see a transaction that may yet roll back."""

    async def open(self) -> None:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
            self._connection = connection = await aiosqlite.connect(self._path, isolation_level=None)
            connection.row_factory = sqlite3.Row
            await _migrate(connection)
        except (OSError, sqlite3.Error, StoreError) as error:
            await self.close()
            raise StoreError(f"Cannot open the database {self._path}: {error}") from error

    async def close(self) -> None:
        async with self._turn:
            connection, self._connection = self._connection, None
            if connection:
                await connection.close()

    async def rows(self, query: str, *values: Any) -> Sequence[sqlite3.Row]:
        """Run one statement, as a transaction of its own."""
        async with self._turn:
            return list(await self._open_connection().execute_fetchall(query, values))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._turn:
            connection = self._open_connection()
            try:
                await connection.execute("BEGIN IMMEDIATE")
                yield connection
                await connection.commit()
            except BaseException:
                await connection.rollback()
                raise

    def _open_connection(self) -> aiosqlite.Connection:
        if self._connection is None:
            raise StoreError("The database is not open.")
        return self._connection


def migrations() -> list[str]:
    scripts = sorted((file for file in files("migrations").iterdir() if file.name.endswith(".sql")), key=str)
    return [script.read_text(encoding="utf-8") for script in scripts]


async def _migrate(connection: aiosqlite.Connection) -> None:
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    scripts = migrations()
    if version > len(scripts):
        raise StoreError(f"a newer Maproom wrote it (version {version}; this one knows {len(scripts)}).")
    await connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
    for number, script in enumerate(scripts[version:], version + 1):
        await connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
