"""Each way in which Discord can refuse a message. docs/hosting.md has the same list."""

import asyncio
import resource
from contextlib import contextmanager

import pytest

from bot.referee.clock.deadlines import DAY
from bot.referee.outbox.purging import PURGE_AFTER, WARN_BEFORE
from tests.desk import ALICE, BOB, HOUR
from tests.loopback import payloads
from tests.loopback.crowd import place_of
from tests.loopback.fake import GUILD
from tests.loopback.payloads import TEXT, THREAD
from tests.loopback.table import until


def steps(messages):
    return [place[1] for place in map(place_of, messages) if place]


def warnings_to(fake, user_id):
    return [message.text for message in fake.dms(user_id) if "which you organise" in message.text]


async def minutes_left(table):
    return round(((await table.game()).clock.deadline - table.time) / 60)


async def test_rate_limits_and_server_errors_delay_a_report_but_never_repeat_it(table, fake):
    await table.begin()
    fake.fail(table.war, 429, times=1, retry_after=HOUR)
    fake.fail(table.war, 429, times=7)
    fake.fail(table.war, 503, times=1, after=True)
    await table.both_ready()
    assert (steps(table.posts), steps(fake.dms(BOB))) == ([1], [1, 2])
    await table.wait(HOUR - 1)
    assert fake.rest.requests["POST", f"/channels/{table.war.id}/messages", 429] == 1
    for _ in range(3):
        await table.wait(60)
    assert (steps(table.posts), fake.rest.repeats, warnings_to(fake, ALICE)) == ([1, 2], 1, [])


@pytest.mark.parametrize("fake", [{"rate_limits": True}], indirect=True)
async def test_a_burst_waits_for_the_channels_rate_limit(table, fake, monkeypatch):
    monkeypatch.setattr("tests.loopback.refusals.CHANNEL_LIMIT", (1, 0.1))
    await table.begin()
    await table.both_ready()
    assert steps(table.posts) == [1, 2]
    assert table.posts[-1].at - table.posts[0].at > 0.09 * (len(table.posts) - 1)


@pytest.mark.parametrize(
    ("status", "code", "advice", "event"),
    [
        (403, 50013, "Attach Files", lambda war: ("CHANNEL_UPDATE", payloads.channel(war, allow=payloads.SEND))),
        (
            403,
            50001,
            "View Channel",
            lambda _: ("GUILD_ROLE_UPDATE", {"guild_id": GUILD, "role": payloads.role(GUILD, 8)}),
        ),
        (403, 160005, "unlock", lambda war: ("THREAD_UPDATE", payloads.channel(war))),
        (400, 50083, "archived", None),
    ],
)
async def test_a_shut_channel_holds_the_clock_and_tells_the_organiser_once(table, fake, status, code, advice, event):
    if code in (160005, 50083):
        table.war = fake.add_channel(kind=THREAD)
    await table.begin(deadline="1h")
    fault = fake.fail(table.war, status, code)
    await table.both_ready()
    await table.wait(3 * HOUR)
    assert "clock is held" in (await table.types(BOB, "game status")).text
    assert fake.rest.requests["POST", fault.path, status] == 2
    assert ([advice in text for text in warnings_to(fake, ALICE)], warnings_to(fake, BOB)) == ([True], [])

    fault.times = 0
    await (fake.gateway.dispatch(*event(table.war)) if event else table.types(BOB, "game status"))
    await table.settle()
    assert (steps(table.posts), await minutes_left(table)) == ([1, 2], 60)
    assert f"<t:{int(table.time + HOUR)}:" in table.posts[-1].text
    await table.wait(HOUR)
    assert steps(table.posts) == [1, 2, 3]


async def test_a_game_is_let_go_even_if_the_message_that_was_refused_is_no_longer_owed(table, fake):
    fault = fake.fail(table.war, 403, 50013)
    await table.begin(deadline="1h")
    fault.times = 0
    await table.restart()
    assert (steps(table.posts), (await table.game()).clock.barrier) == ([1], None)


async def test_closed_dms_stall_nothing_and_put_no_secret_in_the_channel(table, fake):
    fake.fail(fake.rest.dm_of(BOB), 403, 50007)
    await table.begin(deadline="1h")
    await table.both_ready()
    assert (steps(table.posts), steps(fake.dms(ALICE)), fake.refused()) == ([1, 2], [1, 2], 2)
    assert not any("you are" in post.text for post in table.posts)
    assert "DMs are closed" in (await table.types(BOB, "orders")).text


async def test_a_deleted_message_or_an_oversized_file_costs_no_game_its_clock(table, fake):
    await table.begin()
    fake.fail(table.war, 404, 10008, times=1)
    await table.both_ready()
    fake.fail(table.war, 413, 40005, times=1)
    await table.both_ready()
    assert (steps(table.posts), warnings_to(fake, ALICE)) == ([1, 3], [])
    assert "larger than Discord allows" in table.posts[-1].text

    saved = await table.types(ALICE, "orders")
    fake.fail("/@original", 404, 10008, times=1)
    assert "Ready with" in (await fake.press(ALICE, saved, "Ready")).text
    fake.fail("/webhooks/", 400, 50035, times=1)
    assert "Discord refused the answer" in (await table.types(ALICE, "log")).text


async def test_a_command_that_discord_has_given_up_on_is_not_applied(table, fake):
    await table.begin()
    fault = fake.fail("/callback", 404, 10062, times=1)
    late = asyncio.create_task(fake.command(ALICE, table.war, "ready"))
    await until(lambda: not fault.times)
    assert "has changed" in (await table.types(ALICE, "retired")).text
    assert "Ready with" in (await table.types(ALICE, "ready")).text
    late.cancel()


