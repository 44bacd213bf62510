import asyncio
import json

import discord
import pytest

from bot.referee.play import orders
from tests.bot.chat.server import labels_of, markdown_of, text_of
from tests.discord_limits import command_size


async def test_the_commands_fit_discords_limits_and_need_no_privileged_intent(server):
    bot = server.env.bot
    assert bot.intents == discord.Intents(guilds=True, dm_messages=True)
    assert all(command_size(command.to_dict(bot.tree)) <= 8000 for command in bot.tree.get_commands())


async def test_commands_that_draw_or_wait_defer_first(server):
    await server.begin()
    for command in ("orders", "map", "log", "ready", "game status", "game export"):
        before = len(server.env.http_requests)
        await server.alice.types(command)
        first = server.env.http_requests[before]
        assert first.path.endswith("/callback")
        assert first.json["type"] == discord.InteractionResponseType.deferred_channel_message.value


async def test_an_order_is_answered_in_one_request_unless_it_is_held_up(server, monkeypatch):
    async def requests():
        before = len(server.env.http_requests)
        assert "Saved" in text_of(await server.alice.types("order", text="run on"))
        return [request.path.endswith("/callback") for request in server.env.http_requests[before:]]

    await server.begin()
    monkeypatch.setattr("bot.chat.transport.replies.DEFER_AFTER", 10)
    assert await requests() == [True]
    add = orders.add

    async def held_up(*given):
        await asyncio.sleep(0.05)
        return await add(*given)

    monkeypatch.setattr(orders, "add", held_up)
    monkeypatch.setattr("bot.chat.transport.replies.DEFER_AFTER", 0)
    assert await requests() == [True, False]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"scenario": "chess"}, "`patrol-clash`"),
        ({"scenario": "engine/scenarios/patrol-clash.toml"}, "no scenario"),
        ({"scenario": "patrol-clash", "deadline": "soon"}, "not a deadline"),
        ({"scenario": "patrol-clash", "options": "colour=red"}, "`special_warheads`"),
    ],
)
async def test_a_game_that_cannot_be_opened_says_why(server, options, cause):
    assert cause in text_of(await server.alice.types("game new", **options))
    assert server.posts() == []


async def test_a_game_is_not_opened_where_the_bot_cannot_post_maps(server):
    overwrites = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = server.guild.create_text_channel("no-files", overwrites=overwrites)
    assert "Attach Files" in text_of(await server.alice.types("game new", channel, scenario="patrol-clash"))


async def test_the_lobby_keeps_to_who_may_do_what(server):
    alice, bob, carol = server.alice, server.bob, server.carol
    await alice.types("game new", scenario="patrol-clash", gm=carol.member, options="Special-Warheads = true")
    lobby = server.posts()[-1]
    assert labels_of(lobby) == ["Join Union", "Join League", "Bring a fleet", "Start", "Details"]
    assert "special_warheads=true" in text_of(lobby)
    assert "already has a game" in text_of(await bob.types("game new", scenario="patrol-clash"))
    await carol.presses(server.posts()[-2], "Be the GM")
    assert "You play **Union**" in text_of(await bob.types("game join", side=" UNION"))
    assert "taken" in text_of(await alice.presses(lobby, "Join Union"))
    assert "only a side that has no player" in text_of(await carol.presses(lobby, "Join Union"))
    assert "has not started" in text_of(await bob.types("ready"))
    assert "Nobody plays League" in text_of(await alice.presses(lobby, "Start"))
    assert "Only the organiser" in text_of(await bob.types("game computer", side="league"))
    await alice.types("game computer", side="league")
    assert "Only the organiser" in text_of(await bob.presses(lobby, "Start"))
    await alice.presses(lobby, "Start")
    assert "another side" in text_of(await bob.presses(lobby, "Join League"))
    for onlooker in (alice, carol):
        assert "you are" not in text_of(await onlooker.types("game status"))


async def test_a_report_pings_only_those_awaited(server):
    await server.begin()
    sent = [
        request.json for request in server.env.http_requests if request.path.endswith(f"{server.channel.id}/messages")
    ]
    assert sent[0]["allowed_mentions"] == {"parse": [], "users": []}
    assert sent[-1]["allowed_mentions"] == {"parse": [], "users": [server.alice.id, server.bob.id]}


async def test_conceding_asks_first_and_then_ends_the_game(server):
    await server.begin()
    question = await server.bob.types("game concede")
    assert "Game over" not in markdown_of(server.posts()[-1])
    await server.bob.presses(question, "Concede")
    assert "League concedes. Victory for Union." in markdown_of(server.posts()[-1])
    assert "League concedes" in markdown_of(server.alice.dms[-1])
    assert "is over" in text_of(await server.alice.types("ready"))


async def test_a_side_with_a_plural_name_concedes_in_the_plural(server):
    await server.alice.types("game new", scenario="pirate-hunt")
    await server.alice.types("game join", side="pirates")
    await server.bob.types("game join", side="navy")
    await server.alice.types("game start")
    await server.alice.presses(await server.alice.types("game concede"), "Concede")
    assert "Pirates concede. Victory for Navy." in markdown_of(server.posts()[-1])


