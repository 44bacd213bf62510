"""Kills the bot and its workers at random moments of busy play: python -m tests.loopback.kills [KILLS] [SABOTAGE]"""

import asyncio
import signal
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.loopback.audit import Audit
from tests.loopback.crowd import Crowd
from tests.loopback.fake import FakeDiscord
from tests.loopback.process import BotProcess
from tests.loopback.table import until

SCENARIOS = ("patrol-clash", "lance-battle", "battle-of-britain", "hill-defence", "where-the-heck", "patrol-clash")
IN_START_UP = 10
"""One kill in so many comes late in start-up, when the database is being recovered."""
NO_BACK_OFF = "from bot.referee.clock import outages; outages.pause_before_login = lambda _: 0\n"
SABOTAGE = {
    "": "",
    "lose-orders": """
import itertools
from bot.referee.play import orders
save, count = orders._Turn.save, itertools.count()
async def forgetful(self, referee, draft):
    if next(count) % 3 == 0:
        self.game.snapshot = (await referee.load(self.game.id)).snapshot
    return await save(self, referee, draft)
orders._Turn.save = forgetful
""",
    "strike-off-first": """
from bot.referee.outbox import delivery
deliver = delivery.deliver
async def hasty(referee, notice, carrier):
    await referee.store.outbox.remove(notice)
    await deliver(referee, notice, carrier)
delivery.deliver = hasty
""",
}
"""Two mistakes, to show that the audit finds them."""


async def kill_often(database, kills, *, scenarios=SCENARIOS, messages=range(30), sabotage=""):
    """Each life lasts for some number of `messages`, so that a slow machine sees as much play as a fast one."""
    random = Random(kills)
    async with FakeDiscord() as fake:
        bot, crowd = BotProcess(fake, database, first=NO_BACK_OFF + SABOTAGE[sabotage]), Crowd(fake, random)
        audit = Audit(crowd, database)
        tables = [
            asyncio.create_task(crowd.play(fake.add_channel(), (100 + 2 * at, 101 + 2 * at), name))
            for at, name in enumerate(scenarios)
        ]
        for number in range(1, kills + 1):
            if number % IN_START_UP:
                async with bot:
                    crowd.is_up.set()
                    await _play_a_while(fake, random.choice(messages) // 2, random)
                    audit.counts["workers killed"] += bot.kill_a_worker(random)
                    await _play_a_while(fake, random.choice(messages) // 2, random)
                    crowd.is_up.clear()
            else:
                await bot.launch()
                await asyncio.sleep(random.uniform(0.7, 1) * bot.start_seconds)
                await bot.stop(signal.SIGKILL)
            audit.after_kill()
            audit.faults += [line for line in bot.log.splitlines() if " ERROR " in line]
        for table in tables:
            table.cancel()
        audit.faults += [
            repr(end) for end in await asyncio.gather(*tables, return_exceptions=True) if isinstance(end, Exception)
        ]
        async with bot:
            await until(lambda: not _unsent(database), 120)
            await bot.stop(signal.SIGTERM)
        await audit.at_end()
        audit.faults += [] if crowd.saved else ["No order was saved, so nothing was tested."]
        audit.counts.update({"commands cut off": crowd.unanswered, "repeats dropped by nonce": fake.rest.repeats})
    return audit


async def _play_a_while(fake, more, random):
    messages = fake.rest.messages.values()
    enough = sum(map(len, messages)) + more
    with suppress(TimeoutError):
        await until(lambda: sum(map(len, messages)) >= enough, 10)
    await asyncio.sleep(random.uniform(0, 0.05))


def _unsent(database):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute("SELECT count(*) FROM outbox").fetchone()[0]


if __name__ == "__main__":
    kills, sabotage = (*sys.argv[1:], *("200", "")[len(sys.argv) - 1 :])
    with TemporaryDirectory() as folder:
        audit = asyncio.run(kill_often(Path(folder) / "maproom.db", int(kills), sabotage=sabotage))
    print(f"{kills} kills, {len(audit.faults)} faults", dict(audit.counts), *audit.faults, sep="\n")  # noqa: T201
    sys.exit(bool(audit.faults))
