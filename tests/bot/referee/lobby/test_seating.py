"""Nobody gains time, secrets or a result by coming and going."""

import pytest

from bot.referee.callers import RefusedError
from bot.referee.clock import pausing, settings
from bot.referee.lobby import opening, seating
from bot.referee.play import lookups, orders
from bot.referee.play.resolving import attend
from bot.referee.votes import requests, votes
from bot.store.records import Proposal, Status, Terms
from tests.desk import ALICE, BOB, CAROL, HOUR, caller

DAVE, DAY = 104, 24 * HOUR


async def admit(desk, user_id, side, sponsor):
    await opening.join(desk.referee, caller(user_id), side)
    await votes.answer(desk.referee, caller(sponsor), (await desk.referee.load(1)).votes[-1].id, agree=True)


async def days_left(desk):
    return ((await lookups.look(desk.referee, caller(ALICE))).deadline - desk.time) / DAY


async def miss_two_deadlines(desk, *present):
    for _ in range(2):
        desk.time += HOUR
        for user_id in present:
            await orders.ready(desk.referee, caller(user_id))
        desk.time += 48 * HOUR
        await attend(desk.referee, 1)
    desk.time += HOUR


async def own_log(desk, user_id):
    return " ".join(event.text for event in (await lookups.export(desk.referee, caller(user_id)))[1]().events)


async def test_an_absent_teammates_seat_is_not_open_and_the_computer_leaves_shared_units_alone(desk):
    await desk.begin("rheiners-raid")
    await admit(desk, CAROL, "geescp", ALICE)
    await miss_two_deadlines(desk, ALICE, BOB)
    assert (await opening.join(desk.referee, caller(DAVE), "geescp"))[1] is False
    await desk.both_ready()
    await desk.both_ready()
    assert (await desk.referee.load(1)).step == 5
    assert "Orders of GEESCP" not in await own_log(desk, ALICE)


async def test_leaving_and_rejoining_neither_buys_time_nor_cancels_an_extension(desk):
    await desk.begin()
    for user_id in (ALICE, BOB):
        await votes.propose(desk.referee, caller(user_id), Terms(Proposal.EXTEND, 10 * DAY))
    await seating.leave(desk.referee, caller(BOB))
    await opening.join(desk.referee, caller(CAROL), "league")
    assert await days_left(desk) == 12
    desk.time += 11 * DAY
    await admit(desk, DAVE, "league", CAROL)
    for user_id in (DAVE, CAROL):
        await seating.leave(desk.referee, caller(user_id))
    await opening.join(desk.referee, caller(CAROL), "league")
    assert await days_left(desk) == 1


async def test_a_moment_away_buys_only_that_moment(desk):
    await desk.begin()
    for days in (1, 0) * 5:
        await settings.change(desk.referee, BOB, None, None, None, days)
        await attend(desk.referee, 1)
        desk.time += 3
    assert await days_left(desk) == pytest.approx(2 - 15 / DAY)


async def test_consent_goes_with_the_player_who_gave_it(desk):
    await desk.begin()
    await votes.propose(desk.referee, caller(BOB), Terms(Proposal.DRAW))
    await seating.leave(desk.referee, caller(BOB))
    await opening.join(desk.referee, caller(CAROL), "league")
    await votes.propose(desk.referee, caller(ALICE), Terms(Proposal.DRAW))
    assert (await desk.referee.load(1)).status is Status.PLAYING


async def test_the_computer_keeps_a_leavers_orders(desk):
    await desk.begin()
    await orders.add(desk.referee, caller(BOB), "sirocco -6")
    await seating.leave(desk.referee, caller(BOB))
    await orders.ready(desk.referee, caller(ALICE))
    assert "Sirocco (-6)" in await own_log(desk, ALICE)


async def test_a_player_can_withdraw_the_offer_of_their_seat(desk):
    await desk.begin()
    for user_id in (ALICE, BOB):
        await votes.propose(desk.referee, caller(user_id), Terms(Proposal.REPLACE, leaver=BOB))
    await pausing.resume(desk.referee, caller(BOB))
    assert (await opening.join(desk.referee, caller(CAROL), "league"))[1] is False


async def test_the_gm_cannot_resume_a_game_with_nobody_in_it(desk):
    await desk.begin("rheiners-raid", gm_id=CAROL)
    await miss_two_deadlines(desk)
    with pytest.raises(RefusedError, match="Every player is absent"):
        await pausing.resume(desk.referee, caller(CAROL))


async def test_clearing_ones_own_units_keeps_the_sides_orders(desk):
    await desk.begin()
    await admit(desk, CAROL, "union", ALICE)
    await requests.assign(desk.referee, caller(ALICE), CAROL, "wren")
    await orders.add(desk.referee, caller(CAROL), "wren +1; run on")
    assert (await orders.rewrite(desk.referee, caller(CAROL), "")).draft.lines == ["run on"]
