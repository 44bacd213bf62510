"""The scenario, line by line. Line 1, the roll for sides, is the bot's, and is tested on the offline Discord."""

import pytest

from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import Edge
from engine.games.air_war.model.forces import reserves_left
from engine.games.air_war.model.pieces import Status
from tests.engine.games.air_war.builder import (
    LOST,
    LW,
    OFF,
    RAF,
    TOWNS,
    assaulting,
    lost,
    moving,
    picking,
    preparing,
    sixes,
)


def test_line_02_the_luftwaffe_has_nine_picks_and_the_raf_six():
    table = preparing("pick 9 Bf 109s", "pick 6 Hurricanes")
    assert [len(table.state.aircraft(side)) for side in (LW, RAF)] == [9, 6]
    assert "10 picks, and you have 9. Try `pick 9 Bf 109s`" in picking().refusal("pick 10 bf109")
    assert "7 picks, and you have 6" in picking().refusal("pick 7 hurricanes", RAF)


def test_line_03_the_raf_lays_out_at_least_seven_towns():
    seven = ["0202", "0404", "0606", "0808", "1010", "1212", "1414"]
    assert preparing().match.waiting_on == (RAF,)
    assert [town.id for town in preparing().play(f"towns {' '.join(seven)}").state.towns()] == seven
    assert "7 to 15 towns, and that is 6" in preparing().refusal(f"towns {' '.join(seven[:6])}")


def test_line_04_guns_deploy_in_any_town_and_nowhere_else():
    assert [preparing().play(f"AA1 at {town}").where("AA1") for town in TOWNS] == TOWNS
    assert "only in towns, and there is none at 0705. Try `AA1 at Uxbridge`" in preparing().refusal("AA1 at 0705")


@pytest.mark.parametrize(
    ("edge", "axis", "raf", "luftwaffe"),
    [("west", 0, 0, 23), ("east", 0, 23, 0), ("north", 1, 0, 16), ("south", 1, 16, 0)],
)
def test_line_05_aircraft_start_off_the_map_and_enter_from_opposite_edges(edge, axis, raf, luftwaffe):
    table = preparing().play(f"edge {edge}")
    assert (table.state.edge, table.where("SP1"), table.where("ST1")) == (Edge(edge), OFF, OFF)
    table.play().play()
    for side, line in ((RAF, raf), (LW, luftwaffe)):
        assert {table.state.battle.grid.from_axial(each.trail[0])[axis] for each in table.state.aircraft(side)} == {
            line
        }


def test_line_06_towns_give_one_three_or_five():
    assert [moving(LW).towns_are(**{state: 1}).points(LW) for state in ("disrupted", "damaged", "destroyed")] == [
        1,
        3,
        5,
    ]


def test_line_07_a_british_aircraft_gives_one():
    table = assaulting(LW, BF1="0502 E", HU1="0602 E").play("BF1 attack HU1", {"BF1": sixes(5)})
    assert (table.points(LW), table.points(RAF)) == (1, 0)


def test_line_08_a_german_aircraft_gives_two():
    table = assaulting(RAF, HU1="0502 E", BF1="0602 E").play("HU1 attack BF1", {"HU1": sixes(5)})
    assert (table.points(LW), table.points(RAF)) == (0, 2)


def test_line_09_the_first_to_twenty_wins():
    assert assaulting(RAF, BF1=OFF, **lost("ST", 9)).play().outcome is None
    assert assaulting(RAF, BF1=OFF, **lost("ST", 10)).play().outcome.winner == RAF
    assert assaulting(RAF, BF1=OFF).towns_are(destroyed=3, damaged=1, disrupted=1).play().outcome is None
    assert assaulting(RAF, BF1=OFF).towns_are(destroyed=4).play().outcome.winner == LW


