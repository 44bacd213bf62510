"""Vector movement, and the helmsman in it."""

import math

import pytest

from engine.games.full_thrust.model.units import Fate
from tests.engine.games.full_thrust import builder as second_edition
from tests.engine.games.full_thrust.designs import beam
from tests.engine.games.full_thrust.fleet_book.builder import US, plotting, ship

VECTOR = {"movement": "vector"}


def alone(x=30, y=20, course=12, velocity=10, thrust=6, enemy=None, **design):
    return plotting(VECTOR, U1=ship(x, y, course, velocity, thrust=thrust, **design), T1=enemy or ship(5, 70))


def after(table, order, turns):
    table.finish_turn(order)
    for _ in range(turns - 1):
        table.finish_turn()
    return table["U1"]


def test_the_published_tp3_md6_from_velocity_10():
    foch = alone().play("Foch TP3 MD6")["U1"]
    assert (foch.at, foch.course, foch.velocity, round(foch.track, 1)) == (pytest.approx((24, 30)), 9, 12, 329.0)


@pytest.mark.parametrize(
    ("order", "end"),
    [
        ("MD6 TP3", (30, 36)),
        ("PS2 TP3", (32, 30)),
        ("TP3 PS2", (30, 32)),
        ("PP3", (27, 30)),
        ("PR3", (30, 27)),
        ("TS6", (30, 30)),
    ],
)
def test_a_ship_drifts_and_then_obeys_its_orders_as_written(order, end):
    table = alone()
    assert table.lines(f"Foch {order}") == [f"U1 {order}"]
    assert table.play(f"Foch {order}")["U1"].at == pytest.approx(end)


@pytest.mark.parametrize(
    ("order", "why", "nearest"),
    [("MD7", "6 at most", "MD6"), ("TP1 PS3", "3 points", "TP1 PS2"), ("-4", "3 points", "PR3")],
)
def test_the_drive_gives_its_thrust_and_the_thrusters_half_as_much_besides(order, why, nearest):
    refusal = alone().refusal(f"Foch {order}")
    assert why in refusal
    assert f"Try `U1 {nearest}`" in refusal
    assert alone().lines("Foch TP5 MD6 PS2")


def test_velocity_is_rounded_with_halves_up():
    assert alone(velocity=0, thrust=8).play("Foch MD4 PS4")["U1"].velocity == 6
    assert alone(velocity=3, state={"track": 90.0}).play("Foch MD1")["U1"].velocity == 3


def test_arcs_go_by_facing_and_not_by_course():
    table = alone(beams=[beam(2, "F")], enemy=ship(20, 30))
    assert table.finish_turn("Foch TP3").dice("U1", "B21") == 2


def test_f14_the_speed_limit_applies_to_the_new_velocity():
    assert "Try `U1 MD2`" in alone(velocity=22).refusal("Foch MD6")
    assert alone(velocity=24).lines("Foch TS6 MD6")


def test_f14_a_ship_that_ends_where_it_began_keeps_its_course():
    foch = alone(velocity=3, state={"track": 90.0}).play("Foch TP3 MD3")["U1"]
    assert (foch.velocity, foch.track) == (0, 90)


def test_f14_the_straight_line_decides_whether_it_leaves_the_table():
    assert alone(y=64).play("Foch PR3")["U1"].fate is None
    assert alone(y=64).play("Foch PR1")["U1"].fate is Fate.LOST


def test_f14_predictions_use_the_drift_alone():
    table = alone(velocity=0, racks=[{}], enemy=ship(30, 40, 12, 5, state={"track": 90.0}))
    assert "at 35, 40" in table.draft("Foch launch 1 at Volga").entries[0].effect


def test_a_ship_that_could_not_stop_in_time_is_warned():
    assert "saves it" in alone(y=40, velocity=12, thrust=4).draft("Foch MD4").warnings[0]
    assert alone(y=10, velocity=12, thrust=4).draft("Foch MD2").warnings == []


@pytest.mark.parametrize("thrust", [2, 4, 7])
@pytest.mark.parametrize("place", [(10, 50), (50, 8), (30, 3)])
def test_the_helmsman_stops_at_a_place(thrust, place):
    table = alone(velocity=6, thrust=thrust)
    foch = after(table, "Foch go to {},{}".format(*place), 11)
    assert (foch.velocity, table.match.state.secrets[US].steering) == (0, {})
    assert math.dist(foch.at, place) <= 2


def test_the_helmsman_comes_to_a_course_at_the_same_speed_and_faces_along_it():
    table = alone(x=5, velocity=6)
    foch = after(table, "Foch course 3", 4)
    assert (foch.course, foch.velocity, foch.track) == (3, 6, pytest.approx(90, abs=7))
    assert table.match.state.secrets[US].steering == {}


def test_the_helmsman_turns_over_to_stop():
    assert after(alone(velocity=12), "Foch stop", 2).velocity == 0


def test_the_helmsman_keeps_a_range_with_its_bow_on_the_enemy():
    table = alone(velocity=4, beams=[beam(2, "F")], enemy=ship(10, 60, 3, 3))
    foch = after(table, "Foch keep 15 from Volga", 9)
    assert math.dist(foch.at, table["T1"].at) == pytest.approx(15, abs=2)
    assert table.dice("U1", "B21")


def test_facing_an_enemy_leaves_the_course_alone():
    foch = after(alone(velocity=4, enemy=ship(50, 28)), "Foch face Volga", 2)
    assert (foch.course, foch.at) == (3, pytest.approx((30, 28)))


def test_a_follower_keeps_station_on_its_leader():
    table = plotting(VECTOR, U1=ship(10, 10, thrust=6), U2=ship(30, 5, 12, 5), T1=ship(5, 70))
    assert math.dist(after(table, "Foch follow Suffren", 8).at, table["U2"].at) == pytest.approx(4, abs=1.5)


def test_a_withdrawing_ship_stays_on_the_table():
    table = alone(y=50, enemy=ship(30, 40))
    assert after(table, "Foch withdraw", 10).fate is None
    assert math.dist(table["U1"].at, table["T1"].at) > 30


def test_the_second_edition_may_use_vectors_and_a_convoy_escapes_in_them():
    table = second_edition.plotting(VECTOR, T1=second_edition.ship(24, 30, 3, 4), GS=second_edition.ship(5, 70))
    table.finish_turn(geescp="T1 escape")
    while not table.match.outcome:
        table.finish_turn()
    assert table["T1"].fate is Fate.ESCAPED
