import asyncio
import sqlite3
from contextlib import closing
from functools import partial

import pytest
from msgspec.structs import replace

from bot.referee.clock import settings
from bot.referee.erasure import forget
from bot.referee.lobby import quick_starts
from bot.referee.play import lookups, orders
from bot.store import Store, erasure, outbox
from bot.store.database import StoreError
from bot.store.errors import LockedError
from bot.store.notices import Note, Notice, Topic
from bot.store.upkeep import schema
from engine import load_scenario
from tests.desk import ALICE, BOB, caller
from tests.loopback.table import until


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


async def test_commits_are_durable_and_the_file_is_private(desk):
    assert [tuple(row) for row in await desk.store.database.rows("PRAGMA journal_mode")] == [("wal",)]
    assert [tuple(row) for row in await desk.store.database.rows("PRAGMA synchronous")] == [(2,)]
    await desk.store.database.close()
    desk.path.chmod(0o644)
    await desk.store.database.open()
    await desk.begin()
    modes = {file.name: file.stat().st_mode & 0o777 for file in desk.path.parent.iterdir()}
    assert modes == {f"maproom.db{suffix}": 0o600 for suffix in ("", "-wal", "-shm", "-lock")}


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

    with monkeypatch.context() as patch:
        patch.setattr(outbox, "enqueuing", lambda *_: {"INSERT INTO nowhere VALUES {rows}": [(1,)]})
        with pytest.raises(sqlite3.OperationalError):
            await orders.ready(desk.referee, caller(BOB))
    assert dump(desk.path) == before
    assert (await orders.ready(desk.referee, caller(BOB))).resolved


async def test_writes_share_a_commit_and_a_bad_one_fails_alone(desk):
    database, statements = desk.store.database, []
    await database._connection.set_trace_callback(statements.append)

    def keep(user):
        return database.write({"INSERT INTO preferences VALUES {rows}": [(user, "{}")]})

    await asyncio.gather(*map(keep, range(20)))
    assert statements.count("COMMIT") == 1
    outcomes = await asyncio.gather(*map(keep, (20, 3, 21)), return_exceptions=True)
    assert [type(each) for each in outcomes] == [type(None), sqlite3.IntegrityError, type(None)]
    assert len(database.look_up("SELECT * FROM preferences")) == 22


async def test_a_reader_sees_nothing_before_its_commit(desk):
    database = desk.store.database
    async with database.transaction() as connection:
        await connection.execute("INSERT INTO preferences VALUES (1, '{}')")
        assert database.look_up("SELECT * FROM preferences") == []
    assert len(database.look_up("SELECT * FROM preferences")) == 1


async def test_each_migration_is_applied_once_and_whole_or_not_at_all(desk, monkeypatch):
    await desk.begin()
    await desk.store.database.close()
    scripts = [*schema.migrations(), "CREATE TABLE second (x)"]
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "CREATE TABLE third (x); nonsense"])
    with pytest.raises(StoreError, match="nonsense"):
        await desk.store.database.open()
    assert ("second" in str(dump(desk.path)), "third" in str(dump(desk.path))) == (True, False)
    monkeypatch.setattr(schema, "migrations", lambda: scripts)
    await desk.store.database.open()
    assert (await desk.store.games.load(1)).step == 1


async def test_a_newer_database_or_another_file_is_refused_untouched(tmp_path):
    newer, foreign, other = tmp_path / "newer.db", tmp_path / "foreign.db", tmp_path / "notes.txt"
    for path, script in (
        (newer, "PRAGMA journal_mode = WAL; PRAGMA user_version = 999"),
        (foreign, "CREATE TABLE x(y)"),
    ):
        with closing(sqlite3.connect(path)) as connection:
            connection.executescript(script)
    other.write_text("Not a database. " * 20)

    def folder():
        return {file: (file.read_bytes(), file.stat().st_mtime_ns, file.stat().st_mode) for file in tmp_path.iterdir()}

    before = folder()
    for path, cause in ((newer, "a newer Maproom"), (foreign, "another program"), (other, "not a database")):
        with pytest.raises(StoreError, match=cause):
            await Store(path).database.open()
    assert folder() == before


