import json
import os
import subprocess
import sys
from importlib.resources import files

import pytest

PATROL = (files("engine") / "scenarios" / "patrol-clash.toml").read_text(encoding="utf-8")


def maproom(*arguments, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"} | variables
    command = [sys.executable, "-c", "from bot.cli.main import main; main()", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, env=environment, check=False)


def failure(*arguments, **variables):
    result = maproom(*arguments, **variables)
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr


def test_run_without_a_token_says_how_to_get_one():
    message = failure("run")
    assert "DISCORD_TOKEN" in message
    assert len(message.splitlines()) <= 6


def test_scenarios_lists_them_with_their_credit():
    assert "Robert M. Line" in maproom("scenarios").stdout.partition("rheiners-raid")[2]


@pytest.mark.slow
def test_simulate_leaves_out_optional_sides_that_are_given_no_player():
    command = ("simulate", "fleet-action", "--games", 1, "--seed", 1, "--players", "green,green", "--json")
    assert json.loads(maproom(*command).stdout)["sides"] == ["dominion", "federation"]


@pytest.mark.slow
def test_simulate_counts_every_game_and_repeats_with_a_seed():
    command = ("simulate", "patrol-clash", "--games", 6, "--seed", 1, "--players", "Computer, random", "--json")
    results = json.loads(maproom(*command).stdout)
    assert results == json.loads(maproom(*command).stdout)
    assert results["sides"] == ["union", "league"]
    assert sum(results["wins"].values()) + results["draws"] == 6
    assert results["wins"]["union"] > results["wins"]["league"]
    assert 1 <= results["waits_per_turn"] <= 2
    assert 1 <= results["turns_mean"] <= 10


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("simulate", "chess"), "no scenario"),
        (("simulate", "missing.toml"), "Cannot read"),
        (("simulate", "patrol-clash", "--players", "computer"), "--players"),
        (("simulate", "patrol-clash", "--option", "speed"), "key=value"),
        (("verify", "missing.json"), "No such file"),
        (("verify", "README.md"), "not a Maproom export"),
        (("demo", "--out", "README.md"), "README.md"),
    ],
)
def test_a_failure_names_its_cause_in_a_line_or_two(arguments, cause):
    message = failure(*arguments)
    assert cause in message
    assert len(message.splitlines()) <= 2


@pytest.mark.slow
def test_demo_writes_maps_a_report_and_an_export_that_verifies(tmp_path):
    scenario = tmp_path / "mine.toml"
    scenario.write_text(PATROL.replace("Resolute", "<script>x</script>"), encoding="utf-8")
    first, second = tmp_path / "first", tmp_path / "second"
    for out in (first, second):
        assert maproom("demo", scenario, "--seed", 3, "--out", out).returncode == 0
    report = (first / "report.html").read_text(encoding="utf-8")
    maps = sorted(path.name for path in first.glob("*.png"))
    assert len(maps) > 4
    assert "&lt;script&gt;" in report
    assert "<script>x" not in report
    assert (first / "game.json").read_bytes() == (second / "game.json").read_bytes()
    assert "dice match" in maproom("verify", first / "game.json").stdout

    record = json.loads((first / "game.json").read_bytes())
    faces = next(event for event in record["events"] if event.get("rolls"))["rolls"][0]["faces"]
    faces[0] = faces[0] % 6 + 1
    (first / "game.json").write_text(json.dumps(record))
    assert "but the secret gives" in failure("verify", first / "game.json")
