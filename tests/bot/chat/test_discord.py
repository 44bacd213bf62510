"""What Discord and its phone clients expect."""

import re

import pytest

from engine import load_scenario, scenario_names
from tests.bot.chat.server import Person, labels_of, markdown_of, text_of
from tests.discord_schemas import SCHEMAS, faults_in


async def test_every_option_has_a_description(server):
    commands = [each for each in server.env.bot.tree.walk_commands() if hasattr(each, "parameters")]
    options = [(command.qualified_name, option) for command in commands for option in command.parameters]
    assert len(options) > 60
    assert [(name, option.name) for name, option in options if len(option.description) < 5] == []


@pytest.mark.skipif(not SCHEMAS.exists(), reason="Discord's schemas are not beside the project")
def test_the_check_of_request_bodies_can_fail():
    assert faults_in([("POST", "/channels/1/messages", {"content": "Fine."})]) == []
    assert len(faults_in([("POST", "/channels/1/messages", {"nonce": "x" * 26}), ("POST", "/nowhere", {})])) == 2


async def test_each_scenario_is_found_by_its_autocomplete_label(server):
    choices = await server.alice.member.autocomplete(server.channel, "rules", "scenario", "")
    assert len(choices) == len(scenario_names())
    for choice in choices:
        assert load_scenario(choice["name"]) == load_scenario(choice["value"])


async def test_each_opening_of_the_editor_has_its_own_id(server):
    await server.begin()
    panel = await server.alice.types("orders")
    assert len({(await server.alice.opens_editor(panel))[0].modal["custom_id"] for _ in range(3)}) == 3


@pytest.mark.parametrize(("choice", "kept", "gone"), [("Replace it", "+1", "+2"), ("Keep the draft", "+2", "+1")])
async def test_the_editor_asks_before_it_overwrites_later_orders(server, choice, kept, gone):
    await server.begin()
    shown, _ = await server.alice.opens_editor(await server.alice.types("orders"))
    await server.alice.types("order", text="wren +2")
    question = await server.alice.submits(shown, "kestrel +1")
    assert all(part in text_of(question) for part in ("has changed", "WR +2", "kestrel +1"))
    _, text = await server.alice.opens_editor(await server.alice.presses(question, choice))
    assert (kept in text, gone in text) == (True, False)


async def test_it_asks_again_if_the_draft_changes_once_more(server):
    await server.begin()
    shown, _ = await server.alice.opens_editor(await server.alice.types("orders"))
    await server.alice.types("order", text="wren +2")
    question = await server.alice.submits(shown, "")
    await server.alice.types("order", text="kestrel +1")
    again = await server.alice.presses(question, "Replace it")
    assert "KE +1" in text_of(again)
    assert "No orders yet" in text_of(await server.alice.presses(again, "Replace it"))


async def test_people_are_named_beside_their_mentions_even_after_a_restart(server):
    server.bob = Person(server, "b_o_b")
    await server.begin()
    await server.restart()
    await server.both_ready()
    assert rf"b\_o\_b <@{server.bob.id}>" in markdown_of(server.posts()[-1])
    assert f"alice <@{server.alice.id}>" in text_of(await server.carol.types("game status"))
    assert server.env.bot.store.names.of([server.carol.id]) == {}


async def test_a_game_in_a_dm_never_links_to_that_dm(server):
    alice = server.alice
    await alice.types_in_dm("game new", scenario="where-the-heck", deadline="1h")
    lobby = alice.dms[-1]
    await alice.presses(lobby, labels_of(lobby)[0])
    await alice.presses(lobby, "Start")
    await server.env.advance_time(50 * 60)
    for command in ("games", "ready", "game status"):
        await alice.types_in_dm(command)
    text = "\n".join([*alice.heard, *map(text_of, alice.dms)])
    assert "is waiting for your orders" in text
    assert not re.search("<#|discord.com/channels", text)
