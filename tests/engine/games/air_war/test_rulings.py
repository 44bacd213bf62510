"""Maproom's rulings on what the scenario leaves open."""

import pytest

from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.designs import Ability
from engine.games.air_war.model.flight import in_front_arc
from engine.games.air_war.rules.fire import attack_on
from tests.engine.games.air_war.builder import (
    AS_FIRST_RELEASED,
    LOST,
    LW,
    OFF,
    RAF,
    assaulting,
    lost,
    moving,
    picking,
    preparing,
    sixes,
)


def test_r01_the_map_is_24_by_17_with_odd_rows_shifted_right():
    table = moving(RAF, SP1="0001 E")
    assert table.lines("SP1 to 2316") == ["SP1 to 2316"]
    assert "off the map, which runs from 0000 to 2316" in table.refusal("SP1 to 2417")
    assert table.play("SP1 fly right, ahead").path("SP1") == ["0001", "0102", "0103"]


def test_r02_aircraft_stay_on_the_map_and_attack_each_other_with_as_dice_in_the_assault_phase():
    assert moving(LW, BF1="0202 E", HU1="0902 E").play("BF1 attack HU1").dice("BF1") == []
    table = assaulting(LW, BF1="0202 E", HU1="0302 E").play("BF1 attack HU1")
    assert (table.dice("BF1"), table.where("HU1"), table.state.turn) == ([(8, 0)], "0302 E", 2)


def test_r03_nine_towns_by_default_seven_are_enough_and_none_is_on_an_edge():
    places = [picking().state.battle.grid.from_axial(town.at) for town in picking().state.towns()]
    assert places == [(7, 4), (8, 4), (15, 3), (11, 8), (12, 8), (12, 9), (6, 12), (16, 12), (17, 12)]
    assert moving(LW).towns_are(damaged=7).points(LW) == 21
    assert "0005 is not. Try 0105" in preparing().refusal("towns 0005 0202 0303 0404 0505 0606 0707")


def test_r04_a_town_scores_once_by_its_worst_state():
    table = assaulting(LW, ST1="0704 E").towns_are(disrupted=2).play("ST1 attack 0704", {"ST1": sixes(5)})
    assert table.points(LW) == 3 + 1
    assert table.again(Stage.ASSAULT, RAF).play().points(LW) == 3 + 1


def test_r05_a_hit_town_has_defence_four_and_single_hits_do_not_add_up():
    table = assaulting(LW, ST1="0704 E").towns_are(disrupted=1).play("ST1 attack 0704", {"ST1": sixes(4)})
    assert "ST1 bombs Uxbridge (0704): 1 hit." in [event.text for event in table.events]
    assert (table["0704"].damaged, table.rolls("cover")) == (False, [])
    assert "has been destroyed" in assaulting(LW, ST1="0704 E").towns_are(destroyed=1).refusal("ST1 attack 0704")
    assert "only Luftwaffe attacks towns" in moving(RAF, SP1="0202 E").refusal("SP1 bomb 0704")


def test_r06_picks_are_secret_and_simultaneous_and_need_an_aircraft():
    match = picking().match
    match.submit(LW, "pick 9 me110")
    assert match.waiting_on == (RAF,)
    assert [unit.id for unit in match.viewpoint(RAF).units() if unit.side] == ["LW", "FC"]
    assert "at least one aircraft" in picking().refusal("pick 0 spitfires, 0 hurricanes", RAF)
    assert "one pick must be an aircraft" in picking(AS_FIRST_RELEASED).refusal("pick 18 bofors", RAF)


def test_r06_a_reserve_is_one_aircraft_of_the_owners_choice_and_unused_rolls_lapse():
    table = moving(RAF, **lost("ST", 2)).play(dice={"reserves": 6})
    assert "allow 2 reserves" in table.refusal("reinforce 4 stukas")
    table.play("reinforce 1 me110")
    assert ([each.id for each in table.state.flying(LW)], table.state.arrivals) == (["ME1"], 0)


def test_r06_guns_and_disengaged_aircraft_are_no_shortfall_and_one_reserve_may_be_a_spitfire():
    table = moving(LW, AA1=LOST, SP1=OFF, **lost("HU", 2)).play(dice={"reserves": 6})
    assert table.dice(RAF, "reserves") == [(2, 0)]
    assert "Try `reinforce 1 Spitfire, 1 Hurricane`" in table.refusal("reinforce 2 spitfires")
    table.play("reinforce 1 spitfire").again(Stage.ASSAULT, RAF).play(dice={"reserves": 6}).play(dice={"reserves": 6})
    assert "Limited Numbers" in table.refusal("reinforce 1 spitfire", RAF)


