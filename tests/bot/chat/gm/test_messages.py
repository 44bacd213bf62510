"""What the GM says and rolls, and what players ask."""

from engine.core.record import read_record, verify
from tests.bot.chat.gm.test_freeform import photograph
from tests.bot.chat.server import markdown_of, menus_of, text_of


async def knows(person, words):
    """Whether they are in the person's DMs, and whether in their log."""
    return any(words in text_of(dm) for dm in person.dms), words in text_of(await person.types("log", turn=1))


async def with_a_teammate(server, gm):
    """Carol joins Alice's side."""
    await server.begin(gm=gm.member)
    side = (await gm.completes("gm say", "side", ""))[0]
    await server.carol.types("game join", side=side)
    await server.alice.presses(server.posts()[-1], "Agree")
    return side


async def test_the_gm_speaks_to_everyone_a_side_or_a_player(server, gm):
    side = await with_a_teammate(server, gm)
    await gm.types("gm say", text="For @everyone: **dawn** {0}")
    await gm.types("gm say", text="For the side", side=side)
    await gm.types("gm say", text="For Carol", player=server.carol.member)
    assert server.posts()[-1].embeds[0].description == "For @\u200beveryone: \\*\\*dawn\\*\\* {0}"
    people = (server.alice, server.carol, server.bob)
    assert [await knows(person, "For the side") for person in people] == [(True, True), (True, True), (False, False)]
    assert [await knows(person, "For Carol") for person in people] == [(False, False), (True, True), (False, False)]


async def test_a_picture_goes_with_the_gms_words_and_to_nobody_else(server, gm):
    def pictures(message):
        return [each for each in message.attachments if each.description == "A picture from the GM."]

    await server.begin(gm=gm.member)
    for file, cause in ((("notes.txt", b"Hello"), "must be a JPEG"), (("view.png", b"Hello"), "not a picture")):
        refusal = text_of(await gm.types("gm say", text="Behold.", picture=file))
        assert (cause in refusal, "Behold." in refusal) == (True, True)
    await gm.types("gm say", text="A sketch.", side="union", picture=photograph())
    assert await pictures(server.alice.dms[-1])[0].read() == await pictures(await server.alice.types("log"))[0].read()
    assert b"Exif" not in await pictures(server.alice.dms[-1])[0].read()

    await gm.types("gm review")
    await server.both_ready()
    desk = await gm.types("gm say", text="Another.", side="union", picture=photograph())
    assert len(pictures(await server.alice.types("log"))) == 1
    await gm.presses(desk, "Approve")
    assert [len(pictures(each)) for each in (server.alice.dms[-1], await server.alice.types("game status"))] == [1, 1]
    assert not any(map(pictures, [*server.posts(), *server.bob.dms, await server.bob.types("log")]))


async def test_a_message_waits_for_its_turn_unless_it_is_cancelled(server, gm):
    await server.begin(gm=gm.member)
    await gm.types("gm say", text="A storm breaks", turn=2)
    await gm.types("gm say", text="Never mind", turn=2)
    assert "Give a turn from 1" in text_of(await gm.types("gm say", text="Too late", turn=500))
    await gm.picks(await gm.types("gm view"), "Never mind")
    await server.restart()
    while "Turn 2" not in markdown_of(server.posts()[-1]):
        assert not any("storm" in text_of(post) for post in server.posts())
        await server.both_ready()
    assert ("A storm breaks" in text_of(server.posts()[-1]), "Never" in text_of(server.posts()[-1])) == (True, False)
    await server.both_ready()
    assert "storm" not in text_of(server.posts()[-1])


async def test_a_question_and_its_answer_are_private(server, gm):
    await with_a_teammate(server, gm)
    before = len(server.posts())
    await server.carol.types("ask", text="Can I ram?")
    assert "Can I ram?" in text_of(gm.dms[-1])
    assert len(server.posts()) == before
    await server.alice.types("game status")
    await gm.types("gm resolve")
    await gm.writes(gm.dms[-1], "Answer", "At full thrust")
    assert "At full thrust" in text_of(server.carol.dms[-1])
    for person in (server.alice, server.bob):
        assert await knows(person, "ram?") == (False, False)
    assert len(menus_of(await gm.types("gm view"))) == 1


async def test_a_question_is_on_the_desk_of_a_gm_whose_dms_are_closed(server, gm):
    gm.close_dms()
    await server.begin(gm=gm.member)
    before = len(server.posts())
    await server.bob.types("ask", text="Is that a decoy?")
    desk = await gm.types("gm view")
    await gm.writes(await gm.picks(desk, "Is that a decoy?"), "Answer", "You cannot tell")
    assert await knows(server.bob, "You cannot tell") == (True, True)
    assert len(server.posts()) == before


async def test_nobody_can_be_asked_in_a_game_with_no_gm(server):
    await server.begin()
    assert "has no GM" in text_of(await server.bob.types("ask", text="Hello?"))
    assert "You sent: `Hello?`" in server.bob.heard[-1]


async def test_a_secret_roll_leaves_no_trace_until_the_game_ends(server, gm):
    async def export():
        return await (await server.bob.types("game export")).attachments[0].read()

    await server.begin(gm=gm.member)
    before, posts = await export(), len(server.posts())
    await gm.types("gm roll", dice="3d6", secret=True, reason="Mutiny")
    assert (await export(), len(server.posts())) == (before, posts)
    await gm.types("gm roll", dice="2d6+1", reason="Weather")
    assert "Weather" in text_of(server.posts()[-1])
    assert read_record(await export()).events[-1].rolls[0].unit == "1"
    assert read_record(before).scenario.setup == {}
    await gm.types("game end")
    record = read_record(await export())
    assert any("Mutiny" in event.text and len(event.rolls[0].faces) == 3 for event in record.events)
    assert (verify(record) >= 5, bool(record.scenario.setup)) == (True, True)
