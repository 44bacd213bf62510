"""Several umpires share one desk."""

import pytest

from bot.referee import passes
from bot.referee.callers import Caller
from bot.referee.outbox import purging
from bot.referee.play import moments
from tests.bot.chat.commands.test_forget_me import forget, is_stored
from tests.bot.chat.server import HOUR, Person, labels_of, text_of


@pytest.fixture
async def asha(server, gm):
    """She looks after Bob's side, in a game that is reviewed."""
    await server.begin(gm=gm.member)
    await gm.types("gm review")
    asha = Person(server, "asha")
    await gm.types("gm assistant", person=asha.member, sides="league")
    assert "until you accept" in text_of(await asha.types("gm view"))
    assert "Only the person" in text_of(await server.carol.presses(server.posts()[-1], "Assist"))
    await asha.presses(server.posts()[-1], "Assist")
    return asha


async def test_the_players_are_told_who_else_sees_their_secrets(server, gm, asha):
    assert "as Assistant 1, and sees every side's secrets" in text_of(server.posts()[-1])
    details = await server.alice.presses(await server.alice.types("game status"), "Details")
    assert f"<@{asha.id}> (Assistant 1)" in text_of(details)
    assert "you assist the GM" in text_of(await asha.types_in_dm("games"))
    assert "Orders" in text_of(await asha.types_in_dm("gm view"))
    assert "cannot be one" in text_of(await gm.types("gm assistant", person=server.alice.member))
    assert "Only the GM can" in text_of(await asha.types("gm assistant", person=server.carol.member))


async def test_a_question_goes_to_the_umpire_of_that_side_and_is_answered_once(server, gm, asha):
    await server.alice.types("ask", text="May I ram?")
    await server.bob.types("ask", text="May I flee?")
    assert [["ram" in text_of(dm) for dm in each.dms] for each in (gm, asha)] == [[True], [False]]
    form = await asha.user.click(asha.dms[0], label="Answer")
    await gm.writes(await gm.picks(await gm.types("gm view"), "flee"), "Answer", "No.")
    late = text_of(await asha.submits(form, "Yes, at once.", asha.user))
    assert ("already been dealt with" in late, "Yes, at once." in late) == (True, True)


async def test_two_umpires_amend_one_review_and_neither_overwrites_the_other(server, gm, asha):
    await server.both_ready()
    assert "Approve" in labels_of(asha.dms[-1])
    await asha.types("gm say", text="Her words.", side="league")
    assert "An umpire has amended" in text_of(await gm.presses(gm.dms[-1], "Approve"))
    assert "Undo" not in labels_of(await gm.types("gm view"))
    await gm.types("gm say", text="His words.", side="union")
    await asha.presses(await asha.types("gm view"), "Undo")
    await asha.types("gm say", text="Her second thoughts.", side="league")

    form = await gm.member.click(await gm.types("gm view", side="union"), label="Amend orders")
    await asha.types("gm order", side="union", text="wren +1")
    assert "have changed since you opened" in text_of(await gm.submits(form, "wren +2"))

    await asha.presses(await asha.types("gm view"), "Approve")
    assert "has just moved" in text_of(await gm.types("gm edit", text="remove wren"))
    reports = [text_of(each.dms[-1]) for each in (server.alice, server.bob)]
    assert ("His words" in reports[0], "second thoughts" in reports[1], "Her words" in reports[1]) == (
        True,
        True,
        False,
    )
    log = text_of(await gm.types("gm log", turn=1))
    for act in ("Assistant 1 undid an amendment: Her words", "The GM wrote narration", "Assistant 1 approved"):
        assert act in log


async def test_refused_text_is_kept_for_its_own_writer(server, gm, asha):
    await asha.writes(await asha.types("gm edit"), "Type or paste edits", "remove nobody")
    await gm.types("gm edit", text="remove wren")
    for person, kept in ((gm, ""), (asha, "remove nobody")):
        form = await person.member.click(await person.types("gm edit"), label="Type or paste edits")
        assert form.modal["components"][0]["component"].get("value", "") == kept


@pytest.mark.parametrize("how", ["steps down", "by the GM", "by the players", "with the GM", "forgotten"])
async def test_an_assistant_who_goes_loses_the_desk_and_the_table_and_can_never_play(server, gm, asha, how):
    referee = server.env.bot.referee
    role = passes.role_in(await referee.load(1), asha.id)
    token = await passes.issue(referee, 1, asha.id, role, is_link=False)
    await server.both_ready()
    _, caller = await passes.admit(referee, 1, token)
    assert (await moments.moment_of(referee, caller))().desk.umpire.number == 1
    match how:
        case "steps down":
            await asha.types("game dismiss")
        case "by the GM":
            await gm.types("game dismiss", assistant=asha.member)
        case "by the players":
            await server.alice.types("game dismiss", assistant=asha.member)
            assert "Only a player" in text_of(await asha.presses(server.posts()[-1], "No"))
            await server.bob.presses(server.posts()[-1], "Agree")
        case "with the GM":
            await gm.types("game dismiss")
        case "forgotten":
            await forget(asha)
            assert not is_stored(server, asha.id)
    assert (await referee.load(1)).gm_id == (None if how == "with the GM" else gm.id)
    assert referee.store.passes.find(token, referee.now()) is None
    assert "Only" in text_of(await asha.types("gm view"))
    assert "in no game" in text_of(await asha.types("games"))
    assert "cannot play" in text_of(await asha.types("game join", side="league"))


async def test_the_table_follows_the_desk_for_an_assistant_and_the_purge_warns_her(server, gm, asha):
    referee = server.env.bot.referee
    caller = Caller(user_id=asha.id, channel_id=server.channel.id, guild_id=server.guild.id)
    before = await moments.version_of(referee, caller)
    await server.alice.types("order", text="wren +1")
    assert await moments.version_of(referee, caller) != before
    assert asha.id in [notice.destination for notice in purging._warnings(await referee.load(1))]


async def test_an_assistant_can_be_made_the_gm(server, gm, asha):
    await server.alice.types("game appoint", gm=asha.member)
    await server.bob.presses(server.posts()[-1], "Agree")
    await asha.presses(server.posts()[-1], "Be the GM")
    await server.env.advance_time(HOUR)
    assert (await server.env.bot.referee.load(1)).umpires == [asha.id]
    assert "The GM took the post" in text_of(await asha.types("gm log"))
