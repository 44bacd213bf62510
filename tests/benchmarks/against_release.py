"""This checkout against an earlier commit, turn about, with 10,000 games: python -m tests.benchmarks.against_release

Both start from copies of one database, which the earlier commit writes.
"""

import asyncio
import shutil
import subprocess
import sys
import time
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


async def one_round(root, stored, tables):
    """Orders saved a second, phases resolved and delivered a second, and the most memory."""
    with TemporaryDirectory() as folder:
        database = shutil.copy(stored, folder)
        async with FakeDiscord() as fake:
            load = Load(fake, database, tables, root)
            async with load.bot:
                await flat_out(lambda: load.give("order"), 3)
                orders = await flat_out(lambda: load.give("order"), 8)
                await load.bot.stop()
            set_deadlines(database, DEADLINES, moment := time.time() + 4)
            owed = sum(table.readers for table in tables[:DEADLINES])
            async with load.bot:
                while sum(map(len, fake.rest.messages.values())) < owed:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
                return orders, DEADLINES / (time.time() - moment), load.memory("VmHWM")


def measure():
    print(f"Against commit {RELEASE}, with {GAMES} live games")
    with TemporaryDirectory() as folder:
        archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        stored = Path(folder) / "maproom.db"
        made = subprocess.run([sys.executable, "-c", POPULATE, stored], cwd=folder, capture_output=True, check=True)
        tables = msgspec.json.decode(made.stdout, type=list[Table])
        rounds = [[asyncio.run(one_round(root, stored, tables)) for root in (folder, ROOT)] for _ in range(ROUNDS)]
    for at, (name, least) in enumerate((("orders saved", 1), ("phases resolved and delivered", 1.5))):
        show(f"{name}, then", median(then[at] for then, _ in rounds), "/s")
        show(f"{name}, now", median(now[at] for _, now in rounds), "/s")
        show(f"{name}, now over then", median(now[at] / then[at] for then, now in rounds), "times", least=least)
    show("most memory, all processes", max(now[2] for _, now in rounds), "MB", most=MOST_MEMORY)


if __name__ == "__main__":
    measure()
    sys.exit(f"Missed: {', '.join(missed)}" if missed else 0)
