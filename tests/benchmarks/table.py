"""The browser table, served by `maproom run` on the loopback Discord: python -m tests.benchmarks.table"""

import asyncio
import os
import re
import sys
import time
from contextlib import AsyncExitStack
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.cli.play import listen
from tests.benchmarks.figures import missed, show
from tests.benchmarks.load import Load, after, p99
from tests.benchmarks.population import populate
from tests.bot.web.client import Client
from tests.loopback.fake import FakeDiscord

GAMES, OPEN_TABLES, POSITIONS = 1000, 200, 54
SCREENS = {"phone": (975, 1.07), "desktop": (1900, 0.8)}
"""The map's width in pixels, and its height over that."""


async def seated(load, table, stack):
    link = (await load.fake.command(table.player, load.channels[table.channel], "table")).buttons["Open the table"]
    stack.push_async_callback((client := Client(link.partition("#")[0])).session.close)
    await client.post("enter", token=link.partition("#")[2])
    return client


async def timed(client, name, **ask):
    start = time.perf_counter()
    answer = await client.look(name, **ask)
    assert not answer["refusal"], answer.text
    return (time.perf_counter() - start) * 1e3


def window(state, screen):
    (left, bottom, right, top), (pixels, shape) = state["focus"], SCREENS[screen]
    half = max(right - left, (top - bottom) / shape, state["closest"]) / 2
    x, y = (left + right) / 2, (bottom + top) / 2
    return {"box": [x - half, y - half * shape, x + half, y + half * shape], "pixels": pixels}


async def first_load(client, state, screen):
    """Bytes of the page, its styles and scripts, the state, the map and the ground under it."""
    answers, wanted, seen = [], [""], set()
    while wanted:
        answers.append(await client.send("GET", wanted.pop()))
        named = set(re.findall(r'"(?:/static|\.)/([\w.]+)"', answers[-1].data.decode())) - seen
        seen, wanted = seen | named, [*wanted, *(f"/static/{name}" for name in named)]
    answers += [state, await client.look("map", **window(state, screen)), await client.look("map", how="bare")]
    return sum(len(answer.data) for answer in answers)


async def tapping(load, stack):
    """In each stored position: a unit, then a place and an enemy with that unit selected."""
    found, random = {}, Random(1)
    for table in load.tables[:POSITIONS]:
        client = await seated(load, table, stack)
        state, pieces = await client.look("state"), (await client.look("map"))["pieces"]
        figures = found.setdefault(state["title"], {"tap": [], "map": [], "phone": [], "desktop": []})
        for screen in SCREENS:
            figures[screen].append(await first_load(client, state, screen))
        units = re.findall(r"""id="unit-\d+" data-units='\["(\w+)"\]'""", state.html)
        left, bottom, right, top = state["focus"]
        for unit in random.sample(units, min(3, len(units))):
            others = [each for each in pieces if each["labels"][0] not in units]
            asks = [
                {"pieces": [unit]},
                {"units": [unit], "point": [random.uniform(left, right), random.uniform(bottom, top)]},
            ]
            asks += [{"units": [unit], "pieces": each["labels"], "point": each["at"]} for each in others[-1:]]
            figures["tap"] += [await timed(client, "tap", **ask) for ask in asks]
            figures["map"].append(await timed(client, "map", units=[unit], **window(state, "phone")))
    for title, figures in found.items():
        print(title)
        show(f"a tap, median of {len(figures['tap'])}", median(figures["tap"]), "ms", most=50)
        show("a tap, the slowest", max(figures["tap"]), "ms")
        show("the map of a selected unit, median", median(figures["map"]), "ms")
        for screen in SCREENS:
            show(f"heaviest first load, {screen}", max(figures[screen]) / 1000, "KB", most=600)


async def beside_open_tables(load):
    """The orders go to all the games, so one in five is to a game with a table open, which then looks again."""

    async def follow(client):
        async with client.following() as heard:
            while True:
                if await heard():
                    await asyncio.gather(client.look("state"), client.look("map", pixels=975))

    times = {0: [], OPEN_TABLES: []}
    async with AsyncExitStack() as stack:
        clients = [await seated(load, table, stack) for table in load.tables[:OPEN_TABLES]]
        for count in (0, OPEN_TABLES) * 3:
            followers = [asyncio.create_task(follow(client)) for client in clients[:count]]
            await asyncio.sleep(12 if count else 1)
            times[count] += await load.steadily(20, ["order"], after(8))
            for follower in followers:
                follower.cancel()
    for count, replies in times.items():
        show(f"/order with {count} open tables, median", median(replies), "ms")
        show(f"/order with {count} open tables, p99", p99(sorted(replies)), "ms", most=100)
    show("median with them over that without", median(times[OPEN_TABLES]) / median(times[0]), "times", most=1.25)


async def measure():
    with listen(0) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
    with TemporaryDirectory() as folder, patch.dict(os.environ, MAPROOM_URL=address):
        tables = await populate(database := Path(folder) / "maproom.db", GAMES)
        async with FakeDiscord() as fake:
            load = Load(fake, database, tables)
            load.queue = cycle(Random(1).sample(tables, len(tables)))
            async with load.bot:
                async with AsyncExitStack() as stack:
                    await tapping(load, stack)
                await beside_open_tables(load)


if __name__ == "__main__":
    asyncio.run(measure())
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)
