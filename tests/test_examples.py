"""The scenarios in docs/examples, taken as a user's own files are."""

from pathlib import Path

import pytest

from engine import load_scenario
from engine.core.registry import GAMES
from tests.bot.chat import conftest
from tests.bot.chat.server import text_of
from tests.playing import played

DOCS = Path(__file__).parents[1] / "docs"
EXAMPLES = sorted((DOCS / "examples").glob("*.toml"))
server = conftest.server


def test_the_guide_links_an_example_of_every_game():
    guide = (DOCS / "authoring.md").read_text(encoding="utf-8")
    linked = [path for path in EXAMPLES if f"(examples/{path.name})" in guide]
    assert sorted(load_scenario(path).game for path in linked) == sorted(GAMES)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
async def test_an_example_saved_by_notepad_opens_on_discord_and_plays_to_its_end(server, path):
    clean = load_scenario(path)
    saved = path.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-8-sig")
    await server.alice.types("game new", file=(path.name, saved))
    assert clean.title in text_of(server.posts()[-1])

    games = server.env.bot.store.games
    stored = (await games.load(await games.latest_in(server.channel.id))).scenario
    assert stored == clean

    match = played(stored, seed=1)
    assert match.outcome is not None
    assert 1 < match.turn <= clean.turn_limit
