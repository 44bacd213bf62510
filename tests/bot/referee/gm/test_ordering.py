"""The GM orders the computer's side, in every game, with and without review."""

from random import Random

import pytest

from bot.chat.layout.notifications import post_for
from bot.referee.callers import RefusedError
from bot.referee.gm import ordering, review
from bot.referee.lobby import opening, seating
from bot.referee.play import lookups, orders
from bot.referee.play.resolving import attend
from bot.referee.views import match_of
from bot.referee.votes import votes
from bot.store.records import Proposal, Terms, TimeLimit
from engine import load_scenario
from tests.bot.referee.gm.test_desk import GAIL, GM, stored, version
from tests.desk import ALICE, BOB, HOUR, caller

SCENARIOS = ("patrol-clash", "lance-battle", "battle-of-britain", "brigade-attack", "three-banners", "where-the-heck")


async def against_computer(desk, name, *, reviewed=False, commanded=False):
    """Alice plays the first of several sides. Returns the last, which is the computer's."""
    scenario = load_scenario(name)
    await opening.open_game(desk.referee, GM, scenario, TimeLimit(48 * HOUR), GAIL)
    for side in scenario.sides:
        await opening.seat_computer(desk.referee, GM, side.id)
    if len(scenario.sides) > 1:
        game = await stored(desk)
        game.seats[0].user_id = ALICE
        await desk.referee.commit(game)
    if reviewed:
        await review.switch(desk.referee, GM, on=True)
    if commanded:
        await ordering.command(desk.referee, GM, scenario.sides[-1].id, on=True)
    await opening.start(desk.referee, GM)
    return scenario.sides[-1].id


async def step(desk):
    """The next thing that happens if the GM only approves."""
    desk.time += HOUR
    game = await stored(desk)
    if game.desk.review:
        await review.approve(desk.referee, GM, await version(desk))
    elif game.awaited:
        await orders.suggest(desk.referee, caller(ALICE))
        await orders.ready(desk.referee, caller(ALICE))
    await attend(desk.referee, 1)


async def played_by(desk, side):
    events = await desk.store.history.events_of_steps(1, 0, 99)
    return "\n".join(event.text for event in events if event.text.startswith("Orders of") and event.audience == (side,))


def unadvised(match, side):
    """A legal order that the computer would not give."""
    viewpoint, advice = match.viewpoint(side), match.advice(side)
    tries = (viewpoint.random_orders(Random(seed))[:1] for seed in range(30))
    return next(lines[0] for lines in tries if lines and lines[0] not in advice)


async def alice_alone_is_asked(desk, side):
    """Plays on until the computer's next phase would pass unseen. Returns an order for that phase."""
    for _ in range(12):
        game, desk.time = await stored(desk), desk.time + HOUR
        if not game.desk.review and side not in (match := match_of(game)).phase.asked:
            match.resolve()
            if side in match.phase.asked:
                return unadvised(match, side)
        await step(desk)
    raise AssertionError("The computer is never asked alone.")


@pytest.mark.parametrize("reviewed", [False, True])
@pytest.mark.parametrize("name", SCENARIOS)
async def test_a_side_that_the_gm_plays_is_waited_for_whenever_it_is_asked(desk, name, reviewed):
    side, given = await against_computer(desk, name, reviewed=reviewed, commanded=True), []
    while len(given) < 2:
        await step(desk)
        if (game := await stored(desk)).desk.awaited and not game.desk.review:
            given.append(unadvised(match_of(game), side))
            await ordering.order(desk.referee, GM, side, given[-1], ready=True)
    for _ in range(2):
        await step(desk)
    log = await played_by(desk, side)
    assert ([f"`{line}`" in log for line in given], log.count("Orders of")) == ([True, True], 2)


@pytest.mark.parametrize("when", ["with no review", "before the review", "in the review"])
@pytest.mark.parametrize("name", ["lance-battle", "battle-of-britain"])
async def test_orders_for_a_side_that_is_not_asked_are_played_when_it_next_is(desk, name, when):
    side = await against_computer(desk, name, reviewed=when != "with no review")
    line, before = await alice_alone_is_asked(desk, side), await played_by(desk, side)
    if when == "in the review":
        await orders.ready(desk.referee, caller(ALICE))
    await ordering.order(desk.referee, GM, side, line)
    if when != "in the review":
        await orders.ready(desk.referee, caller(ALICE))
    for _ in range(3):
        await step(desk)
    assert f"`{line}`" in (await played_by(desk, side)).removeprefix(before).strip().splitlines()[0]
    assert (await stored(desk)).desk.kept == []


async def test_kept_orders_that_do_not_fit_bring_the_phase_to_the_gm_until_its_deadline(desk):
    side = await against_computer(desk, "lance-battle")
    await alice_alone_is_asked(desk, side)
    await ordering.order(desk.referee, GM, side, "nobody dance")
    await desk.letters()
    await orders.ready(desk.referee, caller(ALICE))
    posts = {each.notice.destination: post_for(each) for each in await desk.letters()}
    assert ("`nobody dance`" in posts[GAIL].detail, posts[7].pings) == (True, [GAIL])
    assert "dance" not in str((await lookups.export(desk.referee, caller(ALICE)))[1]().events)
    waiting = (await stored(desk)).step
    for hours, steps in ((47, 0), (1, 1)):
        desk.time += hours * HOUR
        await attend(desk.referee, 1)
        assert (await stored(desk)).step == waiting + steps


async def test_in_a_review_orders_that_do_not_fit_are_refused_and_others_can_be_undone(desk):
    side = await against_computer(desk, "lance-battle", reviewed=True)
    line = await alice_alone_is_asked(desk, side)
    await orders.ready(desk.referee, caller(ALICE))
    result = (await stored(desk)).desk.review.result
    with pytest.raises(RefusedError, match="do not fit"):
        await ordering.order(desk.referee, GM, side, "nobody dance")
    await ordering.order(desk.referee, GM, side, line)
    assert (await stored(desk)).desk.review.result != result
    await review.undo(desk.referee, GM, await version(desk))
    assert (await stored(desk)).desk.review.result == result


@pytest.mark.parametrize("how", ["hands back", "is dismissed", "a substitute comes"])
async def test_the_game_stops_waiting_for_a_gm_who_no_longer_plays_the_side(desk, how):
    await desk.begin(gm_id=GAIL)
    with pytest.raises(RefusedError, match="only a side that the computer plays"):
        await ordering.command(desk.referee, GM, "league", on=True)
    await seating.leave(desk.referee, caller(BOB))
    await ordering.command(desk.referee, GM, "league", on=True)
    assert not (await orders.ready(desk.referee, caller(ALICE))).resolved
    if how == "hands back":
        await ordering.command(desk.referee, GM, "league", on=False)
    elif how == "is dismissed":
        await votes.propose(desk.referee, caller(ALICE), Terms(Proposal.DISMISS))
    else:
        await opening.join(desk.referee, caller(BOB), "league")
        await orders.ready(desk.referee, caller(BOB))
    await attend(desk.referee, 1)
    assert (await stored(desk)).step == 2


@pytest.mark.parametrize("terms", [Terms(Proposal.DRAW), Terms(Proposal.REPLACE, side="league", newcomer=BOB)])
async def test_a_gm_who_plays_a_side_has_its_say(desk, terms):
    await against_computer(desk, "patrol-clash", commanded=True)
    assert not await votes.propose(desk.referee, caller(ALICE), terms)
    assert await votes.answer(desk.referee, GM, 1, agree=True)
