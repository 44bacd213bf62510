"""Salvo missiles and point defence."""

import pytest

from engine.games.full_thrust.model.units import Fate
from tests.engine.games.full_thrust.designs import beam
from tests.engine.games.full_thrust.fleet_book.builder import THEM, carrier, plotting, ship

LAUNCHER = {"launchers": [{}], "magazines": [{"salvoes": 2}]}


def facing(own=LAUNCHER, options=None, **others):
    return plotting(options, U1=ship(30, 10, **own), **others)


def racks(count):
    return {"racks": [{"count": count}]}


def test_a_salvo_is_aimed_where_its_target_is_heading_and_each_missile_that_locks_on_does_a_die():
    table = facing(T1=ship(30, 40, 6, 10)).play("Foch launch 1 at Volga", dice={"lock-on": 3, "warheads": [1, 2, 1]})
    assert (table.match.state.markers[0].at, table["T1"].damage) == (pytest.approx((30, 30)), 4)
    assert "Foch hits Volga for 4 with salvo missiles" in table.story()


def test_f3_armour_takes_half_of_a_whole_salvo_and_screens_nothing():
    table = facing(T1=ship(30, 30, armour=9, screens=2)).play(
        "Foch launch 1 at Volga", dice={"lock-on": 3, "warheads": 1}
    )
    assert (table["T1"].armour_lost, table["T1"].damage) == (2, 1)


@pytest.mark.parametrize(
    ("other", "struck"), [(ship(33, 30), "T2"), (ship(34, 30, mass=61), "T2"), (ship(34, 30), "T1")]
)
def test_f11_a_salvo_takes_the_nearest_ship_then_the_heavier_then_the_lower_id(other, struck):
    table = facing(T2=other, T1=ship(26, 30), U2=ship(30, 30)).play("Foch launch 1 at 30,30")
    assert table.match.state.markers[0].target == struck


@pytest.mark.parametrize(
    ("movement", "gap", "damage"), [("cinematic", 6, 1), ("cinematic", 6.1, 0), ("vector", 3, 1), ("vector", 3.1, 0)]
)
def test_a_salvo_with_no_ship_within_6_or_in_vector_3_is_wasted(movement, gap, damage):
    table = facing(options={"movement": movement}, T1=ship(30 + gap, 30)).play("Foch launch 1 at 30,30")
    assert table["T1"].damage == damage
    assert ("wastes 1 salvo" in table.story()) == (not damage)


@pytest.mark.parametrize(("extended", "reach"), [(False, 24), (True, 36)])
def test_f11_an_aim_that_is_too_far_is_pulled_back_and_the_reply_says_so(extended, reach):
    draft = facing({"racks": [{"extended": extended}]}, T1=ship(30, 70)).draft("Foch launch 1 at Volga")
    assert f"at 30, {10 + reach}, pulled back" in draft.entries[0].effect
    assert "unlikely to find a ship" in draft.warnings[0]


def test_f11_a_launch_needs_the_arc_and_a_fire_control_which_is_free_again_to_fire():
    assert "aft starboard arc" in facing(T1=ship(40, 5)).refusal("Foch launch 1 at Volga")
    assert "fire control" in facing(LAUNCHER | {"state": {"lost": ["FC1"]}}, T1=ship(30, 30)).refusal(
        "Foch launch 1 at T1"
    )
    table = facing(racks(2) | {"beams": [beam(2)]}, T1=ship(30, 30), T2=ship(20, 25), T3=ship(40, 10))
    assert table.finish_turn("Foch launch 1 at Volga, 1 at Gorshkov").dice("U1", "B21") == 2


def test_f11_a_launcher_fires_once_a_turn_and_before_a_rack_which_fires_once():
    table = facing(LAUNCHER | racks(1), T1=ship(30, 30))
    assert "Try `U1 launch 2 at T1`" in table.refusal("Foch launch 3 at Volga")
    for used, spent in ((1, []), (2, []), (2, ["SMR1"])):
        foch = table.finish_turn("Foch launch 1 at Volga")["U1"]
        assert (foch.salvoes_used, foch.spent) == ({"MAG1": used}, spent)
    assert "no salvo" in table.refusal("Foch launch 1 at Volga")


def test_launchers_that_share_a_magazine_fire_only_what_it_holds():
    table = facing({"launchers": [{"count": 3}], "magazines": [{"salvoes": 2}]}, T1=ship(30, 30))
    assert table.lines("Foch launch all at Volga") == ["U1 launch 2 at T1"]


