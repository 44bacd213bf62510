"""From the end of one game to the start of the next."""

from tests.bot.chat.server import labels_of, text_of


async def conceded(server, person, in_dm=False):
    await person.presses(await (person.types_in_dm if in_dm else person.types)("game concede"), "Concede")
    return person.dms[-1] if in_dm else server.posts()[-1]


async def test_the_sides_are_swapped_and_each_player_takes_their_own_seat(server):
    alice, bob = server.alice, server.bob
    await server.begin(deadline="3h", options="c_battery_defence=true")
    end = await conceded(server, bob)
    assert "Only those who played" in text_of(await server.carol.presses(end, "Rematch"))
    dms = len(alice.dms)
    assert "You play **Union**" in text_of(await bob.presses(bob.dms[-1], "Rematch"))
    lobby, invitation = map(text_of, server.posts()[-2:])
    assert all(part in lobby for part in ("**League** (free)", "3 hours", "c_battery_defence"))
    assert f"<@{alice.id}>, you would play League" in invitation
    assert "You play **Union**" in text_of(await bob.presses(end, "Rematch"))
    assert "Nobody plays League" in text_of(await bob.types("game start"))
    assert len(alice.dms) == dms
    assert "You play **League**" in text_of(await alice.presses(end, "Rematch"))
    await bob.presses(server.posts()[-1], "Start")
    assert "you are League" in text_of(alice.dms[-1])
    assert "Another game" in text_of(await alice.presses(end, "Rematch"))


async def test_against_the_computer_it_starts_at_once(server):
    alice = server.alice
    await alice.types_in_dm("game new", scenario="patrol-clash")
    await alice.presses(alice.dms[-1], "Join Union")
    await alice.presses(alice.dms[-1], "Computer plays League")
    await alice.presses(alice.dms[-1], "Start")
    await alice.presses(await conceded(server, alice, in_dm=True), "Rematch")
    assert "you are League" in text_of(alice.dms[-1])
    assert "Ready" in labels_of(alice.dms[-1])


async def test_the_gm_is_asked_again(server):
    await server.begin(gm=server.carol.member)
    await server.alice.presses(await conceded(server, server.bob), "Rematch")
    assert "Be the GM" in labels_of(server.posts()[-3])
    assert "has been asked to be the GM" in text_of(server.posts()[-2])


async def test_someone_who_has_left_the_server_cannot_open_a_rematch_there_from_a_dm(server):
    await server.begin()
    await conceded(server, server.bob)
    server.guild.remove_member(server.bob.member)
    posts = len(server.posts())
    assert "Press Rematch there" in text_of(await server.bob.presses(server.bob.dms[-1], "Rematch"))
    assert len(server.posts()) == posts
