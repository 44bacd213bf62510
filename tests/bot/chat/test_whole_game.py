"""Two people play Rheiner's Raid to its end, over days."""

import json

import pytest

from engine.core.record import read_record, verify
from tests.bot.chat.server import HOUR, labels_of, markdown_of, text_of

PLOTS = {
    "alice": ["tankers speed 18; GinFoa +2", "Hangulu p1 +3", "xinang target spee"],
    "bob": ["Graff Spee P2+3", "cruisers speed 7", "effingham target tui"],
}
SECRETS = {
    "alice": ["T1 at", "speed 18`", "HA P1+3", "XI target", "prefers to fire on EUS Graff Spee"],
    "bob": ["GS at 31.25,3", "GS P2+3", "speed 7`", "EF target", "prefers to fire on Tui"],
}


async def all_that_is_readable(server, person):
    """Everything in the channel and the DM, and the answer to every question that they can ask."""
    for command, options in [("game status", {}), ("orders", {}), ("map", {}), ("log", {})]:
        await person.types(command, **options)
    for name in ("Xinang", "Ngu", "Spee", "Effingham", "Navare"):
        await person.types("unit", name=name)
    export = await person.types("game export")
    messages = [*server.channel.history(viewer=person.member), *person.user.dm_channel.history()]
    return "\n".join([*map(text_of, messages), (await export.attachments[0].read()).decode()])


async def assert_secrets_kept(server):
    readable = {name: await all_that_is_readable(server, getattr(server, name)) for name in ("alice", "bob", "carol")}
    for owner, secrets in SECRETS.items():
        for reader in readable.keys() - {owner}:
            assert [secret for secret in secrets if secret in readable[reader]] == [], (owner, reader)
    return readable


@pytest.mark.slow
async def test_two_people_play_rheiners_raid_to_the_end(server):
    alice, bob, env = server.alice, server.bob, server.env
    bob.close_dms()
    await server.begin("rheiners-raid")
    lobby = server.posts()[0]
    assert "Deployment" in text_of(server.posts()[-1])

    await alice.types_in_dm("order", text="tankers at 24, 62")
    await bob.types("order", text="spee at 31.25,3")
    await assert_secrets_kept(server)
    await server.both_ready()

    await env.advance_time(20 * HOUR)
    for text in PLOTS["alice"]:
        assert "Saved" in text_of(await alice.types_in_dm("order", text=text))
    for text in PLOTS["bob"]:
        assert "Saved" in text_of(await bob.types("order", text=text))
    await alice.presses(alice.dms[-1], "Ready")
    readable = await assert_secrets_kept(server)
    for owner, secrets in SECRETS.items():
        assert all(secret in readable[owner] for secret in secrets)

    report = server.posts()[-1]
    await server.restart()
    panel = await bob.presses(report, "My orders")
    assert "GS P2+3" in text_of(panel)
    assert "Your DMs are closed" in text_of(panel)
    await bob.presses(panel, "Ready")
    assert "EUS Graff Spee (P2+3) ends at 28, 15.1 on course 11, speed 13" in text_of(await alice.types("log"))

    for _ in range(70):
        report, posts, dms = server.posts()[-1], len(server.posts()), len(alice.dms)
        if "Game over" in markdown_of(report):
            break
        await env.advance_time(20 * HOUR)
        for person in (alice, bob):
            if f"<@{person.id}>" in markdown_of(report):
                panel = await person.presses(await person.presses(report, "My orders"), "Suggest")
                await person.presses(panel, "Ready")
        assert (len(server.posts()), len(alice.dms)) == (posts + 1, dms + 1)
        assert server.posts()[-1].attachments[0].filename == "map.png"

    assert "Victory points" in text_of(report)
    assert "Game over" in markdown_of(alice.dms[-1])
    assert labels_of(report) == ["Rematch", "Report", "Export", "Forces", "Replay", "Full log", "My map", "Survivors"]
    assert bob.dms == []
    assert not any("you are" in markdown_of(post) or post.embeds for post in server.posts())
    export = await (await server.carol.types("game export")).attachments[0].read()
    assert verify(read_record(export)) > 100
    assert json.loads(export)["commitment"] in markdown_of(lobby)
    assert json.loads(export)["secret"] in markdown_of(report)
    assert "is open" in text_of(await bob.types("game new", scenario="patrol-clash"))


async def test_one_person_plays_the_computer_in_a_dm_with_one_wait_a_turn(server):
    alice = server.alice
    await alice.types_in_dm("game new", scenario="Patrol Clash")
    await alice.presses(alice.dms[-1], "Join Union")
    await alice.presses(alice.dms[-1], "Computer plays League")
    await alice.presses(alice.dms[-1], "Start")
    await alice.types_in_dm("order", text="fire auto; all stop")
    for turn in range(1, 11):
        assert f"Turn {turn} · Movement" in markdown_of(alice.dms[-1])
        before = len(alice.dms)
        await alice.presses(alice.dms[-1], "Ready")
        assert len(alice.dms) == before + 1
        if "Game over" in markdown_of(alice.dms[-1]):
            break
    assert "Game over" in markdown_of(alice.dms[-1])
