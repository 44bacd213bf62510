import re

import pytest

from bot.referee import rate_limits
from bot.referee.rate_limits import RateLimit, RateLimits, TooOftenError
from tests.bot.chat.server import text_of


async def test_costly_commands_are_rationed_for_each_person_but_orders_never_are(server):
    await server.begin()
    for _ in range(30):
        assert (await server.alice.types("game export")).attachments
    again_at = int(re.search(r"too many exports.*<t:(\d+):R>", text_of(await server.alice.types("game export")))[1])
    assert (await server.bob.types("game export")).attachments
    assert "Saved" in text_of(await server.alice.types("order", text="wren +3"))
    await server.env.advance_time(again_at - server.env.now().timestamp())
    assert (await server.alice.types("game export")).attachments
    assert "too many" in text_of(await server.alice.types("game export"))


def test_rations_are_kept_in_bounded_memory_and_the_busiest_are_remembered(monkeypatch):
    monkeypatch.setattr(rate_limits, "MOST_REMEMBERED", 10)
    kept = RateLimits()
    for stranger in range(2, 102):
        kept.take(1, RateLimit.GAMES, 0)
        kept.take(stranger, RateLimit.GAMES, 0)
    assert len(kept._full_at) == 10
    with pytest.raises(TooOftenError):
        kept.take(1, RateLimit.GAMES, 0)


async def test_a_server_and_an_organiser_have_a_limit_of_open_games(server, monkeypatch):
    monkeypatch.setattr(rate_limits, "MOST_IN_SERVER", 2)
    monkeypatch.setattr(rate_limits, "MOST_BY_ORGANISER", 1)
    first, second, third = (server.guild.create_text_channel(name) for name in ("a", "b", "c"))
    for person, channel, answer in (
        (server.alice, first, "is open"),
        (server.alice, second, "You organise 1"),
        (server.bob, second, "is open"),
        (server.carol, third, "This server has 2"),
    ):
        assert answer in text_of(await person.types("game new", channel, scenario="patrol-clash"))
    await server.alice.types("game end", first)
    assert "is open" in text_of(await server.carol.types("game new", third, scenario="patrol-clash"))
