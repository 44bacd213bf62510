import sqlite3
from contextlib import closing

import pytest

from bot.referee import orders
from bot.store import Store, database, outbox
from bot.store.database import StoreError
from tests.desk import ALICE, BOB, caller


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


async def test_commits_are_durable_and_the_file_is_private(desk):
    assert [tuple(row) for row in await desk.store.database.rows("PRAGMA journal_mode")] == [("wal",)]
    assert [tuple(row) for row in await desk.store.database.rows("PRAGMA synchronous")] == [(2,)]
    assert desk.path.stat().st_mode & 0o077 == 0


async def test_a_game_comes_back_as_it_was_saved(desk):
    game = await desk.referee.load(await desk.begin())
    await orders.ready(desk.referee, caller(ALICE))
    game.seats = (await desk.referee.load(game.id)).seats
    game.seats[1].units, game.seats[1].unsaved, game.channel_id = frozenset({"SI"}), "é\n;", 2**63 - 1
    await desk.store.games.commit(game)
    assert await desk.store.games.load(game.id) == game


async def test_a_resolution_that_cannot_be_stored_leaves_no_trace(desk, monkeypatch):
    await desk.begin()
    await orders.ready(desk.referee, caller(ALICE))
    before = dump(desk.path)

    async def full_disk(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(outbox, "enqueue", full_disk)
        with pytest.raises(sqlite3.OperationalError):
            await orders.ready(desk.referee, caller(BOB))
    assert dump(desk.path) == before
    assert (await orders.ready(desk.referee, caller(BOB))).resolved


async def test_each_migration_is_applied_once_and_whole_or_not_at_all(desk, monkeypatch):
    await desk.begin()
    await desk.store.database.close()
    scripts = [*database.migrations(), "CREATE TABLE second (x)"]
    monkeypatch.setattr(database, "migrations", lambda: [*scripts, "CREATE TABLE third (x); nonsense"])
    with pytest.raises(StoreError, match="nonsense"):
        await desk.store.database.open()
    assert ("second" in str(dump(desk.path)), "third" in str(dump(desk.path))) == (True, False)
    monkeypatch.setattr(database, "migrations", lambda: scripts)
    await desk.store.database.open()
    assert (await desk.store.games.load(1)).step == 1


async def test_a_newer_database_or_another_file_is_refused_untouched(tmp_path):
    newer, other = tmp_path / "newer.db", tmp_path / "notes.txt"
    with closing(sqlite3.connect(newer)) as connection:
        connection.execute("PRAGMA user_version = 999")
    other.write_text("Not a database. " * 20)
    for path, cause in ((newer, "a newer Maproom"), (other, "not a database")):
        before = path.read_bytes()
        with pytest.raises(StoreError, match=cause):
            await Store(path).database.open()
        assert path.read_bytes() == before
