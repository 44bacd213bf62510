"""Three people bring their own starships to a fleet action on Discord."""

import json

import pytest

from tests.bot.chat.server import text_of

pytestmark = pytest.mark.slow

CARRIER = {
    "name": "Ark",
    "mass": 50,
    "points": 1,
    "hull": {"points": 15},
    "systems": [{"name": "drive", "thrust": 4}, {"name": "fireControl"}, {"name": "hangar"}],
    "fighters": [{"type": "attack"}],
}


def fleet(*ships):
    return "fleet.json", json.dumps({"name": "Mine", "ships": ships}).encode()


async def test_an_uploaded_fleet_is_priced_held_to_the_budget_and_flown(server):
    alice, bob, carol = server.alice, server.bob, server.carol
    await alice.types("game new", scenario="fleet-action")
    for person, side in ((alice, "Dominion"), (bob, "Federation"), (carol, "Hegemony")):
        await person.types("game join", side=side)
    alien = CARRIER | {"weapons": [{"name": "kgun"}]}
    assert "K-gun" in text_of(await alice.types("force upload", file=fleet(CARRIER, alien)))
    assert "over the budget" in text_of(await alice.types("game upload", file=fleet(*[CARRIER] * 10)))
    assert "155 points, not the 1" in text_of(await alice.types("force upload", file=fleet(CARRIER, CARRIER)))
    await bob.types("force add", design="missile cruiser")
    await alice.types("game start")
    for person in (alice, bob, carol):
        await person.types("ready")
    assert "Saved" in text_of(await alice.types("order", text="bombers attack Colossus"))
    assert "★ crew 3 of 3" in text_of(await bob.types("unit", name="Ark 2"))
    for person in (alice, bob, carol):
        await person.types("order", text="all speed 6" if person is not alice else "W2 attack Colossus")
        await person.types("ready")
    assert "attack H1" in text_of(await alice.types("unit", name="W1"))
    assert "attack H1" not in text_of(await bob.types("unit", name="W1"))
