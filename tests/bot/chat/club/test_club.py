import discord
import pytest

from tests.bot.chat.server import HOUR, Person, labels_of, text_of


def threads(server):
    return sorted(server.channel.threads, key=lambda thread: thread.id)


async def concede(person, channel):
    await person.presses(await person.types("game concede", channel), "Concede")


async def test_a_challenge_starts_in_its_own_thread_when_it_is_accepted_and_reaches_the_ladder(server):
    alice, bob, carol = server.alice, server.bob, server.carol
    await alice.types("challenge", scenario="patrol-clash", rated=True)
    challenge, (thread,) = server.posts()[-1], threads(server)
    assert "challenges anyone to a **rated** game of **Patrol Clash**" in text_of(challenge)
    assert "in that game already" in text_of(await alice.presses(challenge, "Accept"))
    await server.restart()
    assert "under way" in text_of(await bob.presses(challenge, "Accept"))
    assert "no seat for you" in text_of(await carol.presses(challenge, "Accept"))
    assert "no longer open" in text_of(await alice.presses(challenge, "Call it off"))
    await concede(bob, thread)
    assert "This game is rated" in text_of(server.posts(thread)[-1])
    ladder = text_of(await bob.types("ladder"))
    assert ladder.index("alice") < ladder.index("bob") < ladder.index("◀ you")
    assert "Lost **Patrol Clash**" in text_of(await carol.types("record", player=bob.member))
    assert "1 won" in text_of(await alice.types_in_dm("record"))
    assert "concedes" in text_of(await alice.types("games"))


async def test_a_challenge_to_one_person_is_theirs_to_accept_or_call_off(server):
    await server.alice.types("challenge", scenario="patrol-clash", opponent=server.bob.member)
    challenge, (thread,) = server.posts()[-1], threads(server)
    assert "to someone else" in text_of(await server.carol.presses(challenge, "Accept"))
    assert "to someone else" in text_of(await server.carol.types("game join", thread, side="league"))
    assert "Nobody here" in text_of(await server.carol.types("game find"))
    assert "Only the challenger" in text_of(await server.carol.presses(challenge, "Call it off"))
    assert "called off" in text_of(await server.bob.presses(challenge, "Call it off"))
    assert "no seat for you" in text_of(await server.bob.presses(challenge, "Accept"))


async def test_find_lists_free_seats_but_none_in_a_channel_that_is_hidden_from_the_asker(server):
    hidden = {server.carol.member: discord.PermissionOverwrite(view_channel=False)}
    staff, lounge = (
        server.guild.create_text_channel("staff", overwrites=hidden),
        server.guild.create_text_channel("lounge"),
    )
    await server.alice.types("game new", staff, scenario="hill-defence")
    await server.begin()
    assert "Nobody here" in text_of(await server.carol.types("game find", lounge))
    await server.bob.types("game leave")
    found = await server.carol.types("game find", lounge)
    assert "needs a substitute" in text_of(found)
    assert "Hill Defence" not in text_of(found)
    assert "You play" in text_of(await server.carol.presses(found, "Join"))
    assert "Hill Defence" in text_of(await server.bob.types("game find", lounge))
    assert "Hill Defence" in text_of(await server.alice.types("games"))


async def test_the_lobby_offers_to_rate_a_game_between_people(server):
    await server.alice.types("game new", scenario="patrol-clash")
    lobby = server.posts()[-1]
    for person, label in zip((server.alice, server.bob), labels_of(lobby), strict=False):
        await person.presses(lobby, label)
    await server.alice.presses(server.posts()[-1], "Rate it")
    await server.bob.presses(server.posts()[-1], "Agree")
    await server.alice.types("game start")
    await server.env.advance_time(HOUR)
    assert "rated already" in text_of(await server.bob.types("game rate"))


async def open_league(server, people, **options):
    await server.alice.types("league new", scenario="patrol-clash", name="Winter @everyone", **options)
    card = server.posts()[-1]
    for person in people:
        await person.presses(card, "Enter")
    return card


async def test_a_league_opens_its_games_by_itself_and_names_a_winner(server):
    people = [server.alice, server.bob, server.carol]
    card = await open_league(server, people[:2], rated=True)
    await server.carol.presses(await server.carol.types("game find"), "Enter")
    assert "Only the league's organiser" in text_of(await server.bob.presses(card, "Start"))
    await server.alice.presses(card, "Start")
    assert "has started" in text_of(await server.bob.presses(card, "Withdraw"))
    for played in range(3):
        assert len(threads(server)) == played + 1
        thread = threads(server)[-1]
        assert f"{played} of 3 games" in text_of(await server.bob.types("league show", thread))
        await concede(next(each for each in people if each.user.name in thread.name), thread)
        await server.restart()
    assert len(threads(server)) == 3
    final = server.posts()[-1]
    assert f"carol <@{server.carol.id}> wins it" in text_of(final)
    assert "@everyone" not in text_of(final)
    assert "2–0–0" in text_of(await server.carol.types("ladder"))


@pytest.mark.parametrize("how", ["withdraws", "is forgotten"])
async def test_someone_who_goes_loses_by_walkover_and_holds_nobody_up(server, how):
    dave = Person(server, "dave")
    await server.alice.presses(await open_league(server, [server.bob, dave]), "Start")
    if how == "withdraws":
        assert "Only the league's" in text_of(await server.bob.types("league withdraw", player=dave.member))
        await server.alice.types("league withdraw", player=dave.member)
    else:
        await dave.presses(await dave.types("forget-me"), "Forget me")
        assert b"%d" % dave.id not in server.database.read_bytes()
    assert f"<@{server.bob.id}> wins it" in text_of(await server.carol.types("league show"))


async def test_a_league_that_may_not_open_threads_says_so_once_and_goes_on_when_it_may(server):
    card = await open_league(server, [server.alice, server.bob])
    server.env.inject_error("POST", f"/channels/{server.channel.id}/threads", status=403, code=50013, times=2)
    await server.alice.presses(card, "Start")
    for _ in range(6):
        await server.env.advance_time(HOUR / 2)
    assert sum("Create Public Threads" in text_of(each) for each in server.posts()) == 1
    assert len(threads(server)) == 1
    assert "Create Public Threads" not in text_of(await server.bob.types("league show"))


async def test_a_challenge_with_terms_says_that_it_waits_for_forces(server):
    await server.alice.types("challenge", scenario="fleet-action")
    assert "can bring a force first" in text_of(challenge := server.posts()[-1])
    assert "Its lobby is" in text_of(await server.bob.presses(challenge, "Accept"))