def test_r07_one_gun_a_town_which_never_moves_scores_nothing_and_outlasts_its_town():
    assert "AA1 leaves no room in Tangmere" in preparing().refusal("AA1 at 0612; AA2 at 0612")
    crowded = picking(AS_FIRST_RELEASED).play(raf="pick 12 bofors")
    assert "No town has room for AA10, AA11 and AA12" in crowded.draft([]).warnings[0]
    assert len(crowded.play().state.guns()) == 9
    assert "never moves" in moving(RAF, AA1="0612", SP1=OFF).refusal("AA1 to 0704")
    table = assaulting(LW, BF1="0604 E", AA1="0704").towns_are(destroyed=1).play("BF1 attack AA1", {"BF1": 6})
    assert (len(table.rolls("cover")), table.where("AA1"), table.points(LW)) == (1, LOST, 5)


def test_r08_the_stuka_is_the_ju_87b():
    stuka = moving(LW, ST1=OFF)["ST1"]
    assert (stuka.design.anti_soldier, stuka.design.anti_vehicle) == ((8, 6, 0), (6, 4, 0))
    assert stuka.has(Ability.SIRENS)


def test_r09_the_hurricane_shoots_as_a_typhoon():
    table = moving(RAF, HU1="0202 E", BF1="0302 E", BF2="0402 E")
    assert [attack_on(table["HU1"], table[enemy]).dice for enemy in ("BF1", "BF2")] == [8, 6]


def test_r10_an_arrival_is_placed_free_on_an_empty_edge_hex_facing_in():
    table = moving(RAF, SP1=OFF, BF1="0004 W")
    assert "your edge, the west. Try `SP1 enter 0008 facing E`" in table.refusal("SP1 enter 0108")
    assert "0004 is taken" in table.refusal("SP1 enter 0004")
    assert "must face into the map" in table.refusal("SP1 enter 0009 facing NW")
    assert table.play("SP1 enter 0008 facing E then fly ahead 4").where("SP1") == "0408 E"


@pytest.mark.parametrize(("enemy", "shots"), [("BF1", 1), ("ME1", 0)])
def test_r10_placing_beside_an_antiair_unit_provokes_it(enemy, shots):
    table = moving(RAF, SP1=OFF, **{enemy: "0009 NW"}).play("SP1 enter 0008 facing NE then fly ahead 2")
    assert len(table.rolls("defensive fire")) == shots


def test_r10_those_that_find_the_edge_full_wait_a_turn():
    table = preparing("pick 18 stukas").play()
    assert table.draft([]).warnings == ["Your edge is full, so ST18 must wait a turn."]
    assert (table.play().where("ST18"), len(table.state.flying(LW))) == (OFF, 17)
    assert table.again(Stage.MOVEMENT, LW).play().where("ST18") != OFF


def test_r11_the_worked_example():
    table = moving(RAF, SP1="0908 E").play("SP1 fly ahead, left, sideslip right, ahead")
    assert table["SP1"].trail == ((5, 8), (6, 8), (7, 7), (8, 7), (9, 6))
    assert table.where("SP1").endswith("NE")


def test_r11_an_aircraft_passes_through_others_but_cannot_stop_on_one():
    table = moving(RAF, SP1="0202 E", ST1="0402 E")
    assert "would stop on ST1 at 0402, and a hex holds one aircraft. Try `SP1" in table.refusal("SP1 fly ahead 2")
    assert table.play("SP1 fly ahead 3").where("SP1") == "0502 E"


def test_r11_with_every_end_taken_it_goes_straight_on():
    ends = (
        "0506",
        "0606",
        "0706",
        "0607",
        "0507",
        "0708",
        "0609",
        "0509",
        "0710",
        "0610",
        "0510",
        "0407",
        "0409",
        "0707",
        "0709",
        "0608",
    )
    table = moving(LW, ST1="0508 E D", **{f"HU{number}": f"{end} E D" for number, end in enumerate(ends)})
    assert table.play().where("ST1") == "0808 E"


def test_r12_the_front_arc_is_strictly_ahead_and_takes_in_the_ground_beneath():
    assert [in_front_arc((0, 0, 0), offset) for offset in ((0, 1), (1, -2), (-1, 2), (0, -1))] == [
        True,
        False,
        False,
        False,
    ]
    assert assaulting(LW, BF1="0612 E", AA1="0612").play("BF1 attack AA1").dice("BF1") == [(8, 0)]


def test_r13_exactly_two_hexes_after_an_attack_and_otherwise_none_up_to_its_speed():
    pieces = {"SP1": "0202 E D", "ST1": "0602 E"}
    for steps in ("ahead", "ahead 3"):
        refusal = assaulting(RAF, **pieces).refusal(f"SP1 attack ST1 then {steps}")
        assert "exactly 2 hexes. Try `SP1 attack ST1 then fly ahead 2`" in refusal
    orders = ("attack ST1 then ahead 2", "stay", "fly ahead", "fly ahead 3")
    tables = [assaulting(RAF, **pieces).play(f"SP1 {order}") for order in orders]
    assert [(table.where("SP1")[:4], len(table.dice("SP1"))) for table in tables] == [
        ("0402", 1),
        ("0202", 0),
        ("0302", 0),
        ("0502", 0),
    ]


