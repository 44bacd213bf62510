"""Two people play Deep Trouble to its end."""

from tests.bot.chat.server import HOUR, text_of


async def test_two_people_play_deep_trouble_to_the_end(server):
    await server.begin("deep-trouble")
    people = [server.alice, server.bob]
    prompts = [text_of(await person.types("orders")) for person in people]
    davion, kurita = people if "secret hex" in prompts[0] else reversed(people)
    assert "Saved" in text_of(await davion.types("order", text="hide 1317; spring within 1"))
    assert "Saved" in text_of(await kurita.types("order", text="PA enter 3205; all exit"))
    await server.both_ready()

    assert "1317" in text_of(await davion.types("unit", name="Crusader"))
    for command, options in [("unit", {"name": "Crusader"}), ("log", {}), ("map", {}), ("orders", {})]:
        await kurita.types(command, **options)
    assert "1317" not in "".join([*kurita.heard, *map(text_of, [*server.posts(), *kurita.dms])])

    for _ in range(120):
        report = server.posts()[-1]
        if "Game over" in report.content:
            break
        await server.env.advance_time(HOUR)
        for person in people:
            if f"<@{person.id}>" in report.content:
                await person.presses(await person.types("orders"), "Suggest")
                await person.types("ready")
    assert "got through" in text_of(report)
    assert any("rises from the river in 1317" in text_of(post) for post in server.posts())
