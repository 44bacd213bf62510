"""The fire policy."""

from tests.engine.games.full_thrust.builder import firing, off_bow, plotting, ship


def fired_on(table, name):
    prefix = f"{table[name].name} fires on "
    return {event.text.removeprefix(prefix).split(" at ")[0] for event in table.events if event.text.startswith(prefix)}


def test_it_prefers_the_ship_that_is_worth_more():
    assert fired_on(firing(BA=ship(24, 30), XI=off_bow(0, 8), T1=off_bow(10, 9)).play(), "BA") == {"Ngu"}


def test_a_preferred_target_comes_first_and_stands_until_it_is_dropped():
    table = plotting(BA=ship(24, 30), XI=off_bow(0, 8), T1=off_bow(10, 9))
    assert fired_on(table.finish_turn("BA target Xinang"), "BA") == {"Xinang"}
    assert fired_on(table.finish_turn(), "BA") == {"Xinang"}
    assert fired_on(table.finish_turn("BA target none"), "BA") == {"Ngu"}


def test_a_preferred_target_out_of_reach_does_not_silence_the_ship():
    table = firing(BA=ship(24, 30), XI=off_bow(180, 8), T1=off_bow(10, 9))
    assert fired_on(table.play("BA target Xinang"), "BA") == {"Ngu"}


def test_it_moves_on_from_a_ship_that_is_as_good_as_dead():
    table = firing(GS=ship(24, 30), T1=off_bow(0, 8, damage=24), XI=off_bow(10, 9))
    assert fired_on(table.play("GS target Ngu"), "GS") == {"Ngu", "Xinang"}


def test_it_keeps_within_the_fire_controls_left_by_orders():
    table = firing(BA=ship(24, 30), T1=off_bow(270, 8), T2=off_bow(90, 8)).play("BA fire T2")
    assert (fired_on(table, "BA"), table.volleys("BA")) == ({"Tui"}, {"B2": 2})


def test_it_directs_the_weapons_that_an_order_leaves_idle():
    table = firing(NV=ship(24, 30), T1=off_bow(270, 8), T2=off_bow(90, 8))
    assert fired_on(table.play("NV fire T2"), "NV") == {"Ngu", "Tui"}


def test_it_keeps_packs_until_they_throw_two_dice():
    assert "SUB1" in firing(BA=ship(24, 30), T1=off_bow(0, 12)).play().volleys("BA")
    assert "SUB1" not in firing(BA=ship(24, 30), T1=off_bow(0, 12.1)).play().volleys("BA")


def test_it_spends_no_pack_on_a_ship_that_the_beams_should_kill():
    assert firing(BA=ship(24, 30), T1=off_bow(0, 5, damage=24)).play()["BA"].spent == []


def test_held_weapons_stay_silent_for_one_turn():
    table = firing(BA=ship(24, 30), OS=ship(25, 30), T1=off_bow(0, 5)).play("BA hold; OS hold packs")
    assert (table.volleys("BA"), list(table.volleys("OS"))) == ({}, ["B1", "B2"])
    assert len(table.finish_turn().volleys("BA")) == 4


def test_fire_auto_skips_the_fire_orders_until_fire_ask():
    table = plotting(GS=ship(24, 10), T1=ship(24, 40)).play("fire auto")
    assert (table.match.turn, fired_on(table, "GS")) == (2, {"Ngu"})
    assert table.play().match.turn == 3
    assert table.play("fire ask").match.waiting_on == ("gsa",)
