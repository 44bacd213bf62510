from importlib.resources import files

import pytest

import engine
import render
from engine import EngineError, Match, OrderError, RecordError, load_scenario
from engine.games.full_thrust import RULES

PATROL = (files("engine") / "scenarios" / "patrol-clash.toml").read_text(encoding="utf-8")


@pytest.fixture
def match():
    return Match.start(load_scenario("patrol-clash"), seed=1)


def test_the_library_plays_a_game():
    match = engine.Match.start(engine.load_scenario("rheiners-raid"), seed=7)
    while match.outcome is None:
        for side in match.waiting_on:
            match.submit(side, match.advice(side))
        events = match.resolve()
        picture = render.png(match.scene(None))
        assert events
        assert picture.startswith(b"\x89PNG")
    assert match.turn > 1
    assert match.outcome.winner in (None, *match.sides)
    with pytest.raises(EngineError, match="over"):
        match.resolve()


def test_submit_replaces_the_draft_all_or_nothing(match):
    match.submit("union", ["wren +1"])
    assert match.submit("union", ["kestrel +1"]).lines == ["KE +1"]
    with pytest.raises(OrderError):
        match.submit("league", ["sirocco +1", "sirocco warp"])
    assert (match.waiting_on, match.viewpoint("league").lines) == (("league",), [])


def test_an_unknown_side_and_a_flood_of_orders_are_refused(match):
    with pytest.raises(OrderError, match="union, league"):
        match.submit("pirates", [])
    with pytest.raises(OrderError, match="limit"):
        match.submit("union", ["wren +1"] * 1001)


def test_a_failed_resolution_leaves_the_match_as_it_was(match, monkeypatch):
    match.submit("union", ["wren +1"])
    before, working = match.save(), RULES.resolve
    monkeypatch.setattr(RULES, "resolve", lambda *given: (working(*given), 1 / 0))
    with pytest.raises(ZeroDivisionError):
        match.resolve()
    assert match.save() == before


def test_a_sides_orders_are_logged_for_it_alone(match):
    match.submit("union", ["wren target sirocco"])
    events = match.resolve()
    readers = [side for side in (None, *match.sides) if "WR target SI" in str(engine.seen_by(events, side))]
    assert readers == ["union"]


def test_without_a_seed_no_two_games_share_their_dice():
    assert len({Match.start(load_scenario("patrol-clash")).dice.secret for _ in range(3)}) == 3


def test_a_save_from_another_format_is_refused(match):
    with pytest.raises(RecordError, match="format 2"):
        Match.load(match.save().replace(b'"format":1', b'"format":2'))
    with pytest.raises(RecordError, match="not a saved game"):
        Match.load(b"[]")


def test_a_stored_order_that_no_longer_reads_is_dropped_with_a_warning(match):
    match.submit("union", ["wren +1", "kestrel +1"])
    mended = Match.load(match.save().replace(b"KE +1", b"KE +9"))
    draft = mended.viewpoint("union").draft()
    assert draft.lines == ["WR +1"]
    assert "`KE +9` is no longer legal" in draft.warnings[0]
    assert "Wren (+1)" in str(mended.resolve())
