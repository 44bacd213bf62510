"""Missiles, their warheads and point defence."""

import pytest

from tests.engine.games.full_thrust.builder import firing, missile, off_bow, plotting, raid, ship

FAR = ship(1, 71)
SPECIAL = {"special_warheads": True}
C_DEFENCE = {"c_battery_defence": True}


def test_a_missile_starts_where_its_ship_was_before_moving_and_needs_no_fire_control():
    table = plotting(GS=ship(10, 10, 3, 10, lost=["FC1", "FC2", "FC3"]), T1=FAR).play("GS P3 launch 4")
    assert table.flying() == ["M1", "M2", "M3", "M4"]
    assert (table["M4"].at, table["M4"].course) == (pytest.approx((28, 10)), 3)
    assert "has 0 missiles" in table.refusal("GS launch 1")


@pytest.mark.parametrize(
    ("order", "end", "course"),
    [("S2", (31.794, 23.5), 2), ("P1 fly 12", (21, 21.196), 11), ("fly 5", (24, 15), 12), ("fly 0", (24, 10), 12)],
)
def test_a_missile_turns_at_the_halfway_point_only(order, end, course):
    flown = plotting(GS=ship(1, 1), T1=FAR, M1=missile(24, 10)).play(f"M1 {order}")["M1"]
    launched = plotting(GS=ship(24, 10), T1=FAR).play(f"GS launch 1 {order}")["M1"]
    assert (flown.at, flown.course) == (launched.at, launched.course) == (pytest.approx(end, abs=5e-4), course)


@pytest.mark.parametrize("order", ["M1 P3", "M1 fly 18.1", "GS launch 1 S3", "GS launch 1 fly 19"])
def test_a_missile_flies_18_and_turns_2_at_most(order):
    assert "up to 18″ and turns up to 2" in raid(M1=missile(24, 10)).refusal(order)


def test_a_missile_lasts_three_turns():
    table = plotting(GS=ship(24, 1), T1=FAR).finish_turn("GS launch 1").finish_turn()
    assert table.flying() == ["M1"]
    assert table.finish_turn().flying() == []
    assert table["M1"].at == pytest.approx((24, 55))


def test_a_missile_can_attack_on_its_third_move():
    assert plotting(GS=ship(24, 1), T1=ship(24, 60)).finish_turn("GS launch 1").finish_turn().finish_turn()["T1"].damage


def test_a_missile_that_leaves_the_table_is_lost():
    table = plotting(GS=ship(24, 1), T1=ship(24, 71), M1=missile(24, 55)).finish_turn()
    assert (table.flying(), table["T1"].damage) == ([], 0)


@pytest.mark.parametrize(
    ("bearing", "distance", "attacks"),
    [(0, 6, True), (0, 6.01, False), (135, 3, True), (136, 3, False), (270, 6, True)],
)
def test_a_missile_attacks_within_6_outside_its_aft_arc_and_is_used_up(bearing, distance, attacks):
    table = firing(GS=FAR, T1=off_bow(bearing, distance), M1=missile(24, 30)).play()
    assert (table["T1"].damage, table.flying()) == ((2, []) if attacks else (0, ["M1"]))


@pytest.mark.parametrize(
    ("order", "damage"), [(None, (0, 2)), ("M1 fire T1", (2, 0)), ("M1 fire T1, T2", (2, 0)), ("M1 hold", (0, 0))]
)
def test_a_missile_takes_the_nearest_enemy_unless_told(order, damage):
    table = firing(GS=ship(24, 31), T1=off_bow(0, 5), T2=off_bow(90, 4), M1=missile(24, 30)).play(order)
    assert (table["T1"].damage, table["T2"].damage, table["GS"].damage) == (*damage, 0)


def test_a_homing_missile_passes_other_ships_by_and_catches_its_quarry():
    table = plotting(GS=ship(24, 1), F1=ship(25, 20), T1=ship(40, 44, 6, 6)).finish_turn("GS launch 1 at Ngu")
    table.finish_turn()
    assert (table["F1"].damage, table["T1"].damage) == (0, 2)


def test_a_homing_missile_takes_what_it_can_on_its_last_turn():
    table = firing(GS=FAR, F1=ship(24, 33), T1=ship(47, 71), M1=missile(24, 30, moves_left=0))
    assert table.play("M1 target Ngu")["F1"].damage == 2


def strike(warhead, dice, order=None, **condition):
    incoming = missile(24, 27, warhead=warhead, side="geescp")
    return firing(SPECIAL, T1=FAR, GS=ship(24, 30, **condition), M1=incoming).play(None, order, dice)


def test_a_normal_warhead_does_two_dice_through_any_screen():
    assert strike("normal", {"warhead": [3, 4]})["GS"].damage == 7


