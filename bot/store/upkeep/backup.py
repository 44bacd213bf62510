"""Consistent copies of a database, which may be in use."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.errors import StoreError


def back_up(database: Path, target: Path) -> None:
    """Copy the database as of one moment to a new file that only its owner can read."""
    try:
        if target.exists():
            raise StoreError("that name is taken, and a backup never overwrites.")
        if not database.is_file() or not version_of(database):
            raise StoreError("there is no database there. MAPROOM_DB says where it is.")
        target.parent.mkdir(parents=True, exist_ok=True)
        # The copy gets its name only when it is whole.
        with TemporaryDirectory(prefix=".maproom-", dir=target.parent) as folder:
            copy = Path(folder) / "copy"
            _copy(database, copy)
            target.touch(mode=0o600, exist_ok=False)
            copy.replace(target)
    except (OSError, sqlite3.Error, StoreError) as error:
        raise StoreError(f"Cannot back up {database} to {target}: {error}") from error


def version_of(database: Path) -> int:
    """How many migrations it has had."""
    with closing(sqlite3.connect(database)) as connection:
        query = "SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version"
        version, tables = connection.execute(query).fetchone()
    if tables and not version:
        raise StoreError("it belongs to another program.")
    return int(version)


def _copy(database: Path, copy: Path) -> None:
    copy.touch(mode=0o600)
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("VACUUM INTO ?", (str(copy),))
    with copy.open("r+b") as file:
        os.fsync(file.fileno())
