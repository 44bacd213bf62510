"""Fighter groups: launching, missions, dogfights, screens and landing."""

from random import Random

import pytest

from engine.games.full_thrust.model.units import Fate
from tests.engine.games.full_thrust.designs import beam
from tests.engine.games.full_thrust.fleet_book.builder import THEM, US, carrier, flying, plotting, ship


def strike(kind="standard", at=(30, 40), condition=None, **target):
    """W1 is in flight, and Volga is still at 30, 50."""
    return plotting(U1=carrier(30, 5, kind), T1=ship(30, 50, **target), W1=flying(*at, **condition or {}))


def dogfight(ours="standard", theirs="standard", gap=10, **condition):
    return plotting(
        U1=carrier(30, 5, ours), T1=carrier(30, 70, theirs), W1=flying(30, 20), W2=flying(30, 20 + gap, **condition)
    )


def mission(table, unit, side=US):
    return table.match.state.secrets[side].missions.get(unit)


@pytest.mark.parametrize(("fast", "first", "second"), [(False, 17, 41), (True, 23, 59)])
def test_a_group_moves_24_or_if_fast_36_and_half_that_as_it_launches(fast, first, second):
    table = plotting(U1=carrier(30, 5, {"fast": fast}), T1=ship(5, 70))
    assert table.finish_turn("W1 go 30,70")["W1"].at == (30, first)
    assert table.finish_turn()["W1"].at == (30, second)


def test_f12_groups_stay_aboard_until_ordered():
    assert not plotting(U1=carrier(30, 5, "standard"), T1=ship(30, 10)).finish_turn()["W1"].is_flying


def test_f12_a_launch_suspends_a_standing_helm_order_and_a_typed_one_is_refused():
    table = plotting(U1=carrier(30, 5, "standard"), U2=ship(20, 5), T1=ship(5, 70))
    assert "no thrust" in table.refusal("W1 attack Volga; Foch +2")
    assert "no thrust" in table.refusal("Foch P1; W1 attack Volga")
    assert table.lines("W1 attack Volga; all +2") == ["U2 +2", "W1 attack T1"]
    assert table.finish_turn("Foch speed 4; W1 attack Volga")["U1"].velocity == 0
    assert table.finish_turn()["U1"].velocity == 4


def test_f14_in_vector_movement_even_a_rotation_stops_a_launch():
    table = plotting({"movement": "vector"}, U1=carrier(30, 5, "standard"), T1=ship(5, 70))
    assert "no thrust" in table.refusal("W1 attack Volga; Foch TP1")


def test_each_fighter_that_survives_point_defence_rolls_a_beam_die():
    table = strike(pds=2, screens=1, armour=9)
    table.play("W1 attack Volga", dice={"PDS": 4, "guns": [4, 5, 6, 1, 6, 6], "guns re-roll": [4]})
    assert (table["W1"].strength, table["W1"].endurance, table["T1"].armour_lost, table["T1"].damage) == (4, 5, 3, 1)
    assert "W1 hits Volga for 4" in table.story()
    assert "Volga hits your W1 with point defence, and leaves it with 4 fighters" in table.story()


def test_attack_fighters_add_1_to_each_die_which_earns_no_reroll():
    table = strike("attack", hull=40).play("W1 attack Volga", dice={"guns": [2, 3, 5, 6, 1, 1], "guns re-roll": [3, 4]})
    assert (table["T1"].damage, table.dice("W1", "guns re-roll")) == (5, 1)


def test_f3_torpedo_fighters_attack_once_for_their_faces_of_4_or_more_and_then_turn_for_home():
    table = strike("torpedo", armour=9, screens=2).finish_turn(
        "W1 attack Volga", dice={"torpedoes": [3, 4, 5, 1, 1, 1]}
    )
    assert (table["T1"].armour_lost, table["T1"].damage, mission(table, "W1").duty.value) == (5, 4, "land")
    assert "no torpedoes" in table.refusal("W1 attack Volga")


