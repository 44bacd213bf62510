"""Places where the bot cannot post yet, and refusals that pass."""

import pytest

from tests.desk import ALICE, BOB, HOUR
from tests.loopback import payloads
from tests.loopback.faults.test_delivery import steps, warnings_to
from tests.loopback.payloads import PRIVATE_THREAD
from tests.loopback.table import until


async def test_in_a_private_thread_it_asks_to_be_mentioned_and_then_posts_the_lobby(table, fake):
    thread = fake.add_channel(kind=PRIVATE_THREAD)
    fault = fake.fail(thread, 403, 50001)
    answer = await table.types(ALICE, "game new", thread, scenario="patrol-clash")
    assert (f"<@{payloads.BOT}>" in answer.text, "is open" in answer.text) == (True, False)
    fault.times = 0
    await fake.gateway.dispatch("THREAD_CREATE", payloads.channel(thread))
    await table.settle()
    assert "Start" in fake.posts(thread)[0].buttons


async def test_a_private_thread_that_it_is_in_needs_no_advice(table, fake):
    thread = fake.add_channel(kind=PRIVATE_THREAD)
    assert "is open" in (await table.types(ALICE, "game new", thread, scenario="patrol-clash")).text


async def test_where_only_the_commands_are_installed_it_gives_the_invite_and_then_posts_the_lobby(table, fake):
    channel = fake.add_channel(guild_id=2)
    channels = fake.rest.guilds.pop(2)
    answer = await table.types(ALICE, "game new", channel, scenario="patrol-clash")
    assert ("scope=bot" in answer.text, "is open" in answer.text) == (True, False)
    assert "not in the server" in warnings_to(fake, ALICE)[0]
    await fake.invite_bot(channels, 2)
    await table.settle()
    assert "Start" in fake.posts(channel)[0].buttons


@pytest.mark.parametrize(("status", "code"), [(403, 0), (403, 40333), (400, 40004), (403, 20026), (404, 0)])
async def test_a_passing_refusal_is_retried_slowly_and_blames_no_permission(table, fake, status, code):
    await table.begin()
    faults = [fake.fail(place, status, code, times=1) for place in (table.war, fake.rest.dm_of(BOB))]
    await table.both_ready()
    await table.wait(120)
    assert (steps(table.posts), (await table.game()).clock.barrier, faults[0].times) == ([1], None, 0)
    await table.wait(200)
    assert (steps(table.posts), steps(fake.dms(BOB)), warnings_to(fake, ALICE)) == ([1, 2], [1, 2], [])


async def test_where_uploads_are_limited_reports_and_answers_go_without_their_maps(table, fake):
    await table.begin()
    fake.fail(table.war, 403, 400001, times=1)
    await table.both_ready()
    fake.fail("/@original", 403, 400001, times=1)
    for message in (table.posts[-1], await table.types(BOB, "orders")):
        assert ("have files" in message.text, message.body.get("attachments", []), bool(message.buttons)) == (
            True,
            [],
            True,
        )


async def test_a_ban_stops_every_message_until_it_ends(table, fake):
    await table.begin()
    fake.fail(table.war, 429, times=1, headers={"Retry-After": str(HOUR)})
    await table.both_ready()
    await table.both_ready()
    assert 3 not in steps(fake.dms(BOB))
    await table.wait(HOUR)
    assert (steps(table.posts), steps(fake.dms(BOB))) == ([1, 2, 3], [1, 2, 3])


async def test_an_acknowledgement_that_landed_unknown_to_the_bot_still_gets_its_answer(table, fake):
    await table.begin()
    fake.fail("/callback", 400, 40060, times=1, after=True)
    assert "Ready with" in (await table.types(ALICE, "ready")).text


async def test_a_deferred_answer_edits_the_deferral(table, fake):
    await table.begin()
    assert (await table.types(ALICE, "map")).body["attachments"]
    assert not [path for method, path, _ in fake.rest.bodies if method == "POST" and path.startswith("/webhooks")]


async def test_with_two_shards_no_server_seems_gone_and_no_deadline_passes_while_one_is_down(table, fake):
    table.war, fake.rest.shards = fake.add_channel(guild_id=1 << 22), 2
    await table.begin(deadline="1h")
    await table.restart()
    assert (len(table.bot.shards), warnings_to(fake, ALICE)) == (2, [])
    await fake.gateway.drop(shard=1)
    await until(lambda: table.bot.scheduler._jobs.is_held)
    await table.wait(5 * HOUR)
    fake.gateway.is_open.set()
    await fake.gateway.connected.wait()
    await table.settle()
    assert ((await table.game()).step, "was down" in table.posts[-1].text) == (1, True)