def test_f11_launch_auto_stands_waits_for_the_range_and_prefers_its_targets():
    table = facing(LAUNCHER | racks(1), T1=ship(30, 42, 6, 5), T2=ship(32, 42, 6, 5))
    assert table.finish_turn("Foch launch auto; Foch target Gorshkov").match.state.markers == []
    assert [marker.target for marker in table.finish_turn().match.state.markers] == ["T2"]
    assert table.finish_turn("Foch launch none").match.state.markers == []
    assert len(table.finish_turn().match.state.markers) == 1


def test_f1_a_ship_killed_by_ordnance_does_not_fire_back_and_the_turn_takes_one_wait():
    table = facing(T1=ship(30, 20, 6, hull=4, beams=[beam(3)]), T2=ship(5, 70))
    table.play("Foch launch 1 at Volga", dice={"warheads": 4})
    assert (table["T1"].fate, table.dice("T1", "B31"), table.match.turn) == (Fate.DESTROYED, 0, 2)


def test_f1_fire_auto_makes_a_turn_one_wait():
    table = facing(LAUNCHER | {"beams": [beam(3)]}, T1=ship(30, 20, 6, beams=[beam(3)]))
    table.play("fire auto; Foch launch 1 at Volga", "fire auto")
    assert (table.match.turn, table.dice("U1", "B31"), table.dice("T1", "B31")) == (2, 3, 3)


@pytest.mark.parametrize(("faces", "again", "kills"), [([3, 4], [], 1), ([5, 6], [4], 4), ([6, 6], [6, 6], 6)])
def test_a_pds_kills_1_on_4_or_5_and_2_on_a_6_with_a_reroll(faces, again, kills):
    table = facing(T1=ship(30, 30, pds=2))
    table.play("Foch launch 1 at Volga", dice={"lock-on": 6, "PDS": faces, "PDS re-roll": again})
    assert table["T1"].damage == 6 - kills


def test_a_class_1_kills_1_on_5_or_6_with_a_reroll_and_then_cannot_fire_at_ships():
    table = facing(T1=ship(30, 20, 6, beams=[beam(1, count=3), beam(2)]))
    dice = {"lock-on": 6, "class 1 defence": [4, 5, 6], "class 1 defence re-roll": [5]}
    assert table.play("Foch launch 1 at Volga", dice=dice)["T1"].damage == 3
    assert "point defence this turn" in table.refusal("Volga fire B11 at Foch", THEM)
    assert (table.play().dice("T1", "B11"), table.dice("T1", "B21")) == (0, 2)
    assert table.finish_turn().dice("T1", "B11") == 1


def test_f9_defend_off_keeps_class_1_beams_for_ships():
    table = facing(T1=ship(30, 20, 6, beams=[beam(1)])).finish_turn("Foch launch 1 at Volga", "Volga defend off")
    assert (table.dice("T1", "class 1 defence"), table.dice("T1", "B11")) == (0, 1)


def test_a_ship_that_is_out_of_control_has_no_point_defence():
    table = facing(T1=ship(30, 30, pds=2, state={"lost": ["BRIDGE"]})).play("Foch launch 1 at Volga")
    assert table.dice("T1", "PDS") == 0


@pytest.mark.parametrize(("adfc", "gap", "dice"), [(1, 6, 2), (1, 6.1, 0), (0, 3, 0)])
def test_an_adfc_lends_pds_but_no_beams_to_a_friend_within_6(adfc, gap, dice):
    table = facing(T1=ship(30, 30), T2=ship(30 + gap, 30, pds=2, adfc=adfc, beams=[beam(1)]))
    assert (table.play("Foch launch 1 at Volga").dice("T2", "PDS"), table.dice("T2", "class 1 defence")) == (dice, 0)


def test_f9_an_adfc_covers_only_the_friend_with_the_most_attackers():
    table = facing(racks(3), T1=ship(25, 30, mass=90), T2=ship(30, 30, pds=4, adfc=1), T3=ship(35, 30))
    table.play("Foch launch 1 at Volga, 2 at Lenov", dice={"PDS": 4, "lock-on": 3})
    assert (table["T1"].damage, table["T3"].damage) == (3, 2)


def test_f9_dice_are_spread_with_ties_to_salvoes_then_torpedo_groups_then_larger_groups():
    for pds, strengths, damage in ((1, (5, 6, 6), 0), (2, (5, 6, 5), 0), (3, (5, 5, 5), 0)):
        table = plotting(
            U1=carrier(30, 20, {"strength": 5}, "standard", "torpedo", **racks(1)), T1=ship(30, 30, pds=pds)
        ).play("Foch launch 1 at Volga; fighters attack Volga", dice={"PDS": 4})
        assert (tuple(table[f"W{n}"].strength for n in (1, 2, 3)), table["T1"].damage) == (strengths, damage)
