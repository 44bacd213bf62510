"""A GM reviews, edits and rewinds games on the offline Discord."""

import json

import pytest

from engine.core.record import read_record, verify
from tests.bot.chat.server import HOUR, Person, labels_of, markdown_of, text_of


def delivered(server):
    """All that has reached the channel and the players."""
    return [message.id for message in (*server.posts(), *server.alice.dms, *server.bob.dms)]


def dice_in(log):
    return [line.partition("🎲")[2] for line in text_of(log).splitlines() if "🎲" in line]


async def begin_reviewed(server, gm, scenario="patrol-clash", **options):
    await server.begin(scenario, gm=gm.member, **options)
    await gm.types("gm review")


@pytest.mark.slow
async def test_a_reviewed_game_of_deep_trouble_with_an_edit_and_a_rewind(server, gm):
    await begin_reviewed(server, gm, "deep-trouble", options="river=winding")
    people = [server.alice, server.bob]
    davion, kurita = people if "secret hex" in text_of(await server.alice.types("orders")) else reversed(people)
    await davion.types("order", text="hide 1317; spring within 1")
    await kurita.types("order", text="PA enter 3205; all exit")
    before = delivered(server)
    await server.both_ready()
    assert "when the GM has reviewed it" in server.bob.heard[-1]
    assert "hide 1317" in text_of(gm.dms[-1])
    assert "Orders are closed" in text_of(await kurita.types("order", text="all exit"))

    await server.restart()
    assert "`after: True` edits the result" in text_of(await gm.types("gm edit", text="river 1601 1109"))
    await gm.types("gm edit", text="river 1601 1109; damage PA 5 left arm", after=True)
    report = await gm.picks(await gm.types("gm view"), "Kurita", 0)
    assert text_of(report).count("The GM changed Panther") == 1
    await gm.writes(report, "Add narration", "Mist lies on the water.")
    assert "amended the resolution since" in text_of(await gm.presses(gm.dms[-1], "Approve"))
    assert "with the GM" in text_of(await kurita.types("game status"))
    assert not any(word in "".join(kurita.heard) for word in ("Mist", "GM changed", "1317"))
    assert delivered(server) == before

    preview = await gm.types("gm view", side="kurita")
    await gm.presses(await gm.types("gm view"), "Approve")
    assert await preview.attachments[0].read() == await kurita.dms[-1].attachments[0].read()
    assert "Mist lies on the water." in text_of(kurita.dms[-1])
    assert "The GM changed Panther" in text_of(server.posts()[-1])
    assert not any("Mist" in text_of(message) for message in (*server.posts(), *davion.dms))

    await gm.types("gm resolve")
    await gm.presses(gm.dms[-1], "Approve")
    await gm.types("gm rewind")
    assert "rewound" in text_of(server.posts()[-1])
    assert "1601" not in "".join([text_of(await kurita.types("log", turn=1)), *map(text_of, server.posts())])

    await gm.types("gm edit", text="result Kurita wins: The convoy is safe.")
    assert "The GM rules victory for" in text_of(server.posts()[-1])
    export = await (await kurita.types("game export")).attachments[0].read()
    acts = "\n".join(event["text"] for event in json.loads(export)["events"] if event["audience"] == [])
    for act in ("turned review on", "river 1601 1109", "wrote narration", "approved", "without waiting", "rewound"):
        assert act in acts
    assert verify(read_record(export)) > 0


async def test_an_amended_order_is_played_with_the_same_dice(server, gm):
    await server.begin("where-the-heck", gm=gm.member)
    await gm.types("gm review", mode="on")
    await server.alice.presses(await server.alice.types("orders"), "Suggest")
    await server.alice.types("ready")
    first, picture = dice_in(await gm.types("gm log")), await gm.dms[-1].attachments[0].read()
    amended = await gm.types("gm order", side="french", text="L1 hold; L2 hold; MA hold")
    assert await amended.attachments[0].read() != picture
    cards = [[dice for dice in log if "card" in dice][:2] for log in (first, dice_in(await gm.types("gm log")))]
    assert cards[0] == cards[1] != []
    assert await (await gm.presses(amended, "Undo")).attachments[0].read() == picture
    assert dice_in(await gm.types("gm log")) == first


async def test_review_is_off_unless_asked_for(server, gm):
    await server.begin(gm=gm.member)
    before = len(server.posts())
    await server.both_ready()
    assert (len(server.posts()), gm.dms) == (before + 1, [])


async def test_the_gm_is_reminded_a_few_times_and_no_deadline_passes_meanwhile(server, gm):
    await begin_reviewed(server, gm, deadline="1h")
    await server.env.advance_time(HOUR + 1)
    before = delivered(server)
    assert text_of(gm.dms[-1]).count("was late") == 2
    await server.restart()
    await server.env.advance_time(12 * HOUR)
    assert ["waiting for your review" in markdown_of(message) for message in gm.dms] == [False, True, True, True]
    assert delivered(server) == before


async def test_a_gm_with_closed_dms_is_called_in_the_channel_with_no_secret(server, gm):
    gm.close_dms()
    await begin_reviewed(server, gm)
    await server.both_ready()
    call = server.posts()[-1]
    assert (f"<@{gm.id}>" in markdown_of(call), call.attachments, call.embeds) == (True, [], [])
    assert "Approve" in labels_of(await gm.presses(call, "The GM's desk"))


