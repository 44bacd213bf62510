"""Whose consent a request needs, when sides are teams and people come and go."""

import pytest

from bot.referee.callers import RefusedError
from bot.referee.clock import pausing
from bot.referee.gm import review
from bot.referee.lobby import opening, seating
from bot.referee.play import lookups
from bot.referee.votes import requests, votes
from bot.store.records import Proposal, Status, Terms
from tests.desk import ALICE, BOB, CAROL, HOUR, caller

DAVE, GAIL, EVE = 104, 105, 106


async def stored(desk):
    return await desk.referee.load(1)


async def says(desk, user_id, *, agree=True, vote=-1):
    return await votes.answer(desk.referee, caller(user_id), (await stored(desk)).votes[vote].id, agree=agree)


async def asks(desk, user_id, *terms, **more):
    return await votes.propose(desk.referee, caller(user_id), Terms(*terms, **more))


async def teams(desk, **options):
    """Alice, who organises, and Carol against Bob and Dave."""
    await desk.begin(**options)
    for user_id, side, sponsor in ((CAROL, "union", ALICE), (DAVE, "league", BOB)):
        await opening.join(desk.referee, caller(user_id), side)
        await says(desk, sponsor)


async def make_absent(desk, *user_ids):
    game = await stored(desk)
    for user_id in user_ids:
        game.seat_of(user_id).autopilot = True
    await desk.referee.commit(game)


@pytest.mark.parametrize(
    "terms", [(Proposal.DRAW,), (Proposal.END,), (Proposal.REWIND, 1), (Proposal.DISMISS,), (Proposal.RELEASE,)]
)
async def test_no_teammate_speaks_for_another_in_what_cannot_be_undone(desk, terms):
    await teams(desk, gm_id=GAIL)
    for is_reviewed in (False, True):
        desk.time += HOUR
        await review.switch(desk.referee, caller(GAIL), on=is_reviewed)
        await review.call_time(desk.referee, caller(GAIL))
    passed = [await asks(desk, ALICE, *terms), *[await says(desk, each) for each in (BOB, DAVE, CAROL)]]
    assert passed == [False, False, False, True]


async def test_no_teammate_shows_the_teams_secrets_to_a_gm_or_a_newcomer(desk):
    await teams(desk)
    await asks(desk, ALICE, Proposal.APPOINT, newcomer=GAIL)
    assert [await says(desk, each) for each in (BOB, DAVE, CAROL)] == [False, False, True]
    await opening.join(desk.referee, caller(EVE), "union")
    assert [await says(desk, each) for each in (CAROL, ALICE)] == [False, True]


@pytest.mark.parametrize("terms", [(Proposal.PAUSE,), (Proposal.EXTEND, HOUR)])
async def test_one_player_a_side_is_enough_for_the_clock(desk, terms):
    await teams(desk)
    assert [await asks(desk, ALICE, *terms), await says(desk, CAROL), await says(desk, DAVE)] == [False, False, True]


@pytest.mark.parametrize("last", [CAROL, GAIL])
async def test_a_concession_needs_the_team_or_the_gm_and_is_not_the_enemys_to_answer(desk, last):
    await teams(desk, gm_id=GAIL)
    assert not await requests.concede(desk.referee, caller(ALICE))
    for agree in (True, False):
        with pytest.raises(RefusedError, match="own players"):
            await says(desk, BOB, agree=agree)
    assert await says(desk, last)
    assert (await stored(desk)).result == "Union concedes. Victory for League."


async def test_a_teammates_no_ends_a_concession(desk):
    await teams(desk)
    await requests.concede(desk.referee, caller(ALICE))
    await says(desk, CAROL, agree=False)
    assert not await requests.concede(desk.referee, caller(CAROL))


async def test_those_present_speak_for_an_absent_teammate_but_an_absent_one_speaks_for_nobody(desk):
    await teams(desk)
    await make_absent(desk, CAROL, BOB, DAVE)
    assert not await requests.concede(desk.referee, caller(CAROL))
    assert [await asks(desk, ALICE, Proposal.DRAW), await says(desk, BOB), await says(desk, DAVE)] == [
        False,
        False,
        True,
    ]


