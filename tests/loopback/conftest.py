import logging

import pytest

from tests.discord_schemas import faults_in
from tests.loopback.fake import FakeDiscord
from tests.loopback.launcher import pointed_at
from tests.loopback.table import Table


@pytest.fixture
async def fake(request):
    async with FakeDiscord(**getattr(request, "param", {})) as fake:
        with pointed_at(fake.port):
            fake.rest.bodies = []
            yield fake
        assert faults_in(fake.rest.bodies) == []


@pytest.fixture
async def table(fake, tmp_path, caplog, fixed_secrets):
    table = Table(fake, tmp_path / "maproom.db")
    await table.start()
    yield table
    await table.stop()
    errors = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bool(errors) == table.expects_errors, errors