def test_line_10_a_town_has_defence_five_and_takes_av_dice_at_close_range():
    assert not assaulting(LW, ME1="0512 E").play("ME1 attack 0612", {"ME1": sixes(4)})["0612"].disrupted
    table = assaulting(LW, ME1="0512 E").play("ME1 attack 0612", {"ME1": 4})
    assert (table.dice("ME1"), table["0612"].disrupted) == ([(5, 0)], True)
    assert "only at range 0 or 1" in assaulting(LW, ME1="0412 E").refusal("ME1 attack 0612")


def test_line_11_towns_are_damaged_and_destroyed_as_vehicles():
    table = assaulting(LW, ST1="0612 E").play("ST1 attack 0612", {"ST1": sixes(6)})
    assert (table["0612"].damaged, table["0612"].status) == (True, Status.IN_PLAY)
    table["ST1"].at = table["0612"].at
    assert table.again(Stage.ASSAULT, LW).play("ST1 attack 0612", {"ST1": sixes(5)}).where("0612") == LOST
    three_hits = assaulting(LW, ST1="0612 E", ME1="0512 E").play("all attack 0612", {"ST1": 6, "ME1": 6})
    assert three_hits.where("0612") == LOST


def test_line_12_counters_stay_on_towns():
    table = assaulting(RAF, ST1="0202 E D").towns_are(disrupted=1).play()
    assert (table["0704"].disrupted, table["ST1"].disrupted) == (True, False)


@pytest.mark.parametrize(("side", "code", "reserves"), [(LW, "ST", 9), (RAF, "HU", 3)], ids=["line_13", "line_14"])
def test_line_13_and_line_14_reserves_are_nine_and_three(side, code, reserves):
    table = moving(RAF if side == LW else LW, **lost(code, 10)).play(dice={"reserves": 6}).play()
    assert (len(table.state.flying(side)), reserves_left(table.state, side)) == (reserves, 0)


def test_line_15_each_missing_aircraft_rolls_for_a_reserve_on_four():
    table = moving(RAF, BF1="2002 W", **lost("ST", 3)).play(dice={"reserves": [3, 4, 6]})
    assert (table.dice(LW, "reserves"), table.state.arrivals) == ([(3, 0)], 2)
    assert table.play().path("ST4")[0][:2] == "23"
    assert len(table.state.flying(LW)) == 3


@pytest.mark.parametrize("unit", ["ST1", "ME1"])
def test_line_16_aircraft_have_speed_three(unit):
    assert moving(LW, **{unit: "0202 E"}).play(f"{unit} fly ahead 3").where(unit) == "0502 E"
    assert f"speed 3, and that is 4 steps. Try `{unit} fly ahead 3`" in moving(LW, **{unit: "0202 E"}).refusal(
        f"{unit} a4"
    )


def test_line_17_a_disrupted_aircraft_moves_one_less():
    assert moving(RAF, SP1="0202 E D").play("SP1 fly ahead 3").where("SP1") == "0502 E"
    assert "speed 3 while disrupted" in moving(RAF, SP1="0202 E D").refusal("SP1 fly ahead 4")


@pytest.mark.parametrize(("unit", "dice"), [("BF1", (8, 0)), ("ME1", (9, -1)), ("ST1", (8, -1))])
def test_line_18_every_aircraft_has_defensive_fire(unit, dice):
    table = moving(RAF, HU1="0302 E", **{unit: "0503 NW"}).play("HU1 fly ahead 4")
    assert table.dice(unit, "defensive fire") == [dice]


def test_line_19_an_aircraft_must_move_two_hexes():
    table = moving(RAF, SP1="0202 E")
    assert "at least 2 hexes in the movement phase. Try `SP1 fly ahead 2`" in table.refusal("SP1 fly ahead")
    assert "at least 2 hexes" in table.refusal("SP1 stay")
    assert len(table.play("SP1 to 0302").path("SP1")) >= 3


def test_line_20_an_attack_is_followed_by_two_hexes():
    assert len(assaulting(RAF, SP1="0202 E", ST1="0602 E").play("SP1 attack ST1").path("SP1")) == 3


