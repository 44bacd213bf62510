"""The floating map, the even scoring and ship costs."""

import pytest

from engine import ScenarioError, load_scenario
from engine.games.full_thrust.model.units import Fate
from engine.geometry.table import Box
from tests.engine.games.full_thrust.builder import SUNK, missile, plotting, raid, ship

FLOATING = {"floating_map": True}


def test_a_floating_map_moves_everything_back_by_the_same_amount():
    table = plotting(FLOATING, GS=ship(4, 30, 9, 10), XI=ship(20, 70, 6), M1=missile(10, 5))
    assert not table.draft("GS steady").warnings
    table.play(geescp="XI go to 20,10")
    assert (table["GS"].fate, table["GS"].at) == (None, pytest.approx((6, 30)))
    assert (table["XI"].at[0], table["M1"].at) == (pytest.approx(32), pytest.approx((22, 23)))
    assert table.match.state.secrets["geescp"].steering["XI"].goal.points == ((32, 10),)
    assert table.match.state.battle.table == Box(0, 0, 48, 72)
    assert any("everything is moved 12″ right" in line for line in table.heard_by(None))


def test_it_grows_for_fleets_that_are_too_far_apart():
    table = plotting(FLOATING, GS=ship(4, 30, 9, 10), XI=ship(46, 70, 12, 10)).play()
    assert table.match.state.battle.table == Box(0, 0, 60, 86)
    assert table["XI"].at == pytest.approx((58, 80))


def test_an_exit_edge_does_not_float():
    table = plotting(FLOATING, GS=ship(4, 3, 6, 10), EF=ship(4, 60), T1=ship(40, 3, 6, 10), XI=ship(40, 60)).play()
    assert (table["GS"].fate, table["T1"].fate) == (Fate.LOST, Fate.ESCAPED)


def test_even_scoring_gives_60_for_a_wrecked_tanker_and_1_a_point_for_a_damaged_one():
    for options, points in (({}, 126 + 28), ({"even_scoring": True}, 60 + 13)):
        assert raid(options=options, T1=SUNK, T2={"damage": 13}).points("gsa") == points


def test_even_scoring_is_refused_where_there_is_none_and_otherwise_favours_nobody():
    with pytest.raises(ScenarioError, match="only one way of scoring"):
        load_scenario("patrol-clash", {"even_scoring": True})
    assert [load_scenario("rheiners-raid", each).favours for each in ({}, {"even_scoring": True})] == ["gsa", None]


def test_the_fleets_cost_what_the_source_says():
    match = raid().match
    assert [sum(each.design.cost for each in match.state.afloat(side)) for side in match.sides] == [2998, 2898]
    assert any("cost 793" in line for line in match.viewpoint(None).sheet("Spee"))
