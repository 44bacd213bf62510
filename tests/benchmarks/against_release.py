"""This checkout against an earlier commit, turn about, with 10,000 games: python -m tests.benchmarks.against_release

Both start from copies of one database, which the earlier commit writes.
"""

import asyncio
import shutil
import subprocess
import sys
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import msgspec

from tests.benchmarks.figures import missed, show
from tests.benchmarks.load import GAMES, MOST_MEMORY, Load, flat_out
from tests.benchmarks.population import Table, set_deadlines
from tests.loopback.fake import FakeDiscord
from tests.loopback.process import ROOT

RELEASE = "f788a84"
ROUNDS, DEADLINES = 3, 300
POPULATE = f"""
import asyncio, pathlib, sys, msgspec
from tests.benchmarks.population import populate
sys.stdout.buffer.write(msgspec.json.encode(asyncio.run(populate(pathlib.Path(sys.argv[1]), {GAMES}))))
"""


async def orders_a_second(roots, stored, tables):
    """Both bots are up, and take short turns, since the machine's speed drifts. The first turn only warms them."""
    async with AsyncExitStack() as stack:
        loads = []
        for root in roots:
            database = shutil.copy(stored, stack.enter_context(TemporaryDirectory()))
            loads.append(load := Load(await stack.enter_async_context(FakeDiscord()), database, tables, root))
            await stack.enter_async_context(load.bot)
        return [[await flat_out(partial(load.give, "order"), 3) for load in loads] for _ in range(8)][1:]


async def one_round(root, stored, tables):
    """Phases resolved and delivered a second, and the most memory."""
    with TemporaryDirectory() as folder:
        database = shutil.copy(stored, folder)
        async with FakeDiscord() as fake:
            load = Load(fake, database, tables, root)
            set_deadlines(database, DEADLINES, moment := time.time() + 4)
            owed = sum(table.readers for table in tables[:DEADLINES])
            async with load.bot:
                while sum(map(len, fake.rest.messages.values())) < owed:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
                return DEADLINES / (time.time() - moment), load.memory("VmHWM")


def measure():
    print(f"Against commit {RELEASE}, with {GAMES} live games")
    with TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        stored = Path(folder) / "maproom.db"
        made = subprocess.run([sys.executable, "-c", POPULATE, stored], cwd=folder, capture_output=True, check=True)
        tables = msgspec.json.decode(made.stdout, type=list[Table])
        orders = asyncio.run(orders_a_second((folder, ROOT), stored, tables))
        rounds = [[asyncio.run(one_round(root, stored, tables)) for root in (folder, ROOT)] for _ in range(ROUNDS)]
    phases = [(then[0], now[0]) for then, now in rounds]
    for name, pairs, least in (("orders saved", orders, 1), ("phases resolved and delivered", phases, 1.5)):
        show(f"{name}, then", median(then for then, _ in pairs), "/s")
        show(f"{name}, now", median(now for _, now in pairs), "/s")
        show(f"{name}, now over then", median(now / then for then, now in pairs), "times", least=least)
    show("most memory, all processes", max(now[1] for _, now in rounds), "MB", most=MOST_MEMORY)


if __name__ == "__main__":
    measure()
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)
