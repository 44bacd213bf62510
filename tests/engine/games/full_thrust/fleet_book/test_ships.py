"""Turning, arcs, weapons, armour, thresholds, core systems and repairs. F2 and so on are the rulings' numbers."""

import pytest

from engine.games.full_thrust.model.arcs import six_arcs_to
from engine.games.full_thrust.model.fire import mean_damage
from engine.games.full_thrust.model.fittings import SIX_ARCS
from engine.games.full_thrust.model.movement import turn_limit
from engine.games.full_thrust.model.units import Fate
from engine.geometry.table import advance
from tests.engine.games.full_thrust.designs import beam, fleet_book
from tests.engine.games.full_thrust.fleet_book.builder import THEM, firing, plotting, ship

GUN = {"beams": [beam(3)]}
TORPEDO = {"torpedoes": [{}]}


def duel(distance=10, own=GUN, options=None, turn=1, **target):
    return firing(options, turn, U1=ship(30, 10, **own), T1=ship(30, 10 + distance, **target))


def holed(boxes, dice=None, options=None, turn=1, **target):
    """Volga takes so many points of plain damage, and the turn ends."""
    table = duel(5, {"beams": [beam(1, count=boxes)]}, options, turn, **target)
    return table.play(dice={"U1": 4, **(dice or {})})


@pytest.mark.parametrize(("thrust", "limit"), [(0, 0), (1, 1), (2, 1), (3, 1), (4, 2), (5, 2), (6, 3), (7, 3)])
def test_the_turn_limit_rounds_down_but_thrust_1_may_turn(thrust, limit):
    assert turn_limit(thrust, "fleet-book") == limit


def test_a_turn_past_the_limit_is_refused_with_the_nearest_legal_order():
    assert "Try `U1 P2`" in plotting(U1=ship(30, 10, thrust=5), T1=ship(30, 60)).refusal("Foch P3")


@pytest.mark.parametrize("course", [12, 1, 5, 8])
@pytest.mark.parametrize(
    ("bearing", "arcs"),
    [
        (0, "F"),
        (29, "F"),
        (30, "F FS"),
        (60, "FS"),
        (90, "FS AS"),
        (149, "AS"),
        (180, "A"),
        (210, "A AP"),
        (300, "FP"),
        (330, "FP F"),
    ],
)
def test_there_are_six_arcs_and_a_boundary_is_in_both(course, bearing, arcs):
    target = advance((30, 30), course * 30 + bearing, 10)
    assert " ".join(SIX_ARCS[arc] for arc in six_arcs_to((30, 30), course, target)) == arcs


def test_not_even_an_all_round_beam_fires_aft():
    table = firing(U1=ship(30, 10, **GUN), T1=ship(30, 5), T2=ship(30, 20))
    assert "aft arc" in table.refusal("Foch fire Volga")


@pytest.mark.parametrize(
    ("movement", "order", "dice"),
    [("cinematic", "steady", 3), ("cinematic", "+1", 0), ("vector", "PP1", 3), ("vector", "MD1", 0)],
)
def test_the_aft_fire_option_opens_that_arc_when_the_main_drive_is_idle(movement, order, dice):
    table = plotting({"aft_fire": True, "movement": movement}, U1=ship(30, 30, **GUN), T1=ship(30, 22))
    assert table.finish_turn(f"Foch {order}").dice("U1", "B31") == dice


@pytest.mark.parametrize(
    ("rating", "distance", "dice"), [(1, 12, 1), (2, 12.1, 1), (3, 24, 2), (4, 5, 4), (4, 48, 1), (4, 48.1, 0)]
)
def test_a_beam_rolls_its_class_in_dice_less_one_for_each_further_12(rating, distance, dice):
    assert duel(distance, {"beams": [beam(rating)]}).play().dice("U1", f"B{rating}1") == dice


