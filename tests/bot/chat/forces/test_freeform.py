"""A freeform force is the GM's secret, and the GM's notes reach no player."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.bot.chat.server import Person, labels_of, text_of

pytestmark = pytest.mark.slow

FORCE = b"""game = "freeform"
[[units]]
name = "Hussars"
[units.data]
strength = 5
notes = "blown horses"
gm_notes = "turncoat"
numbers = [{ name = "plague", value = 3, seen_by = "gm" }]
"""
GMS = ("turncoat", "plague")


async def contents(message):
    return text_of(message) + "".join([(await each.read()).decode() for each in message.attachments])


def holds(text, *words):
    return [word for word in words if word in text]


async def test_only_the_gm_sees_or_changes_a_force_and_survivors_go_to_their_own_side(server):
    gm, alice, bob, carol = Person(server, "gail"), server.alice, server.bob, server.carol
    await carol.types("game new", scenario="freeform", gm=gm.member)
    await gm.member.click(server.posts()[-2], label="Be the GM")
    await alice.types("game join", side="blue")
    await bob.types("game join", side="red")
    before, posts = await alice.types("game status"), len(server.posts())
    assert "Blue now fields Hussars" in text_of(await gm.types("force upload", file=("b.toml", FORCE), side="blue"))
    assert "strength 5 of 5" in text_of(await gm.types("force list", side="blue"))
    card = await alice.types("game status")
    assert (text_of(card), labels_of(card), len(server.posts())) == (text_of(before), labels_of(before), posts)
    assert not any("Bring" in label for label in labels_of(card))
    asks = {"list": {}, "save": {}, "random": {}, "remove": {"unit": "all"}, "upload": {"file": ("b.toml", FORCE)}}
    for person in (alice, bob, carol):
        for command, options in asks.items():
            assert "only the GM" in text_of(await person.types(f"force {command}", side="blue", **options))
        assert await person.completes("force remove", "unit", "") == []
        assert not holds(await contents(await person.types("game export")), "Hussars", *GMS)
    assert "no terms" in text_of(await carol.types("force terms", budget=1))

    await gm.types("game start")
    await gm.types("gm edit", text="damage Hussars 2; result blue wins")
    own, gms = (
        await contents(await alice.types("force save")),
        await contents(await gm.types("force save", side="blue")),
    )
    assert holds(own, "blown horses", "damage = 2", *GMS) == ["blown horses", "damage = 2"]
    assert holds(gms, *GMS) == list(GMS)
    for person in (bob, carol):
        assert "Only its own players" in text_of(await person.types("force save", side="blue"))
    assert not holds(" ".join([*bob.heard, *carol.heard, *map(text_of, server.posts())]), "Hussars", *GMS)


async def test_a_gm_runs_an_open_campaign_from_a_blank_map(server):
    gm, alice, bob = Person(server, "gail"), server.alice, server.bob
    await gm.types("campaign", battle="freeform")
    hussars = "add France Hussars at B2 strength 5 gm notes: turncoat"
    await gm.types("gm edit", text=f"sides France, Austria\n{hussars}\nadd Austria Guns at P12")
    await alice.types("game join", side="france")
    await bob.types("game join", side="austria")
    await gm.types("game start")
    await gm.types("gm edit", text="damage Hussars 2; add France Militia at A1; result France wins")
    page = await alice.types("campaign")
    assert "strength 3 of 5" in text_of(page)
    assert holds(await contents(await alice.presses(page, "Roster file")), "Militia", "Guns", *GMS) == ["Militia"]
    assert "turncoat" in await contents(await gm.presses(await gm.types("campaign"), "Roster file"))
    await gm.types("campaign", battle="freeform")
    await gm.types("game start")
    assert "3 of 5" in text_of(await alice.types("unit", name="Hussars"))
    assert not holds(" ".join([*bob.heard, *map(text_of, [*server.posts(), *bob.dms])]), "Hussars", "Militia", *GMS)
    assert not holds(" ".join([*alice.heard, *map(text_of, alice.dms)]), "Guns", *GMS)


async def test_the_rosters_of_more_commanders_than_a_message_has_files_come_in_a_zip(server, monkeypatch):
    monkeypatch.setattr("bot.chat.campaign.panel.MOST_UPLOADS", 1)
    gm = Person(server, "gail")
    await gm.types("campaign", battle="freeform")
    await gm.types("gm edit", text="sides France, Austria\nadd France Hussars at B2\nadd Austria Guns at P12")
    await server.alice.types("game join", side="france")
    await server.bob.types("game join", side="austria")
    await gm.types("game start")
    await gm.types("gm edit", text="result France wins")
    (file,) = (await gm.presses(await gm.types("campaign"), "Roster file")).attachments
    assert sorted(ZipFile(BytesIO(await file.read())).namelist()) == ["austria.toml", "france.toml"]
