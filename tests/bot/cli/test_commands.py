"""Commands that are quick enough to run in this process."""

import re
import sqlite3
from contextlib import closing

import pytest
from PIL import Image, ImageStat
from typer.testing import CliRunner

from bot.cli.main import app
from engine import File, load_scenario, read_scenario, scenario_names
from engine.core.scenario.catalogue import built_in


def maproom(*arguments, **variables):
    return CliRunner().invoke(app, list(map(str, arguments)), env=variables)


@pytest.mark.parametrize("name", scenario_names())
def test_a_printed_copy_is_the_scenario_under_a_header(name):
    copy = maproom("scenarios", "--copy", name).stdout_bytes
    assert b"maproom check" in copy.partition(b"\n\n")[0]
    assert read_scenario(File("mine.toml", copy)) == load_scenario(name)


def test_a_copy_is_written_once_and_never_over_a_file(tmp_path):
    mine = tmp_path / "mine.toml"
    maproom("scenarios", "--copy", "Patrol Clash", "--out", mine)
    assert "already there" in str(maproom("scenarios", "--copy", "hill-defence", "--out", mine).exception)
    assert "Patrol Clash is a playable scenario" in maproom("check", mine).stdout


async def test_backup_copies_the_database_that_the_bot_has_open(desk, tmp_path):
    command, database = ("backup", tmp_path / "copy.db"), str(tmp_path / "maproom.db")
    assert maproom(*command, MAPROOM_DB=database).exit_code == 0
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        assert copy.execute("SELECT count(*) FROM games").fetchone() == (0,)
    assert "never overwrites" in maproom(*command, MAPROOM_DB=database).output


def test_a_demo_is_played_on_a_picture_only_in_a_game_that_takes_one(tmp_path):
    scan, mine, magenta = tmp_path / "scan.png", tmp_path / "mine.toml", (200, 40, 200)
    Image.new("RGB", (600, 600), magenta).save(scan)
    mine.write_bytes(re.sub(rb"turn_limit = \d+", b"turn_limit = 1", built_in("three-banners").data))
    assert maproom("demo", mine, "--picture", scan, "--out", tmp_path / "out").exit_code == 0
    with Image.open(max((tmp_path / "out").glob("*.png"))) as drawn:
        red, green, blue = ImageStat.Stat(drawn.convert("RGB")).median
    assert min(red, blue) > green + 40
    assert "takes no --picture" in str(maproom("demo", "patrol-clash", "--picture", scan).exception)
    assert str(maproom("demo", mine, "--picture", mine).exception).startswith(f"{mine}: ")


@pytest.mark.slow
def test_a_demo_of_a_campaign_has_a_record_for_each_battle_and_is_the_same_for_a_seed(tmp_path):
    mine = tmp_path / "mine.toml"
    battles = "".join(f'[[battles]]\nid = "{n}"\nscenario = "lance-battle"\nturn_limit = 1\n' for n in ("one", "two"))
    mine.write_text(f'game = "battletech"\ntitle = "T"\ncredit = "C"\nbriefing = "B"\nopen = true\n{battles}')
    for out in ("first", "second"):
        assert maproom("demo", mine, "--seed", 3, "--out", tmp_path / out).output.count("report.html") == 2
    record = tmp_path / "first/battle-2/game.json"
    assert "dice match" in maproom("verify", record).output
    assert record.read_bytes() == (tmp_path / "second/battle-2/game.json").read_bytes()


def test_a_built_in_campaign_is_checked_by_its_name_and_offered_for_a_wrong_one():
    assert "playable campaign" in maproom("check", "border-column").output
    assert "`mercenary-contract`" in str(maproom("simulate", "mercenary").exception)