def test_the_illustration_of_rerolls_puts_3_on_armour_and_3_on_the_hull():
    volga = duel(screens=1, armour=9).play(dice={"B31": [4, 5, 6], "B31 re-roll": [6, 4]})["T1"]
    assert (volga.armour_lost, volga.damage) == (3, 3)


@pytest.mark.parametrize(("screen", "mean"), [(0, 4 / 5), (1, 19 / 30), (2, 7 / 15)])
def test_the_mean_damage_of_a_die_is_the_books(screen, mean):
    assert mean_damage(0, screen, rerolls=True) == pytest.approx(mean)


def test_screens_stop_at_level_2_and_a_third_generator_is_a_spare():
    for lost in ([], ["SCREEN1"]):
        assert duel(screens=3, state={"lost": lost}).play(dice={"B31": [4, 5, 6]})["T1"].damage == 2


def test_what_armour_cannot_take_goes_to_the_hull_and_its_last_box_brings_no_check():
    table = holed(3, armour=2)
    assert (table["T1"].armour, table["T1"].damage, table.rolls("T1", "threshold")) == (0, 1, [])


def test_a_pack_ignores_screens_and_rerolls_its_sixes():
    table = duel(5, {"submunitions": [{}]}, screens=2, armour=5).play(dice={"SUB1": [4, 6, 1], "SUB1 re-roll": [4]})
    assert (table["T1"].armour_lost, table["T1"].damage, table["U1"].spent) == (3, 1, ["SUB1"])


@pytest.mark.parametrize(("distance", "needs"), [(6, 2), (12, 3), (18, 4), (24, 5), (30, 6)])
def test_a_torpedo_hits_by_range_and_does_one_die(distance, needs):
    for face, damage in ((needs, 4), (needs - 1, 0)):
        assert duel(distance, TORPEDO, screens=2).play(dice={"PT1": face, "PT1 damage": 4})["T1"].damage == damage


def test_f3_armour_takes_half_of_each_torpedo_hit_rounded_up():
    volga = duel(5, {"torpedoes": [{"count": 2}]}, armour=9).play(dice={"U1": 3})["T1"]
    assert (volga.armour_lost, volga.damage) == (4, 2)


def test_f4_a_torpedo_shares_a_fire_control_with_beams():
    table = duel(own=GUN | TORPEDO).play("Foch fire Volga")
    assert (table.dice("U1", "B31"), table.dice("U1", "PT1")) == (3, 1)


@pytest.mark.parametrize(("face", "damage", "ruined"), [(4, 0, []), (5, 1, []), (6, 1, ["SCREEN1"])])
def test_a_needle_passes_armour_and_on_a_6_wrecks_the_system_for_good(face, damage, ruined):
    table = duel(own={"needles": [{}]}, screens=1, armour=3)
    volga = table.play("Foch fire N1 at screen of Volga", dice={"N1": face, "T1": 6})["T1"]
    assert (volga.damage, volga.armour, volga.lost, volga.ruined) == (damage, 3, ruined, ruined)


def test_a_needle_cannot_aim_at_a_core_system_and_needs_a_fire_control_to_itself():
    table = duel(own=GUN | {"needles": [{}]})
    assert "core system" in table.refusal("Foch fire N1 at bridge of Volga")
    assert "one to itself" in table.refusal("Foch fire B31 at Volga; Foch fire N1 at drive of Volga")


@pytest.mark.parametrize(("fire_controls", "dice"), [(1, 0), (2, 1)])
def test_f5_gunners_fire_a_needle_only_with_a_spare_fire_control(fire_controls, dice):
    assert duel(own=GUN | {"needles": [{}], "fire_controls": fire_controls}).play().dice("U1", "N1") == dice


@pytest.mark.parametrize(
    ("lost", "aim"), [([], "DRIVE"), (["DRIVE", "DRIVE"], "SCREEN1"), (["DRIVE", "DRIVE", "SCREEN1"], "FC1")]
)
def test_f5_a_needle_goes_for_the_drive_then_screens_then_fire_controls(lost, aim):
    volga = duel(own={"needles": [{}]}, screens=1, state={"lost": list(lost)}).play(dice={"N1": 6})["T1"]
    assert (volga.lost, volga.ruined) == ([*lost, aim], [aim])