def test_interceptors_cannot_attack_ships():
    assert "cannot attack ships" in strike("interceptor").refusal("W1 attack Volga")


def test_a_4_misses_heavy_fighters_but_not_on_a_reroll():
    table = strike({"heavy": True}, pds=2).play("W1 attack Volga", dice={"PDS": [4, 6], "PDS re-roll": [4]})
    assert table["W1"].strength == 3


@pytest.mark.parametrize(
    ("start", "endurance", "order", "y", "left"),
    [(8, 6, "", 44, 4), (7.9, 6, "", 31.9, 6), (8, 1, "", 32, 1), (8, 6, "; W1 chase off", 32, 6), (20, 6, "", 44, 5)],
)
def test_f12_a_secondary_move_is_made_only_to_reach_the_target_with_endurance_to_attack(
    start, endurance, order, y, left
):
    table = strike(at=(30, start), condition={"endurance": endurance}).play(f"W1 attack Volga{order}")
    assert (table["W1"].at[1], table["W1"].endurance) == (pytest.approx(y), left)


def test_long_range_groups_have_9_endurance():
    assert strike({"long_range": True})["W1"].endurance == 9


def test_f12_a_group_out_of_endurance_turns_for_home():
    table = strike(condition={"endurance": 1}).finish_turn("W1 attack Volga")
    assert "W1 turns for home, out of endurance" in table.story()
    assert "turns for home" not in table.story(THEM)
    assert table.finish_turn()["W1"].at == (30, 26)


def test_a_group_that_cannot_reach_its_target_attacks_the_nearest_ship_within_6():
    table = plotting(U1=carrier(30, 5, "standard"), T1=ship(30, 70), T2=ship(34, 20))
    assert table.play("W1 attack Volga", dice={"guns": [4]})["T2"].damage == 1


def test_f12_a_group_whose_target_is_gone_takes_the_nearest():
    table = plotting(U1=carrier(30, 5, "standard"), T1=ship(30, 20, hull=1), T2=ship(50, 20), T3=ship(5, 70))
    table.finish_turn("W1 attack Volga", dice={"guns": [4]}).finish_turn(dice={"guns": [4]})
    assert (table["T1"].fate, table["T2"].damage) == (Fate.DESTROYED, 1)


def test_f12_a_group_stops_at_the_edge_when_its_ship_leaves():
    table = plotting(U1=carrier(30, 5, "standard"), U2=ship(55, 30, 3, 20), T1=ship(5, 70), W1=flying(55, 30))
    assert table.play("W1 screen Suffren")["W1"].at == pytest.approx((60, 30))


def test_f10_ships_cannot_fire_at_fighters_that_are_not_attacking_them():
    table = strike(pds=3, beams=[beam(1)])
    assert "cannot fire at fighters" in table.refusal("Volga fire W1", THEM)
    assert table.finish_turn("W1 go 30,50").rolls("T1") == []


@pytest.mark.parametrize(
    ("ours", "theirs", "kills"),
    [
        ("standard", "standard", 5),
        ("interceptor", "standard", 6),
        ("attack", "standard", 1),
        ("standard", {"heavy": True}, 4),
    ],
)
def test_both_groups_in_a_dogfight_roll_at_once_by_their_type(ours, theirs, kills):
    dice = {"W1 dogfight": [3, 4, 5, 6], "W1 dogfight re-roll": [4], "W2 dogfight": [1, 1, 1, 1, 1, 4]}
    table = dogfight(ours, theirs).play("W1 intercept W2", dice=dice)
    assert (table["W2"].strength, table["W1"].strength, table["W1"].endurance) == (6 - kills, 5, 5)


def test_a_group_with_no_endurance_kills_only_on_a_6():
    table = dogfight(endurance=0).play("W1 intercept W2", dice={"W2 dogfight": [4, 5, 6], "W2 dogfight re-roll": 6})
    assert table["W1"].strength == 5