async def test_a_consent_does_not_speak_for_someone_who_joins_later(desk):
    await desk.begin()
    await asks(desk, ALICE, Proposal.DRAW)
    await opening.join(desk.referee, caller(CAROL), "union")
    await says(desk, ALICE)
    assert [await says(desk, BOB), await says(desk, CAROL)] == [False, True]


async def test_a_consent_leaves_with_its_giver_and_does_not_return_with_them(desk):
    await teams(desk)
    await asks(desk, CAROL, Proposal.PAUSE)
    await seating.leave(desk.referee, caller(CAROL))
    assert not await says(desk, BOB)
    await opening.join(desk.referee, caller(CAROL), "union")
    await says(desk, ALICE)
    assert not (await stored(desk)).clock.paused


async def test_a_stored_vote_that_names_a_side_counts_only_for_its_lone_player(desk):
    await desk.begin()
    for proposal in (Proposal.DRAW, Proposal.PAUSE):
        await asks(desk, ALICE, proposal)
    game = await stored(desk)
    for vote in game.votes:
        vote.agreed = ["union"]
    await desk.referee.commit(game)
    assert await says(desk, BOB)
    await seating.leave(desk.referee, caller(ALICE))
    await opening.join(desk.referee, caller(CAROL), "union")
    assert not await says(desk, BOB)


async def test_an_organiser_cannot_fill_the_enemys_abandoned_seat_against_its_team(desk):
    await teams(desk)
    await make_absent(desk, DAVE)
    for agree in (False, True):
        assert not await asks(desk, ALICE, Proposal.REPLACE, leaver=DAVE, newcomer=EVE)
        with pytest.raises(RefusedError, match="own players"):
            await says(desk, CAROL)
        await says(desk, BOB, agree=agree)
        assert (await opening.join(desk.referee, caller(EVE), "league"))[1] is agree


async def test_an_active_player_is_not_replaced_without_their_own_consent(desk):
    await teams(desk)
    await asks(desk, ALICE, Proposal.REPLACE, leaver=DAVE)
    assert [await says(desk, BOB), await says(desk, DAVE)] == [False, True]


async def test_a_player_who_comes_back_has_a_say_in_the_filling_of_their_seat(desk):
    await teams(desk)
    await make_absent(desk, DAVE)
    await asks(desk, ALICE, Proposal.REPLACE, leaver=DAVE, newcomer=EVE)
    await pausing.resume(desk.referee, caller(DAVE))
    assert not await says(desk, BOB)


async def test_once_a_substitute_is_in_the_sides_other_open_seats_need_their_consent(desk):
    await teams(desk)
    await make_absent(desk, BOB, DAVE)
    for leaver in (BOB, DAVE):
        assert await asks(desk, ALICE, Proposal.REPLACE, leaver=leaver)
    assert [(await opening.join(desk.referee, caller(each), "league"))[1] for each in (EVE, GAIL)] == [True, False]


async def test_the_gm_approves_a_join_and_the_newcomer_can_only_withdraw_it(desk):
    await desk.begin(gm_id=GAIL)
    await opening.join(desk.referee, caller(CAROL), "union")
    with pytest.raises(RefusedError, match="Only a player"):
        await says(desk, CAROL)
    await says(desk, CAROL, agree=False)
    await opening.join(desk.referee, caller(CAROL), "union")
    assert await says(desk, GAIL)
    assert (await lookups.look(desk.referee, caller(CAROL))).side == "union"


async def test_a_moderator_who_plays_has_one_vote(desk):
    await desk.begin()
    assert not await votes.propose(desk.referee, caller(ALICE, moderator=True), Terms(Proposal.END))
    assert (await stored(desk)).status is Status.PLAYING


async def test_the_last_player_left_still_confirms_an_end_that_a_leaver_asked_for(desk):
    await desk.begin()
    await asks(desk, BOB, Proposal.END)
    await seating.leave(desk.referee, caller(BOB))
    with pytest.raises(votes.SureError):
        await asks(desk, ALICE, Proposal.END)
