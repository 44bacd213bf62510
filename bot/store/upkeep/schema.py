"""Brings a database up to this version, after a backup."""

import logging
import sqlite3
from contextlib import closing
from importlib.resources import files
from itertools import count
from pathlib import Path

from bot.store.errors import StoreError
from bot.store.upkeep.backup import back_up, version_of

log = logging.getLogger(__name__)


def migrations() -> list[str]:
    scripts = sorted((file for file in files("migrations").iterdir() if file.name.endswith(".sql")), key=str)
    return [script.read_text(encoding="utf-8") for script in scripts]


def check_version(database: Path) -> None:
    if sqlite3.sqlite_version_info < (3, 35):
        raise StoreError(f"Maproom needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}.")
    if (version := version_of(database)) > (known := len(migrations())):
        raise StoreError(f"a newer Maproom wrote it (version {version}; this one knows {known}).")


def migrate(database: Path) -> None:
    version, scripts = version_of(database), migrations()
    backup = _back_up(database, version) if 0 < version < len(scripts) else None
    try:
        with closing(sqlite3.connect(database, isolation_level=None)) as connection:
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON;")
            if backup and version == 1:
                # That version did not overwrite what it deleted.
                connection.executescript("PRAGMA secure_delete = ON; VACUUM;")
            for number, script in enumerate(scripts[version:], version + 1):
                connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
    finally:
        # If nothing was changed the copy is not needed, and a bot that is restarted would fill the disk with them.
        if backup and version_of(database) == version:
            backup.unlink()
        elif backup:
            log.info("The database was migrated. A copy from before that is at %s", backup)


def _back_up(database: Path, version: int) -> Path:
    names = (Path(f"{database}.v{version}-backup{number}") for number in count(1))
    target = next(name for name in names if not name.exists())
    back_up(database, target)
    return target
