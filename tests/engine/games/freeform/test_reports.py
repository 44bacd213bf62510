"""What each side is told of a turn, and shown on its map, as the GM published it."""

from engine import Match, load_scenario, seen_by
from engine.core.scene.maps import Ink, Stroke
from tests.engine.games.freeform.builder import game, story, turn

FORCES = (
    "add Blue Hussars at C3 id HU speed 2 strength 4",
    "add Blue Wagons at B2 id WA",
    "add Red Guard at E3 id GU speed 2 strength 3",
    "add Red Reserve at P12 id RE strength 2",
)


def test_moves_are_told_to_those_who_saw_them_and_drawn():
    match = game(*FORCES)
    events = turn(match, blue="HU move to C8; WA move to B3", red="GU move to E4; RE move to P11")
    blue = story(match, events, "blue")
    assert "Guard (Red) moves to E4." in blue
    assert "Wagons arrive at B3." in blue
    assert "Hussars march to C5, bound for C8." in blue
    assert "Reserve" not in blue
    assert story(match, events, None) == "Turn 1 is played."
    assert sum(line.stroke is Stroke.TRAIL for line in match.scene("blue").lines) == 3


def test_a_meeting_is_told_once():
    match = game(*FORCES)
    assert story(match, turn(match, red="GU move to C3"), "blue").startswith("Hussars meet Guard (Red) at C3.")
    assert story(match, turn(match), "blue") == "Turn 2 is played."


def test_the_gms_judgement_is_told_as_losses_and_only_the_owner_learns_a_strength():
    match = game(*FORCES)
    events = turn(match)
    match.edit(["damage HU 3; damage GU 3; damage RE 2; remove WA"])
    blue, red = story(match, events, "blue"), story(match, events, "red")
    assert blue.splitlines()[:3] == [
        "💥 Your Wagons are taken off the map.",
        "💥 Guard is destroyed.",
        "Hussars lose 3 strength, leaving 1 of 4.",
    ]
    assert ("Your Reserve is destroyed" in red, "strength" in red, "Reserve" in blue) == (True, False, False)
    assert [each.hurt for each in match.scene("blue").counters] == [3, 0]
    assert story(match, turn(match), "blue") == "Turn 2 is played."


def test_the_report_of_a_later_edit_does_not_tell_the_turn_again():
    match = game(*FORCES)
    turn(match, blue="WA move to B3")
    assert "arrive" not in story(match, match.edit(["score Blue 1"]).events, "blue")


def test_the_last_report_does_not_take_old_contacts_for_new():
    match = game("turns 1", *FORCES)
    assert story(match, turn(match), "blue") == "Turn 1 is played."


def test_a_message_is_passed_on_whole_outside_the_budget():
    match, words = game(*FORCES), "Lay down your arms. " * 40
    told = match.viewpoint("red").story(seen_by(turn(match, blue=f"to Red: {words}"), "red"))
    assert words.strip() in told.letters[0]


def test_a_great_many_sightings_share_a_sentence():
    match = game("add Blue Scouts at A1 id SC", *(f"add Red Band {n} at P12" for n in range(30)))
    assert "30 Red counters come into sight." in story(match, turn(match, blue="SC move to O11"), "blue")


def test_the_map_is_whole_until_sides_meet_and_then_cropped():
    apart, met = Match.start(load_scenario("three-banners"), 1).scene("crown"), game(*FORCES).scene("blue")
    assert apart.focus == apart.table
    assert met.focus.width < met.table.width / 2


def test_a_town_is_named_at_its_place_and_gives_way_to_those_who_stand_in_it():
    scene = game(*FORCES, "add neutral Mill at C3 symbol town public").scene("blue")
    assert [(note.text, note.at) for note in scene.notes] == [("Mill", (2.5, 2.5))]
    assert [each.label for each in scene.counters if each.at == (2.5, 2.5)] == ["HU"]


def test_a_zoomed_counter_shows_and_numbers_the_squares_that_it_can_reach():
    scene = game(*FORCES).viewpoint("blue").scene(zoom="HU")
    assert ([each.ink for each in scene.shades], len(scene.numbered)) == ([Ink.NEAR_REACH], 5 * 5)


def test_a_road_that_ends_on_the_edge_runs_off_the_map():
    (road,) = game("terrain A3 to D3 road").scene(None).terrain.ways
    assert (road.points[0], road.points[-1]) == ((0, 2.5), (3.5, 2.5))