@pytest.mark.parametrize(
    ("screens", "face", "lost"),
    [(0, 2, 0), (0, 3, 1), (0, 4, 1), (0, 5, 2), (0, 6, 2), (1, 3, 0), (1, 6, 2), (2, 4, 0), (2, 5, 1), (2, 6, 1)],
)
def test_an_emp_warhead_knocks_out_systems_by_its_die_less_the_screen(screens, face, lost):
    down = ["SCREEN1", "SCREEN2"][screens:]
    target = strike("emp", {"EMP warhead": face, "GS EMP": [5, 4, 3]}, lost=down)["GS"]
    assert (target.damage, target.lost) == (0, down + ["DRIVE", "FC1"][:lost])


@pytest.mark.parametrize(("face", "lost"), [(3, []), (4, ["A2"])])
def test_a_needle_wrecks_its_system_on_4_and_does_one_die_either_way(face, lost):
    target = strike("needle", {"needle": face, "warhead": 5}, "M1 fire A2 at Spee")["GS"]
    assert (target.damage, target.lost, target.ruined) == (5, lost, lost)


def test_a_needle_goes_for_the_drive_unless_told_and_cannot_be_repaired():
    assert strike("needle", {"needle": 4}).finish_turn(dice={"GS": 6})["GS"].thrust == 3


def test_only_a_needle_can_pick_a_system():
    table = firing(GS=FAR, T1=ship(24, 33), M1=missile(24, 30))
    assert "Only a needle" in table.refusal("M1 fire drive at Ngu")


def test_each_salvo_keeps_its_warhead():
    table = plotting(SPECIAL, GS=ship(24, 10), T1=ship(24, 30)).finish_turn("GS launch 1 emp, 1 needle, 1")
    assert [table.rolls(name)[0].purpose for name in ("M1", "M2", "M3")] == ["EMP warhead", "needle", "warhead"]


def defence(table):
    """The mounts that shot at each missile."""
    events = (event for event in table.events if event.text.startswith("Point defence"))
    return {e.text.split()[-1].rstrip("."): [f"{roll.unit} {roll.purpose}" for roll in e.rolls] for e in events}


@pytest.mark.parametrize(("face", "damage"), [(5, 2), (6, 0)])
def test_a_pdaf_kills_on_6_in_any_arc_with_no_fire_control(face, damage):
    table = firing(GS=FAR, TS=ship(24, 30, lost=["FC1"]), M1=missile(24, 27))
    assert table.play(dice={"TS PDAF1": face})["TS"].damage == damage


def test_a_pdaf_guards_only_its_own_ship():
    table = firing(GS=FAR, TS=ship(24, 30), T1=ship(24, 31), M1=missile(24, 27), M2=missile(24, 31)).play("M2 hold")
    assert defence(table) == {"M1": ["TS PDAF1"]}


def test_mounts_are_shared_out_before_any_roll():
    table = firing(GS=FAR, GF=ship(24, 30), M1=missile(24, 27), M2=missile(24, 27)).play(dice={"GF PDAF1": 6})
    assert defence(table) == {"M1": ["GF PDAF1", "GF PDAF3"], "M2": ["GF PDAF2"]}


@pytest.mark.parametrize(("y", "covers"), [(36, True), (36.1, False), (19, True), (18.9, False)])
def test_an_adaf_covers_a_friend_within_6_or_a_missile_within_6(y, covers):
    table = firing(GS=FAR, TS=ship(24, 30), F1=ship(24, y), M1=missile(24, 25)).play("M1 fire TS")
    assert ("F1 ADAF1" in defence(table)["M1"]) == covers


def test_adafs_follow_pdafs_to_the_missile_with_fewest_shots():
    table = firing(GS=FAR, TS=ship(24, 30), GF=ship(25, 30), LA=ship(24, 34), M1=missile(24, 27), M2=missile(24, 27))
    assert defence(table.play("M1 fire TS; M2 fire GF")) == {
        "M1": ["TS PDAF1", "LA ADAF1", "LA ADAF2"],
        "M2": ["GF PDAF1", "GF PDAF2", "GF PDAF3", "LA ADAF3"],  # The tie goes to the heavier target.
    }


def test_only_an_idle_adaf_takes_a_passing_missile_and_never_its_own():
    pieces = {"GS": FAR, "F1": ship(24, 30), "M1": missile(24, 33), "M2": missile(24, 31, side="geescp")}
    assert defence(firing(**pieces, M3=missile(24, 27)).play()) == {"M3": ["F1 ADAF1"]}
    assert firing(**pieces).play(dice={"F1 ADAF1": 6}).flying() == ["M2"]


def frigate_under_attack(options, lost=()):
    return firing(options, BA=ship(24, 40), F1=ship(24, 30, lost=["ADAF1", *lost]), M1=missile(24, 27))


def test_c_batteries_do_not_defend_by_default():
    assert defence(frigate_under_attack(None).play()) == {}


def test_by_option_a_c_battery_gives_up_its_shot_to_kill_on_6():
    table = frigate_under_attack(C_DEFENCE).play(None, "F1 fire C1 at BA", {"F1": 6})
    assert defence(table) == {"M1": ["F1 C2", "F1 C3"]}
    assert (table["F1"].damage, table["BA"].damage) == (0, 2)


def test_a_defending_c_battery_needs_a_fire_control():
    assert defence(frigate_under_attack(C_DEFENCE, lost=["FC1"]).play()) == {}