async def test_the_sides_together_release_a_held_phase_without_its_amendments(server, gm):
    await begin_reviewed(server, gm)
    await server.both_ready()
    await gm.types("gm say", text="A draft that is not finished")
    await server.alice.types("game release")
    assert "with the GM" in text_of(await server.alice.types("game status"))
    await server.bob.presses(server.posts()[-1], "Agree")
    assert "Waiting for" in markdown_of(server.posts()[-1])
    assert not any("not finished" in text_of(post) for post in server.posts())
    assert "earlier phase" in text_of(await gm.presses(gm.dms[0], "Approve"))


async def test_an_edit_sends_a_spoiled_draft_back_with_the_reason(server, gm):
    alice, bob = server.alice, server.bob
    await server.begin(gm=gm.member)
    ship, other = (await alice.completes("unit", "name", ""))[:2]
    await alice.types("order", text=f"{ship} +1; {other} +1")
    await alice.types("ready")
    assert "draft has gone back" in text_of(await gm.types("gm edit", text=f"remove {ship}"))
    assert f"`{ship} +1` is no longer legal" in text_of(alice.dms[-1])
    assert "is gone" in text_of(server.posts()[-1])
    assert not any(f"{ship} +1" in text_of(message) for message in (*server.posts(), *bob.dms))
    await bob.types("ready")
    panel = await alice.types("orders")
    assert ("Ready" in labels_of(panel), (await alice.opens_editor(panel))[1]) == (True, f"{other} +1")


@pytest.mark.parametrize(("scenario", "order"), [("patrol-clash", "+1"), ("three-banners", "move to 0505")])
async def test_who_is_awaited_after_an_edit_does_not_betray_a_draft(server, scenario, order):
    """Ships are public, and counters are secret."""
    gail, seen = Person(server, "gail"), []
    for is_spoiled in (True, False):
        channel = server.guild.create_text_channel(f"war-{is_spoiled}".lower())
        await server.begin(scenario, channel, **{"gm": gail.member} if scenario == "patrol-clash" else {})
        server.channel, judge = channel, server.gm or gail
        units = await server.alice.completes("unit", "name", "")
        assert "Saved" in text_of(await server.alice.types("order", text=f"{units[not is_spoiled]} {order}"))
        await server.alice.types("ready")
        await judge.types("gm edit", text=f"remove {units[0]}")
        assert ("no longer legal" in text_of(server.alice.dms[-1])) == is_spoiled
        waiting = text_of(await server.bob.types("game status")).partition("Waiting for")[2].splitlines()[0]
        seen.append(f"<@{server.alice.id}>" in waiting)
    assert seen == [scenario == "patrol-clash"] * 2


async def test_a_reviewed_phase_can_go_back_to_the_players_with_its_edits(server, gm):
    await begin_reviewed(server, gm)
    ship, other = (await server.alice.completes("unit", "name", ""))[:2]
    await server.alice.types("order", text=f"{ship} +1; {other} +1")
    await server.both_ready()
    desk = await gm.types("gm edit", text=f"remove {ship}")
    assert "spoiled orders of" in markdown_of(desk)
    assert ship in await server.alice.completes("unit", "name", "")
    await gm.presses(desk, "Send back")
    assert "no longer legal" in text_of(server.alice.dms[-1])
    assert (await server.alice.opens_editor(await server.alice.types("orders")))[1] == f"{other} +1"


async def test_a_secret_edit_reaches_only_the_side_that_can_see_it(server, gm):
    await server.begin("brigade-attack", gm=gm.member)
    await server.both_ready()
    stand = (await server.alice.completes("unit", "name", ""))[0]
    before = (len(server.posts()), len(server.bob.dms), text_of(await server.bob.types("game status")))
    await gm.types("gm edit", text=f"remove {stand}")
    assert "is gone" in text_of(server.alice.dms[-1])
    assert (len(server.posts()), len(server.bob.dms), text_of(await server.bob.types("game status"))) == before


async def test_the_gm_orders_for_a_side_and_makes_it_ready(server, gm):
    await server.begin(gm=gm.member)
    ship, (first, second) = (
        (await server.alice.completes("unit", "name", ""))[0],
        await gm.completes("gm say", "side", ""),
    )
    desk = await gm.types("gm order", side=first, text=f"{ship} +1", ready=True)
    assert ("✅ ready" in text_of(desk), "⏳ not ready" in text_of(desk)) == (True, True)
    assert f"changed your orders to: `{ship} +1`" in text_of(server.alice.dms[-1])
    before = len(server.posts())
    await gm.types("gm order", side=second, ready=True)
    assert len(server.posts()) == before + 1


async def test_the_gm_plays_the_hidden_enemy(server, gm):
    await server.begin("where-the-heck", gm=gm.member)
    before = delivered(server)
    assert "enemy" in await gm.completes("gm order", "side", "")
    await gm.types("gm edit", text="add enemy band 8 at 24,30 hidden named Ambush")
    desk = await gm.types("gm order", side="Enemy", text="Ambush charge L1")
    assert "charge" in text_of(desk).partition("Secrets")[2]
    assert "Ambush" not in text_of(await server.alice.types("game status"))
    assert delivered(server) == before
