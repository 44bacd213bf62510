"""Keeps a second process off a database."""

import sqlite3
from pathlib import Path
from weakref import WeakValueDictionary, finalize

from bot.store.errors import StoreError


class ProcessLock:
    """A lock on a file beside the database. The system lets go of it when the process ends, however that happens."""

    def __init__(self, path: Path) -> None:
        path.touch(mode=0o600)
        # SQLite's own file lock is the same on every system.
        connection = sqlite3.connect(path, timeout=0, check_same_thread=False)
        finalize(self, connection.close)
        try:
            connection.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StoreError("another Maproom is running on it. Stop that one first.") from error


_held: WeakValueDictionary[Path, ProcessLock] = WeakValueDictionary()


def claim(database: Path) -> ProcessLock:
    """It lasts while anything in this process keeps it."""
    path = Path(f"{database.resolve()}-lock")
    return _held.get(path) or _held.setdefault(path, ProcessLock(path))