async def stay_up_for(table, seconds):
    """Quicker than a heartbeat every half hour. Without this, a jump in time is an outage."""
    table.time += seconds
    table.bot.referee.outages._alive_at = table.time
    await table.wait(1)


@pytest.mark.parametrize(("noticed", "kind"), [("at once", TEXT), ("at once", THREAD), ("at the next report", TEXT)])
async def test_a_game_whose_channel_is_deleted_goes_on_in_dms_and_is_purged_when_idle(table, fake, noticed, kind):
    table.war = fake.add_channel(kind=kind)
    await table.restart()
    await table.begin(deadline="1h")
    await (fake.delete_channel(table.war) if noticed == "at once" else asyncio.sleep(0))
    fake.rest.channels.pop(table.war.id, None)
    for _ in range(2):
        await table.wait(HOUR / 2)
        for user_id in (ALICE, BOB):
            await fake.press(user_id, [dm for dm in fake.dms(user_id) if place_of(dm)][-1], "Ready")
    await table.settle()
    assert (steps(fake.dms(BOB)), fake.refused()) == ([1, 2, 3], noticed != "at once")
    assert ["was deleted" in text for text in warnings_to(fake, ALICE)] == [True]
    for seconds, kept in ((PURGE_AFTER - WARN_BEFORE, "Patrol Clash"), (WARN_BEFORE, "in no game")):
        await stay_up_for(table, seconds)
        assert "will be deleted in 7 days" in " ".join(dm.text for dm in fake.dms(BOB))
        assert kept in (await table.types(BOB, "games", fake.rest.dm_of(BOB))).text


@pytest.mark.parametrize("while_down", [False, True])
async def test_removal_from_a_server_holds_its_games_until_the_bot_is_invited_again(table, fake, while_down):
    await table.begin(deadline="1h")
    await table.wait(20 * 60)
    await (table.stop() if while_down else asyncio.sleep(0))
    channels = await fake.remove_bot()
    table.time += DAY * while_down
    await (table.start() if while_down else table.settle())
    await table.wait(2 * HOUR)
    assert ["Invite it again" in text for text in warnings_to(fake, ALICE)] == [True]

    await (table.stop() if while_down else asyncio.sleep(0))
    await fake.invite_bot(channels)
    await (table.start() if while_down else table.settle())
    assert ("can post here again" in table.posts[-1].text, await minutes_left(table), fake.refused()) == (True, 40, 0)
    for _ in range(2):
        await stay_up_for(table, PURGE_AFTER)
    assert (await table.game()).result is None


async def test_an_outage_of_a_server_is_not_a_removal_and_a_removal_purges_finished_games_too(table, fake):
    await table.begin()
    await fake.gateway.dispatch("GUILD_DELETE", {"id": GUILD, "unavailable": True})
    await table.settle()
    fake.unavailable.add(GUILD)
    await table.restart()
    assert (warnings_to(fake, ALICE), (await table.game()).clock.barrier) == ([], None)

    await fake.press(BOB, await table.types(BOB, "game concede"), "Concede")
    await table.settle()
    secret = (await table.game()).secret.encode()
    await fake.remove_bot()
    await table.settle()
    for seconds in (PURGE_AFTER - WARN_BEFORE, WARN_BEFORE):
        await stay_up_for(table, seconds)
    assert not any(secret in file.read_bytes() for file in table.database.parent.glob("*.db*"))


@pytest.mark.parametrize("can_resume", [True, False])
async def test_no_deadline_passes_while_the_gateway_is_down(table, fake, can_resume):
    await table.begin(deadline="1h")
    fake.gateway.can_resume = can_resume
    await fake.gateway.drop()
    await until(lambda: table.bot.scheduler._jobs.is_held)
    await table.wait(5 * HOUR)
    fake.gateway.is_open.set()
    await fake.gateway.connected.wait()
    await table.settle()
    assert ((await table.game()).step, await minutes_left(table)) == (1, 60)
    assert "was down for 5 hours" in table.posts[-1].text
    assert (fake.gateway.identifies, fake.gateway.resumes) == (2 - can_resume, can_resume)


@contextmanager
def no_room_to_grow(file):
    """The system refuses the write, as it does on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (file.stat().st_size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


async def test_on_a_full_disk_nothing_is_saved_no_deadline_passes_and_play_goes_on_afterwards(table, fake):
    table.expects_errors = True
    await table.begin(deadline="1h")
    with no_room_to_grow(table.database.with_name("maproom.db-wal")):
        answer = await table.types(ALICE, "order", text="wren +3")
        await table.wait(2 * HOUR)
        assert "No orders yet" in (await table.types(ALICE, "orders")).text
    assert all(part in answer.text for part in ("Nothing was saved", "disk is full", "wren +3"))
    assert (await table.types(ALICE, "order", text="wren +3")).text.startswith("Saved")
    assert ((await table.game()).step, await minutes_left(table)) == (1, 60)


async def test_a_report_sent_as_the_disk_fills_is_not_sent_again(table, fake, monkeypatch):
    monkeypatch.setattr("bot.referee.outbox.delivery.FIRST_RETRY", 0.01)
    await table.begin()
    fake.fail(table.war, 503, times=1)
    await table.both_ready()
    with no_room_to_grow(table.database.with_name("maproom.db-wal")):
        table.time += 1
        table.bot.scheduler.wake()
        await until(lambda: table.bot.referee.outages.is_down)
    await table.settle()
    assert (steps(table.posts), fake.rest.repeats) == ([1, 2], 0)
    assert not await table.bot.store.database.rows("SELECT * FROM outbox")
