import asyncio
import shutil
from io import BytesIO

import pytest

from bot.referee.play import orders
from bot.store.errors import StoreError
from bot.store.upkeep import schema
from bot.store.upkeep.backup import back_up
from bot.store.upkeep.restore import restore
from tests.bot.store.test_store import dump
from tests.desk import ALICE, BOB, Desk, caller


async def test_a_backup_taken_in_the_middle_of_a_write_is_restored_and_plays_on(desk, tmp_path):
    await desk.begin()
    await orders.add(desk.referee, caller(ALICE), "wren +3")
    target = tmp_path / "new folder" / "it's 100% é?.db"
    async with desk.store.database.transaction() as connection:
        await connection.execute("DELETE FROM games")
        await asyncio.to_thread(back_up, desk.path, target)
    assert [(file, file.stat().st_mode & 0o777) for file in target.parent.iterdir()] == [(target, 0o600)]

    restored = Desk(shutil.copy(target, tmp_path / "restored.db"))
    await restored.referee.open()
    try:
        assert "+3" in (await orders.editable_text(restored.referee, caller(ALICE)))[0]
        await orders.ready(restored.referee, caller(ALICE))
        assert (await orders.ready(restored.referee, caller(BOB))).resolved
        assert {letter.view.step for letter in await restored.letters()} == {1, 2}
    finally:
        await restored.store.database.close()


async def test_a_backup_never_overwrites_and_a_failed_one_leaves_nothing(desk, tmp_path):
    notes, target = tmp_path / "notes.txt", tmp_path / "copy.db"
    notes.write_text("Not a database. " * 20)
    before = set(tmp_path.iterdir())
    for source, copy, cause in (
        (desk.path, notes, "never overwrites"),
        (desk.path, desk.path, "never overwrites"),
        (desk.path, notes / "copy.db", "Cannot back up"),
        (tmp_path / "missing.db", target, "no database there"),
        (notes, target, "not a database"),
    ):
        with pytest.raises(StoreError, match=cause):
            back_up(source, copy)
    assert (set(tmp_path.iterdir()), notes.read_text()) == (before, "Not a database. " * 20)


async def test_a_backup_is_taken_before_a_migration_and_kept_only_if_something_changed(desk, tmp_path, monkeypatch):
    await desk.begin()
    await desk.store.database.close()
    before, scripts = dump(desk.path), schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "nonsense"])
    with pytest.raises(StoreError):
        await desk.store.database.open()
    assert not list(tmp_path.glob("*backup*"))
    monkeypatch.setattr(schema, "migrations", lambda: [*scripts, "DELETE FROM games"])
    for _ in range(2):
        await desk.store.database.open()
        await desk.store.database.close()
    (backup,) = tmp_path.glob("*backup*")
    assert dump(backup) == before != dump(desk.path)


async def test_a_restore_checks_the_backup_and_keeps_what_it_replaces(desk, tmp_path):
    await desk.begin()
    back_up(desk.path, tmp_path / "monday.db")
    await desk.both_ready()
    await desk.store.database.close()
    good = (tmp_path / "monday.db").read_bytes()
    for bad in (b"", b"Not a database. " * 20, good[: len(good) // 2]):
        with pytest.raises(StoreError, match="Cannot restore"):
            restore(BytesIO(bad), desk.path)
    old = Desk(restore(BytesIO(good), desk.path))
    for each, step in ((desk, 1), (old, 2)):
        await each.referee.open()
        assert ((await each.referee.load(1)).step, each.path.stat().st_mode & 0o777) == (step, 0o600)
    await old.store.database.close()
