"""Puts a backup in the database's place."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from bot.store.errors import StoreError
from bot.store.upkeep import schema
from bot.store.upkeep.backup import version_of
from bot.store.upkeep.process_lock import claim


def restore(backup: BinaryIO, database: Path) -> Path | None:
    """Returns where the database that it replaces is kept. The new file is this user's, whoever owns the backup."""
    try:
        database.parent.mkdir(parents=True, exist_ok=True)
        _lock = claim(database)
        with TemporaryDirectory(prefix=".maproom-", dir=database.parent) as folder:
            (copy := Path(folder) / "copy").touch(mode=0o600)
            with copy.open("wb") as file:
                shutil.copyfileobj(backup, file)
            _check(copy)
            old = _move_aside(database)
            copy.replace(database)
    except (OSError, sqlite3.Error, StoreError) as error:
        raise StoreError(f"Cannot restore {database}: {error}") from error
    return old


def _check(copy: Path) -> None:
    schema.check_version(copy)
    with closing(sqlite3.connect(copy)) as connection:
        if not version_of(copy) or connection.execute("PRAGMA quick_check").fetchall() != [("ok",)]:
            raise StoreError("that backup is empty or damaged.")


def _move_aside(database: Path) -> Path | None:
    """With its log, which would damage the copy if it were left behind."""
    old = next(name for name in (Path(f"{database}.replaced{number}") for number in count(1)) if not name.exists())
    for suffix in ("-wal", "-shm", ""):
        if (file := Path(f"{database}{suffix}")).exists():
            file.rename(f"{old}{suffix}")
    return old if old.exists() else None
