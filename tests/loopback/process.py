"""The bot in a process of its own."""

import asyncio
import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from tests.loopback.rest import TOKEN

ROOT = Path(__file__).parents[2]


class StartError(Exception):
    """The process ended before it connected. The message is its log."""


class BotProcess:
    def __init__(self, fake, database, *, first="", token=TOKEN, root=ROOT):
        """`first` is Python that the process runs before the bot starts. `root` is the checkout to run."""
        self._fake, self._first, self._root = fake, first, root
        self._environment = os.environ | {"DISCORD_TOKEN": token, "MAPROOM_DB": str(database)}

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop(signal.SIGKILL)

    @property
    def pid(self):
        return self._process.pid

    @property
    def children(self):
        """The ids of its workers, and of the helper that multiprocessing starts. It needs Linux."""
        with suppress(OSError):
            lists = Path(f"/proc/{self.pid}/task").glob("*/children")
            return [int(pid) for path in lists for pid in path.read_text().split()]
        return []

    def kill_a_worker(self, random):
        with suppress(OSError, IndexError):
            workers = [pid for pid in self.children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]
            os.kill(random.choice(workers), signal.SIGKILL)
            return True
        return False

    async def launch(self):
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.loopback.launcher", str(self._fake.port), self._first),
            cwd=self._root,
            env=self._environment,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._output = asyncio.create_task(self._process.stdout.read())

    async def start(self):
        """Returns once it has connected."""
        gateway = self._fake.gateway
        before, began = gateway.identifies, time.perf_counter()
        await self.launch()
        while gateway.identifies == before or not gateway.connected.is_set():
            if (await asyncio.wait([self._output], timeout=0.005))[0]:
                await self._process.wait()
                raise StartError(self._output.result().decode())
        self.start_seconds = time.perf_counter() - began

    async def stop(self, number=signal.SIGTERM):
        """Returns its exit status, and leaves all that it printed in `log`."""
        if self._process.returncode is None:
            self._process.send_signal(number)
        self.log = (await self._output).decode()
        status = await self._process.wait()
        # What it sent with its last breath may still be in the socket.
        await asyncio.sleep(0.02)
        self._fake.give_up()
        return status