@pytest.mark.parametrize("delay", [None, 60, 0], ids=["parked", "postponed", "due"])
async def test_the_search_for_newly_due_messages_does_not_grow_with_the_outbox(desk, delay):
    game, box, costs = await desk.referee.load(await desk.begin()), desk.store.outbox, []
    await desk.letters()
    for size in (20, 400):
        notices = [replace(Notice.of(game, Note("News.")), destination=size) for _ in range(size)]
        await desk.store.games.commit(game, notices)
        for head in desk.due() if delay != 0 else ():
            await box.postpone(head, delay and desk.time + delay)
        steps = []
        desk.store.database._reader.set_progress_handler(partial(steps.append, 1), 1)
        assert box.due(desk.time, desk.time - 1) == []
        assert box.next_retry(desk.time) == (desk.time + delay if delay else None)
        costs.append(len(steps))
    assert costs[1] < 1.5 * costs[0]


async def test_while_another_program_holds_the_write_lock_reads_go_on_and_writes_say_why_they_failed(desk):
    await desk.begin()
    await desk.store.database.rows("PRAGMA busy_timeout = 300")
    with closing(sqlite3.connect(desk.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        saving = asyncio.create_task(orders.add(desk.referee, caller(ALICE), "wren +3"))
        await until(desk.store.database._turn.locked)
        assert (await lookups.look(desk.referee, caller(BOB))).step == 1
        await desk.referee.retry_parked(1)
        assert not saving.done()
        with pytest.raises(LockedError):
            await saving
    assert (await orders.add(desk.referee, caller(ALICE), "wren +3")).draft.lines


async def test_forgetting_waits_for_a_backup_to_end_and_holds_up_no_other_write(desk):
    database = desk.store.database
    await settings.change(desk.referee, ALICE, "Pacific/Nauru", None, None, None)
    with closing(sqlite3.connect(desk.path, isolation_level=None)) as backup:
        backup.executescript("BEGIN; SELECT * FROM preferences")
        erasing = asyncio.create_task(forget(desk.referee, ALICE))
        await until(lambda: not database.look_up("SELECT * FROM preferences"))
        await asyncio.sleep(0.01)
        await settings.change(desk.referee, BOB, "Europe/Berlin", None, None, None)
        assert not erasing.done()
    await erasing
    assert not any(b"Nauru" in file.read_bytes() for file in desk.path.parent.iterdir())


@pytest.mark.parametrize("user", [80_351_110_224_678_912, 1_234_567_890_123_456_789])
@pytest.mark.parametrize(
    "row",
    [
        "preferences VALUES ({}, 'Stray')",
        "preferences VALUES (5, 'Stray {}')",
        "direct_channels VALUES (5, {}, 'Stray')",
    ],
)
async def test_forgetting_wipes_stray_copies_of_the_id_from_a_large_file(desk, monkeypatch, user, row):
    monkeypatch.setattr(erasure, "LARGEST_REWRITE", 4096)
    with closing(sqlite3.connect(desk.path)) as connection:
        connection.executescript(
            "INSERT INTO preferences VALUES (2, '{}'); INSERT INTO direct_channels VALUES (2, 2, 0)"
        )
        # SQLite leaves such a copy by itself only now and then, when it moves rows between pages.
        connection.executescript(f"PRAGMA secure_delete = OFF; INSERT INTO {row.format(user)}")
        connection.executescript(f"DELETE FROM {row.split()[0]} WHERE user_id != 2")
    await forget(desk.referee, 987_654_321_987_654_321)
    assert b"Stray" in desk.path.read_bytes(), "Nothing of that person's was there, so nothing need be rewritten."
    await forget(desk.referee, user)
    assert b"Stray" not in desk.path.read_bytes()


async def test_in_a_dm_a_report_waits_for_the_lobby_before_it(desk):
    await quick_starts.against_computer(desk.referee, caller(ALICE, guild_id=None), load_scenario("patrol-clash"))
    assert [notice.topic for notice in desk.due()] == [Topic.LOBBY]
    assert [letter.notice.topic for letter in await desk.letters()] == [Topic.LOBBY, Topic.REPORT]
