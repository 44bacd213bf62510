"""Someone in several games gives a command in a DM."""

import pytest

from bot.referee.play import orders
from tests.bot.chat.server import labels_of, text_of

PATROL, RAID = "Patrol Clash · #war", "Rheiner's Raid · #other"


@pytest.fixture
async def alice(server):
    await server.begin()
    await server.begin("rheiners-raid", server.guild.create_text_channel("other"))
    return server.alice


async def test_buttons_ask_which_and_keep_the_order_through_a_restart_and_a_wrong_choice(server, alice):
    question = await alice.types_in_dm("order", text="wren +1; kestrel +2")
    assert labels_of(question) == [PATROL, RAID]
    await server.restart()
    assert "❌" in text_of(await alice.presses(question, RAID))
    saved = text_of(await alice.presses(question, PATROL))
    assert all(part in saved for part in ("Saved", "`WR +1`", "`KE +2`"))


async def test_options_of_each_kind_are_kept_as_they_were_typed(server, alice, monkeypatch):
    assert "since you last looked" in text_of(await alice.presses(await alice.types_in_dm("log", since=True), PATROL))
    assert "turns 1 to 1" in text_of(await alice.presses(await alice.types_in_dm("log", turn=7), PATROL))
    assert (await alice.presses(await alice.types_in_dm("map"), RAID)).attachments
    typed, heard = f"`/ready`: <@{alice.id}> **x**\n\\ ", []

    async def add(referee, caller, text):
        heard.append((caller.game_id, text))
        return await real(referee, caller, text)

    real = orders.add
    monkeypatch.setattr(orders, "add", add)
    await alice.presses(await alice.types_in_dm("order", text=typed), PATROL)
    assert heard == [(None, typed), (1, typed)]


async def test_a_question_from_an_earlier_phase_changes_nothing(server, alice):
    question = await alice.types_in_dm("ready")
    await server.both_ready()
    assert "earlier phase" in text_of(await alice.presses(question, PATROL))


async def test_the_game_option_names_one_too(server, alice):
    assert [choice["value"] for choice in await alice.user.autocomplete("order", "game", "")] == [1, 2]
    assert "Saved" in text_of(await alice.types_in_dm("order", text="wren +1", game=1))
    assert "no game 1" in text_of(await server.carol.types_in_dm("map", game=1))
    too_long = text_of(await alice.types_in_dm("order", text="wren +1;" * 600))
    assert "`game: 1` Patrol Clash" in too_long


async def test_a_command_in_a_channel_with_no_game_points_to_the_players_own(server):
    await server.begin()
    general = server.guild.create_text_channel("general")
    assert f"<#{server.channel.id}>" in text_of(await server.alice.types("orders", general))
    assert "Open one with" in text_of(await server.carol.types("orders", general))
