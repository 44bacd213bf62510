import pytest

from bot.referee.callers import RefusedError
from bot.referee.periods import parse_period


@pytest.mark.parametrize(
    ("text", "hours"),
    [("36h", 36), (" 2 Days ", 48), ("1d12h", 36), ("1 day, 6 hrs", 30), ("1.5d", 36), ("30 min", 0.5), ("1w", 168)],
)
def test_deadlines_as_people_type_them(text, hours):
    assert parse_period(text) == hours * 3600


def test_no_deadline():
    assert parse_period("None") is None


@pytest.mark.parametrize("text", ["48", "soon", "2 months", "-1h", "0h", "90 days", "1,5d", "2h later"])
def test_a_doubtful_deadline_is_refused(text):
    with pytest.raises(RefusedError, match="deadline"):
        parse_period(text)
