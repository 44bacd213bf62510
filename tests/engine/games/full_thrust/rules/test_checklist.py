"""Rheiner's Raid, one test for each of its set-up rules, special rules, objectives, awards and result rules."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from engine.games.full_thrust.model.battle import Levels
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.units import Fate
from engine.games.full_thrust.rules.victory import lead, level, shifted_lead
from engine.geometry.table import Edge
from tests.engine.games.full_thrust.builder import (
    ESCAPED,
    SUNK,
    TANKERS,
    deploying,
    firing,
    missile,
    plotting,
    raid,
    ship,
)

ALL_TANKERS_ESCAPE = dict.fromkeys(TANKERS, ESCAPED)
CONVOY_SUNK = dict.fromkeys((*TANKERS, "GF"), SUNK)


def sunk(ids):
    return dict.fromkeys(ids.split(), SUNK)


def test_line_01_fleets_start_at_opposite_ends_on_their_courses():
    state = deploying().play().match.state
    assert {(each.course, each.velocity, each.at[1] >= 60) for each in state.afloat("geescp")} == {(6, 6, True)}
    assert {(each.course, each.velocity, each.at[1] <= 12) for each in state.afloat("gsa")} == {(1, 10, True)}


def test_line_02_table_is_long_enough_and_the_bottom_is_the_exit():
    battle = raid().match.state.battle
    assert battle.table.height >= 60
    assert battle.fleets["geescp"].exit_edge is Edge.BOTTOM


@pytest.mark.parametrize("order", ["Spee ftl", "Spee jump", "Spee +1 ftl"])
def test_line_03_no_ship_can_use_ftl(order):
    assert order in raid().refusal(order)


def test_line_04_top_speed_is_24_for_warships_and_18_for_civilians():
    table = plotting(GS=ship(5, 5, 12, 23), T1=ship(40, 70, 6, 17))
    assert table.lines("GS +1") == ["GS +1"]
    assert table.lines("T1 +1", "geescp") == ["T1 +1"]
    assert "speed limit of 24" in table.refusal("GS +2")
    assert "speed limit of 18" in table.refusal("T1 +2", "geescp")


def test_line_05_leaving_is_destruction_except_by_the_exit_edge():
    table = raid(BA=ship(2, 30, 9, 6), LA=ship(46, 50, 3, 6), QL=ship(46, 2, 6, 6)).play()
    assert [table[name].fate for name in ("BA", "LA", "QL")] == [Fate.LOST, Fate.LOST, Fate.ESCAPED]
    assert (table.points("geescp"), table.points("gsa")) == (10, 15)


def test_line_06_fire_is_simultaneous():
    table = firing(BA=ship(24, 30, damage=8), F1=ship(24, 35, 6, damage=4)).play(dice={"BA": 6, "F1": 6})
    assert (table["BA"].fate, table["F1"].fate) == (Fate.DESTROYED, Fate.DESTROYED)


def test_line_06_a_system_lost_this_turn_still_fires():
    table = firing(BA=ship(24, 30, damage=3), T1=ship(24, 35, 6))
    table.play("BA hold subs", dice={"T1 C1": 6, "threshold": 6, "BA B1": [4, 4]})
    assert "B1" in table["BA"].lost
    assert table["T1"].damage == 2


@pytest.mark.parametrize(("face", "damage"), [(4, 2), (5, 0), (6, 0)])
def test_line_07_ecm_spoofs_a_missile_on_5_or_6(face, damage):
    table = firing(GS=ship(24, 30), T1=ship(1, 71), M1=missile(24, 33, 6, side="geescp"))
    assert table.play("GS ecm", dice={"ECM": face})["GS"].damage == damage


def test_line_07_ecm_rolls_for_each_missile():
    incoming = missile(24, 33, 6, side="geescp")
    table = firing(GS=ship(24, 30), T1=ship(1, 71), M1=incoming, M2=incoming)
    assert table.play("GS ecm", dice={"M1 ECM": 5, "warhead": 3})["GS"].damage == 6


def test_line_08_ecm_rules_out_sensors_and_launches():
    assert "cannot launch with its ECM on" in raid().refusal("GS ecm; GS launch 1")
    assert "cannot use sensors with its ECM on" in raid().refusal("GS ecm; GS lock Ngu")


def test_line_09_beams_are_at_minus_one_after_ecm():
    table = plotting(GS=ship(24, 30), T1=ship(24, 40)).finish_turn("GS ecm")
    assert table.finish_turn(dice={"GS A1": [4, 5, 6]})["T1"].damage == 0 + 1 + 1


@pytest.mark.parametrize(("lock", "damage"), [(1, 1), (4, 1), (5, 2), (6, 4)])
def test_line_10_a_lock_adds_one_on_a_5_and_two_on_a_6(lock, damage):
    table = plotting(GS=ship(24, 30), T1=ship(24, 40))
    assert table.finish_turn("GS lock Ngu", dice={"sensor lock": lock, "GS A1": [2, 3, 4]})["T1"].damage == damage


def test_line_11_a_lock_ends_with_the_turn():
    table = plotting(GS=ship(24, 30), T1=ship(24, 40)).finish_turn("GS lock Ngu", dice={"sensor lock": 6})
    assert table.finish_turn(dice={"GS A1": 3})["T1"].damage == 0


@pytest.mark.parametrize(("lock", "damage"), [(5, 2), (6, 4)])
def test_line_11_a_lock_adds_to_the_ecm_penalty(lock, damage):
    table = plotting(GS=ship(24, 30), T1=ship(24, 40)).finish_turn("GS ecm")
    assert table.finish_turn("GS lock Ngu", dice={"sensor lock": lock, "GS A1": [3, 4, 5]})["T1"].damage == damage


def test_line_12_parties_roll_at_the_end_of_the_turn_after_they_are_assigned():
    table = plotting(GS=ship(24, 30, lost=["A1"]), T1=ship(24, 40)).play("GS repair A1", dice={"DCP1": 6})
    assert table["GS"].lost == ["A1"]
    assert table.play(dice={"DCP1": 6})["GS"].lost == []
    assert "A1" not in table.volleys("GS")


def test_line_13_the_ammo_ship_neither_reloads_nor_explodes():
    table = firing(GS=ship(24, 30), GF=ship(24, 40), XI=ship(25, 40, spent=["MISSILE1"]))
    table.play("GS fire GinFoa", dice={"GS": 6})
    assert table["GF"].fate is Fate.DESTROYED
    assert (table["XI"].damage, table["XI"].spent) == (0, ["MISSILE1"])


@pytest.mark.parametrize(
    ("last", "met"), [(ESCAPED | {"damage": 12}, True), (ESCAPED | {"damage": 13}, False), ({}, False), (SUNK, False)]
)
def test_line_14_geescp_primary_is_four_tankers_out_with_13_or_more(last, met):
    assert raid(**ALL_TANKERS_ESCAPE | {"T4": last}).objectives("geescp") == (met, False)


def test_line_15_geescp_secondary_is_graff_spee_destroyed():
    assert raid(GS=SUNK).objectives("geescp") == (False, True)
    assert raid(GS={"damage": 34}, EF=SUNK).objectives("geescp") == (False, False)


def test_line_16_gsa_primary_is_the_tankers_and_the_ammo_ship_destroyed():
    assert raid(**CONVOY_SUNK).objectives("gsa") == (True, False)
    for survivor in CONVOY_SUNK:
        assert raid(**CONVOY_SUNK | {survivor: {}}).objectives("gsa") == (False, False)


def test_line_17_gsa_secondary_is_three_quarters_of_the_warship_mass():
    assert raid(**sunk("XI HA LA QL NY PK LU")).objectives("gsa") == (False, True)  # 210
    assert raid(**sunk("XI HA LA QL F1 F2 F3 F4 T1 T2")).objectives("gsa") == (False, False)  # 208


def test_line_18_fifty_for_each_tanker_that_exits_with_over_half():
    assert raid(T1=ESCAPED, T2=ESCAPED | {"damage": 12}, T3=ESCAPED | {"damage": 13}).points("geescp") == 100


def test_line_19_forty_for_graff_spee():
    assert raid(GS=SUNK).points("geescp") == 40


def test_line_20_twenty_five_for_effingham():
    assert raid(EF=SUNK).points("geescp") == 25


def test_line_21_fifteen_for_each_gsa_cruiser():
    assert raid(**sunk("NV ZE WE")).points("geescp") == 45


def test_line_22_ten_for_each_gsa_destroyer():
    assert raid(**sunk("BA OS GE")).points("geescp") == 30


def test_line_23_one_for_each_damage_point_on_a_surviving_gsa_ship():
    assert raid(GS={"damage": 30}, BA={"damage": 3}).points("geescp") == 33


def test_line_24_fifty_for_each_tanker_destroyed():
    assert raid(T1={"fate": Fate.LOST}, T2={"fate": Fate.LOST}).points("gsa") == 100


def test_line_25_twenty_for_the_ammo_ship():
    assert raid(GF=SUNK).points("gsa") == 20


def test_line_26_twenty_five_for_each_capital_ship():
    assert raid(**sunk("XI HA")).points("gsa") == 50


def test_line_27_fifteen_for_each_geescp_cruiser():
    assert raid(**sunk("LA QL")).points("gsa") == 30


def test_line_28_ten_for_each_geescp_destroyer():
    assert raid(**sunk("NY PK LU TS QU")).points("gsa") == 50


def test_line_29_five_for_each_frigate():
    assert raid(**sunk("F1 F2 F3 F4")).points("gsa") == 20


def test_line_30_two_for_each_damage_point_on_a_tanker():
    assert raid(T1={"damage": 12}, T2={"damage": 1}).points("gsa") == 26


def test_line_31_four_for_each_damage_point_on_a_tanker_past_half():
    assert raid(T1={"damage": 15}).points("gsa") == 12 * 2 + 3 * 4


def test_line_32_one_for_each_damage_point_on_a_surviving_geescp_ship():
    assert raid(XI={"damage": 20}, F1={"damage": 4}).points("gsa") == 24


def test_line_33_the_ratio_is_the_higher_score_over_the_lower():
    assert shifted_lead(90, 40, Fraction(0)) == Fraction(9, 4) - 1
    assert shifted_lead(40, 90, Fraction(0)) == 1 - Fraction(9, 4)


def shift_with_only(side, objective, **changes):
    """How far this one objective moves the result toward its side."""
    state = raid(**changes).match.state
    fleets = state.battle.fleets
    for name, fleet in fleets.items():
        kept = fleet.objectives[objective : objective + 1] if name == side else ()
        fleets[name] = replace(fleet, awards=(), objectives=kept)
    return lead(state) * (1 if side == "geescp" else -1)


def test_line_34_a_failed_primary_shifts_a_half_to_the_opponent():
    assert shift_with_only("geescp", 0) == shift_with_only("gsa", 0) == -0.5


def test_line_35_a_failed_secondary_shifts_a_quarter_to_the_opponent():
    assert shift_with_only("geescp", 1) == shift_with_only("gsa", 1) == -0.25


def test_line_36_an_achieved_primary_shifts_a_half_to_its_side():
    assert shift_with_only("geescp", 0, **ALL_TANKERS_ESCAPE) == shift_with_only("gsa", 0, **CONVOY_SUNK) == 0.5


def test_line_37_an_achieved_secondary_shifts_a_quarter_to_its_side():
    assert shift_with_only("geescp", 1, GS=SUNK) == shift_with_only("gsa", 1, **sunk("XI HA LA QL NY PK LU")) == 0.25


@pytest.mark.parametrize(
    ("least", "under", "from_there"),
    [
        ("1.5", None, "Marginal"),
        ("2", "Marginal", "Tactical"),
        ("2.5", "Tactical", "Operational"),
        ("3", "Operational", "Strategic"),
    ],
)
def test_line_38_the_ratio_gives_the_level_of_victory(least, under, from_there):
    assert tuple(level(Fraction(least) - less, Levels()) for less in (Fraction(1, 1000), 0)) == (under, from_there)


def test_line_38_under_one_and_a_half_nobody_wins():
    draw = raid(Step.OVER, GS={"damage": 29}, XI={"damage": 20}).match.outcome
    win = raid(Step.OVER, GS={"damage": 30}, XI={"damage": 20}).match.outcome
    assert (draw.winner, win.winner) == (None, "geescp")
    assert win.text.startswith("Marginal victory for GEESCP")
