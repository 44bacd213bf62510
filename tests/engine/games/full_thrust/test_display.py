"""Reports, the map and the ship system display."""

import pytest

from engine import seen_by
from engine.core.scene.maps import Ink, Stroke
from tests.engine.games.full_thrust.builder import firing, missile, off_bow, plotting, raid, ship


def story(table, side):
    return table.match.viewpoint(side).story(seen_by(table.events, side)).lines


def test_a_loss_says_who_fired_and_with_what():
    table = firing(GS=ship(24, 30), F1=off_bow(0, 30), XI=ship(1, 71)).play(dice={"GS": 6})
    assert story(table, "geescp")[0] == "💥 EUS Graff Spee hits your FSE 116 for 12 with A batteries, and destroys it."


def test_a_missiles_hit_is_credited_to_its_ship_and_drawn_from_the_missile():
    table = firing(GS=ship(1, 1), T1=ship(40, 60), M1=missile(40, 57)).play(dice={"warhead": 2})
    assert story(table, "gsa")[0].startswith("🔹 EUS Graff Spee hits Ngu for 4 with missiles.")
    scene = table.match.scene(None)
    assert [line.points for line in scene.lines if line.stroke is Stroke.HIT] == [((40, 57), (40, 60))]
    assert {counter.label: counter.hurt for counter in scene.counters if counter.hurt} == {"T1": 4}


def test_lost_systems_follow_the_hit_and_stay_in_the_roster():
    table = firing(GS=ship(24, 30), XI=off_bow(0, 30)).play(dice={"GS": 6, "threshold": [6, 6, 6]})
    lost = "half its drive and 2 fire controls"
    assert story(table, "geescp")[0].startswith(
        f"🔸 EUS Graff Spee hits your Xinang for 12 with A batteries. It loses {lost}"
    )
    assert table.match.viewpoint("gsa").roster([])[1].rows[0].damage == f"Lost: {lost}"


@pytest.mark.parametrize(
    ("ours", "bearing", "distance", "orders", "why"),
    [
        ({}, 180, 10, None, "could not fire: every enemy in range was astern"),
        ({"lost": ["B1"]}, 270, 10, None, "could not fire: no weapon could reach to port"),
        ({"lost": ["FC1"]}, 0, 10, None, "could not fire: no fire control was working"),
        ({"lost": ["B1", "B2"], "spent": ["SUB1", "SUB2"]}, 0, 10, None, "could not fire: no weapon was left"),
        ({}, 0, 30, None, "could not fire: no enemy was in range"),
        ({}, 0, 10, "BA hold", "held fire: those were the orders"),
    ],
)
def test_a_side_alone_is_told_why_its_ship_did_not_fire(ours, bearing, distance, orders, why):
    table = firing(BA=ship(24, 30, **ours), XI=off_bow(bearing, distance, course=6)).play(gsa=orders)
    assert f"EUS Barcelona {why}." in story(table, "gsa")
    assert f"EUS Barcelona {why}." not in table.heard_by("geescp")


def test_the_map_is_cropped_to_the_ships_that_are_engaged():
    focus = firing(GS=ship(10, 10), XI=ship(10, 20), T1=ship(45, 70)).match.scene(None).focus
    assert [focus.holds(at) for at in ((10, 10), (10, 20), (45, 70))] == [True, True, False]


def test_ships_of_a_design_are_a_squadron_that_orders_can_name():
    viewpoint = raid().match.viewpoint("geescp")
    groups = {counter.label: counter.group for counter in viewpoint.scene(zoom="T2").counters}
    assert viewpoint.select(groups["F1"]) == ["F1", "F2", "F3", "F4"]
    assert viewpoint.select(groups["T1"]) == ["T1", "T2", "T3", "T4"]
    assert groups["T2"] == groups["XI"] == ""


def test_the_system_display_counts_working_dice_and_crosses_off_damage():
    """Barcelona's B1 covers fore and port, and B2 fore and starboard. It has 9 boxes."""
    sheet = firing(BA=ship(24, 30, lost=["B1"], damage=5), XI=ship(1, 71)).match.viewpoint(None).diagram("BA")
    dice = [label.text for label in sheet.labels if label.size == 50]
    assert dice == [*"22––", *"11––", *"––––"]
    assert [label.text for label in sheet.labels if label.struck] == ["B1"]
    assert sum(label.text == "✕" and label.ink is Ink.DANGER for label in sheet.labels) == 5
    assert sheet.alt_text.endswith("hull 4 of 9. It has lost a B battery.")


def test_no_new_order_is_asked_for_once_the_game_is_over():
    table = plotting(GS=ship(24, 10), T1=ship(24, 70, 12, 9)).finish_turn("Spee chase Ngu")
    assert table.match.outcome
    assert not any("new order" in line for line in story(table, "gsa"))
