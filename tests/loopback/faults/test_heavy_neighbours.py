import asyncio
from random import Random

import pytest

from tests.desk import ALICE, BOB
from tests.loopback.crowd import Crowd
from tests.loopback.heavy import CASES, phases_played, play_heavy
from tests.loopback.process import BotProcess
from tests.loopback.table import until


@pytest.mark.slow
async def test_a_whole_game_is_played_while_the_heavy_cases_run_in_other_channels(fake, tmp_path):
    war, others, crowd = fake.add_channel(), [fake.add_channel() for _ in CASES], Crowd(fake, Random(1))
    async with BotProcess(fake, tmp_path / "maproom.db") as bot:
        crowd.is_up.set()
        tasks = [asyncio.create_task(play_heavy(fake, *pair)) for pair in zip(others, CASES, strict=True)]
        await until(
            lambda: all(phases_played(fake, each) for each in others) or any(each.done() for each in tasks), 300
        )
        tasks.append(asyncio.create_task(crowd.play(war, (ALICE, BOB), "patrol-clash")))

        def is_over():
            has_ended = any("Export" in post.buttons for post in fake.posts(war))
            return has_ended and min(phases_played(fake, each) for each in others) > 3

        await until(lambda: is_over() or any(task.done() for task in tasks), 600)
        assert [task.exception() for task in tasks if task.done()] == []
        for task in tasks:
            task.cancel()
        assert await bot.stop() == 0
    assert " ERROR " not in bot.log
    assert not [post.text for posts in fake.rest.messages.values() for post in posts if "took over" in post.text]
