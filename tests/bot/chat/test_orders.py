import pytest

from tests.bot.chat.server import HOUR, labels_of, markdown_of, text_of


async def draft_of(person):
    return (await person.opens_editor(await person.types("orders")))[1]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("make it so", "make it so"),
        ("Nautilus +1", "Nautilus"),
        ("Wren +1; Resolute P2+3", "Resolute has thrust 4, and P2+3 needs 5. Try `RE P2+2`"),
        ("Sirocco +1", "belongs to League"),
        (";;", "holds no order"),
        ("Wren +1 " + "x" * 600, "500 characters"),
    ],
)
async def test_a_bad_order_is_refused_in_private_and_the_draft_is_kept(server, typed, cause):
    await server.begin()
    await server.alice.types("order", text="Kestrel S1")
    posts = len(server.posts())
    assert cause in text_of(await server.alice.types("order", text=typed))
    assert await draft_of(server.alice) == "KE S1"
    assert len(server.posts()) == posts


async def test_the_reply_says_where_the_ship_ends_and_warns_of_the_edge(server):
    await server.begin("rheiners-raid")
    await server.bob.types("order", text="spee at 44,6")
    await server.both_ready()
    assert "will leave the table this turn" in text_of(await server.bob.types("order", text="spee +1"))
    reply = text_of(await server.bob.types("order", text="spee p2 +3"))
    assert "ends at 40.8, 18.1 on course 11, speed 13" in reply
    assert "⚠️ EUS Graff Spee" not in reply


async def test_what_a_player_types_is_never_markup_or_a_ping(server):
    await server.begin()
    reply = await server.alice.types("order", text="**x** @everyone <@1> [a](https://b.example)")
    assert "@everyone" not in markdown_of(reply)
    assert r"\*\*x\*\*" in markdown_of(reply)
    assert r"\[a\]" in markdown_of(reply)
    assert "https://" not in markdown_of(reply)


async def test_the_editor_replaces_the_draft_even_after_a_restart(server):
    alice = server.alice
    await server.begin()
    await alice.types("order", text="Kestrel S1; wren +2")
    shown, text = await alice.opens_editor(await alice.types("orders"))
    assert text == "KE S1\nWR +2"
    await server.restart()
    assert "RE -1" in text_of(await alice.submits(shown, "wren +2\r\nresolute −1\r\n"))
    assert await draft_of(alice) == "RE -1\nWR +2"


async def test_refused_text_comes_back_in_the_editor(server):
    alice = server.alice
    await server.begin()
    await alice.types("order", text="Kestrel S1")
    shown, _ = await alice.opens_editor(await alice.types("orders"))
    assert "Your text is kept" in text_of(await alice.submits(shown, "wren +2\nresolute +9"))
    assert "KE S1" in text_of(await alice.types("orders"))
    assert await draft_of(alice) == "wren +2\nresolute +9"
    await alice.types("order", text="Kestrel S2")
    assert await draft_of(alice) == "KE S2"


async def test_suggest_keeps_the_players_own_orders_and_clear_drops_all(server):
    alice = server.alice
    await server.begin("rheiners-raid")
    await server.both_ready()
    await alice.types("order", text="Ngu -2")
    panel = await alice.presses(await alice.types("orders"), "Suggest")
    assert "`T1 -2`" in text_of(panel)
    assert "`T2 " in text_of(panel)
    assert "No orders yet" in text_of(await alice.presses(panel, "Clear"))


async def test_a_stale_repeated_or_strangers_click_changes_nothing(server):
    alice, bob = server.alice, server.bob
    await server.begin()
    report, dm, panel = server.posts()[-1], alice.dms[-1], await alice.types("orders")
    assert "no seat" in text_of(await server.carol.presses(report, "My orders"))
    assert "Only a player" in text_of(await server.carol.types("ready"))
    await alice.presses(dm, "Ready")
    assert "already ready" in text_of(await alice.presses(dm, "Ready"))
    await bob.types("ready")
    now = server.posts()[-1]
    for message, label in ((dm, "Ready"), (panel, "Suggest"), (panel, "Clear"), (panel, "Edit as text")):
        assert "earlier phase" in text_of(await alice.presses(message, label))
    assert f"<@{alice.id}> (Union) and" in text_of(await bob.types("game status"))
    assert server.posts()[-1].id == now.id


