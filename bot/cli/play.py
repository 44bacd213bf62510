"""Serves the table on this machine alone, with its own saved games and no Discord."""

import asyncio
import signal
import socket
import webbrowser
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from bot.referee.clock.scheduler import Scheduler
from bot.referee.outbox.delivery import Delivery
from bot.referee.outbox.notifications import Notification
from bot.referee.referee import Referee
from bot.store import Store
from bot.web.address import LOOPBACK, Address
from bot.web.local import Lobby
from bot.web.server import Table
from bot.workers import pool
from engine import EngineError, File

USUAL_PORT = 8710


def listen(port: int | None) -> socket.socket:
    """With no port named, any free one will do if the usual one is taken."""
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        raise EngineError(f"Cannot listen on port {port}: it is in use, or not allowed. Try another --port.") from error


async def serve(
    database: Path, listener: socket.socket, first: File | None, say: Callable[[str], None], *, browse: bool
) -> None:
    """Run until SIGTERM or SIGINT."""
    loop, signalled = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(signalled.set))
    referee = Referee(Store(database), lambda: datetime.now(UTC))
    scheduler, table = (
        Scheduler(referee, _unsent),
        Table(referee, Address.local(listener.getsockname()[1]), is_local=True),
    )
    referee.on_commit = scheduler.wake
    Lobby(table, first)
    await referee.open()
    try:
        pool.start()
        await table.start(listener)
        scheduler.reconnect()
        say(f"The table is at {table.address.origins[0]}/\nGames are saved in {database}. Press Ctrl+C to stop.")
        if browse:
            await asyncio.to_thread(webbrowser.open, f"{table.address.origins[0]}/")
        await signalled.wait()
    finally:
        await table.stop()
        await scheduler.stop()
        pool.drop_jobs()
        await referee.store.database.close()


async def _unsent(_: Notification) -> Delivery:
    """There is no channel and no DM: the page shows everything."""
    return Delivery.DONE
