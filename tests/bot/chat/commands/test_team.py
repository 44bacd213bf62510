from bot.referee.callers import Caller
from bot.referee.play import moments
from bot.web import acts, looks
from bot.web.asks import Act, Ask
from tests.bot.chat.commands.test_forget_me import forget, is_stored
from tests.bot.chat.server import markdown_of, text_of


async def begin_with_a_team(server):
    await server.begin()
    await server.carol.types("game join", side="union")
    await server.alice.presses(server.posts()[-1], "Agree")


async def test_teammates_write_to_each_other_and_nobody_else_notices(server):
    alice, bob, carol = server.alice, server.bob, server.carol
    await begin_with_a_team(server)
    referee, watcher = server.env.bot.referee, Caller(user_id=bob.id, channel_id=server.channel.id, guild_id=1)

    async def outside():
        logs = text_of(await bob.types("log")), await (await bob.types("game export")).attachments[0].read()
        return len(server.posts()), len(bob.dms), logs, await moments.version_of(referee, watcher)

    before = await outside()
    assert "1 teammate" in text_of(await alice.types("team", text=f"**Left** flank, @everyone <@{bob.id}> `/ready`"))
    assert r"\*\*Left\*\* flank" in markdown_of(carol.dms[-1])
    assert not any(live in markdown_of(carol.dms[-1]) for live in ("@everyone", f"<@{bob.id}>", "</ready"))
    await carol.writes(carol.dms[-1], "Reply", "Right flank!")
    assert "(player 2) to your team" in text_of(alice.dms[-1])
    assert await outside() == before
    await server.both_ready()
    await carol.types("ready")
    for command, options in (("team", {}), ("log", {"turn": 1})):
        said = text_of(await alice.types(command, **options))
        assert said.index("Player 1: **Left**") < said.index("Player 2: Right flank!")
    await forget(carol)
    assert not is_stored(server, carol.id)


async def test_only_a_player_with_a_teammate_can_write_and_the_text_is_handed_back(server):
    await server.begin()
    refusal = text_of(await server.alice.types("team", text="Anyone there?"))
    assert ("no team to write to" in refusal, "Anyone there?" in refusal) == (True, True)
    assert "Only a player" in text_of(await server.carol.types("team"))


async def test_the_table_shows_the_talk_as_text_and_takes_a_reply(server):
    await begin_with_a_team(server)
    referee = server.env.bot.referee
    alice, bob, carol = (
        Caller(user_id=each.id, channel_id=server.channel.id, guild_id=1, game_id=1)
        for each in (server.alice, server.bob, server.carol)
    )
    await acts.perform(referee, alice, Act(act="talk", step=1, text="<b>Charge</b>"))
    own, other = [
        looks.state((await moments.moment_of(referee, who))(), Ask()).facts["parts"]["story"] for who in (carol, bob)
    ]
    assert ("&lt;b&gt;Charge" in own, "Write to your team" in own) == (True, True)
    assert ("Charge" in other, "Write to your team" in other) == (False, False)
