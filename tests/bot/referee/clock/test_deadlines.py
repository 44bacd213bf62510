from datetime import datetime

import pytest

from bot.referee.callers import RefusedError
from bot.referee.clock.clocks import quiet_until
from bot.referee.clock.deadlines import deadline_after, parse_time_limit
from bot.store.records import Preferences, TimeLimit

BERLIN = TimeLimit(daily=20 * 60, zone="Europe/Berlin")


def at(text):
    return datetime.fromisoformat(text).timestamp()


@pytest.mark.parametrize(
    ("text", "hours"),
    [("36h", 36), (" 2 Days ", 48), ("1d12h", 36), ("1 day, 6 hrs", 30), ("1.5d", 36), ("30 min", 0.5), ("1w", 168)],
)
def test_deadlines_as_people_type_them(text, hours):
    assert parse_time_limit(text) == TimeLimit(hours * 3600)


@pytest.mark.parametrize(
    "text", ["daily 20:00 Europe/Berlin", "Daily at 8pm berlin", "every day 20.00 EUROPE/BERLIN", "daily 20"]
)
def test_daily_deadlines(text):
    assert parse_time_limit(text, "Europe/Berlin" if text == "daily 20" else "Asia/Tokyo") == BERLIN


def test_no_deadline():
    assert deadline_after(parse_time_limit("None"), 0) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "deadline") for text in ("48", "soon", "2 months", "-1h", "0h", "90 days", "1,5d", "2h later")),
        ("daily 20:00", "Add a time zone"),
        ("daily 25:00 UTC", "not a time of day"),
        ("daily 13pm UTC", "not a time of day"),
        ("daily 20:00 EST", "not a time zone"),
        ("daily 20:00 Europe/Berlim", "Did you mean `Europe/Berlin`"),
    ],
)
def test_a_doubtful_deadline_is_refused(text, cause):
    with pytest.raises(RefusedError, match=cause):
        parse_time_limit(text)


@pytest.mark.parametrize(
    ("opened", "deadline"),
    [
        ("2026-03-28T19:00Z", "2026-03-29T18:00Z"),  # Summer time begins: a day of 23 hours.
        ("2026-10-24T18:00Z", "2026-10-25T19:00Z"),  # It ends: 25 hours.
        ("2026-01-10T06:00Z", "2026-01-10T19:00Z"),
        ("2026-01-10T18:55Z", "2026-01-11T19:00Z"),  # Five minutes would be too little.
    ],
)
def test_a_daily_deadline_follows_the_wall_clock(opened, deadline):
    assert deadline_after(BERLIN, at(opened)) == at(deadline)


def test_a_daily_deadline_in_the_skipped_hour_falls_an_hour_later():
    assert deadline_after(TimeLimit(daily=150, zone="Europe/Berlin"), at("2026-03-28T01:30Z")) == at(
        "2026-03-29T01:30Z"
    )


def test_quiet_hours_span_midnight_in_the_players_own_zone():
    sleeper = Preferences(zone="America/New_York", quiet=(22 * 60, 8 * 60))
    moments = ("2026-01-10T02:59Z", "2026-01-10T03:00Z", "2026-01-10T12:59Z", "2026-01-10T13:00Z")
    morning = at("2026-01-10T13:00Z")
    assert [quiet_until(sleeper, at(moment)) for moment in moments] == [None, morning, morning, None]
