import pytest
from msgspec.structs import replace

from engine.games.full_thrust.model.arcs import arcs_to
from tests.engine.games.full_thrust.builder import firing, off_bow, plotting, ship


@pytest.mark.parametrize(
    ("bearing", "weapons"),
    [
        (0, "A1 A2 B1"),
        (44.9, "A1 A2 B1"),
        (45, "A1 A2 B1"),
        (45.1, "A2 B1"),
        (135, "A2 B1"),
        (135.1, ""),
        (180, ""),
        (224.9, ""),
        (225, "A1 B1"),
        (314.9, "A1 B1"),
        (315, "A1 A2 B1"),
    ],
)
def test_batteries_bear_in_their_arcs_and_on_the_boundaries_but_never_aft(bearing, weapons):
    table = firing(NV=ship(24, 30, lost=["B2", "B3", "B4"]), T1=off_bow(bearing, 10))
    assert " ".join(table.play().volleys("NV")) == weapons


@pytest.mark.parametrize(("course", "arc"), [(12, "F"), (3, "P"), (6, "A"), (9, "S"), (1, "F"), (2, "P")])
def test_arcs_turn_with_the_ship(course, arc):
    assert arcs_to((5, 5), course, (5, 9)) == arc


def test_a_target_at_no_range_is_in_the_fore_arc():
    assert firing(BA=ship(24, 30, 6), T1=ship(24, 30)).play().volleys("BA") == {"B1": 2, "B2": 2, "SUB1": 3, "SUB2": 3}


@pytest.mark.parametrize(
    ("distance", "a", "b", "c"),
    [(12, 3, 2, 1), (12.01, 2, 1, 0), (24, 2, 1, 0), (24.01, 1, 0, 0), (36, 1, 0, 0), (36.01, 0, 0, 0)],
)
def test_beam_dice_fall_with_range(distance, a, b, c):
    table = firing(GS=ship(24, 30), T1=off_bow(30, distance, 7)).play()
    spee, tanker = table.volleys("GS"), table.volleys("T1")
    assert (spee.get("A1", 0), spee.get("B1", 0), tanker.get("C1", 0)) == (a, b, c)


@pytest.mark.parametrize(
    ("screens", "damage"),
    [(0, [0, 0, 0, 1, 1, 2]), (1, [0, 0, 0, 0, 1, 2]), (2, [0, 0, 0, 0, 1, 1]), (3, [0, 0, 0, 0, 0, 1])],
)
def test_screens_change_the_damage_of_each_die(screens, damage):
    target = ship(24, 35, design=replace(firing(GS={})["GS"].design, screens=3))
    target["lost"] = ["SCREEN1", "SCREEN2", "SCREEN3"][screens:]
    dealt = [firing(F1=ship(24, 30), GS=target).play(dice={"F1 C1": face})["GS"].damage for face in range(1, 7)]
    assert dealt == damage


@pytest.mark.parametrize(("distance", "dice"), [(6, 3), (6.01, 2), (12, 2), (12.01, 1), (18, 1)])
def test_pack_dice_fall_with_range(distance, dice):
    table = firing(BA=ship(24, 30), T1=off_bow(0, distance))
    assert table.play("BA fire SUB1 at T1").volleys("BA")["SUB1"] == dice


def test_packs_reach_18_in_one_arc():
    table = firing(BA=ship(24, 30), T1=off_bow(0, 18.01), T2=off_bow(50, 5))
    assert "can reach 18″" in table.refusal("BA fire SUB1 at T1")
    assert "starboard arc" in table.refusal("BA fire SUB1 at T2")


def test_packs_ignore_screens_and_fire_once():
    table = firing(TS=ship(24, 30), GS=ship(24, 35)).play(geescp="TS fire GS", dice={"TS SUB1": [4, 5, 6]})
    assert table["GS"].damage == 4
    assert list(table.finish_turn().volleys("TS")) == ["B1", "B2", "C1"]


def tankers_ahead(**gunner):
    return firing(**gunner, T1=off_bow(0, 8), T2=off_bow(10, 9), T3=off_bow(20, 10), T4=off_bow(30, 11))


def test_each_fire_control_allows_one_target():
    table, three = tankers_ahead(GS=ship(24, 30)), "GS fire A1 at T1; GS fire A2 at T2; GS fire A3 B1 at T3"
    assert "3 fire controls" in table.refusal(three + "; GS fire A4 at T4")
    table.play(three, dice={"GS A1": 4, "GS A2": [4, 4], "GS A3": [4], "GS B1": 6})
    assert [table[name].damage for name in ("T1", "T2", "T3", "T4")] == [3, 2, 5, 0]


def test_a_pack_needs_a_fire_control_but_can_share_one():
    table = tankers_ahead(BA=ship(24, 30))
    assert "1 fire control, already on Ngu" in table.refusal("BA fire B at T1; BA fire SUB1 at T2")
    assert table.lines("BA fire B at T1; BA fire SUB1 at T1") == ["BA fire B1 B2 SUB1 at T1"]


def test_a_weapon_fires_once():
    table = tankers_ahead(GS=ship(24, 30)).play("GS fire A1 at T1; GS fire A1 at T2", dice={"GS A1": 4})
    assert (table["T1"].damage, table["T2"].damage) == (0, 3)


def test_with_no_fire_control_nothing_fires():
    table = tankers_ahead(BA=ship(24, 30, lost=["FC1"]), OS=ship(25, 30))
    assert "no working fire control" in table.refusal("BA fire T1")
    assert table.play().volleys("BA") == {}


def test_ships_do_not_block_fire():
    table = firing(GS=ship(24, 30), NV=ship(24, 33), T1=ship(24, 36), T2=ship(24, 40))
    assert table.play("GS fire T2", dice={"GS A1": 4})["T2"].damage == 3


def test_range_is_measured_after_movement():
    table = plotting(GS=ship(24, 10, 12, 10), T1=ship(24, 38, 6, 6)).finish_turn()
    assert table.volleys("GS")["A1"] == 3


def test_only_a_side_with_something_to_decide_is_asked_for_fire_orders():
    assert plotting(GS=ship(24, 10), T1=ship(24, 40)).play().match.waiting_on == ("gsa",)
    out_of_range = plotting(GS=ship(24, 10), T1=ship(24, 50)).play().match
    assert (out_of_range.turn, out_of_range.phase.id) == (2, "plot")
