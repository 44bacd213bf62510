"""The real bot on an offline Discord. This is the only place that knows simcord's insides."""

import logging

import pytest
import simcord

from bot.app import create_bot
from tests.bot.chat.server import Server
from tests.discord_schemas import faults_in


@pytest.fixture
async def server(tmp_path, caplog, monkeypatch, fixed_secrets):
    # Otherwise each timer tick stalls for 50 ms.
    monkeypatch.setitem(simcord.Env._settle_internal.__kwdefaults__, "idle", 0.0005)
    database = tmp_path / "maproom.db"
    # A timer due within the settle timeout runs in real time, so keep it under the first retry's pause.
    env = simcord.Env(create_bot(database), settle_timeout=14)
    await env.start()
    server = Server(env, database)
    yield server
    await server.stop()
    await env.shutdown()
    env.raise_errors()
    # The samples have no schema for opening a thread.
    sent = (each for each in env.http_requests if not each.path.endswith("/threads"))
    assert faults_in((each.method, each.path, each.json) for each in sent) == []
    errors = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bool(errors) == server.expects_errors, errors
