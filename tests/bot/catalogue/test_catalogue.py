"""The host's catalogue: indexed once, named in scenarios and edits, and never needed again by a game."""

import json

import pytest
from typer.testing import CliRunner

from bot.catalogue import CatalogueError, hosted, refresh
from bot.cli.main import app
from bot.referee.forces import changes
from bot.referee.forces.indexing import start_indexing
from bot.workers import Pool
from engine import File, Match, ScenarioError, load_scenario, read_scenario
from engine.core.forces.bringing import Bringer
from engine.core.forces.picking import choose
from engine.core.scenario.catalogue import built_in
from tests.engine.core.forces.test_files import lance_file, zipped
from tests.engine.games.battletech.test_megamek import BODY, NEW, unit


async def never(job):
    raise AssertionError("It was indexed again.")


async def test_it_is_indexed_again_only_when_its_files_change(units):
    await refresh(never)
    assert len(hosted("battletech").listings) == 31
    (units / "Little Marsh.board").unlink()
    await refresh()
    assert hosted("battletech").find("little marsh") is None
    assert hosted("battletech").find("badger bd7").name == "7.mtf"


async def test_a_zip_of_the_whole_folder_gives_the_same(units, tmp_path, monkeypatch):
    listings = hosted("battletech").listings
    files = {f"MegaMek/data/{path.name}": path.read_bytes() for path in units.iterdir()}
    (tmp_path / "all.zip").write_bytes(zipped(files).data)
    monkeypatch.setenv("MAPROOM_UNITS", str(tmp_path / "all.zip"))
    await refresh()
    assert hosted("battletech").listings == listings


async def test_a_path_that_leads_nowhere_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("MAPROOM_UNITS", str(tmp_path / "missing"))
    with pytest.raises(CatalogueError, match="must be a folder or a zip"):
        await refresh()


async def test_a_name_that_fits_several_designs_or_none_says_what_was_probably_meant(units):
    scenario, catalogue = load_scenario("lance-battle"), hosted("battletech")
    assert choose(scenario, "Badger BD-2 · 1,000 BV", catalogue).design == "Badger BD-2"
    with pytest.raises(ScenarioError, match=r"could be `Badger BD-1`.* or 24 more"):
        choose(scenario, "badger", catalogue)
    with pytest.raises(ScenarioError, match="Did you mean `Badger"):
        choose(scenario, "bagder", catalogue)


async def test_a_game_keeps_the_designs_that_its_scenario_and_edits_named(units, monkeypatch):
    text = built_in("lance-battle").data.replace(b'"TDR-5S"', b'"Badger BD-7"')
    match = Match.start(read_scenario(File("mine.toml", text), catalogues=hosted), seed=1)
    match.edit(["add Badger BD-9 to Kurita at 0505"], catalogue=hosted("battletech"))
    monkeypatch.delenv("MAPROOM_UNITS")
    view = Match.load(match.save()).viewpoint(None)
    sheets = " ".join(line for each in view.units() for line in view.sheet(each.id))
    assert "BD-7" in sheets
    assert "BD-9" in sheets
    assert Match.start(match.scenario, seed=1).waiting_on


def test_check_prices_a_force_file_and_a_zip(tmp_path):
    (tmp_path / "lance.toml").write_bytes(lance_file())
    (tmp_path / "all.zip").write_bytes(zipped({"a.mtf": unit().data, "lance.toml": lance_file()}).data)
    (tmp_path / "a.mtf").write_bytes(unit().data)
    lance, both, one = (
        json.loads(CliRunner().invoke(app, ["check", str(tmp_path / name), "--json"]).output)
        for name in ("lance.toml", "all.zip", "a.mtf")
    )
    assert lance["price"] == sum(each["price"] for each in lance["units"]) == both["price"] - one["bv"]


@pytest.mark.slow
async def test_the_bot_indexes_in_its_workers_which_then_see_the_index(units, monkeypatch, real_workers):
    monkeypatch.setattr("bot.referee.forces.indexing.pool", pool := Pool())
    (units / "new.mtf").write_bytes(unit(NEW.replace("BD-1", "XX-1") + BODY).data)
    await start_indexing()
    scenario, _ = await pool.run(changes.pick, load_scenario("lance-battle"), Bringer("kurita"), ["XX-1"])
    assert scenario.forces["kurita"][0].design == "Badger XX-1"
    for worker in pool._workers:
        worker.stop()