def test_f6_a_pack_has_the_arcs_that_its_design_gives():
    table = firing(U1=ship(30, 10, submunitions=[{"arcs": "FP F FS"}, {"arcs": "F"}]), T1=ship(34, 12)).play()
    assert table["U1"].spent == ["SUB1"]


def test_the_published_hull_rows_and_crew_boxes():
    assert (fleet_book(hull=15).rows, fleet_book(hull=2).rows) == ((4, 4, 4, 3), (1, 1, 0, 0))
    assert fleet_book(mass=90, hull=27).crew_boxes == (6, 12, 18, 24, 27)


def test_the_last_box_destroys_a_ship_whichever_row_it_is_in():
    assert (holed(1, hull=2)["T1"].fate, holed(2, hull=2)["T1"].fate) == (None, Fate.DESTROYED)


def test_the_published_12_boxes_check_at_4_after_7_damage_and_again_after_3_more():
    for table in (holed(7, hull=12), holed(3, hull=12, state={"damage": 7})):
        assert [roll.needs for roll in table.rolls("T1", "threshold")] == ["4+"]


def test_a_check_rolls_for_every_system_and_a_magazine_or_rack_is_gone_for_good():
    fit = {"launchers": [{}], "magazines": [{"salvoes": 2}], "racks": [{"count": 2}], "pds": 1, "adfc": 1, "ftl": True}
    volga = holed(5, {"threshold": 6}, state={"spent": ["SMR2"]}, **fit)["T1"]
    assert set(volga.lost) == {"DRIVE", "FC1", "SML1", "MAG1", "SMR1", "PDS1", "ADFC1", "FTL"}
    assert set(volga.ruined) == {"MAG1", "SMR1"}


def test_a_lost_hangar_kills_the_group_inside():
    table = holed(5, {"threshold": [1, 1, 6, 1]}, hangars=2, fighters=[{"count": 2}])
    assert (table["W1"].strength, table["W2"].strength) == (0, 6)


@pytest.mark.parametrize(
    ("damage", "face", "option", "lost"),
    [(0, 6, True, False), (5, 5, True, False), (5, 6, True, True), (5, 6, False, False)],
)
def test_f2_core_systems_roll_at_minus_1_unless_the_option_is_off(damage, face, option, lost):
    table = holed(5, {"core systems": [face, 1, 1]}, {"core_systems": option}, state={"damage": damage})
    assert ("POWER" in table["T1"].lost) == lost


@pytest.mark.parametrize(("face", "turns_adrift"), [(1, 0), (3, 2)])
def test_f7_a_bridge_hit_lasts_so_many_turns_counting_this_one_and_standing_orders_resume(face, turns_adrift):
    table = holed(5, {"core systems": [1, 1, 6], "bridge": face}, state={"damage": 5}, **GUN, course=6)
    for _ in range(turns_adrift):
        assert "lost its bridge" in table.refusal("Volga +1", THEM)
        table.finish_turn(them="Volga speed 1" if table.match.turn == 2 else None)
        assert (table["T1"].velocity, table.dice("T1", "B31")) == (0, 0)
    assert table.finish_turn(them=None if turns_adrift else "Volga speed 1")["T1"].velocity == 1


def test_f7_a_bridge_roll_of_6_cannot_be_repaired_and_any_other_can():
    for face, lost in ((6, ["BRIDGE"]), (5, [])):
        dice = {"core systems": [1, 1, 6], "bridge": face, "repair BRIDGE": 6}
        assert holed(5, dice, state={"damage": 5})["T1"].lost == lost


