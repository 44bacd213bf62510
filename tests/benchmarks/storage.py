"""What one whole game costs in bytes and in messages, when people give the computer's orders."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.referee.lobby import opening
from bot.referee.play import orders
from bot.store.records import Status, TimeLimit
from engine import load_scenario
from tests.desk import ALICE, HOUR, Desk, caller

GAMES = 3


def whole_games(name):
    """Means over a few games: bytes once finished, phases, and messages that count against Discord's rate limit."""
    with TemporaryDirectory() as folder:
        return asyncio.run(_play(Desk(Path(folder) / "maproom.db"), load_scenario(name)))


async def _play(desk, scenario):
    referee, phases, messages = desk.referee, 0, 0
    await referee.open()
    empty = await _size(desk)
    for _ in range(GAMES):
        game_id = await opening.open_game(referee, caller(ALICE), scenario, TimeLimit())
        for user, side in enumerate(scenario.sides, ALICE):
            await opening.join(referee, caller(user), side.id)
        await opening.start(referee, caller(ALICE))
        while (game := await referee.load(game_id)).status is Status.PLAYING:
            desk.time += HOUR
            for seat in game.awaited:
                await orders.suggest(referee, caller(seat.user_id))
                await orders.ready(referee, caller(seat.user_id))
            phases, messages = phases + 1, messages + len(await desk.letters())
    size = await _size(desk) - empty
    await desk.store.database.close()
    return size / GAMES, phases / GAMES, messages / GAMES


async def _size(desk):
    ((size,),) = await desk.store.database.rows(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    )
    return size
