"""`maproom run` with 10,000 live games, on the loopback Discord: python -m tests.benchmarks.load [PART ...]

The fake and the players share the machine with the bot. It reads /proc, so it needs Linux.
"""

import asyncio
import os
import sys
import time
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
from tests.loopback.process import BotProcess

GAMES, DEADLINES = 10_000, 1_000
ORDERS_A_SECOND, SECONDS = 500, 20
SOAK_MINUTES = 3
GIVE_UP_AT = 1000
"""Commands unanswered."""


class Load:
    def __init__(self, fake, database, tables):
        self.fake, self.database, self.tables = fake, database, tables
        self.bot = BotProcess(fake, database, first=os.environ.get("FIRST", ""))
        self.channels = {each.channel: fake.add_channel(each.guild, channel_id=each.channel) for each in tables}
        # The games whose deadlines will pass are left alone, since their orders would then be out of date.
        self.queue = cycle(Random(1).sample(tables[DEADLINES:], len(tables) - DEADLINES))

    async def give(self, name, **options):
        """In the next game. Returns the answer, and how long it took."""
        table, start = next(self.queue), time.perf_counter()
        options = {"text": table.orders[0]} if name == "order" else options
        answer = await self.fake.command(table.player, self.channels[table.channel], name, **options)
        assert answer.text.startswith("Saved") if name == "order" else "❌" not in answer.text, answer.text
        return (answer.at - start) * 1e3

    async def steadily(self, rate, names, is_done):
        """Commands arrive at random at this mean rate, whether or not the earlier ones are answered."""
        random, tasks, due = Random(2), [], time.perf_counter()
        while not is_done() and len(self.fake.rest.asked) < GIVE_UP_AT:
            due += random.expovariate(rate)
            await asyncio.sleep(max(0, due - time.perf_counter()))
            tasks.append(asyncio.create_task(self.give(random.choice(names))))
        return sorted(await asyncio.gather(*tasks))

    def memory(self, key="VmRSS"):
        status = Path(f"/proc/{self.bot.pid}/status").read_text()
        return int(status.partition(f"{key}:")[2].split()[0]) / 1024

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


async def deadlines(load):
    await set_deadlines(load.database, DEADLINES, moment := time.time() + 5)
    due = load.tables[:DEADLINES]
    owed = sum(table.readers for table in due)

    def reports():
        return sum("Full log" in each.buttons for posts in load.fake.rest.messages.values() for each in posts)

    def is_done():
        return sum(map(len, load.fake.rest.messages.values())) >= owed or time.time() > moment + 600

    async with load.bot:
        await asyncio.sleep(moment - time.time())
        times = await load.steadily(10, ["order", "order", "order", "log", "map"], is_done)
        show(f"{DEADLINES} deadlines resolved and delivered", time.time() - moment, "s", most=300)
        show("reports delivered", reports(), "", least=owed, most=owed)
        show("commands meanwhile, 10 a second, median", median(times), "ms")
        show("commands meanwhile, 99th percentile", p99(times), "ms", most=1000)
        show("most memory", load.memory("VmHWM"), "MB", most=300)
        await load.bot.stop()


async def soak(load):
    sizes = []
    async with load.bot:
        for _ in range(SOAK_MINUTES * 3):
            await load.steadily(40, ["order", "order", "log", "orders", "map"], after(20))
            sizes.append(load.memory())
        show("memory after a minute of mixed commands", sizes[2], "MB", most=300)
        show(f"memory after {SOAK_MINUTES} minutes", sizes[-1], "MB", most=min(300, round(sizes[2] * 1.1)))
        show("most memory", load.memory("VmHWM"), "MB", most=300)
        await load.bot.stop()


PARTS = {each.__name__: each for each in (start_up, referee_orders, discord_orders, soak, deadlines)}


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
