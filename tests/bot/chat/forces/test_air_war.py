"""Bringing aircraft to the Battle of Britain on Discord."""

import pytest

from tests.bot.chat.server import labels_of, menus_of, text_of


@pytest.mark.slow
async def test_a_force_is_brought_flown_and_saved_in_a_lobby_that_does_not_invite_one(server):
    alice, bob = server.alice, server.bob
    await alice.types("game new", scenario="battle-of-britain")
    lobby = server.posts()[-1]
    assert labels_of(lobby) == ["Join Luftwaffe", "Join RAF", "Start", "Details"]
    assert "Built in" not in text_of(lobby)
    await alice.types("game join", side="luftwaffe")
    await bob.types("game join", side="raf")
    assert sorted(await bob.completes("force add", "design", "")) == ["Bofors", "Hurricane", "Spitfire"]
    offers = menus_of(await alice.types("force list"))[0].options
    assert sorted(each.label for each in offers) == ["Bf 109", "Me 110", "Stuka"]
    assert "Limited Numbers" in text_of(await bob.types("force add", design="Spitfire", count=4))
    assert "2 picks" in text_of(await bob.types("force add", design="Spitfire", count=2))
    assert "2 × Spitfire" in text_of(server.posts()[-1])
    await alice.types("game start")
    await alice.types("ready")
    assert "RAF fields 2 Spitfires." in text_of(server.posts()[-1])
    await alice.presses(await alice.types("game concede"), "Concede")
    (file,) = (await bob.presses(server.posts()[-1], "Survivors")).attachments
    assert (await file.read()).count(b'type = "Spitfire"') == 2
