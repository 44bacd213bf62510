"""What import-linter cannot see."""

import re
from importlib.resources import files
from pathlib import Path

from engine import scenario_names
from engine.core.registry import GAMES


def test_the_bot_and_the_renderer_name_no_game_or_scenario():
    names = re.compile("|".join(name.replace("-", ".?") for name in (*GAMES, *scenario_names())), re.IGNORECASE)
    sources = [path for package in ("bot", "render") for path in Path(str(files(package))).rglob("*.py")]
    assert sources
    assert [path.name for path in sources if names.search(path.read_text(encoding="utf-8"))] == []
