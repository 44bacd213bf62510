"""Maproom's rulings on what Rheiner's Raid leaves open."""

import math

import pytest

from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.units import Fate
from engine.geometry.table import Box
from tests.engine.games.full_thrust.builder import (
    ESCAPED,
    SUNK,
    TANKERS,
    deploying,
    firing,
    missile,
    off_bow,
    plotting,
    raid,
    ship,
)

INCOMING = missile(24, 33, 6, side="geescp")


def names_of(design):
    return [each.name for each in raid().match.state.afloat() if each.design.name == design]


def test_r01_there_are_four_tankers():
    assert names_of("Bulk tanker") == ["Ngu", "Tui", "Turgun Kanazki", "Nicoli Andreyev"]


def test_r02_there_are_three_escort_destroyers():
    assert names_of("DSE") == ["Nguyen", "Park", "Lui"]


def test_r03_aft_packs_fire_aft_and_only_aft():
    table = firing(GS=ship(24, 30), T1=off_bow(180, 5), T2=off_bow(0, 5), T3=off_bow(90, 5))
    assert "fore arc" in table.refusal("GS fire subs at T2")
    assert "starboard arc" in table.refusal("GS fire subs at T3")
    assert table.play("GS hold beams, fire T1").volleys("GS") == {"SUB1": 3, "SUB2": 3}


def test_r04_the_table_is_48_by_72_with_a_zone_12_deep_at_each_end():
    table = deploying()
    assert table.match.state.battle.table == Box(0, 0, 48, 72)
    assert table.match.waiting_on == ("geescp", "gsa")
    assert "inside your zone" in table.refusal("GS at 24,12.1")
    assert "inside your zone" in table.refusal("XI at 24,59.9", "geescp")
    table.play("GS at 48,12", "XI at 0,60")
    assert (table["GS"].at, table["XI"].at) == ((48, 12), (0, 60))


def test_r04_the_default_formations_start_out_of_range():
    state = deploying().play().match.state
    assert min(math.dist(one.at, other.at) for one in state.afloat("gsa") for other in state.afloat("geescp")) >= 48


def test_r05_the_heavy_cruiser_scores_as_a_cruiser_on_a_capital_hull():
    table = raid(NV=SUNK)
    assert table.points("geescp") == 15
    assert (len(table["ZE"].design.rows), len(table["ZE"].working(Kind.FIRE_CONTROL))) == (4, 3)


@pytest.mark.parametrize(("damage", "points"), [(12, 24), (13, 28), (24, 72)])
def test_r06_tanker_damage_scores_two_then_four_instead(damage, points):
    assert raid(T1={"damage": damage}).points("gsa") == points


def test_r06_a_tanker_kill_is_126_whatever_the_overkill():
    assert firing(GS=ship(24, 30), T1=ship(24, 35), T2=ship(1, 71)).play(dice={"GS": 6}).points("gsa") == 126


def test_r07_other_wrecks_score_their_flat_value_only():
    assert [raid(NV=state).points("geescp") for state in ({"damage": 18}, SUNK)] == [18, 15]
    assert [raid(XI=state).points("gsa") for state in ({"damage": 28}, SUNK)] == [28, 25]
    assert [raid(GF=state).points("gsa") for state in ({"damage": 9}, SUNK)] == [9, 20]


def test_r08_shifts_can_change_the_leader():
    tankers = dict.fromkeys(TANKERS, ESCAPED | {"damage": 12})
    wrecks = dict.fromkeys(("XI", "LA", "QL", "GF", "NY", "PK", "LU", "TS"), SUNK)
    outcome = raid(Step.OVER, **tankers, **wrecks, HA={"damage": 25}, F1={"damage": 4}).match.outcome
    assert outcome.winner == "geescp"
    assert outcome.text.startswith("Marginal victory for GEESCP.")
    assert "GEESCP 200, GSA 240, for a final ratio of 1.80" in outcome.text


def test_r08_shifts_can_narrow_a_lead():
    losses = dict.fromkeys(("GS", "EF", "NV", "ZE", "BA", "OS", "GE", "T1", "T2"), SUNK)
    outcome = raid(Step.OVER, **losses, XI={"damage": 23}).match.outcome
    assert outcome.text.startswith("Marginal victory for GSA.")
    assert "GEESCP 125, GSA 275, for a final ratio of 1.70" in outcome.text


def test_r08_a_score_of_nothing_counts_as_one():
    outcome = raid(Step.OVER, XI=SUNK, LA=SUNK).match.outcome
    assert outcome.text.startswith("Strategic victory for GSA.")
    assert "GEESCP 0, GSA 40, for a final ratio of 40.00" in outcome.text


