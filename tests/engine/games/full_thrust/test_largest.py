"""Whatever the limits allow can be played, and what they do not is refused with the limit named."""

from pathlib import Path

import pytest

from engine import Match, OrderError, ScenarioError, load_scenario
from tests.benchmarks.large import write_armada
from tests.engine.games.full_thrust import largest as cases


def play(match, last_turn):
    while match.outcome is None and match.turn <= last_turn:
        for side in match.waiting_on:
            match.submit(side, match.advice(side))
            assert match.scene(side).counters
        match.resolve()
    return match


@pytest.mark.slow
@pytest.mark.parametrize("case", cases.CASES)
def test_the_costliest_battles_can_be_played(case, tmp_path):
    match = play(Match.start(cases.largest(case, tmp_path), seed=1), 2)
    assert match.outcome or match.turn == 3


@pytest.mark.slow
def test_a_battle_of_260_ships_is_played_to_its_end(tmp_path):
    assert play(Match.start(load_scenario(write_armada(tmp_path)), seed=1), 30).outcome


@pytest.mark.parametrize(("more", "limit"), [({"missiles": 11, "adaf": 0}, "2000"), ({"pdaf": 1}, "6000")])
def test_a_fleet_past_a_limit_is_refused(more, limit, tmp_path, monkeypatch):
    monkeypatch.setitem(cases.CASES, "past", (cases.MIXED | more, *cases.CASES["melee"][1:]))
    with pytest.raises(ScenarioError, match=f"the limit is {limit} for a side"):
        cases.largest("past", tmp_path)


@pytest.mark.slow
def test_a_gm_cannot_reload_past_the_limit(tmp_path):
    match = Match.start(cases.largest("long missile flights", tmp_path), seed=1)
    match.submit("union", "QQQ launch 1")
    match.resolve()
    with pytest.raises(OrderError, match="2001 missiles; the limit is 2000"):
        match.edit("repair QQQ missiles")


@pytest.mark.slow
def test_400_ships_with_4000_missiles_are_played_to_the_end():
    assert play(Match.start(load_scenario(Path(__file__).with_name("heavy-missiles.toml")), seed=1), 200).outcome
