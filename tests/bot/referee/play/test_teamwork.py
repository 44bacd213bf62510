"""Teammates share a draft, and nobody's orders are undone untold."""

import pytest

from bot.chat.layout.notifications import post_for
from bot.referee.lobby import opening, seating
from bot.referee.play import lookups, orders
from tests.bot.referee.gm.test_desk import freeform
from tests.bot.referee.votes.test_consent import says, stored, teams
from tests.desk import ALICE, BOB, CAROL, caller


async def told(desk):
    posts = {each.notice.destination: post_for(each) for each in await desk.letters()}
    return {reader: f"{post.text}\n{post.detail}" for reader, post in posts.items()}


async def log_of(desk, user_id):
    return str((await lookups.log_of_turn(desk.referee, caller(user_id), 1))[1].events)


@pytest.mark.parametrize(
    ("change", "text"),
    [(orders.add, "wren +2"), (orders.add, "undo"), (orders.rewrite, "wren +2"), (orders.rewrite, "")],
)
@pytest.mark.parametrize(("author", "other"), [(ALICE, CAROL), (CAROL, ALICE)])
async def test_whoever_loses_an_order_is_told_and_is_no_longer_ready(desk, change, text, author, other):
    await teams(desk)
    await orders.add(desk.referee, caller(author), "wren +1")
    await orders.ready(desk.referee, caller(author))
    await desk.letters()
    receipt = await change(desk.referee, caller(other), text)
    ((reader, message),) = (await told(desk)).items()
    assert (reader, "Taken out: `WR +1`" in message, "will be told" in receipt.draft.warnings[0]) == (
        author,
        True,
        True,
    )
    assert not (await stored(desk)).seat_of(author).ready
    assert ["WR +1" in await log_of(desk, each) for each in (author, BOB)] == [True, False]


async def test_nobody_is_troubled_by_orders_that_undo_none_of_theirs(desk):
    await teams(desk)
    await orders.add(desk.referee, caller(ALICE), "wren +1")
    await orders.ready(desk.referee, caller(ALICE))
    await desk.letters()
    for text in ("kestrel +1", "kestrel +2", "wren +1"):
        await orders.add(desk.referee, caller(CAROL), text)
    await orders.suggest(desk.referee, caller(CAROL))
    assert (await told(desk), (await stored(desk)).seat_of(ALICE).ready) == ({}, True)


async def test_an_order_for_the_whole_side_gives_way_only_to_its_opposite(desk):
    await teams(desk)
    await orders.add(desk.referee, caller(ALICE), "run on")
    await desk.letters()
    assert (await orders.rewrite(desk.referee, caller(CAROL), "")).draft.lines == ["run on"]
    assert (await orders.add(desk.referee, caller(CAROL), "run off")).draft.lines == ["run off"]
    assert "`run on`" in (await told(desk))[ALICE]


@pytest.mark.parametrize(("change", "text"), [(orders.add, "cancel side; cancel messages"), (orders.rewrite, "")])
async def test_free_text_is_its_authors_to_take_out_for_as_long_as_they_play(desk, change, text):
    await freeform(desk, "add Blue Hussars at A1; add Red Battery at H1")
    hers = (await orders.add(desk.referee, caller(ALICE), "side: We attack at dawn\nto Red: Surrender")).draft.lines
    await opening.join(desk.referee, caller(CAROL), "blue")
    await says(desk, ALICE)
    await orders.add(desk.referee, caller(CAROL), "side: We wait")
    draft = (await change(desk.referee, caller(CAROL), text)).draft
    assert (draft.lines, "only the teammate who wrote it" in draft.warnings[0]) == (hers, True)
    await seating.leave(desk.referee, caller(ALICE))
    assert (await change(desk.referee, caller(CAROL), text)).draft.lines == []
