"""Players write to the GM and to each other, and the GM judges."""

from tests.bot.chat.server import Person, text_of


async def test_free_text_reaches_the_gm_and_a_message_its_addressee_as_plain_text(server):
    gm, alice, bob = Person(server, "gail"), server.alice, server.bob
    await gm.types("game new", scenario="freeform")
    await gm.types("gm edit", text="Blue, Hussars, B2, 3, 2, blown horses\nRed, Guns, P12")
    for person, side in ((alice, "blue"), (bob, "red")):
        await person.types("game join", side=side)
    await gm.types("game start")

    assert "after a colon" in text_of(await alice.types("order", text="hussars dig in"))
    await alice.types("order", text="hussars move to D4; hussars: sing `loudly`; to red: **yield** @everyone")
    await server.both_ready()
    assert "sing ˋloudlyˋ" in text_of(gm.dms[-1])
    assert not any("yield" in text_of(message) for message in bob.dms)

    await gm.presses(gm.dms[-1], "Approve")
    assert "Hussars arrive at D4" in text_of(alice.dms[-1])
    assert "**yield** @\u200beveryone" in text_of(bob.dms[-1])
    assert not any(word in text_of(post) for post in server.posts()[-1:] + bob.dms[-1:] for word in ("Hussars", "sing"))
