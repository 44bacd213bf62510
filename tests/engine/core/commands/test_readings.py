"""The readings of stored lines are remembered, within a bound, and only for the position that they were read in."""

from engine import Match
from engine.core.commands.language import Language
from engine.core.drafts.readings import Readings
from tests.phrases import score


def test_adding_an_order_does_not_read_the_rest_of_the_draft_again(monkeypatch):
    match = Match.load(score.saved("space-move"))
    match.amend("union", ["RE P1; KE S1"])
    match.viewpoint("union").entries()
    read, parse = [], Language.parse
    monkeypatch.setattr(Language, "parse", lambda self, order, text: read.append(text) or parse(self, order, text))
    assert Match.load(match.save()).amend("union", ["WR +2"]).lines == ["RE P1", "KE S1", "WR +2"]
    assert read == ["WR +2"]


def test_a_line_is_read_afresh_once_the_position_has_changed():
    match = Match.load(score.saved("space-move"))
    match.amend("union", ["RE keep 9 from ZY"])
    assert match.viewpoint("union").entries()
    assert match.edit(["damage ZY 6"]).spoiled == {"union"}


def test_the_oldest_reading_makes_room():
    readings, keys = Readings(most_bytes=2000), [(b"", None, (), line) for line in "abc"]
    for key in keys:
        readings.keep(key, ())
    assert [readings.get(key) for key in keys] == [None, (), ()]
