"""Choosing the computer's level, and what it then does."""

import pytest

from bot.referee.lobby import quick_starts
from bot.referee.play import orders
from bot.referee.play.computer_sides import fill_with_advice
from bot.referee.play.resolving import attend
from bot.referee.views import match_of
from engine import Match, load_scenario
from engine.core.computer.advice import Tip
from tests.bot.chat.server import labels_of, text_of
from tests.bot.chat.welcome.test_rematch import conceded
from tests.desk import ALICE, caller


async def test_the_lobby_sets_a_level_that_a_rematch_keeps(server):
    alice = server.alice
    await alice.types("game new", scenario="pirate-hunt")
    assert "it favours **Navy**" in text_of(server.posts()[-1])
    await alice.presses(server.posts()[-1], "Join Navy")
    seated = await alice.presses(server.posts()[-1], "Computer plays Pirates")
    assert labels_of(seated) == ["Make it green", "Make it veteran"]
    assert "It is **green**" in text_of(await alice.presses(seated, "Make it green"))
    assert "It is **green**" not in text_of(await server.bob.types("game computer", side="pirates", level="green"))
    await alice.types("game computer", side="pirates", level="veteran")
    await alice.types("game start")
    await alice.presses(await conceded(server, alice), "Rematch")
    assert "**Navy**: the veteran computer" in text_of(server.posts()[-2])


@pytest.mark.slow
async def test_a_veteran_reports_after_ready_is_answered_and_suggest_says_why(server):
    alice = server.alice
    page = await alice.presses(await alice.types("help"), "Browse the games")
    await alice.presses(await alice.picks(page, "Patrol Clash"), "Play a veteran")
    assert "💡 to " in text_of(await alice.presses(await alice.types("orders"), "Suggest"))
    reports = len(alice.dms)
    assert "The computer is thinking" in text_of(await alice.types("ready"))
    await server.env.advance_time(1)
    assert len(alice.dms) == reports + 1


@pytest.mark.parametrize("level", ["green", "regular", "veteran"])
async def test_the_referee_plays_the_seats_level(desk, level):
    game_id = await quick_starts.against_computer(desk.referee, caller(ALICE), load_scenario("pirate-hunt"), level)
    expected = match_of(await desk.referee.load(game_id))
    expected.submit("pirates", expected.advice("pirates", level))
    expected.resolve()
    assert (await orders.ready(desk.referee, caller(ALICE))).resolved == (level != "veteran")
    await attend(desk.referee, game_id)
    assert match_of(await desk.referee.load(game_id)).state == expected.state


def test_a_reason_follows_its_order_when_that_is_spelled_back_as_several(monkeypatch):
    match = Match.start(load_scenario("patrol-clash"), 1)
    tips = [Tip("escorts +1", "to hurry"), Tip("Kestrel target Sirocco", "it is nearest"), "RE +1"]
    monkeypatch.setattr(match.rules, "advice", lambda view, random: tips)
    reasons = fill_with_advice(match, "union", None).reasons
    assert reasons == {"KE +1": "to hurry", "WR +1": "to hurry", "KE target SI": "it is nearest"}
