"""Two people roll for sides, and play Battle of Britain to its end."""

import json

import pytest

from engine.core.record import read_record, verify
from tests.bot.chat.server import HOUR, markdown_of, text_of


async def export_of(person):
    return await (await person.types("game export")).attachments[0].read()


async def roll_for_sides(server):
    """The player with the higher roll, and then the other."""
    await server.alice.types("game new", scenario="battle-of-britain")
    await server.alice.types("game join", side="luftwaffe")
    await server.bob.types("game join", side="raf")
    await server.alice.types("game start", roll_for_sides=True)
    await server.bob.presses(server.posts()[-1], "Agree")
    rolls = json.loads(await export_of(server.carol))["events"][0]["rolls"]
    alices, bobs = (sum(roll["faces"]) for roll in rolls[-2:])
    assert alices != bobs
    return (server.alice, server.bob) if alices > bobs else (server.bob, server.alice)


async def test_line_01_the_higher_roll_is_the_luftwaffe(server):
    higher, lower = await roll_for_sides(server)
    assert "you are Luftwaffe" in markdown_of(higher.dms[-1])
    assert "Only Stukas really threaten towns" in markdown_of(higher.dms[-1])
    assert "you are RAF" in markdown_of(lower.dms[-1])


@pytest.mark.slow
async def test_two_people_play_battle_of_britain_to_the_end(server):
    luftwaffe, raf = await roll_for_sides(server)
    assert "Try `pick 3 Spitfires`" in text_of(await raf.types("order", text="pick 4 spitfires"))
    assert "Saved" in text_of(await raf.types("order", text="pick 3 spitfires, 6 bofors; attacks auto"))
    assert "Saved" in text_of(await luftwaffe.types("order", text="pick 14 stukas, 1 me110; attacks auto"))
    assert b"14 Stukas" not in await export_of(raf)
    await server.both_ready()
    assert "Luftwaffe fields 14 Stukas, 1 Bf 109 and 1 Me 110" in text_of(server.posts()[-1])

    await server.env.advance_time(HOUR)
    assert "defends Dover" in text_of(await raf.types("order", text="edge north; AA1 at Dover"))
    await raf.types("ready")
    assert "Luftwaffe from the south" in text_of(server.posts()[-1])
    await server.restart()

    for _ in range(61):
        report = server.posts()[-1]
        assert report.attachments[0].filename == "map.png"
        if "Game over" in markdown_of(report):
            break
        assert "assault" not in markdown_of(report).splitlines()[0]
        await server.env.advance_time(HOUR)
        (person,) = (person for person in (luftwaffe, raf) if f"<@{person.id}>" in markdown_of(report))
        await person.presses(await person.presses(await person.presses(report, "My orders"), "Suggest"), "Ready")

    assert "Game over" in markdown_of(report)
    assert "Points: Luftwaffe" in text_of(report)
    assert verify(read_record(await export_of(server.carol))) > 100
