"""The bot as its host runs it, in a process of its own."""

import asyncio
import signal

import pytest

from bot.store import Store
from bot.store.errors import StoreError
from tests.desk import ALICE, BOB, HOUR, Desk
from tests.loopback.crowd import place_of
from tests.loopback.kills import kill_often
from tests.loopback.process import BotProcess
from tests.loopback.rest import TOKEN
from tests.loopback.table import begin, until

SLOW_AND_TALKATIVE_RULES = """
from bot.referee.play import orders
from bot.workers import dispatch
from tests.loopback.awkward_rules import amend_slowly
orders._amended, dispatch.can_interrupt = amend_slowly, lambda: False
"""

pytestmark = pytest.mark.slow


async def test_nothing_is_lost_when_the_bot_is_killed_in_busy_play(tmp_path):
    audit = await kill_often(tmp_path / "maproom.db", 3, scenarios=["patrol-clash"] * 2, messages=range(8, 16))
    assert audit.faults == []
    assert min(audit.counts[name] for name in ("phases", "orders saved", "reports")) > 0

    # The same audit must notice an order and a report that went missing.
    crowd = audit.crowd
    key, text = next(iter(crowd.saved.items()))
    crowd.saved[key] = "run off" if text == "run on" else "run on"
    next(posts for posts in crowd.fake.rest.messages.values() if posts and place_of(posts[0])).pop(0)
    await audit.at_end()
    assert [f"game {key[0]} step {key[1]}" in audit.faults[0], "arrived 0 times" in audit.faults[-1]] == [True, True]


async def test_one_process_runs_alone_logs_no_secret_and_stops_cleanly(fake, tmp_path):
    war, desk = fake.add_channel(), Desk(tmp_path / "maproom.db")
    async with BotProcess(fake, desk.path, first=SLOW_AND_TALKATIVE_RULES) as bot:
        with pytest.raises(StoreError, match="another Maproom is running"):
            await Store(desk.path).database.open()
        await begin(fake, war)
        assert "went wrong inside" in (await fake.command(ALICE, war, "order", text="wren +1")).text
        in_flight = asyncio.create_task(fake.command(ALICE, war, "order", text="wren +3"))
        await until((tmp_path / "busy").exists)
        stopping = asyncio.create_task(bot.stop(signal.SIGTERM))
        while "restarting" not in (await fake.command(BOB, war, "help")).text:
            pass
        too_late = await fake.command(BOB, war, "ready")
        (tmp_path / "busy").unlink()
        assert await stopping == 0
    assert (await in_flight).text.startswith("Saved")
    assert "restarting, so nothing was changed" in too_late.text
    assert not desk.path.with_name("maproom.db-wal").exists()

    await desk.referee.open()
    before, (stopped_at, _) = await desk.referee.load(1), await desk.store.uptime.read()
    await desk.referee.outages.beat(stopped_at + HOUR)
    after = await desk.referee.load(1)
    await desk.store.database.close()
    assert (b"+3" in after.snapshot, after.seats[1].ready) == (True, False)
    assert stopped_at > before.seats[0].last_act.at
    assert after.clock.deadline == pytest.approx(before.clock.deadline + HOUR, abs=0.01)

    assert all(wanted in bot.log for wanted in ("ValueError", "amend_slowly", "has stopped"))
    assert not any(secret in bot.log for secret in ("wren", TOKEN, after.secret, "interaction-token"))