async def test_a_game_ends_when_all_players_agree(server):
    await server.begin()
    assert "Only a player" in text_of(await server.carol.types("game end"))
    assert "Only a moderator" in text_of(await server.alice.types("game end", force=True))
    await server.alice.types("game end")
    vote = server.posts()[-1]
    assert "already been asked" in text_of(await server.alice.presses(vote, "Agree"))
    await server.bob.presses(vote, "Agree")
    assert "ended by agreement, with no result" in markdown_of(server.posts()[-1])


async def test_a_moderator_ends_a_game_in_public_and_sees_no_secret(server):
    await server.begin()
    await server.alice.types("order", text="wren +3")
    moderator = server.moderator()
    export = json.loads(await (await moderator.types("game export")).attachments[0].read())
    assert (export["viewer"], export["draft"], export["secret"]) == (None, [], None)
    await moderator.types("game end")
    assert "A moderator ended the game" in markdown_of(server.posts()[-1])


async def test_the_organiser_can_close_a_lobby(server):
    await server.alice.types("game new", scenario="patrol-clash")
    assert "Only the organiser or a moderator" in text_of(await server.bob.types("game end"))
    await server.alice.types("game end")
    assert "closed" in markdown_of(server.posts()[-1])
    assert "closed" in text_of(await server.bob.types("game status"))
    assert "is open" in text_of(await server.bob.types("game new", scenario="patrol-clash"))


async def test_look_ups(server):
    alice = server.alice
    assert "/game new" in text_of(await alice.types("help"))
    assert "has no game" in text_of(await alice.types("map"))
    assert "Missile" in text_of(await alice.types("rules", topic="MISSILES"))
    assert await alice.completes("game new", "scenario", "rhein") == ["rheiners-raid"]
    await server.begin()
    assert await alice.completes("unit", "name", "zeph") == ["ZY"]
    assert "Hull 18 of 18" in text_of(await alice.types("unit", name="meridien"))
    assert "No unit" in text_of(await alice.types("map", zoom="Bismarck"))
    assert "say nothing" in text_of(await alice.types("rules", topic="cavalry"))
    pictures = [await (await alice.types("map", **zoom)).attachments[0].read() for zoom in ({}, {"zoom": "wren"})]
    assert pictures[0] != pictures[1]
    assert "turns 1 to 1" in text_of(await alice.types("log", turn=2))


async def test_the_log_pages_through_turns(server):
    await server.begin()
    for _ in range(4):
        await server.both_ready()
    page = await server.carol.types("log", turn=2)
    earlier = await server.carol.presses(page, "Earlier")
    assert "log of turn 1" in markdown_of(earlier)
    assert "Wren (steady) ends at 34, 36" in text_of(earlier)
    assert labels_of(earlier) == ["Later"]


async def test_a_lone_player_is_asked_before_game_end_ends_it(server):
    alice = server.alice
    await alice.types("game new", scenario="patrol-clash")
    await alice.types("game join", side="union")
    await alice.types("game computer", side="league")
    await alice.types("game start")
    question = await alice.types("game end")
    assert "Game over" not in markdown_of(server.posts()[-1])
    await alice.presses(question, "End the game")
    export = await alice.presses(alice.dms[-1], "Export")
    assert "no result" in json.loads(await export.attachments[0].read())["result"]


@pytest.mark.parametrize(
    ("query", "topic"), [("winning", "Victory"), ("how to move", "Movement"), ("shoot", "Fire orders")]
)
async def test_rules_are_found_by_the_words_that_people_use(server, query, topic):
    assert markdown_of(await server.alice.types("rules", topic=query, scenario="patrol-clash")).startswith(
        f"**{topic}**"
    )


async def test_an_autocomplete_label_names_its_unit(server):
    await server.begin()
    assert "Wren (WR)" in text_of(await server.alice.types("unit", name="WR · Wren"))


async def test_the_higher_roll_takes_the_first_side(server):
    await server.alice.types("game new", scenario="patrol-clash")
    await server.alice.types("game join", side="union")
    await server.bob.types("game join", side="league")
    await server.alice.types("game start", roll_for_sides=True)
    await server.bob.presses(server.posts()[-1], "Agree")
    export = json.loads(await (await server.carol.types("game export")).attachments[0].read())
    alices, bobs = (sum(roll["faces"]) for roll in export["events"][0]["rolls"][-2:])
    assert alices != bobs
    assert "you are Union" in markdown_of((server.alice if alices > bobs else server.bob).dms[-1])
    assert "you are League" in markdown_of((server.bob if alices > bobs else server.alice).dms[-1])


async def test_an_upload_that_a_game_cannot_read_says_so(server):
    await server.alice.types("game new", scenario="battle-of-britain")
    assert "reads only .toml files" in text_of(await server.alice.types("game upload", file=("ship.mtf", b"x")))
    assert "limit of 2 MB" in text_of(await server.alice.types("game upload", file=("big.mtf", bytes(3_000_000))))
