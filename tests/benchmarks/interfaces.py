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
from bot.chat.delivery import Courier
from engine import load_scenario
from tests.bot.chat.server import HOUR, Server

PHASES = 10


def command_seconds(*arguments, repeats):
    times = []
    for _ in range(repeats):
        with TemporaryDirectory() as folder:
            command = [Path(sys.executable).with_name("maproom"), *map(str, arguments), "--seed", "1"]
            start = time.perf_counter()
            subprocess.run(command, cwd=folder, capture_output=True, check=True)
            times.append(time.perf_counter() - start)
    return median(times)


def on_discord(source):
    simcord.Env._settle_internal.__kwdefaults__["idle"] = 0.0005
    with (
        TemporaryDirectory() as folder,
        patch("bot.referee.uploads.load_scenario", lambda *_: load_scenario(source)),
    ):
        return asyncio.run(_play(Path(folder) / "maproom.db"))


async def _play(database):
    times, sent, stalls = defaultdict(list), {}, []
    send = Courier._send

    async def timed_send(self, channel_id, *message):
        sent[channel_id] = time.perf_counter()
        await send(self, channel_id, *message)

    async def timed(name, action):
        start = time.perf_counter()
        answer = await action
        times[name].append((time.perf_counter() - start) * 1e3)
        return answer

    async with simcord.run(create_bot(database), settle_timeout=120) as env:
        server = Server(env, database)
        await server.begin(deadline="none")
        watch = asyncio.create_task(_watch_the_loop(stalls))
        with patch.object(Courier, "_send", timed_send):
            for _ in range(PHASES):
                report = server.posts()[-1].content
                if not (awaited := [person for person in (server.alice, server.bob) if f"<@{person.id}>" in report]):
                    break
                await env.advance_time(HOUR)
                for person in awaited:
                    panel = await timed("/orders", person.types("orders"))
                    panel = await timed("Suggest", person.presses(panel, "Suggest"))
                    line = (await person.opens_editor(panel))[1].partition("\n")[0] or "run off"
                    await timed("/order", person.types("order", text=line))
                    await timed("autocomplete", person.completes("order", "text", line.split()[0] + " "))
                    await timed("/map", person.types("map"))
                    await timed("/log", person.types("log"))
                    start = time.perf_counter()
                    await person.types("ready")
                times["last /ready to the channel's map"].append((sent[server.channel.id] - start) * 1e3)
        watch.cancel()
        await server.stop()
    stalls.sort()
    medians = {f"{name}, median": median(values) for name, values in times.items()}
    return medians | {"event loop stall, 99th percentile": stalls[len(stalls) * 99 // 100], "longest stall": stalls[-1]}


async def _watch_the_loop(stalls):
    while True:
        start = time.perf_counter()
        await asyncio.sleep(0.001)
        stalls.append((time.perf_counter() - start) * 1e3 - 1)
