import asyncio
import gc
import pickle
import re
from importlib.resources import files
from itertools import count
from pathlib import Path

import pytest

from bot.workers import pool
from bot.workers.worker import Worker
from engine import load_scenario
from engine.core.dice import Dice
from engine.core.registry import GAMES
from tests.desk import Desk

pytest.register_assert_rewrite("tests.discord_limits", "tests.twin_world", "tests.bot.chat.server")

LARGE = re.compile(
    r"\b(battle-of-britain|brigade-attack|carrier-strike|fleet-action|deep-trouble|lance-battle|patrol-clash|rheiners-raid|two-armies"
    r"|clan-trial|three-banners|\w+-\w+ \w+=\w+)\b"
)
"""The costliest scenarios, and any scenario with an option."""
FUZZERS = re.compile(r"jumble|garbled|word_soup|likely_order|any_words")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Of the tests that every scenario must pass, `make test` runs the small scenarios.

    It runs no fuzzer, and nothing on the loopback fake.
    """
    across_games = {*(folder := Path(__file__).parent).glob("*.py"), folder / "bot/chat/test_ease.py"}
    for item in items:
        is_large = item.path in across_games and LARGE.search(item.name)
        if is_large or FUZZERS.search(item.name) or item.path.is_relative_to(folder / "loopback"):
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    """As the bot does. Otherwise each full collection walks every module and every test."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def tutorial(monkeypatch):
    """The teaching game's scenario. The game is not in the registry, so that nobody is offered it."""
    monkeypatch.setitem(GAMES, "tutorial", "engine.games.tutorial")
    return load_scenario(Path(str(files("engine.games.tutorial") / "the-hill.toml")))


@pytest.fixture
def hunt_game(monkeypatch):
    monkeypatch.setitem(GAMES, "hunt", "tests.hunt")


@pytest.fixture(autouse=True)
def _workers_in_threads(request, monkeypatch):
    """So that jobs see what a test has patched. They are still pickled both ways. Ask for `real_workers` to opt out."""

    def copied(thing):
        return pickle.loads(pickle.dumps(thing))

    async def run(worker, job, seconds):
        try:
            return copied(await asyncio.to_thread(copied(job)))
        except Exception as error:
            raise copied(error) from error

    if "real_workers" not in request.fixturenames:
        monkeypatch.setattr(Worker, "start", lambda worker: None)
        monkeypatch.setattr(Worker, "run", run)
    yield
    pool._sizes.clear()
    pool._overruns.clear()


@pytest.fixture
def real_workers():
    return pool


@pytest.fixture
def fixed_secrets(monkeypatch):
    """The bot takes no seed, so without this each run would play a different game."""
    numbers = count()
    for module in ("lobby.opening", "campaign.advancing"):
        monkeypatch.setattr(f"bot.referee.{module}.new_secret", lambda: Dice.seeded(next(numbers)).secret)


@pytest.fixture
async def desk(tmp_path, fixed_secrets):
    """The real referee and store, with a clock that the test moves and no Discord."""
    desk = Desk(tmp_path / "maproom.db")
    await desk.referee.open()
    yield desk
    await desk.store.database.close()
