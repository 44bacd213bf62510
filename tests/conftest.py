from itertools import count

import pytest

from engine.core.dice import Dice
from engine.core.registry import GAMES
from tests.desk import Desk

pytest.register_assert_rewrite("tests.discord_limits", "tests.twin_world", "tests.bot.chat.server")


@pytest.fixture
def hunt_game(monkeypatch):
    monkeypatch.setitem(GAMES, "hunt", "tests.hunt")


@pytest.fixture
def fixed_secrets(monkeypatch):
    """The bot takes no seed, so without this each run would play a different game."""
    numbers = count()
    monkeypatch.setattr("bot.referee.lobby.opening.new_secret", lambda: Dice.seeded(next(numbers)).secret)


@pytest.fixture
async def desk(tmp_path, fixed_secrets):
    """The real referee and store, with a clock that the test moves and no Discord."""
    desk = Desk(tmp_path / "maproom.db")
    await desk.referee.open()
    yield desk
    await desk.store.database.close()
