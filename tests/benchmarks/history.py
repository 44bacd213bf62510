"""What a command costs late in a long game, over what it costs early in one.

The two games take turns in one process. It calls the commands' handlers, since simcord's own cost grows with a channel.
"""

import asyncio
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.chat.commands import play_handlers
from bot.chat.gm import handlers as gm
from bot.chat.layout.notifications import post_for
from bot.referee.gm.messages import Address
from bot.referee.lobby import opening
from bot.store.records import TimeLimit
from engine import load_scenario
from tests.benchmarks.large import write_campaign
from tests.desk import ALICE, HOUR, Desk, caller

GM, YOUNG, OLD, TIMED = 999, 5, 180, 15
PLAYERS_COMMANDS = {
    "/order": (play_handlers.order, "side: wait"),
    "/orders": (play_handlers.panel,),
    "/map": (play_handlers.chart,),
    "/unit": (play_handlers.unit, "Hussars"),
    "/log": (play_handlers.log,),
    "/log since": (play_handlers.log_since,),
    "/game status": (play_handlers.status,),
    "/ask": (gm.ask, "Any news?"),
}
GMS_COMMANDS = {
    "/gm view": (gm.view,),
    "/gm log": (gm.log,),
    "/gm say": (gm.say, "None.", Address()),
    "/gm edit": (gm.edit, "score crown +1"),
}


def ratios():
    with TemporaryDirectory() as folder:
        scenario = load_scenario(write_campaign(Path(folder), turns=200))
        return asyncio.run(_compare(Desk(Path(folder) / "maproom.db"), scenario))


async def _compare(desk, scenario):
    referee, times = desk.referee, defaultdict(list)
    await referee.open()
    try:
        for turns in (YOUNG, OLD):
            await opening.open_game(referee, caller(GM, turns), scenario, TimeLimit(), GM)
            for user, side in enumerate(scenario.sides, ALICE):
                await opening.join(referee, caller(user, turns), side.id)
            await opening.start(referee, caller(GM, turns))
            for _ in range(turns):
                await _finish_turn(desk, turns)
        for channel in (YOUNG, OLD) * TIMED:
            for user, commands in ((ALICE, PLAYERS_COMMANDS), (GM, GMS_COMMANDS)):
                for name, (handler, *given) in commands.items():
                    times[name, channel].append(await _timed(handler(referee, caller(user, channel), *given)))
            question = (await referee.find(caller(GM, channel))).desk.questions[0]
            await gm.answer(referee, caller(GM, channel), str(question.id), "")
            times["a whole turn, with its reports", channel].append(await _timed(_finish_turn(desk, channel, post_for)))
    finally:
        await desk.store.database.close()
    return {name: median(times[name, OLD]) / median(times[name, YOUNG]) for name, _ in times}


async def _finish_turn(desk, channel, lay_out=lambda letter: None):
    desk.time += HOUR
    for seat in (await desk.referee.find(caller(GM, channel))).awaited:
        await play_handlers.ready(desk.referee, caller(seat.user_id, channel))
    review = (await desk.referee.find(caller(GM, channel))).desk.review
    await gm.approve(desk.referee, caller(GM, channel), str(review.version))
    desk.time += HOUR
    for letter in await desk.letters():
        lay_out(letter)


async def _timed(work):
    start = time.process_time()
    await work
    return time.process_time() - start