def test_r14_a_hit_disrupts_at_once_and_cuts_the_move_until_the_casualty_phase():
    table = moving(LW, BF1="0412 E", AA1="0612").play("BF1 fly ahead 4", {"AA1": 6})
    assert (table.where("BF1"), table["BF1"].disrupted, table["BF1"].hits) == ("0712 E", True, 0)
    assert not table.again(Stage.ASSAULT, RAF).play()["BF1"].disrupted


def test_r14_a_cut_move_never_falls_below_two_or_stops_on_an_aircraft():
    assert moving(LW, ST1="0512 E D", AA1="0612").play("ST1 fly ahead 2", {"AA1": 6}).where("ST1") == "0712 E"
    table = moving(LW, BF1="0412 E", AA1="0612", HU1="0712 E D").play("BF1 fly ahead 3, left", {"AA1": 6})
    assert table.where("BF1") == "0812 E"


def test_r14_an_aircraft_needs_its_arc_and_the_assault_move_provokes_too():
    assert moving(RAF, HU1="0302 E", BF1="0503 SE").play("HU1 fly ahead 4").rolls("defensive fire") == []
    assert assaulting(RAF, HU1="0302 E", BF1="0503 NW").play("HU1 fly ahead 4").dice("BF1", "defensive fire") == [
        (8, 0)
    ]


def test_r15_the_gun_is_rolled_for_separately_with_as_dice_and_cover():
    table = assaulting(LW, ME1="0512 E", AA1="0612").play("ME1 attack 0612", {"ME1": 6, "cover": 4})
    assert (table.dice("ME1"), table.where("AA1"), table["AA1"].disrupted) == ([(5, 0), (9, 0)], "0612", True)
    direct = assaulting(LW, ME1="0512 E", AA1="0612").play("ME1 attack AA1", {"ME1": 6})
    assert (direct.where("AA1"), direct["0612"].disrupted) == (LOST, False)


def test_r16_leaving_is_move_enough_and_does_not_cancel_a_kill():
    assert moving(RAF, SP1="0500 NE").play("SP1 fly ahead").where("SP1") == OFF
    table = assaulting(LW, ST1="0500 NE")
    table["ST1"].hits = 2
    assert (table.play("ST1 fly ahead").where("ST1"), table.points(RAF)) == (LOST, 2)


def test_r16_its_owner_may_hold_it_back():
    table = moving(RAF, SP1=OFF).play("SP1 wait")
    assert table.again(Stage.MOVEMENT, RAF).play().where("SP1") == OFF
    assert table.again(Stage.MOVEMENT, RAF).play("SP1 enter 0008").path("SP1")[0] == "0008"


def test_r17_the_score_is_checked_after_casualties_and_a_tie_plays_on():
    def both(**towns):
        return assaulting(RAF, BF1=OFF, **lost("ST", 10)).towns_are(**towns).play()

    assert (both(destroyed=4).outcome, both(destroyed=4, disrupted=1).outcome.winner) == (None, LW)
    assert moving(RAF, BF1=OFF, **lost("ST", 10)).play().outcome is None


@pytest.mark.parametrize(("disrupted", "winner"), [(1, RAF), (2, None), (3, LW)])
def test_r18_without_the_rule_of_holding_out_the_higher_score_wins(disrupted, winner):
    table = assaulting(RAF, BF1=OFF, ST1=LOST).towns_are(disrupted=disrupted)
    table.state.turn, table.state.battle = 29, picking(AS_FIRST_RELEASED).state.battle
    assert table.play().outcome is None
    assert table.again(Stage.ASSAULT, RAF).play().outcome.winner == winner


def test_r18_only_the_luftwaffe_loses_by_running_out_of_aircraft():
    def spent(side, code, reserves, **others):
        table = assaulting(side, **lost(code, reserves), **others)
        for unit in lost(code, reserves):
            table[unit].from_reserve = True
        return table.play().outcome

    assert spent(RAF, "HU", 3, BF1=OFF) is None
    assert spent(LW, "ST", 8) is None
    assert spent(LW, "ST", 9).winner == RAF


@pytest.mark.parametrize(("scale", "target"), [(1, 7), (2, 13), (3, 20), (4, 27)])
def test_r19_everything_scales(scale, target):
    table = picking(scale=scale)
    battle = table.state.battle
    sizes = [(force.picks, force.reserves) for force in battle.forces.values()]
    assert (sizes, battle.target) == ([(3 * scale, 3 * scale), (2 * scale, scale)], target)
    assert f"so {scale} at most" in table.refusal(f"pick {scale + 1} spitfires", RAF)