def test_line_21_an_aircraft_faces_away_from_the_hex_it_left():
    ends = [
        moving(RAF, SP1="0508 E").play(f"SP1 fly ahead, {step}").where("SP1") for step in ("left", "ahead", "right")
    ]
    assert ends == ["0607 NE", "0708 E", "0609 SE"]


def test_line_22_one_sideslip_a_phase_keeps_the_facing():
    assert moving(RAF, SP1="0508 E").play("SP1 fly ahead, slip left").where("SP1") == "0607 E"
    assert "sideslip only once in a phase. Try `SP1 fly" in moving(RAF, SP1="0508 E").refusal("SP1 SL SR")


def test_line_23_a_disengaged_aircraft_returns_on_its_own_edge_for_free():
    table = moving(RAF, SP1="2202 E").play("SP1 fly ahead 2")
    assert table.where("SP1") == OFF
    table.again(Stage.MOVEMENT, RAF).play()
    assert (table.path("SP1")[0][:2], reserves_left(table.state, RAF)) == ("00", 3)


def test_line_24_aircraft_attack_only_through_the_front_arc():
    table = assaulting(RAF, SP1="0502 E", ST1="0402 E", ST2="0702 E")
    assert "ST1 is outside the front arc of SP1. Try `SP1 attack ST2`" in table.refusal("SP1 attack ST1")


@pytest.mark.parametrize(("unit", "attacks"), [("ME1", 2), ("ST1", 2), ("BF1", 1)])
def test_line_25_a_bomber_also_attacks_the_gun_in_a_town(unit, attacks):
    table = assaulting(LW, AA1="0612", **{unit: "0612 E"}).play(f"{unit} attack 0612")
    assert len(table.dice(unit)) == attacks


@pytest.mark.parametrize(("side", "unit"), [(LW, "BF1"), (RAF, "SP1"), (RAF, "HU1")])
def test_line_26_fighters_have_one_more_speed(side, unit):
    assert "has speed 4" in moving(side, **{unit: "0202 E"}).refusal(f"{unit} fly ahead 5")
    assert moving(side, **{unit: "0202 E"}).play(f"{unit} fly ahead 4").where(unit) == "0602 E"


def test_line_27_one_pick_buys_up_to_two_stukas():
    assert preparing("pick 18 stukas").count("ST") == 18
    assert preparing("pick 3 stukas").count("BF") == 7
    assert "Try `pick 18 Stukas`" in picking().refusal("pick 19 stukas")


def test_line_28_a_stuka_bombs_only_the_town_beneath_it_with_eight_dice():
    assert assaulting(LW, ST1="0612 E").play("ST1 attack 0612").dice("ST1") == [(8, 0)]
    assert "Dive Bomber" in assaulting(LW, ST1="0512 E").refusal("ST1 attack 0612")


def test_line_29_spitfires_are_at_most_half_the_force_rounded_down():
    refusal = picking().refusal("pick 4 spitfires", RAF)
    assert "Limited Numbers" in refusal
    assert "Try `pick 3 Spitfires`" in refusal


def test_line_30_the_hurricane_has_av_three_and_two():
    assert "AV 3/2/–" in "\n".join(moving(RAF, HU1="0202 E").viewpoint().sheet("HU1"))


def test_line_31_one_pick_buys_three_guns_which_reserves_cannot_bring_back():
    table = preparing(raf="pick 6 bofors, 4 hurricanes")
    assert (table.count("AA"), table.count("HU"), table.count("SP")) == (6, 4, 0)
    table = moving(LW, HU1=LOST).play(dice={"reserves": 6})
    assert "cannot bring guns back" in table.refusal("reinforce 1 bofors")


@pytest.mark.parametrize(("place", "dice"), [("0612", 6), ("0712", 6), ("1012", 6), ("1112", 5), ("1612", 5)])
def test_line_32_a_bofors_uses_av_dice_against_aircraft(place, dice):
    assert assaulting(RAF, AA1="0612", ST1=f"{place} E").play("AA1 attack ST1").dice("AA1") == [(dice, 0)]
