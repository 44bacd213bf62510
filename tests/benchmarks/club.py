"""How long `/ladder` and `/record` take on a server with 10,000 rated results."""

import asyncio
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.chat.club import handlers
from bot.referee.club import ladders
from tests.benchmarks.figures import show
from tests.desk import Desk, caller

RESULTS, REPEATS = 10_000, 21


async def fill(desk, players):
    random, rows = Random(players), []
    for game in range(RESULTS):
        for user, verdict in zip(random.sample(range(1, players + 1), 2), ("won", "lost"), strict=True):
            rows.append((game, user, 1, "full-thrust", "Patrol Clash", verdict, verdict, True, game, False))
    await desk.store.database.write({"INSERT INTO results VALUES {rows}": rows})


async def milliseconds(work):
    start = time.perf_counter()
    await work
    return (time.perf_counter() - start) * 1000


async def measure():
    for players in (2, 200, 10_000):
        print(f"{RESULTS:,} rated results among {players:,} players")
        with TemporaryDirectory() as folder:
            desk = Desk(Path(folder) / "maproom.db")
            await desk.referee.open()
            try:
                await fill(desk, players)
                show("taking in one result", await milliseconds(ladders.catch_up(desk.referee)) / RESULTS, "ms")
                for name, handler, given in (("/ladder", handlers.ladder, None), ("/record", handlers.record, 1)):
                    times = [await milliseconds(handler(desk.referee, caller(1), given)) for _ in range(REPEATS)]
                    show(name, median(times), "ms", most=50)
            finally:
                await desk.store.database.close()


if __name__ == "__main__":
    asyncio.run(measure())
