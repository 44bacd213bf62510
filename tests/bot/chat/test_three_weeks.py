"""One long game with a team, a holiday, the start of summer time, an outage and a substitute."""

import re
from datetime import UTC, datetime

import pytest

from tests.bot.chat.server import Person, markdown_of, text_of


def utc(text):
    return datetime.fromisoformat(f"2026-{text}").replace(tzinfo=UTC)


def stamps(messages, words):
    return [f"{message.created_at:%m-%d %H:%M}" for message in messages if words in markdown_of(message)]


@pytest.mark.slow
async def test_each_reminder_and_resolution_happens_exactly_once(server):
    alice, bob, carol, dave, env = server.alice, server.bob, server.carol, Person(server, "dave"), server.env

    async def until(text):
        while (left := (utc(text) - env.now()).total_seconds()) > 0:
            await env.advance_time(min(left, 3 * 86400))

    async def ready(*people):
        for person in people:
            assert "Ready with" in text_of(await person.types("ready"))

    def deadline():
        latest = next(post for post in reversed(server.posts()) if "<t:" in markdown_of(post))
        return f"{datetime.fromtimestamp(int(re.search(r'<t:(.*?):', markdown_of(latest))[1]), UTC):%m-%d %H:%M}"

    await server.restart(down_for=(utc("03-16 18:00") - env.now()).total_seconds())
    await bob.types("settings", time_zone="new york", quiet_hours="11pm-10am")
    await server.begin("rheiners-raid", deadline="daily 20:00 Europe/Berlin")
    await carol.types("game join", side="geescp")
    await alice.presses(server.posts()[-1], "Agree")
    await alice.types("game assign", player=carol.member, units="convoy")
    assert deadline() == "03-17 19:00"

    # Bob's reminder would fall at 09:00 in New York, so it comes just before his quiet hours begin.
    await ready(alice)
    await until("03-17 18:00")
    await ready(carol, bob)
    await alice.types("order", text="all stop")
    await carol.types("order", text="all stop")
    await bob.types("order", text="all stop")
    await until("03-17 18:30")
    await ready(alice, carol, bob)
    assert deadline() == "03-18 19:00"

    # Twelve days away take the deadline past the start of summer time.
    await until("03-17 20:00")
    await ready(alice, carol)
    await bob.types("settings", days_away=12)
    assert deadline() == "03-30 19:00"
    await until("03-30 16:00")
    await ready(bob)
    assert deadline() == "03-31 18:00"

    # The bot is down for three days, over a deadline.
    await until("03-30 17:00")
    await ready(alice, carol)
    await server.restart(down_for=3 * 86400)
    assert deadline() == "04-03 18:00"

    # Bob misses that deadline and the next, and Dave takes over.
    await until("04-03 19:00")
    await ready(alice, carol)
    await until("04-04 20:00")
    offer = next(post for post in server.posts() if "missed 2 deadlines" in markdown_of(post))
    assert "another side" in text_of(await carol.presses(offer, "Take the seat"))
    await dave.presses(offer, "Take the seat")
    assert "you could give" in text_of(dave.dms[-1])
    bobs_dms = len(bob.dms)
    await until("04-05 10:00")
    await ready(alice, carol, dave)
    await until("04-06 17:00")
    await ready(alice, carol, dave)

    reports = [post for post in server.posts() if post.attachments and "Lobby" not in markdown_of(post)]
    resolutions = ["03-16 18:00", "03-17 18:00", "03-17 18:30", "03-30 16:00", "04-03 18:00", "04-04 18:00"]
    assert stamps(reports, "") == [*resolutions, "04-05 10:00", "04-06 17:00"]
    reminder = "is waiting for your orders"
    assert stamps(alice.dms, reminder) == ["04-06 12:00"]
    assert stamps(carol.dms, reminder) == ["03-17 13:00", "04-06 12:00"]
    assert stamps(bob.dms, reminder) == ["03-17 02:45", "03-30 02:45", "04-03 02:45", "04-04 02:45"]
    assert stamps(dave.dms, reminder) == ["04-06 12:00"]
    assert len(stamps(server.posts(), "was down for 3 days")) == 1
    assert len(bob.dms) == bobs_dms
    assert "you are" not in text_of(await bob.types("game status"))
