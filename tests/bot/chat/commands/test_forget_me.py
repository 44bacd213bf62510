import sqlite3
import zlib
from contextlib import closing

from engine.core.record import read_record, verify
from tests.bot.chat.server import HOUR, labels_of, markdown_of, text_of


async def forget(person):
    return text_of(await person.presses(await person.types("forget-me"), "Forget me"))


def is_stored(server, number):
    """In any row, packed or not, or anywhere in the files' bytes."""
    with closing(sqlite3.connect(server.database)) as connection:
        packed = connection.execute("SELECT events FROM events UNION ALL SELECT snapshot FROM snapshots").fetchall()
        stored = ["".join(connection.iterdump()).encode(), *(zlib.decompress(data) for (data,) in packed)]
    stored += [file.read_bytes() for file in server.database.parent.glob("maproom.db*")]
    return any(form in data for data in stored for form in (str(number).encode(), number.to_bytes(8)))


async def test_a_player_is_erased_from_everything_and_the_others_play_on(server):
    alice, bob, carol = server.alice, server.bob, server.carol
    finished, lobby = (server.guild.create_text_channel(name) for name in ("finished", "lobby"))
    await server.begin(channel=finished)
    await alice.presses(await alice.types("game concede", finished), "Concede")
    await alice.types("game new", lobby, scenario="patrol-clash")
    await alice.types_in_dm("game new", scenario="patrol-clash")
    await alice.types("settings", time_zone="Europe/Berlin")
    await server.begin()
    await server.both_ready()
    await alice.types("roll", public=True, dice="3d6")
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=503, times=3)
    await bob.types("game replace", player=alice.member)

    await alice.types("forget-me")
    assert is_stored(server, alice.id)
    assert "stays in 1 unfinished game" in await forget(alice)
    assert [is_stored(server, each) for each in (alice.id, alice.user.dm_channel.id, bob.id)] == [False, False, True]
    assert "in no game" in text_of(await alice.types("games"))
    assert "lobby was closed" in markdown_of(server.posts(lobby)[-1])

    await server.env.advance_time(HOUR)
    *_, left, offer, organiser = server.posts()
    assert (markdown_of(left), markdown_of(organiser)) == (
        "Someone has left the game.",
        f"bob <@{bob.id}> is now the organiser.",
    )
    assert "cannot sit on another side" in text_of(await alice.types("game join", side="league"))
    assert "You play" in text_of(await carol.presses(offer, *labels_of(offer)))
    await bob.types("ready")
    assert "resolved the phase" in text_of(await carol.types("ready"))
    await bob.presses(await bob.types("game concede"), "Concede")
    assert min((await server.env.bot.referee.load(4)).has_seen_secrets) > 0
    assert verify(read_record(await (await bob.types("game export")).attachments[0].read())) >= 3


async def test_a_gm_who_is_forgotten_releases_the_held_phase_and_still_cannot_play(server):
    await server.begin(gm=server.carol.member)
    await server.carol.types("gm review")
    await server.both_ready()
    await forget(server.carol)
    assert (await server.env.bot.referee.load(1)).step == 2
    assert not is_stored(server, server.carol.id)
    assert "GM cannot play" in text_of(await server.carol.types("game join", side="league"))


async def test_what_passed_between_a_player_and_the_gm_does_not_name_them(server):
    await server.begin(gm=server.carol.member)
    await server.bob.types("ask", text="May I ram?")
    await server.carol.types("gm say", text="No.", player=server.bob.member)
    await server.carol.types("game replace", player=server.bob.member)
    await forget(server.bob)
    assert not is_stored(server, server.bob.id)
    assert "May I ram?" in text_of(await server.carol.types("gm log"))
