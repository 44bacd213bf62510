import asyncio
from datetime import timedelta

from bot.referee import erasure
from bot.store.direct_channels import DirectChannel
from tests.desk import ALICE
from tests.loopback.table import until


async def test_an_order_that_comes_too_late_is_not_applied_and_a_refused_answer_is_replaced(table, fake):
    await table.begin()
    fault, fake.lag = fake.fail("/callback", 404, 10062, times=1), timedelta(seconds=4)
    late = asyncio.create_task(fake.command(ALICE, table.war, "order", text="wren +3"))
    await until(lambda: not fault.times and not table.bot.tree._inside)
    late.cancel()
    assert (await table.game()).seats[0].last_act is None

    fake.lag = timedelta()
    fake.fail("/callback", 400, 50035, times=1)
    async with asyncio.timeout(10):
        assert "shows what is saved" in (await table.types(ALICE, "order", text="wren +3")).text


async def test_a_report_on_its_way_does_not_bring_back_the_id_of_someone_forgotten(table, fake, monkeypatch):
    start_private_message = table.bot.http.start_private_message

    async def forgotten_meanwhile(user_id):
        if user_id == ALICE:
            await erasure.forget(table.bot.referee, ALICE)
        return await start_private_message(user_id)

    monkeypatch.setattr(table.bot.http, "start_private_message", forgotten_meanwhile)
    await table.begin()
    assert fake.dms(ALICE)
    assert await table.bot.store.direct_channels.of(ALICE) == DirectChannel()
