"""The guided first game."""

import re

import pytest

from bot.review.showcase import catalogue
from engine import Match
from tests.bot.chat.server import HOUR, labels_of, text_of

GUIDED = next(iter(catalogue().values()))
OPENINGS = GUIDED.sides[0].first_orders


async def play_now(person):
    return await person.presses(await person.types("help"), "Play now")


async def to_the_end(person, card):
    while "Ready" in labels_of(card):
        card = await person.presses(card, "Ready")
    return card


@pytest.mark.parametrize("opening", OPENINGS, ids=lambda opening: opening.label)
async def test_four_taps_lead_from_help_to_a_resolved_turn_with_one_lesson_at_each(server, opening):
    card, lessons = await server.alice.types("help"), []
    for label in ("Play now", opening.label, "Order 1", "Ready"):
        card = await server.alice.presses(card, label)
        lessons += re.findall(r"🎓 \*\*(\d) of 4", text_of(card))
    assert lessons == ["1", "2", "3", "4"]
    assert all(words in text_of(card) for words in ("Turn 2", "In turn 1", "Valiant", "Victory points"))


async def test_no_button_of_its_report_is_a_dead_end(server):
    alice = server.alice
    card = await alice.presses(await alice.presses(await play_now(alice), OPENINGS[0].label), "Ready")
    for label in ("My map", "Forces", "Replay", "Full log"):
        card = await alice.presses(await alice.presses(card, label), "Latest report")
        assert "Read the report" in text_of(card)


async def test_it_is_played_where_it_is_pressed_and_disturbs_nobody(server):
    await server.begin()
    carol, posts = server.carol, len(server.posts())
    carol.close_dms()
    panel = await carol.presses(await play_now(carol), OPENINGS[0].label)
    end = await to_the_end(carol, panel)
    assert "🏁" in text_of(end)
    assert labels_of(end)[:3] == ["Rematch", "Browse the games", "Start a game with friends"]
    assert (len(server.posts()), carol.dms) == (posts, [])
    assert "Patrol Clash · Turn 1" in text_of(await carol.types("game status"))


async def test_a_second_press_goes_on_with_the_same_game(server):
    alice = server.alice
    await alice.presses(await alice.presses(await play_now(alice), OPENINGS[0].label), "Ready")
    await server.restart(down_for=100 * HOUR)
    again = await alice.presses(await alice.types_in_dm("help"), "Play now")
    assert "Turn 2" in text_of(again)
    await to_the_end(alice, again)
    assert "1 of 4" in text_of(await play_now(alice))
    assert "1 of 4" in text_of(await play_now(server.bob))


async def test_typed_commands_reach_it_unless_another_game_is_meant(server):
    alice, carol = server.alice, server.carol
    await play_now(alice)
    assert "Saved" in text_of(await alice.types("order", text="dart +2; fire auto"))
    assert "Turn 2" in text_of(await alice.types("ready"))
    await server.begin()
    await play_now(carol)
    assert "Patrol Clash" in text_of(await alice.types("map"))
    assert GUIDED.title in text_of(await carol.types("map"))
    assert len(labels_of(await alice.types_in_dm("map"))) == 2
    await server.env.advance_time(HOUR)
    assert "Patrol Clash" in text_of(await carol.types("map"))
    assert "Patrol Clash" in text_of(await alice.types_in_dm("map"))


async def test_its_rematch_is_on_the_other_side_with_no_lessons(server):
    alice = server.alice
    end = await to_the_end(alice, await alice.presses(await play_now(alice), OPENINGS[1].label))
    again = await alice.presses(end, "Rematch")
    assert f"you are {GUIDED.sides[1].name}" in text_of(again)
    assert "🎓" not in text_of(again)
    assert re.search("[0-9a-f]{64}", text_of(await alice.presses(await alice.presses(again, "Forces"), "Details")))


async def test_it_is_deleted_with_its_player(server):
    alice = server.alice
    await play_now(alice)
    question = await alice.types("forget-me")
    await alice.presses(question, labels_of(question)[0])
    assert await server.env.bot.store.database.rows("SELECT id FROM games") == []


@pytest.mark.parametrize("opening", OPENINGS, ids=lambda opening: opening.label)
def test_a_newcomer_who_then_only_presses_ready_usually_wins_in_a_few_waits(opening):
    own, computer = (side.id for side in GUIDED.sides)
    wins = 0
    for seed in range(10):
        match = Match.start(GUIDED, seed)
        match.submit(own, [opening.order])
        while not match.outcome:
            match.resolve([computer])
        assert match.waits <= 4
        wins += match.outcome.winner == own
    assert wins >= 7
