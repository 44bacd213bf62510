"""Units change hands with the consent of whoever loses them, and only the side learns which."""

import pytest

from bot.chat.layout.notifications import post_for
from bot.referee.callers import RefusedError
from bot.referee.lobby import opening, seating
from bot.referee.play import lookups
from bot.referee.votes import requests
from tests.bot.referee.votes.test_consent import DAVE, EVE, GAIL, says, stored, teams
from tests.desk import ALICE, BOB, CAROL, caller


async def assigns(desk, giver, taker, units):
    desk.time += 60
    return await requests.assign(desk.referee, caller(giver), taker, units) is not None


async def units_of(desk, user_id):
    return (await lookups.look(desk.referee, caller(user_id))).units


async def told(desk):
    return {each.notice.destination: post_for(each).text for each in await desk.letters()}


async def test_giving_needs_no_consent_and_the_taker_is_told(desk):
    await teams(desk)
    await desk.letters()
    assert await assigns(desk, ALICE, CAROL, "wren, kestrel")
    ((reader, text),) = (await told(desk)).items()
    assert (reader, "now commands `KE`, `WR`" in text) == (CAROL, True)
    assert await assigns(desk, CAROL, ALICE, "wren")
    assert (await units_of(desk, CAROL), "WR" in await units_of(desk, ALICE)) == ({"KE"}, True)


@pytest.mark.parametrize(
    ("given", "giver", "taker", "units", "loser"),
    [
        (None, CAROL, CAROL, "wren", ALICE),
        (None, ALICE, ALICE, "all", CAROL),
        (None, CAROL, ALICE, "wren", ALICE),
        ("wren", ALICE, ALICE, "wren", CAROL),
        ("wren", ALICE, CAROL, None, CAROL),
        ("wren", CAROL, CAROL, None, ALICE),
        ("wren", CAROL, CAROL, "kestrel", ALICE),
    ],
)
async def test_taking_waits_for_whoever_would_lose(desk, given, giver, taker, units, loser):
    await teams(desk)
    if given:
        await assigns(desk, ALICE, CAROL, given)
    before = await units_of(desk, loser)
    assert not await assigns(desk, giver, taker, units)
    assert await units_of(desk, loser) == before
    assert await says(desk, loser)
    assert await units_of(desk, loser) != before


async def test_a_third_teammate_is_asked_about_shared_units_and_a_leaver_takes_the_request_along(desk):
    await teams(desk)
    await opening.join(desk.referee, caller(EVE), "union")
    for user_id in (ALICE, CAROL):
        await says(desk, user_id)
    assert not await assigns(desk, ALICE, CAROL, "wren")
    await seating.leave(desk.referee, caller(CAROL))
    assert (await stored(desk)).votes == []


async def test_the_request_names_its_units_only_to_the_side(desk):
    await teams(desk)
    await desk.letters()
    await assigns(desk, CAROL, CAROL, "wren")
    assert {reader: "WR" in text for reader, text in (await told(desk)).items()} == {7: False, ALICE: True}
    logs = [(await lookups.log_of_turn(desk.referee, caller(each), 1))[1].events for each in (ALICE, BOB)]
    assert ["`WR`" in str(log) for log in logs] == [True, False]


async def test_the_gm_assigns_on_any_side_and_a_player_only_on_their_own(desk):
    await teams(desk, gm_id=GAIL)
    await desk.letters()
    with pytest.raises(RefusedError, match="your own side"):
        await assigns(desk, ALICE, DAVE, "sirocco")
    assert await assigns(desk, GAIL, DAVE, "sirocco")
    assert (await units_of(desk, DAVE), set(await told(desk))) == ({"SI"}, {BOB, DAVE})
