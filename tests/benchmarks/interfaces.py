"""The bot on the offline Discord, and the command line. Times are wall-clock and leave out the network."""

import asyncio
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from unittest.mock import patch

import simcord

from bot.app import create_bot
from bot.chat.transport.delivery import Courier
from tests.bot.chat.server import HOUR, Person, Server, labels_of, markdown_of, text_of

PHASES = 10
TO_THE_MAP = "last /ready, or Approve, to the channel's map"


def command_seconds(*arguments, repeats):
    times = []
    for _ in range(repeats):
        with TemporaryDirectory() as folder:
            command = [Path(sys.executable).with_name("maproom"), *map(str, arguments), "--seed", "1"]
            start = time.perf_counter()
            subprocess.run(command, cwd=folder, capture_output=True, check=True)
            times.append(time.perf_counter() - start)
    return median(times)


def on_discord(source, *, picture=None):
    """The median milliseconds of each command over ten phases."""
    simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.0005
    with TemporaryDirectory() as folder:
        return asyncio.run(_play(Path(folder) / "maproom.db", source, picture))


class Stopwatch:
    def __init__(self, server):
        self.server, self.gm, self.times, self.sent = server, Person(server, "gail"), defaultdict(list), {}
        self.people = [server.alice, server.bob, server.carol]

    async def timed(self, name, action):
        start = time.perf_counter()
        answer = await action
        self.times[name].append((time.perf_counter() - start) * 1e3)
        assert isinstance(answer, list) or "Something went wrong" not in text_of(answer), name
        return answer

    async def types(self, person, name, /, **options):
        return await self.timed(f"/{name}", person.types(name, **options))

    async def begin(self, source, picture):
        what = {"file": (source.name, source.read_bytes())} if isinstance(source, Path) else {"scenario": source}
        await self.types(self.gm, "game new", gm=self.gm.member, deadline="none", **what)
        if picture:
            await self.types(self.gm, "game upload", file=("map.jpg", picture))
        lobby = self.server.posts()[-1]
        for person, label in zip(self.people, labels_of(lobby)[:-2], strict=False):
            await self.timed("Join", person.presses(lobby, label))
        await self.types(self.gm, "game start")

    async def look_and_order(self, person):
        panel = await self.types(person, "orders")
        panel = await self.timed("Suggest", person.presses(panel, "Suggest"))
        line = (await person.opens_editor(panel))[1].partition("\n")[0] or "run off"
        await self.types(person, "order", text=line)
        await self.timed("autocomplete", person.completes("order", "text", line.split()[0] + " "))
        await self.types(person, "odds", text=line)
        for unit in (await person.completes("unit", "name", ""))[:1]:
            await self.types(person, "unit", name=unit)
        for name in ("map", "log", "rules", "games", "game status", "game export"):
            await self.types(person, name)
        await self.types(person, "ask", text="How is the weather?")
        await self.timed("Answer", self.gm.writes(self.gm.dms[-1], "Answer", "Fair."))

    async def judge(self):
        side = (await self.gm.completes("gm say", "side", ""))[0]
        await self.types(self.gm, "gm view")
        await self.types(self.gm, "gm log")
        await self.types(self.gm, "gm say", text="All is quiet.", side=side)
        await self.types(self.gm, "gm roll", dice="2d6", secret=True)
        await self.types(self.gm, "gm edit", text=f"score {side} +1; score {side} -1")

    async def finish_phase(self, awaited):
        """Returns how long the channel's map took."""
        reviews = len(self.gm.dms)
        for person in awaited:
            start = time.perf_counter()
            await person.types("ready")
        if len(self.gm.dms) > reviews:
            start = time.perf_counter()
            await self.gm.presses(self.gm.dms[-1], "Approve")
        return (self.sent[self.server.channel.id] - start) * 1e3

    async def play(self):
        for _ in range(PHASES):
            report = markdown_of(self.server.posts()[-1])
            if not (awaited := [person for person in self.people if f"<@{person.id}>" in report]):
                break
            await self.server.env.advance_time(HOUR)
            for person in awaited:
                await self.look_and_order(person)
            await self.judge()
            self.times[TO_THE_MAP].append(await self.finish_phase(awaited))
        if "Game over" not in markdown_of(self.server.posts()[-1]):
            await self.timed("/game end, with the replay", self.gm.types("game end"))
        await self.timed("the HTML report", self.gm.types("game export", report=True))


async def _play(database, source, picture):
    send, stalls = Courier._send, []

    async def timed_send(self, channel_id, *message):
        watch.sent[channel_id] = time.perf_counter()
        return await send(self, channel_id, *message)

    async with simcord.run(create_bot(database), settle_timeout=120) as env:
        watch = Stopwatch(server := Server(env, database))
        try:
            with patch.object(Courier, "_send", timed_send):
                await watch.begin(source, picture)
                watching = asyncio.create_task(_watch_the_loop(stalls))
                await watch.play()
            watching.cancel()
        finally:
            await server.stop()
    stalls.sort()
    medians = {name: median(values) for name, values in watch.times.items()}
    return medians | {"event loop stall, 99th percentile": stalls[len(stalls) * 99 // 100], "longest stall": stalls[-1]}


async def _watch_the_loop(stalls):
    while True:
        start = time.perf_counter()
        await asyncio.sleep(0.001)
        stalls.append((time.perf_counter() - start) * 1e3 - 1)