def test_f13_an_interceptor_moves_after_its_quarry_and_two_meet_halfway():
    assert dogfight().play("W1 intercept W2", "W2 go 40,30")["W1"].at == (40, 30)
    table = dogfight(gap=40).play("W1 intercept W2", "W2 intercept W1")
    assert (table["W1"].at, table["W2"].at, table.dice("W1", "dogfight")) == ((30, 40), (30, 40), 6)


def test_f13_a_group_attacked_by_several_fires_once_at_the_largest_then_the_lowest_id():
    groups = {f"W{n}": flying(30, 30) for n in (1, 2, 3, 4)}
    table = plotting(
        U1=carrier(30, 5, {"strength": 5}, "standard", "standard"), T1=carrier(30, 70, "standard"), **groups
    )
    table.play("fighters intercept W4", dice={"W4 dogfight": [4]})
    assert [table[f"W{n}"].strength for n in (1, 2, 3)] == [5, 5, 6]


@pytest.mark.parametrize(
    ("kind", "order", "presses"),
    [("standard", "", False), ("attack", "", True), ("standard", ", press on", True), ("attack", ", dogfight", False)],
)
def test_f12_a_group_caught_on_its_run_turns_to_fight_or_presses_on_into_point_defence(kind, order, presses):
    table = plotting(
        U1=carrier(30, 5, kind), T1=carrier(30, 50, "standard", pds=1), W1=flying(30, 40), W2=flying(30, 55)
    )
    table.play(f"W1 attack Volga{order}", "W2 intercept W1", {"W2 dogfight": [4]})
    thrown = table.dice("W1", "guns"), table.dice("T1", "PDS"), table.dice("W1", "dogfight")
    assert thrown == ((5, 1, 0) if presses else (0, 0, 6))


def screened(*attackers, screens=3):
    groups = {f"W{n + 1}": flying(30, 40) for n in range(len(attackers))}
    return plotting(U1=carrier(30, 5, *attackers), T1=carrier(30, 50, *["standard"] * screens), **groups)


def test_the_published_four_groups_against_three_screens_leave_one_free_and_none_presses_on():
    table = screened(*["attack"] * 4).play("fighters attack Volga", "fighters screen Volga")
    assert [table.dice(f"W{n}", "guns") for n in (1, 2, 3, 4)] == [0, 0, 0, 6]
    assert [table.dice(f"W{n}", "dogfight") for n in range(1, 8)] == [6, 6, 6, 0, 6, 6, 6]


def test_only_the_three_largest_standard_groups_attack_a_ship_and_the_rest_wait_at_no_cost():
    groups = {f"W{n}": flying(30, 40, strength=5 if n == 2 else 6) for n in range(1, 6)}
    table = plotting(U1=carrier(30, 5, *["standard"] * 5), T1=ship(30, 50), **groups)
    assert "Only 3 standard groups may attack Volga" in table.draft("fighters attack Volga").warnings[0]
    table.play("fighters attack Volga")
    assert [table.dice(unit, "guns") for unit in groups] == [6, 0, 6, 6, 0]
    assert [table[unit].endurance for unit in groups] == [5, 6, 5, 5, 6]


def test_bombers_and_groups_that_a_screen_stops_do_not_count_toward_the_three():
    table = screened(*["standard"] * 4, "attack", screens=1).play("fighters attack Volga", "fighters screen Volga")
    assert [table.dice(f"W{n}", "guns") for n in range(1, 6)] == [0, 6, 6, 6, 6]


def test_f13_screens_take_torpedo_groups_last():
    table = screened("torpedo", "standard", screens=1).play("fighters attack Volga", "W3 screen Volga")
    assert (table.dice("W1", "torpedoes"), table.dice("W2", "guns")) == (6, 0)