@pytest.mark.parametrize(
    ("start", "order", "fate"),
    [
        (ship(24, 6, 6, 6), "steady", None),  # on the edge
        (ship(24, 5.9, 6, 6), "steady", Fate.ESCAPED),
        (ship(1, 3, 7, 10), "steady", Fate.LOST),  # the side edge first, though it ends past both
        (ship(3, 1, 7, 10), "steady", Fate.ESCAPED),
        (ship(1, math.sqrt(3), 7, 10), "steady", Fate.ESCAPED),  # the exact corner
        (ship(1, 30, 10, 8), "S3", Fate.LOST),  # out on the first leg, though the second would return
    ],
)
def test_r09_the_first_edge_crossed_decides(start, order, fate):
    assert raid(NY=start).play(geescp=f"NY {order}")["NY"].fate is fate


def test_r09_a_ship_that_leaves_neither_fires_nor_is_fired_on():
    table = plotting(GS=ship(24, 6, 6), T1=ship(26, 1, 6, 2), T2=ship(1, 71)).finish_turn(dice={"GS": 6, "T1": 6})
    assert table["T1"].fate is Fate.ESCAPED
    assert table.rolls() == []


def test_r09_gsa_has_no_safe_edge():
    assert raid(GS=ship(24, 2, 6, 6)).play().objectives("geescp") == (False, True)


@pytest.mark.parametrize(
    ("changes", "geescp", "gsa"),
    [
        ({"XI": ESCAPED | {"damage": 5}}, 0, 5),
        ({"T1": ESCAPED | {"damage": 13}}, 0, 28),
        ({"T1": {"fate": Fate.LOST, "damage": 3}}, 0, 56),
    ],
)
def test_r09_ships_that_have_left_score_their_real_damage(changes, geescp, gsa):
    table = raid(**changes)
    assert (table.points("geescp"), table.points("gsa")) == (geescp, gsa)


@pytest.mark.parametrize("order", ["GS launch 1", "GS lock Ngu"])
def test_r10_ecm_is_refused_after_a_launch_or_even_a_failed_lock(order):
    table = plotting(GS=ship(24, 30), T1=ship(24, 40))
    assert "cannot use ECM" in table.refusal(f"{order}; GS ecm")
    assert "cannot use ECM" in table.play(order).refusal("GS ecm")


def test_r10_ecm_from_the_plot_lasts_that_turn_only():
    table = plotting(GS=ship(24, 30), XI=ship(24, 51, 6))
    assert table.finish_turn("GS ecm", "XI launch 1", {"ECM": 6})["GS"].damage == 0
    assert table.flying() == []
    assert table.finish_turn(None, "XI launch 1", {"ECM": 6})["GS"].damage == 2


def test_r10_ecm_guards_only_its_own_ship_and_rolls_after_point_defence():
    table = firing(GS=ship(24, 30), NV=ship(25, 30), T1=ship(1, 71), M1=INCOMING, M2=INCOMING)
    table.play("GS ecm", "M1 fire GS; M2 fire NV", {"ECM": 6, "GS PDAF1": 6})
    assert table.rolls(purpose="ECM") == []
    assert (table["GS"].damage, table["NV"].damage) == (0, 2)


def test_r10_missiles_in_flight_ignore_their_launchers_ecm():
    table = plotting(GS=ship(24, 5), T1=ship(24, 50), M1=missile(24, 30))
    assert table.finish_turn("GS ecm", dice={"ECM": 6})["T1"].damage == 2


def test_r11_the_ecm_penalty_is_one_point_for_one_turn_on_that_ships_beams():
    table = plotting(GS=ship(24, 30), EF=ship(26, 30), T1=ship(24, 40), T2=ship(24, 25, 6))
    modifiers = []
    for plot in ("GS ecm", "GS ecm", None, None):
        table.play(plot).play("GS hold subs")
        modifiers.append({roll.modifier for roll in table.rolls("GS", r"[AB]\d")})
        assert {roll.modifier for roll in table.rolls("EF")} == {0}
    assert modifiers == [{0}, {-1}, {-1}, {0}]


def test_r11_the_ecm_penalty_spares_packs():
    table = plotting(GS=ship(24, 30), T1=ship(24, 25, 6)).play("GS ecm").play("GS hold")
    assert table.finish_turn(dice={"GS SUB1": 4})["T1"].damage == 3


def test_r12_a_lock_helps_that_ships_beams_and_packs_against_that_target():
    table = plotting(GS=ship(24, 30), EF=ship(26, 30), T1=ship(24, 25, 6), T2=ship(24, 40))
    table.play("GS lock T1", dice={"sensor lock": 6})
    table.play("GS fire T1, T2; EF fire T1", dice={"GS SUB1": [2, 4, 6], "EF": 3, "GS A1": 3})
    assert (table["T1"].damage, table["T2"].damage) == (1 + 2 + 2, 0)


def test_r12_a_lock_does_not_help_missiles_or_point_defence():
    table = plotting(GS=ship(24, 30), XI=ship(24, 51, 6))
    table.finish_turn("GS lock XI launch 1", "XI launch 1", {"sensor lock": 6, "GS PDAF1": 5})
    assert (table["GS"].damage, table["XI"].damage) == (2, 2)


