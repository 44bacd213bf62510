"""Each built-in campaign to its end, with a restart between battles, a replaced player and a lost battle."""

import pytest

from engine.core.record import read_record, verify
from tests.bot.chat.campaign.test_campaign import begin, last
from tests.bot.chat.server import HOUR, menus_of, text_of

pytestmark = pytest.mark.slow


async def current(server):
    referee = server.env.bot.referee
    return await referee.load(await referee.store.games.latest_in(server.channel.id))


async def fight(server, people, most_waits=200):
    """Everyone takes the computer's suggestions. Returns whether the battle has ended."""
    battle = (await current(server)).id
    for _ in range(most_waits):
        if (game := await current(server)).id != battle or game.result:
            return True
        await server.env.advance_time(HOUR)
        for person in (person for person in people if game.seat_of(person.id) in game.awaited):
            await person.presses(await person.presses(server.posts()[-1], "My orders"), "Suggest")
            await person.types("ready")
    return False


async def units_of(person):
    view = await person.types("campaign")
    panel = text_of(await person.presses(view, "My refit"))
    return [name for name in NAMES if f"**{name}" in panel]


NAMES = ("Shadow Hawk", "Wolverine", "Phoenix Hawk", "Centurion", "1st Legion", "2nd Legion", "Marines")


@pytest.mark.parametrize(
    ("name", "side", "hers", "his"),
    [
        ("mercenary-contract", "lance", ["Shadow Hawk", "Phoenix Hawk"], ["Wolverine", "Centurion"]),
        ("border-column", "french", ["1st Legion", "Marines"], ["2nd Legion"]),
    ],
    ids=["mercenary-contract", "border-column"],
)
async def test_a_built_in_campaign_is_played_to_its_end(server, name, side, hers, his):
    alice, bob, carol = server.alice, server.bob, server.carol
    await begin(server, alice, bob, scenario=name, side=side)
    assert not await fight(server, [alice, bob], most_waits=3)
    await alice.presses(await alice.types("game concede"), "Concede")
    await bob.presses(server.posts()[-1], "Agree")
    assert ": lost" in last(server)

    await server.restart(down_for=2 * HOUR)
    assert (await units_of(alice), await units_of(bob)) == (hers, his)
    await bob.types("game replace", player=bob.member, by=carol.member)
    await alice.presses(server.posts()[-1], "Agree")
    await carol.presses(server.posts()[-1], "Take the seat")

    while not (game := await current(server)).result:
        assert (await units_of(alice), await units_of(carol)) == (hers, his)
        await alice.presses(await alice.types("campaign"), "Usual refit, and ready")
        await server.env.advance_time(49 * HOUR)
        roster = server.env.bot.store.campaigns.load(game.campaign_id).rosters[side]
        assert list((await current(server)).scenario.forces[side]) == [each for each in roster.members if not each.lost]
        assert await fight(server, [alice, carol])
        await server.restart()

    assert "The campaign ends in" in last(server)
    story = await bob.presses(server.posts()[-1], "The story")
    assert 3 <= len(menus_of(story)[0].options) <= 5
    export = await bob.presses(await bob.picks(story, "2. "), "Export")
    assert verify(read_record(await export.attachments[0].read())) > 20
