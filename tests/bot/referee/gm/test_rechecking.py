"""After an edit drops a side's orders it can always order again, and nobody else can tell that it had to."""

import pytest

from bot.chat.layout import reports
from bot.chat.layout.notifications import post_for
from bot.referee.callers import RefusedError
from bot.referee.clock import settings
from bot.referee.gm import editing, ordering, review
from bot.referee.play import lookups, orders
from bot.referee.play.resolving import attend
from tests.bot.referee.gm.test_desk import GAIL, GM, freeform, stored, version
from tests.desk import ALICE, BOB, CAROL, HOUR, Desk, caller

MINUTE = 60


async def edited(desk, order="Hussars move to C3", *, ready=True, after=0):
    """Alice has ordered, and the GM removes her Hussars, which nobody else can see. Phases last an hour."""
    await freeform(desk, "add Blue Hussars at A1; add Blue Foot at A2; add Red Battery at H8")
    await orders.add(desk.referee, caller(ALICE), order)
    if ready:
        await orders.ready(desk.referee, caller(ALICE))
    desk.time += after
    await attend(desk.referee, 1)
    await desk.letters()
    await editing.edit(desk.referee, GM, "remove Hussars")


async def is_open(desk):
    await attend(desk.referee, 1)
    return (await stored(desk)).desk.review is None


async def noticed(desk):
    """All that reaches Bob and the channel, or that they can look up."""
    sent = [post_for(each) for each in await desk.letters() if each.notice.destination not in (ALICE, GAIL)]
    views = [await lookups.look(desk.referee, caller(each)) for each in (BOB, CAROL)]
    return [(post.text, post.detail, post.pings) for post in (*sent, *map(reports.report, views))], str(views[0].events)


async def test_the_phase_waits_for_the_side_and_then_resolves_with_its_new_orders(desk):
    await edited(desk)
    assert not (await orders.ready(desk.referee, caller(BOB))).view.held
    assert not (await lookups.look(desk.referee, caller(ALICE))).ready
    await orders.add(desk.referee, caller(ALICE), "Foot move to C3")
    assert await is_open(desk)
    await orders.ready(desk.referee, caller(ALICE))
    assert len((await stored(desk)).desk.review.orders["blue"]) == 1


async def test_if_the_side_is_quick_nobody_else_notices_the_edit_at_all(desk):
    await edited(desk)
    assert [each.notice.destination for each in await desk.letters()] == [ALICE]
    assert [seat.user_id for seat in (await lookups.look(desk.referee, caller(BOB))).awaited] == [BOB]
    await orders.ready(desk.referee, caller(ALICE))
    assert (await orders.ready(desk.referee, caller(BOB))).view.held


@pytest.mark.parametrize("ready", [True, False])
async def test_a_deadline_that_comes_first_is_put_off_once_by_half_a_phase(desk, ready):
    await edited(desk, ready=ready, after=59 * MINUTE)
    stays_open = []
    for minutes in (1, 29, 1):
        desk.time += minutes * MINUTE
        stays_open.append(await is_open(desk))
    assert stays_open == [True, True, False]
    assert ("blue" in (await stored(desk)).desk.review.call.late) is not ready


async def test_a_side_that_is_away_gets_its_chance_on_coming_back(desk):
    await settings.change(desk.referee, ALICE, None, None, None, 3)
    await edited(desk)
    await orders.ready(desk.referee, caller(BOB))
    desk.time += 72 * HOUR
    assert await is_open(desk)


@pytest.mark.parametrize("bob_is_ready", [True, False])
async def test_others_see_the_same_whether_or_not_orders_were_dropped(tmp_path, monkeypatch, bob_is_ready):
    monkeypatch.setattr("bot.referee.lobby.opening.new_secret", lambda: "the same in both")
    worlds = []
    for order in ("Hussars move to C3", "Foot move to C3"):
        desk = Desk(tmp_path / f"{len(worlds)}.db")
        await desk.referee.open()
        await edited(desk, order, after=50 * MINUTE)
        seen = [await noticed(desk)]
        if bob_is_ready:
            await orders.ready(desk.referee, caller(BOB))
        for _ in range(5):
            desk.time += 10 * MINUTE
            seen.append((await is_open(desk), await noticed(desk)))
        worlds.append((seen, (await stored(desk)).desk.spoiled))
        await desk.store.database.close()
    assert (worlds[0][0], worlds[0][1], worlds[1][1]) == (worlds[1][0], ["blue"], [])


async def test_the_gm_cannot_resolve_past_the_side_without_deciding_for_it(desk):
    await edited(desk)
    with pytest.raises(RefusedError, match="dropped orders of Blue"):
        await review.call_time(desk.referee, GM)
    await ordering.order(desk.referee, GM, "blue", "", ready=True)
    await review.call_time(desk.referee, GM)
    assert not await is_open(desk)


async def test_nor_approve_a_review_whose_edits_dropped_its_orders(desk):
    await freeform(desk, "add Blue Hussars at A1; add Blue Foot at A2; add Red Battery at H8")
    await orders.add(desk.referee, caller(ALICE), "Hussars move to C3")
    await desk.both_ready()
    await editing.edit(desk.referee, GM, "remove Hussars", after=False)
    with pytest.raises(RefusedError, match="Send back"):
        await review.approve(desk.referee, GM, await version(desk))
    await ordering.order(desk.referee, GM, "blue", "", replace=True)
    await review.approve(desk.referee, GM, await version(desk))
    assert (await stored(desk)).step == 2


async def test_a_public_edit_just_before_the_deadline_leaves_time_to_order_again(desk):
    await desk.begin(gm_id=GAIL)
    desk.time += 47 * HOUR
    await editing.edit(desk.referee, GM, "remove wren")
    assert (await stored(desk)).clock.deadline == desk.time + 24 * HOUR
