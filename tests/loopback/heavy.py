"""The costliest games that are known, played by the computer in servers of their own."""

import asyncio
from pathlib import Path

from engine import load_scenario
from tests.loopback.crowd import place_of

CASES = sorted((Path(__file__).parents[1] / "cases").glob("heavy-*.toml"))
ORGANISER = 77


async def play_heavy(fake, channel, case):
    """One game after another, until cancelled."""
    sides = [side.id for side in (await asyncio.to_thread(load_scenario, case)).sides]
    posts = fake.posts(channel)
    while True:
        answer = await fake.command(ORGANISER, channel, "game new", file=case)
        assert "is open" in answer.text, answer.text
        for side in sides:
            await fake.command(ORGANISER, channel, "game computer", side=side)
        assert "has started" in (await fake.command(ORGANISER, channel, "game start")).text
        seen = len(posts)
        while not any("Export" in post.buttons for post in posts[seen:]):
            await asyncio.sleep(0.1)
            if "you are its GM" in answer.text:
                await _approve(fake, channel)


async def _approve(fake, channel):
    desk = await fake.command(ORGANISER, channel, "gm view")
    if "Approve" in desk.buttons:
        await fake.press(ORGANISER, desk, "Approve")


def phases_played(fake, channel):
    return sum(place_of(post) is not None for post in fake.posts(channel))
