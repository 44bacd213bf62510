"""Fleet Book ships, fighters and salvoes on sheets and maps, and under a GM's edits."""

import pytest

from engine import Match, OrderError, load_scenario
from engine.core.scene.maps import Look, Stroke
from engine.games.full_thrust.display.silhouettes import FIGHTERS, SALVO

RANKS = (("commonwealth", 30, 12), ("syndicate", 40, 6))


def strike(*edits, **options):
    match = Match.start(load_scenario("carrier-strike", options), 1)
    if edits:
        match.edit(edits)
    return match


def test_the_text_display_has_armour_rows_crew_stars_and_stores():
    """Tempest has mass 72 and 20 boxes, so four parties, one in every fifth box."""
    sheet = strike("damage TE 6 B21", "set TE salvoes 4").viewpoint(None).sheet("TE")
    assert sheet[3:7] == [
        "Hull 14 of 20 · armour 1 of 1 · ★ crew 3 of 4",
        "⚪ armour",
        "🟥🟥🟥🟥🟥 systems fail on 6+",
        "🟥⬜⬜⬜⭐ systems fail on 5+",
    ]
    assert {"FP/F/FS: `SML1 SML2 B22`", "All round: `B11 B12`", "`MAG1` 4 of 6 salvoes"} <= set(sheet)


def test_the_picture_has_dice_in_five_arcs_and_crosses_off_what_is_lost():
    """Fulmar has a class 2 on each bow, and two class 1s."""
    labels = strike("damage FU 2 B11, bridge", "damage FU armour").viewpoint(None).diagram("FU").labels
    assert [label.text for label in labels if label.size == 50][:10] == [*"53333", *"21111"]
    assert [label.text for label in labels if label.struck] == ["B11", "Bridge"]
    assert [sum(label.text == mark for label in labels) for mark in "✕★"] == [3, 2]


def test_a_carrier_counts_the_groups_aboard_and_those_in_flight_have_counters():
    counters = {each.label: each for each in strike("move W6 to 20,30", "damage W6 3").scene(None).counters}
    assert (counters["AL"].status, "W1" in counters) == ("✈5", False)
    assert (counters["W6"].at, counters["W6"].health, counters["W6"].glyph) == ((20, 30), 0.5, FIGHTERS["torpedo"])


def test_only_its_own_side_sees_where_a_mission_and_a_salvo_will_go():
    match = strike()
    match.submit("commonwealth", ["W6 go 24,15", "TE launch 1 at 30,28"])
    for viewer, expected in (
        ("commonwealth", {(FIGHTERS["torpedo"], (24, 15)), (SALVO, (30, 28))}),
        ("syndicate", set()),
    ):
        ghosts = (each for each in match.viewpoint(viewer).scene().counters if each.look is Look.GHOST)
        assert {(each.glyph, each.at) for each in ghosts} == expected


def test_a_vector_ships_arrow_shows_its_drift_and_its_counter_its_facing():
    scene = strike("move FU to 10,30 facing 12 speed 8 drifting 3", movement="vector").scene(None)
    (drift,) = [line for line in scene.lines if line.stroke is Stroke.FORECAST and line.points[0] == (10, 30)]
    assert drift.points[-1] == pytest.approx((18, 30))
    assert [each.heading % 360 for each in scene.counters if each.label == "FU"] == [0]


def test_a_gm_can_launch_tire_thin_and_land_a_group():
    match = strike("move W1 to 20,30", "set W1 endurance 1", "damage W1 2")
    group = match.state.fighters["W1"]
    assert (group.is_flying, group.endurance, group.strength) == (True, 1, 4)
    match.edit(["land W1", "repair W1 1"])
    group = match.state.fighters["W1"]
    assert (group.is_flying, group.carrier, group.endurance, group.strength) == (False, "AL", 6, 5)


def test_a_hangar_that_a_gm_knocks_out_kills_the_group_inside():
    assert [group.id for group in strike("damage AL HANGAR2").state.groups("commonwealth")][:2] == ["W1", "W3"]


def test_a_carrier_added_hidden_shows_no_fighters_until_it_is_revealed():
    match = strike("add syndicate Escort carrier at 5,60 hidden named Lurker")
    assert len(match.state.fighters) == 12
    match.edit(["reveal Lurker"])
    assert [group.carrier for group in match.state.groups()][12:] == ["R1", "R1"]


def test_a_whole_repair_restores_armour_and_core_systems_and_a_reload_the_salvoes():
    match = strike("damage TE 3 life support, bridge", "damage TE armour", "set TE salvoes 0", "repair TE", "reload TE")
    assert match.state.ships["TE"] == strike().state.ships["TE"]


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        ("turn W1 to 3", "no course or speed"),
        ("hide W1", "that edit is for a ship"),
        ("set TE salvoes 7", "room for 6"),
        ("damage DI 1 armour", "no armour"),
        ("move FU drifting 3", "Only in vector movement"),
    ],
)
def test_an_edit_that_makes_no_sense_says_why(edit, why):
    with pytest.raises(OrderError, match=why):
        strike(edit)


def test_a_crowded_map_has_wide_squadrons_and_one_line_of_fire_to_each_target():
    adds = [
        f"add {side} Destroyer at {20 + x},{y} facing {course} speed 0" for x in range(16) for side, y, course in RANKS
    ]
    match = strike(*adds)
    match.resolve()
    match.resolve()
    scene = match.scene(None)
    assert {each.group for each in scene.counters if each.label in ("FU", "DI", "ST")} == {"escorts"}
    targets = [line.points[-1] for line in scene.lines if line.stroke in (Stroke.HIT, Stroke.MISS)]
    assert 0 < len(targets) == len(set(targets))
