import re

import pytest

from tests.bot.chat.server import HOUR, markdown_of, text_of

DAY = 24 * HOUR


async def hours_left(server):
    found = re.search(r"<t:(\d+):", text_of(await server.carol.types("game status")))
    return found and round((int(found[1]) - server.env.now().timestamp()) / HOUR)


def reports(server):
    return sum(bool(post.attachments) for post in server.posts())


async def test_a_pause_needs_consent_holds_the_clock_and_any_player_resumes(server):
    await server.begin()
    await server.env.advance_time(8 * HOUR)
    await server.alice.types("game pause")
    assert await hours_left(server) == 40
    assert "Only a player" in text_of(await server.carol.presses(server.posts()[-1], "Agree"))
    await server.bob.types("game pause")
    before, dms = reports(server), len(server.bob.dms)
    await server.env.advance_time(5 * DAY)
    assert (reports(server), len(server.bob.dms)) == (before, dms)
    await server.bob.types("game resume")
    assert await hours_left(server) == 40
    assert "not paused" in text_of(await server.bob.types("game resume"))


async def test_a_double_click_extends_once(server):
    await server.begin()
    await server.alice.types("game extend", by="12h")
    request = server.posts()[-1]
    await server.bob.presses(request, "Agree")
    assert "already been settled" in text_of(await server.bob.presses(request, "Agree"))
    assert "just been done" in text_of(await server.bob.types("game extend", by="12h"))
    assert await hours_left(server) == 60


async def test_the_gm_needs_no_consent_and_a_player_can_say_no(server):
    await server.begin(gm=server.carol.member)
    await server.alice.types("game extend")
    await server.bob.presses(server.posts()[-1], "No")
    assert await hours_left(server) == 48
    await server.carol.types("game extend", by="2 days")
    assert await hours_left(server) == 96


async def test_a_request_lapses_when_the_phase_resolves(server):
    await server.begin()
    await server.alice.types("game draw")
    request = server.posts()[-1]
    await server.both_ready()
    assert "lapsed" in text_of(await server.bob.presses(request, "Agree"))


@pytest.mark.slow
async def test_days_away_hold_the_clock_only_up_to_the_allowance(server):
    await server.begin()
    await server.bob.types("settings", days_away=30)
    assert await hours_left(server) == 48 + 14 * 24
    before = reports(server)
    for _ in range(5):
        await server.env.advance_time(3 * DAY)
    assert reports(server) == before
    await server.env.advance_time(DAY + 60)
    assert reports(server) == before + 1
    assert await hours_left(server) == 48


async def test_coming_back_early_restarts_the_clock(server):
    await server.begin()
    await server.bob.types("settings", days_away=10)
    await server.env.advance_time(DAY)
    await server.bob.types("settings", days_away=0)
    assert await hours_left(server) == 48


async def test_reminders_can_be_turned_off_and_reach_the_channel_if_dms_are_closed(server):
    server.bob.close_dms()
    await server.alice.types("settings", reminders=False)
    await server.begin()
    dms = len(server.alice.dms)
    await server.env.advance_time(47 * HOUR)
    assert len(server.alice.dms) == dms
    assert [f"<@{server.bob.id}>" in markdown_of(post) for post in server.posts() if "⏰" in markdown_of(post)] == [
        True
    ]


async def test_a_game_that_everyone_has_left_alone_pauses_until_one_comes_back(server):
    await server.begin("rheiners-raid", deadline="1d")
    await server.env.advance_time(2 * DAY + 60)
    assert "paused" in markdown_of(server.posts()[-1])
    before = reports(server)
    await server.env.advance_time(5 * DAY)
    assert reports(server) == before
    await server.alice.types("game resume")
    await server.env.advance_time(HOUR)
    await server.alice.types("ready")
    assert reports(server) > before
    assert f"the computer, for bob <@{server.bob.id}>" in text_of(await server.alice.types("game status"))


async def test_no_deadline_passes_while_the_bot_is_cut_off_from_discord(server):
    await server.begin(deadline="10h")
    bot, before = server.env.bot, reports(server)
    with server.env._bot_scope():
        bot.dispatch("shard_disconnect", 0)
    await server.env.advance_time(DAY)
    with server.env._bot_scope():
        bot.dispatch("shard_resumed", 0)
    await server.env.settle()
    assert (reports(server), await hours_left(server)) == (before, 10)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"quiet_hours": "22:00-08:00"}, "need your time zone"),
        ({"time_zone": "UTC", "quiet_hours": "10-8am"}, "not a span"),
        ({"time_zone": "Atlantis"}, "not a time zone"),
    ],
)
async def test_a_doubtful_setting_is_refused_whole(server, options, cause):
    assert cause in text_of(await server.alice.types("settings", reminders=False, **options))
    assert "Reminders: on" in text_of(await server.alice.types("settings"))


async def test_games_lists_your_move_first_with_links(server):
    other = server.guild.create_text_channel("other")
    await server.begin()
    await server.begin("rheiners-raid", other)
    await server.alice.types("ready")
    first, second = text_of(await server.alice.types_in_dm("games")).splitlines()
    assert ("Your move" in first, "Rheiner" in first, "Waiting" in second) == (True, True, True)
    assert f"https://discord.com/channels/{server.guild.id}/{other.id}" in first