def test_r12_a_lock_needs_no_range_arc_or_fire_control():
    table = plotting(GS=ship(24, 1, 6, lost=["FC1", "FC2", "FC3"]), T1=ship(24, 71))
    assert table.play("GS lock T1", dice={"sensor lock": 5})["GS"].lock.bonus == 1


def test_r13_lost_on_turn_2_is_rolled_for_on_turn_3_and_fires_on_turn_4():
    table = plotting(turn=2, BA=ship(24, 30, damage=3), T1=ship(24, 43, 6), NY=ship(24, 44, 6))
    table.finish_turn(dice={"NY B1": 5, "threshold": [1, 1, 1, 6], "DCP1": 6})
    assert table["BA"].lost == ["B1"]
    assert "B1" not in table.finish_turn(dice={"DCP1": 6}).volleys("BA")
    assert (table.match.turn, table.finish_turn().volleys("BA")["B1"]) == (4, 1)


def test_r13_a_party_lost_first_does_not_roll():
    table = plotting(BA=ship(24, 30, damage=3, lost=["B1"]), NY=ship(24, 44, 6))
    table.finish_turn(dice={"NY B1": 5, "threshold": 6, "DCP1": 6})
    assert table.rolls("BA", "DCP") == []
    assert "B1" in table["BA"].lost


@pytest.mark.parametrize("first", range(5))
def test_r13_default_jobs_are_drive_fire_control_screens_then_the_biggest_battery(first):
    lost = ["DRIVE", "FC2", "SCREEN1", "A6", "B1"][first:]
    table = plotting(GS=ship(24, 5, lost=["DCP2", "DCP3", *reversed(lost)]), T1=ship(24, 70))
    assert set(table.finish_turn(dice={"DCP1": 6})["GS"].lost) == {"DCP2", "DCP3", *lost[1:]}


@pytest.mark.parametrize("civilian", [*TANKERS, "GF"])
def test_r14_an_order_over_the_civilian_limit_is_illegal(civilian):
    table = raid(**{civilian: {"velocity": 18}}, XI={"velocity": 18})
    assert "speed limit of 18" in table.refusal(f"{civilian} +1", "geescp")
    assert "speed limit of 18" in table.refusal(f"{civilian} speed 19", "geescp")
    assert table.lines("XI +1", "geescp") == ["XI +1"]


def test_r15_with_gsa_gone_the_convoy_counts_as_escaped():
    table = plotting(BA=ship(1, 30, 9, 6), T1=ship(24, 70)).finish_turn()
    assert (table["T1"].fate, table.points("geescp"), table.match.outcome.winner) == (Fate.ESCAPED, 60, "geescp")


def test_r15_with_geescp_gone_the_game_ends():
    table = plotting(BA=ship(24, 5), T1=ship(24, 70, 12, 6)).finish_turn()
    assert (table["BA"].fate, table.match.outcome.winner) == (None, "gsa")


def test_r15_after_turn_30_ships_are_neither_escaped_nor_destroyed():
    table = plotting(turn=29, BA=ship(24, 5), T1=ship(24, 70))
    assert table.finish_turn().match.outcome is None
    assert "GEESCP 0, GSA 0" in table.finish_turn().match.outcome.text


@pytest.mark.parametrize("warhead", ["emp", "needle"])
def test_r16_warheads_are_normal_unless_the_option_is_on(warhead):
    order = f"GS launch 1 {warhead}"
    assert "All warheads are normal" in raid().refusal(order)
    assert raid(options={"special_warheads": True}).lines(order) == [order]


def test_r17_flagships_and_stealth_change_nothing():
    assert raid(XI=SUNK).points("gsa") == raid(HA=SUNK).points("gsa")
    for target in ("GS", "EF"):
        table = firing(XI=ship(24, 30), **{target: ship(24, 66)}).play(dice={"XI A1": 6})
        assert table[target].damage == 1


def test_r18_frigates_have_no_repair_party_and_heavy_cruisers_two():
    table = raid(F1={"lost": ["C1"]}, NV={"lost": ["B1", "B2", "B3"]})
    assert "no repair party" in table.refusal("F1 repair C1", "geescp")
    assert "2 repair parties" in table.refusal("NV repair B1 B2 B3")


def test_r19_positions_and_damage_are_public_and_orders_are_not():
    table = raid(GS=ship(20, 8, 2, 11, damage=9, lost=["A1"]))
    table.match.submit("gsa", "GS P3+3")
    for viewer in ("geescp", None):
        viewpoint = table.match.viewpoint(viewer)
        sheet = "\n".join(viewpoint.sheet("Spee"))
        assert all(fact in sheet for fact in ("At 20, 8", "course 2", "speed 11", "Hull 26 of 35", "out: `A1`"))
        assert viewpoint.draft().lines == []
