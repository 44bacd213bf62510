"""Running on, shown with two Full Thrust fleets that stop far apart."""

from collections import Counter

import pytest

from engine import Match, OrderError, load_scenario
from engine.core import match as match_module
from engine.core.running import LONGEST_RUN


def deployed(seed=1):
    match = Match.start(load_scenario("rheiners-raid"), seed)
    match.resolve()
    return match


@pytest.fixture
def match(monkeypatch):
    monkeypatch.setattr(match_module, "STOP_CHANCE", 0)
    return deployed()


def resolve(match, convoy, raiders, **more):
    match.submit("geescp", [convoy])
    if raiders:
        match.submit("gsa", [raiders])
    return match.resolve(**more)


def test_while_every_side_runs_on_turns_cost_one_wait_up_to_a_limit(match):
    waits = match.waits
    resolve(match, "all stop; run on", "all stop; Run on until something happens")
    assert (match.turn, match.phase.id, match.waits) == (1 + LONGEST_RUN, "plot", waits + 1)
    assert match.waiting_on == match.sides


def test_one_side_cannot_run_on_alone_and_its_wish_lapses(match):
    resolve(match, "all stop; run on", "all stop")
    resolve(match, "all stop", "run on")
    assert match.turn == 3


def test_a_run_stops_at_the_checkpoint_after_something_happens(match):
    events = resolve(match, "all stop; run on", "all course 12 speed 4; run on")
    assert match.phase.id == "plot"
    assert {event.turn for event in events if "fires on" in event.text} == {match.turn - 1}
    assert match.turn > 3


def test_a_trigger_stops_the_run_for_every_side_once(match):
    resolve(match, "all stop; run on; wake me when an enemy is within 40", "all course 12 speed 2; run on")
    viewpoint = match.viewpoint("geescp")
    assert 38 < match.rules.nearest_enemy(viewpoint.view) <= 40
    assert match.waiting_on == match.sides
    assert viewpoint.run.wake_within is None


@pytest.mark.slow
def test_a_run_also_stops_by_chance_after_any_number_of_turns():
    lengths = Counter()
    for seed in range(60):
        match = deployed(seed)
        resolve(match, "all stop; run on", "all stop; run on")
        lengths[match.turn - 1] += 1
    assert lengths[1]
    assert len(lengths) >= 8


def test_a_stop_looks_the_same_whether_chance_or_the_other_side_caused_it(monkeypatch):
    by_choice, by_chance = deployed(), deployed()
    chosen = resolve(by_choice, "all stop; run on", "all stop")
    monkeypatch.setattr(match_module, "STOP_CHANCE", 1)
    chanced = resolve(by_chance, "all stop; run on", "all stop; run on")
    assert [e for e in chosen if e.audience != ("gsa",)] == [e for e in chanced if e.audience != ("gsa",)]
    assert by_choice.viewpoint("geescp").run == by_chance.viewpoint("geescp").run
    assert by_choice.phase == by_chance.phase


def test_the_computer_plays_every_turn_of_a_run(match):
    events = resolve(match, "all stop; run on", None, computers={"gsa"})
    ordered = {event.turn for event in events if event.text.startswith("Orders of GSA")}
    assert ordered == set(range(1, match.turn))


@pytest.mark.parametrize("order", ["run on 5", "wake me", "wake me within -1", "wake me within 6 7"])
def test_a_doubtful_order_to_run_is_refused(match, order):
    with pytest.raises(OrderError, match="wake me within 6"):
        match.submit("gsa", [order])
