import asyncio
import threading
from itertools import accumulate

from bot.referee.clock.deadlines import DAY
from bot.referee.clock.outages import pause_before_login
from engine import Match
from tests.desk import ALICE
from tests.loopback import payloads
from tests.loopback.table import until


async def test_commands_are_synced_only_when_discord_has_others(table, fake):
    def syncs():
        return sum(times for (method, _, _), times in fake.rest.requests.items() if method == "PUT")

    # As Discord gives them back: with more fields, and without those that are false.
    for command in fake.rest.commands:
        command["version"] = "1"
        for option in command["options"]:
            option.pop("required") if option.get("required") is False else None
    fake.rest.commands.reverse()
    await table.restart()
    assert syncs() == 1
    settings = next(command for command in fake.rest.commands if command["name"] == "settings")
    del settings["options"][-1]["min_value"]
    await table.restart()
    assert syncs() == 2


async def test_a_crash_loop_waits_before_it_logs_in(table, fake, caplog):
    assert sum(moment < DAY for moment in accumulate(map(pause_before_login, range(1000)))) < 700
    for age in [DAY + 1] * 50 + [60] * 299:
        await table.bot.store.database.rows("INSERT INTO logins VALUES (?)", table.time - age)
    await table.stop()
    starting = asyncio.create_task(table.start())
    await until(lambda: "waits 100 seconds" in caplog.text)
    starting.cancel()
    assert fake.gateway.identifies == 1


async def test_a_command_that_outlasts_the_stop_saves_nothing_and_says_so(table, fake, monkeypatch):
    await table.begin()
    entered, released, amend = threading.Event(), threading.Event(), Match.amend
    monkeypatch.setattr("bot.app.TIME_TO_FINISH", 0.01)
    monkeypatch.setattr("bot.workers.dispatch.can_interrupt", lambda: False)
    monkeypatch.setattr(Match, "amend", lambda *given: entered.set() or (released.wait(30) and amend(*given)))
    slow = asyncio.create_task(fake.command(ALICE, table.war, "order", text="wren +3"))
    await until(entered.is_set)
    restarting = asyncio.create_task(table.restart())
    await until(lambda: table.bot.store.database._connection is None)
    await fake.gateway.dispatch("GUILD_CREATE", payloads.guild(2, []))
    released.set()
    assert "nothing was changed" in (await slow).text
    await restarting
    assert "No orders yet" in (await table.types(ALICE, "orders")).text