def test_f7_life_support_hit_on_turn_4_with_a_2_fails_at_the_end_of_turn_6():
    table = holed(5, {"core systems": [1, 6, 1], "life support": 2}, turn=4, state={"damage": 5})
    assert table.finish_turn()["T1"].fate is None
    assert (table.finish_turn()["T1"].fate, table["T1"].fate_turn) == (Fate.DESTROYED, 6)


@pytest.mark.parametrize(
    ("dice", "order", "fate"),
    [
        ({"power core": 4}, None, None),
        ({"power core": 5}, None, Fate.DESTROYED),
        ({"power core": 5, "repair POWER": 4}, None, None),
        ({"power core": 1}, "Volga dump core", Fate.DESTROYED),
        ({"repair POWER": 4}, "Volga dump core", None),
    ],
)
def test_f7_a_power_core_that_is_not_repaired_explodes_on_5_or_is_dumped(dice, order, fate):
    table = plotting(U1=ship(30, 10), T1=ship(30, 60, state={"lost": ["POWER"]}))
    assert table.finish_turn(them=order, dice=dice)["T1"].fate is fate


@pytest.mark.parametrize(
    ("mass", "damage", "needs"), [(20, 0, ["6+"]), (40, 0, ["5+"]), (100, 0, ["4+", "5+"]), (100, 4, ["4+", "6+"])]
)
def test_f8_each_job_takes_three_parties_before_the_next_gets_any(mass, damage, needs):
    table = plotting(U1=ship(30, 10, mass=mass, state={"lost": ["FC1", "DRIVE"], "damage": damage}), T1=ship(30, 60))
    rolls = table.finish_turn().rolls("U1", "repair")
    assert [(roll.purpose, roll.needs) for roll in rolls] == list(
        zip(["repair DRIVE", "repair FC1"], needs, strict=False)
    )


def test_f8_a_repair_list_stands_and_may_name_systems_that_still_work():
    table = plotting(U1=ship(30, 10, beams=[beam(1, count=5)]), T1=ship(30, 15, pds=1)).finish_turn(
        them="Volga repair pds"
    )
    table.finish_turn(dice={"U1": 4, "threshold": 6, "repair PDS1": 4})
    assert table["T1"].lost == ["DRIVE", "FC1"]


def test_f7_a_bridge_that_comes_back_this_turn_takes_no_repair_party():
    table = firing(U1=ship(30, 10, state={"lost": ["BRIDGE", "FC1"], "bridge_turn": 1}), T1=ship(30, 70))
    assert table.play(dice={"repair FC1": 4})["U1"].lost == []


def test_f8_the_heavier_weapon_is_repaired_first():
    arms = {"beams": [beam(3, "F")], "torpedoes": [{"arcs": "FP F FS"}]}  # Mass 4, and mass 6.
    table = firing(U1=ship(30, 10, state={"lost": ["B31", "PT1"]}, **arms), T1=ship(30, 70))
    assert table.play(dice={"U1": 6})["U1"].lost == ["B31"]


def test_f8_a_repair_list_given_with_the_fire_orders_counts_that_turn():
    table = firing(U1=ship(30, 10, state={"lost": ["DRIVE", "PDS1"]}, pds=1, beams=[beam(1)]), T1=ship(30, 20))
    assert table.play("Foch hold fire; Foch repair PDS", dice={"U1": 6})["U1"].lost == ["DRIVE"]


@pytest.mark.parametrize(
    ("design", "aim"), [({"thrust": 0, "screens": 1}, "SCREEN1"), ({"pds": 1}, "PDS1"), ({}, "DRIVE")]
)
def test_f5_a_needle_can_still_be_ordered_at_a_ship_with_no_thrust_or_fire_control(design, aim):
    hulk = ship(30, 20, state={"lost": ["DRIVE"] * 2 * ("thrust" not in design)}, fire_controls=0, **design)
    table, line = firing(U1=ship(30, 10, needles=[{}]), T1=hulk), f"U1 fire N1 at {aim} of T1"
    assert table.lines("Foch fire Volga") == table.lines(line) == [line]
