import json

import discord

from engine.core.record import read_record, verify
from tests.bot.chat.server import HOUR, Person, markdown_of, text_of


async def join_team(server, person, side, sponsor):
    assert "have been asked" in text_of(await person.types("game join", side=side))
    await sponsor.presses(server.posts()[-1], "Agree")


async def test_only_a_sides_own_players_can_let_a_teammate_in(server):
    await server.begin()
    await server.alice.types("order", text="wren +3")
    await server.carol.types("game join", side="union")
    request = server.posts()[-1]
    assert "own players" in text_of(await server.bob.presses(request, "Agree"))
    assert "Only a player" in text_of(await server.carol.presses(request, "Agree"))
    assert "already been asked" in text_of(await server.carol.types("game join", side="union"))
    assert "no seat" in text_of(await server.carol.types("orders"))
    await server.alice.presses(request, "Agree")
    assert "WR +3" in text_of(await server.carol.types("orders"))


async def test_a_team_divides_its_units_and_is_ready_when_all_are(server):
    alice, carol = server.alice, server.carol
    await server.begin()
    await join_team(server, carol, "union", alice)
    assert "2 units" in text_of(await alice.types("game assign", player=carol.member, units="escorts"))
    assert "another player's command" in text_of(await alice.types("order", text="wren +1"))
    assert "not one of your side's" in text_of(await alice.types("game assign", player=carol.member, units="sirocco"))
    await alice.types("game assign", player=alice.member, units="wren")
    await carol.presses(server.posts()[-1], "Agree")
    assert "`RE +1`" not in text_of(reply := await carol.types("order", text="all +1"))
    assert ("`KE +1`" in markdown_of(reply), "`WR +1`" in markdown_of(reply)) == (True, False)
    await server.both_ready()
    assert f"Waiting for carol <@{carol.id}>" in server.bob.heard[-1]
    assert "resolved the phase" in text_of(await carol.types("ready"))


async def test_one_who_leaves_gets_no_more_secrets_and_cannot_change_sides(server):
    bob, carol = server.bob, server.carol
    await server.begin()
    await bob.types("order", text="sirocco +3")
    await server.env.advance_time(30 * HOUR)
    await bob.types("game leave")
    offer, dms = server.posts()[-1], len(bob.dms)
    assert "no game" in text_of(await bob.presses(bob.dms[0], "My orders"))
    assert "another side" in text_of(await bob.types("game join", side="union"))
    await carol.presses(offer, "Take the seat")
    assert f"<t:{int(server.env.now().timestamp()) + 48 * HOUR}:F>" in markdown_of(carol.dms[-1])
    assert "Two patrols meet" in text_of(carol.dms[-1])
    assert "SI +3" in text_of(await carol.types("orders"))
    await server.alice.types("ready")
    await carol.types("ready")
    assert len(bob.dms) == dms


async def test_replacing_an_active_player_needs_every_side_and_the_newcomer(server):
    alice, bob, carol, dave = server.alice, server.bob, server.carol, Person(server, "dave")
    await server.begin()
    await alice.types("game replace", player=bob.member, by=carol.member)
    request = server.posts()[-1]
    assert f"replace bob <@{bob.id}> with carol <@{carol.id}>" in markdown_of(request)
    await bob.presses(request, "Agree")
    offer = server.posts()[-1]
    assert "taken" in text_of(await dave.presses(offer, "Take the seat"))
    assert "you are League" in text_of(await bob.types("game status"))
    await carol.presses(offer, "Take the seat")
    assert "you are" not in text_of(await bob.types("game status"))


async def test_the_computer_minds_an_absent_seat_until_its_player_orders_again(server):
    await server.begin("rheiners-raid")
    for _ in range(2):
        await server.env.advance_time(HOUR)
        await server.alice.types("ready")
        await server.env.advance_time(47 * HOUR + 1)
    assert f"<@{server.bob.id}>" not in markdown_of(server.posts()[-1])
    await server.env.advance_time(HOUR)
    assert "resolved the phase" in text_of(await server.alice.types("ready"))
    assert "It happens when" in text_of(await server.alice.types("game draw"))
    await server.bob.types("game resume")
    assert "taken" in text_of(await server.carol.types("game join", side="gsa"))


async def test_a_draw_needs_every_side(server):
    await server.begin()
    await server.alice.types("game draw")
    assert "Game over" not in markdown_of(server.posts()[-1])
    await server.bob.types("game draw")
    assert "A draw, by agreement" in markdown_of(server.posts()[-1])


async def test_a_rewind_is_announced_keeps_its_history_and_rolls_fresh_dice(server):
    alice, bob = server.alice, server.bob
    await server.begin()
    assert "0 phases at most" in text_of(await alice.types("game rewind"))
    for _ in range(4):
        await server.both_ready()
    position = text_of(await alice.types("unit", name="wren"))
    await alice.types("game rewind", phases=2)
    await bob.presses(server.posts()[-1], "Agree")
    assert "rewound to turn 2, Movement" in markdown_of(server.posts()[-1])
    assert text_of(await alice.types("unit", name="wren")) != position
    for _ in range(2):
        await server.both_ready()
    await alice.types("roll", dice="2d6", public=True)
    await bob.presses(await bob.types("game concede"), "Concede")
    assert "1 rewind" in markdown_of(server.posts()[-1])
    export = await (await alice.types("game export")).attachments[0].read()
    assert verify(read_record(export))
    volleys = [event for event in json.loads(export)["events"] if event["turn"] == 2 and "fires on" in event["text"]]
    dice = [[event["rolls"] for event in volleys if event.get("rewinds", 0) == rewinds] for rewinds in (0, 1)]
    page = (await (await alice.types("game export", report=True)).attachments[0].read()).decode()
    assert all(event["text"] in page for event in json.loads(export)["events"] if event["turn"] == 1)
    assert all(dice)
    assert dice[0] != dice[1]


async def test_a_game_lives_in_a_thread_or_a_forum_post(server):
    bot = server.env.bot
    forum = server.guild.create_forum_channel("battles")
    await server.env.settle()
    await bot.get_channel(server.channel.id).create_thread(name="side table", type=discord.ChannelType.public_thread)
    await bot.get_channel(forum.id).create_thread(name="first battle", content="Who is in?")
    await server.env.settle()
    for thread in (server.channel.threads[0], forum.threads[0]):
        await server.begin(channel=thread)
        await server.both_ready(thread)
        assert "The fleets close" in markdown_of(server.posts(thread)[-1])
        assert (await server.carol.types("map", thread)).attachments