def test_a_screen_that_is_intercepted_stops_no_attacker():
    table = screened("attack", "interceptor", screens=1).play("W1 attack Volga; W2 intercept W3", "W3 screen Volga")
    assert table.dice("W1", "guns") == 6


def test_a_screen_moves_with_its_ship_at_any_speed():
    table = plotting(U1=carrier(30, 5, "standard", velocity=24), T1=ship(5, 70))
    assert table.finish_turn("W1 screen Foch")["W1"].at == pytest.approx((30, 29))


@pytest.mark.parametrize(("kind", "damage", "strength"), [("standard", 3, 5), ("attack", 6, 6)])
def test_a_free_screen_fires_at_a_salvo_and_a_6_for_each_kill_loses_a_fighter(kind, damage, strength):
    table = plotting(U1=ship(30, 10, racks=[{}]), T1=carrier(30, 30, kind, hull=40))
    dice = {"lock-on": 6, "screen": [4, 5, 6], "screen re-roll": [5], "missile blast": [6, 5, 1]}
    table.play("Foch launch 1 at Volga", "W1 screen Volga", dice)
    assert (table["T1"].damage, table["W1"].strength) == (damage, strength)


@pytest.mark.parametrize(("face", "ready"), [(1, None), (2, 3), (5, 3), (6, 2)])
def test_a_group_lands_from_within_6_and_rearms_by_a_die_but_keeps_its_losses(face, ready):
    table = strike("torpedo", (30, 35), {"endurance": 0, "has_torpedoes": False, "strength": 2})
    group = table.finish_turn("W1 land", dice={"rearming": face})["W1"]
    assert (group.is_flying, group.ready_turn, group.endurance, group.has_torpedoes, group.strength) == (
        False,
        ready,
        6,
        True,
        2,
    )
    assert ready == 2 or "W1 is" in table.refusal("W1 attack Volga")


def test_f12_a_group_waits_beside_a_carrier_that_used_thrust_with_a_warning():
    table = strike(at=(30, 20))
    assert "`U1 steady` lets them" in table.draft("W1 land; Foch +1").warnings[0]
    assert table.finish_turn("W1 land; Foch +1")["W1"].is_flying
    assert "W1 could not land: Foch used thrust" in table.story()
    assert not table.finish_turn()["W1"].is_flying


def test_the_published_carrier_with_two_of_six_hangars_lost_takes_back_four_and_a_friend_the_rest():
    groups, hurt = {f"W{n}": flying(30, 10) for n in range(1, 7)}, {"lost": ["HANGAR1", "HANGAR2"]}
    table = plotting(
        U1=carrier(30, 5, *["standard"] * 6, state=hurt), U2=ship(50, 5, hangars=1), T1=ship(5, 70), **groups
    )
    table.finish_turn("fighters land")
    assert [table[unit].is_flying for unit in groups] == [False] * 4 + [True] * 2
    assert (table.finish_turn()["W5"].carrier, table["W5"].is_flying, table["W6"].is_flying) == ("U2", False, True)


def test_f17_missions_and_policies_are_secret_and_groups_are_public():
    table = strike().finish_turn("W1 go 5,5; W1 chase off; Foch dump core; Foch repair drive, fc")
    theirs = table.match.viewpoint(THEM).view
    assert theirs.fighters["W1"] == table["W1"]
    assert (theirs.own.missions, theirs.own.policies, theirs.own.priorities) == ({}, {}, {})
    twin, true = (match.state.secrets[US] for match in (table.match.twin(THEM, Random(1)), table.match))
    assert all(getattr(twin, name) != getattr(true, name) for name in ("missions", "policies", "priorities"))


def test_a_floating_map_carries_groups_and_their_places_along():
    table = plotting({"floating_map": True}, U1=carrier(30, 60, "standard", velocity=20), T1=ship(5, 70))
    table.play("W1 go 40,60")
    assert table["U1"].at[1] - table["W1"].at[1] == pytest.approx(20)
    assert mission(table, "W1").point == table["W1"].at