async def test_not_ready_holds_the_phase(server):
    await server.begin()
    await server.alice.presses(await server.alice.types("ready"), "Not ready")
    assert f"Waiting for alice <@{server.alice.id}>" in text_of(await server.bob.types("ready"))


async def test_a_quick_second_ready_asks_before_it_applies_to_the_new_phase(server):
    await server.begin()
    await server.both_ready()
    question = await server.bob.types("ready")
    assert "has just resolved" in text_of(question)
    assert f"<@{server.bob.id}> (League), until" in text_of(await server.alice.types("game status"))
    assert "Ready with the defaults" in text_of(await server.bob.presses(question, "Yes, apply it"))


async def test_the_deadline_plays_the_drafts_and_a_late_order_asks_first(server):
    alice = server.alice
    await server.begin("rheiners-raid", deadline="1d12h")
    await alice.types("order", text="Ngu at 5,70")
    await server.env.advance_time(36 * HOUR - 30)
    assert "Deployment" in markdown_of(server.posts()[-1])
    await server.restart()
    await server.env.advance_time(31)
    assert "The deadline passed for GEESCP" in markdown_of(server.posts()[-1])
    assert "At 5, 70" in text_of(await alice.types("unit", name="ngu"))
    question = await alice.types("order", text="tankers +2")
    assert labels_of(question) == ["Yes, apply it", "My orders"]
    assert await draft_of(alice) == ""
    assert "`T4 +2`" in text_of(await alice.presses(question, "Yes, apply it"))


async def test_each_question_confirms_its_own_command(server):
    alice = server.alice
    await server.begin("rheiners-raid", deadline="10h")
    await server.env.advance_time(10 * HOUR + 1)
    about_order, about_ready = await alice.types("order", text="Ngu +2"), await alice.types("ready")
    assert ("`Ngu +2`" in markdown_of(about_order), "`/ready`" in markdown_of(about_ready)) == (True, True)
    await alice.types("order", text="Tui +1")
    assert "Give `/ready`" in text_of(await alice.presses(about_order, "Yes, apply it"))
    assert await draft_of(alice) == "T1 +2\nT2 +1"


async def test_ready_asks_if_the_phase_resolved_just_after_a_last_change(server):
    await server.begin()
    await server.alice.types("ready")
    await server.alice.types("order", text="wren +1")
    await server.bob.types("ready")
    assert "has just resolved" in text_of(await server.alice.types("ready"))


async def test_the_reply_names_the_order_that_was_replaced(server):
    await server.begin()
    await server.alice.types("order", text="wren P2")
    assert "That replaces `WR P2`" in text_of(await server.alice.types("order", text="wren +3"))


async def test_autocomplete_offers_units_and_then_their_legal_orders(server):
    alice = server.alice
    await server.begin()
    assert await alice.completes("order", "text", "") == ["RE", "KE", "WR"]
    offered = await alice.completes("order", "text", "wren +1; resolute p2")
    assert offered[0] == "wren +1; resolute p2"
    assert {text.rpartition(" ")[2] for text in offered[1:]} == {"P2", "P2-1", "P2+1", "P2-2", "P2+2"}
    assert await alice.completes("order", "text", "sirocco p") == ["sirocco p"]
    assert await server.carol.completes("order", "text", "") == []


async def test_odds_try_an_order_without_saving_it(server):
    await server.begin()
    assert "ends at 34, 35" in text_of(await server.alice.types("odds", text="wren +1"))
    assert await draft_of(server.alice) == ""


async def test_a_lobby_in_a_dm_does_not_capture_orders_for_a_game_in_play(server):
    await server.begin()
    await server.alice.types_in_dm("game new", scenario="rheiners-raid")
    assert "Saved" in text_of(await server.alice.types_in_dm("order", text="wren +1"))
    assert "You play **GSA**" in text_of(await server.alice.types_in_dm("game join", side="gsa"))


async def test_a_refusal_offers_what_was_likely_meant_and_a_tap_saves_it_with_the_rest(server):
    await server.begin()
    refused = await server.alice.types("order", text="wren +1; kestrel P9; run on")
    offered = labels_of(refused)
    assert 1 <= len(offered) <= 3
    assert "No orders yet" in text_of(await server.alice.types("orders"))
    saved = text_of(await server.alice.presses(refused, offered[0]))
    assert all(line in saved for line in ("Saved", "WR +1", offered[0], "run on"))
