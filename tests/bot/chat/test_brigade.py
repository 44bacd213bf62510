"""Two people play Brigade Attack to its end, double-blind."""

import re

import pytest

from engine.core.record import read_record, verify
from tests.bot.chat.server import HOUR, markdown_of, text_of

IDS = {"US Army": r"\b(AL|BR|CH|DE|EC|FO)\d\b", "Soviet Army": r"\b([RG][ABC]|[SP][AB])\d\b"}


@pytest.mark.slow
async def test_two_people_play_brigade_attack_to_the_end(server):
    await server.begin("brigade-attack", options="dice=d10")
    us, soviet = sorted((server.alice, server.bob), key=lambda person: "Amur" in text_of(person.dms[-1]))
    assert "43.6%" in text_of(await us.types("odds", text="4 on 2"))
    assert "Saved" in text_of(await us.types("order", text="Delta deploy H4; Echo hold fire"))
    assert "“Delta” is not a unit" in text_of(await soviet.types("order", text="Delta halt"))
    assert "Saved" in text_of(await soviet.types("order", text="Red attack Aldorf; Gold, Steel attack Breitau"))
    await server.both_ready()

    waits = 1
    while "Game over" not in markdown_of(report := server.posts()[-1]):
        assert [file.filename for file in report.attachments] == ["map.png"]
        assert not re.search("|".join([*IDS.values(), r"\bX\d", "Spotted"]), text_of(report))
        assert not re.search(IDS["Soviet Army"], text_of(us.dms[-1]))
        assert not re.search(IDS["US Army"], text_of(soviet.dms[-1]))
        await server.env.advance_time(20 * HOUR)
        for person in (us, soviet):
            panel = await person.presses(await person.presses(report, "My orders"), "Suggest")
            await person.presses(panel, "Ready")
        waits += 1

    assert waits <= 12
    assert all(any(" spotted " in markdown_of(message) for message in person.dms) for person in (us, soviet))
    assert "for stands dispersed" in text_of(report)
    export = await (await server.carol.types("game export")).attachments[0].read()
    assert verify(read_record(export)) > 50


@pytest.mark.slow
async def test_a_player_brings_a_company_to_hill_defence(server):
    await server.alice.types("game new", scenario="hill-defence")
    assert "3 T-64" in text_of(await server.alice.types("force add", design="T-64", side="us"))
    assert "T-64" in text_of(await server.alice.types("force list", side="us"))
