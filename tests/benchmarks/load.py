"""`maproom run` with 10,000 live games, on the loopback Discord: python -m tests.benchmarks.load [PART ...]

The fake and the players share the machine with the bot. It reads /proc, so it needs Linux.
"""

import asyncio
import os
import sqlite3
import sys
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from bot.referee.callers import Caller
from bot.referee.play import orders
from tests.benchmarks.figures import missed, show
from tests.benchmarks.population import populate, set_deadlines
from tests.desk import Desk
from tests.loopback.fake import FakeDiscord
from tests.loopback.heavy import CASES, phases_played, play_heavy
from tests.loopback.process import ROOT, BotProcess
from tests.loopback.table import until

GAMES, DEADLINES, RESOLVED = 10_000, 1_000, 2_000
MOST_MEMORY = 450
ORDERS_A_SECOND, SECONDS = 500, 20
SOAK_MINUTES = 3
GIVE_UP_AT = 1000
"""Commands unanswered."""


class Load:
    def __init__(self, fake, database, tables, root=ROOT):
        self.fake, self.database, self.tables = fake, database, tables
        self.bot = BotProcess(fake, database, first=os.environ.get("FIRST", ""), root=root)
        self.channels = {each.channel: fake.add_channel(each.guild, channel_id=each.channel) for each in tables}
        # The games whose deadlines will pass are left alone, since their orders would then be out of date.
        self.queue = cycle(Random(1).sample(tables[DEADLINES + RESOLVED :], max(0, len(tables) - DEADLINES - RESOLVED)))
        self.to_resolve = iter(tables[DEADLINES : DEADLINES + RESOLVED])

    async def give(self, name, **options):
        """In the next game. Returns the answer, and how long it took."""
        table, start = next(self.queue), time.perf_counter()
        options = {"text": table.orders[0]} if name == "order" else options
        answer = await self.fake.command(table.player, self.channels[table.channel], name, **options)
        assert answer.text.startswith("Saved") if name == "order" else "❌" not in answer.text, answer.text
        return (answer.at - start) * 1e3

    async def resolve(self):
        """Returns the time from a game's last `/ready` to its map in the channel."""
        table = next(self.to_resolve)
        channel = self.channels[table.channel]
        for player in table.awaited:
            start = time.perf_counter()
            await self.fake.command(player, channel, "ready")
        await until(lambda: self.fake.posts(channel), 120)
        return (self.fake.posts(channel)[0].at - start) * 1e3

    async def steadily(self, rate, names, is_done):
        """Commands arrive at random at this mean rate, whether or not the earlier ones are answered."""
        random, tasks, due = Random(rate), [], time.perf_counter()
        while not is_done() and len(self.fake.rest.asked) < GIVE_UP_AT:
            due += random.expovariate(rate)
            await asyncio.sleep(max(0, due - time.perf_counter()))
            name = random.choice(names)
            tasks.append(asyncio.create_task(self.resolve() if name == "ready" else self.give(name)))
        return sorted(await asyncio.gather(*tasks))

    def memory(self, key="VmRSS"):
        """Of all its processes. The interpreter and the libraries, which they share, count once."""
        texts = [Path(f"/proc/{pid}/status").read_text() for pid in (self.bot.pid, *self.bot.children)]
        whole, shared = ([int(text.partition(f"{name}:")[2].split()[0]) for text in texts] for name in (key, "RssFile"))
        return (sum(whole) - sum(shared) + max(shared)) / 1024

    def cpu_seconds(self):
        fields = Path(f"/proc/{self.bot.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def after(seconds):
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() > end


def p99(times):
    return times[len(times) * 99 // 100]


async def flat_out(act, seconds, at_once=32):
    """How many a second."""
    is_done, done, start = after(seconds), [], time.perf_counter()

    async def player():
        while not is_done():
            done.append(await act())

    await asyncio.gather(*(player() for _ in range(at_once)))
    return len(done) / (time.perf_counter() - start)


async def start_up(load):
    times = []
    for _ in range(3):
        start = time.perf_counter()
        async with load.bot:
            await load.give("order")
            times.append(time.perf_counter() - start)
            await load.bot.stop()
    show("from launch to the first order saved", median(times), "s", most=3)


async def referee_orders(load):
    desk = Desk(load.database)
    desk.time = time.time()
    await desk.referee.open()

    async def order():
        table = next(load.queue)
        caller = Caller(user_id=table.player, channel_id=table.channel, guild_id=table.guild)
        await orders.add(desk.referee, caller, table.orders[0])

    await flat_out(order, 2)
    show("orders saved at the referee, flat out", await flat_out(order, SECONDS / 2), "/s", least=ORDERS_A_SECOND)
    await desk.store.database.close()


async def discord_orders(load):
    async with load.bot:
        await flat_out(lambda: load.give("order"), 3)
        used, start = load.cpu_seconds(), time.perf_counter()
        rate = await flat_out(lambda: load.give("order"), SECONDS / 2)
        show("orders saved through discord.py, flat out", rate, "/s", least=ORDERS_A_SECOND)
        show(
            "the bot's CPU time for each",
            (load.cpu_seconds() - used) / rate / (time.perf_counter() - start) * 1e3,
            "ms",
        )
        for rate in (100, ORDERS_A_SECOND):
            times = await load.steadily(rate, ["order"], after(SECONDS))
            show(f"reply at {rate} orders a second, median", median(times), "ms")
            show(f"reply at {rate} orders a second, 99th percentile", p99(times), "ms", most=100)
        await load.bot.stop()


async def another_server(load, what, is_done):
    """Ten orders, a map and a resolution a second, each in another game."""
    orders, maps, reports = await asyncio.gather(
        load.steadily(10, ["order"], is_done),
        load.steadily(1.1, ["map"], is_done),
        load.steadily(1, ["ready"], is_done),
    )
    for name, times, most in (("/order", orders, 100), ("/map", maps, 500), ("/ready to map", reports, 500)):
        show(f"{name} beside {what}, median", median(times), "ms")
        show(f"{name} beside {what}, p99 of {len(times)}", p99(times), "ms", most=most)


async def stopping(load):
    start = time.perf_counter()
    assert await load.bot.stop() == 0, load.bot.log
    show("from SIGTERM to the end", time.perf_counter() - start, "s", most=10)


async def heavy(load):
    for case in CASES:
        channel = load.fake.add_channel()
        async with load.bot:
            await flat_out(lambda: load.give("map"), 4, at_once=2)
            playing = asyncio.create_task(play_heavy(load.fake, channel, case))
            await another_server(load, case.stem, after(60))
            show("its own phases meanwhile", phases_played(load.fake, channel), "", least=1)
            show("most memory", load.memory("VmHWM"), "MB")
            playing.cancel()
            await stopping(load)
        with closing(sqlite3.connect(load.database)) as connection, connection:
            connection.execute("PRAGMA foreign_keys = ON")
            connection.execute("DELETE FROM games WHERE channel_id = ?", (channel.id,))


async def deadlines(load):
    set_deadlines(load.database, DEADLINES, moment := time.time() + 5)
    due = load.tables[:DEADLINES]

    def is_done():
        return sum(bool(load.fake.rest.messages.get(table.channel)) for table in due) > DEADLINES * 0.9

    async with load.bot:
        await asyncio.sleep(moment - time.time())
        await another_server(load, f"{DEADLINES} deadlines", is_done)
        show("most memory", load.memory("VmHWM"), "MB", most=MOST_MEMORY)
        await stopping(load)


async def soak(load):
    sizes = []
    async with load.bot:
        for _ in range(SOAK_MINUTES * 3):
            await load.steadily(40, ["order", "order", "log", "orders", "map"], after(20))
            sizes.append(load.memory())
        show("memory after a minute of mixed commands", sizes[2], "MB", most=MOST_MEMORY)
        show(f"memory after {SOAK_MINUTES} minutes", sizes[-1], "MB", most=min(MOST_MEMORY, round(sizes[2] * 1.1)))
        show("most memory", load.memory("VmHWM"), "MB", most=MOST_MEMORY)
        await load.bot.stop()


PARTS = {each.__name__: each for each in (start_up, referee_orders, discord_orders, soak, heavy, deadlines)}


async def measure(parts):
    print(f"{GAMES} live games")
    with TemporaryDirectory() as folder:
        database = Path(folder) / "maproom.db"
        tables = await populate(database, GAMES)
        async with FakeDiscord() as fake:
            load = Load(fake, database, tables)
            for part in parts:
                await PARTS[part](load)


if __name__ == "__main__":
    asyncio.run(measure(sys.argv[1:] or PARTS))
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)
