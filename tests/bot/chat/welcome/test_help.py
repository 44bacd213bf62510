"""From `/help` to a game."""

import re
import textwrap

import pytest

from bot.chat.welcome import browsing
from bot.review.showcase import catalogue
from engine import scenario_names
from tests.bot.chat.server import HOUR, labels_of, markdown_of, menus_of, text_of
from tests.discord_limits import check_post


async def test_every_command_that_help_names_can_be_tapped(server):
    first = await server.alice.types("help")
    assert labels_of(first)[:3] == ["Play now", "Start a game with friends", "Browse the games"]
    ids = {command.name: command.id for command in await server.env.bot.tree.fetch_commands()}
    assert f"</game new:{ids['game']}>" in markdown_of(first)
    await server.restart()
    every = markdown_of(await server.alice.presses(first, "All commands"))
    assert f"</order:{ids['order']}>" in every
    assert re.findall("`/.*?`", every) == []


def test_every_scenario_is_listed_with_a_line_and_a_picture_and_the_easiest_first():
    scenarios = catalogue()
    pages = [browsing.page(scenarios, number) for number in range(1, -(-len(scenarios) // browsing.PAGE) + 1)]
    items = [item for page in pages for item in page.items]
    assert sorted(scenarios) == scenario_names()
    assert [item.beside for item in items] == [drawing.name for page in pages for drawing in page.drawings]
    assert all(each.pitch and each.title in item.text for each, item in zip(scenarios.values(), items, strict=True))
    difficulties = [each.difficulty for each in scenarios.values()]
    assert difficulties == sorted(difficulties)
    assert difficulties[0] < difficulties[1]
    for page in pages:
        check_post(page)


@pytest.mark.slow
async def test_a_game_from_the_list_starts_against_the_computer_with_one_tap(server):
    alice = server.alice
    page = await alice.presses(await alice.types("help"), "Browse the games")
    assert len(page.attachments) == browsing.PAGE
    await alice.presses(await alice.picks(page, "Patrol Clash"), "Play the computer")
    lobby, report = server.posts()
    assert ("SHA-256" in text_of(lobby), "the computer" in text_of(lobby)) == (True, True)
    assert "Turn 1" in text_of(report)
    assert "Your move" in text_of(alice.dms[-1])


async def test_a_game_with_friends_opens_a_lobby_if_the_channel_is_free(server):
    async def choose(person):
        return await person.presses(await person.types("help"), "Start a game with friends")

    assert "is open" in text_of(await server.alice.picks(await choose(server.alice), "Hill Defence"))
    assert "Hill Defence · Lobby" in text_of(server.posts()[-1])
    assert "already has a game" in text_of(await server.bob.picks(await choose(server.bob), "Patrol Clash"))
    in_dm = await server.bob.presses(await server.bob.types_in_dm("help"), "Start a game with friends")
    assert ("needs a channel" in text_of(in_dm), menus_of(in_dm)) == (True, [])


async def test_a_plain_dm_gets_a_pointer_now_and_then(server):
    alice = server.alice

    def pointers():
        return [message for message in alice.dms if message.author.bot]

    for text in ("hello", "wren +1"):
        await alice.user.send_dm(text)
    await alice.member.send(server.channel, "hello")
    assert (len(pointers()), [post for post in server.posts() if post.author.bot]) == (1, [])
    assert "1 of 4" in text_of(await alice.presses(pointers()[0], "Play now"))
    await server.env.advance_time(HOUR)
    await alice.user.send_dm("anyone there?")
    assert len(pointers()) == 2


async def test_help_leads_to_forces_campaigns_and_the_club_and_all_commands_fit_a_phones_screen(server):
    alice, width, height = server.alice, 38, 22
    first = await alice.types("help")
    assert ("/force list" in text_of(first), "Campaigns" in labels_of(first)) == (True, True)
    assert "/league new" in text_of(await alice.presses(first, "Find an opponent"))
    every = markdown_of(await alice.presses(await alice.types("help"), "All commands"))
    lines = re.sub(r"[<*]|:\d+>", "", every).splitlines()
    assert sum(len(textwrap.wrap(line, width)) for line in lines) <= height
