from random import Random

import msgspec
import pytest

from engine import Match, load_scenario
from engine.core.scene.maps import Look
from engine.games.freeform import RULES
from engine.geometry.shapes import Shape
from engine.geometry.table import Box
from tests.engine.games.freeform.builder import counter, game, prepared, seen, story, told, turn
from tests.playing import positions

FORCES = (
    "sides Blue, Red, Green",
    "add Blue Scouts at B2 id SC sight 3",
    "add Red Guard at E2 id R7 sight 1 strength 5 notes: mutinous gm notes: bribed",
    "add Red Reserve at F2 id R8 sight 1",
)


@pytest.fixture
def match():
    return game(*FORCES)


def test_a_side_sees_exactly_as_far_as_its_counters_do(match):
    assert [list(seen(match, viewer)) for viewer in ("blue", "red", "green", None)] == [
        ["Scouts", "Guard"],
        ["Guard", "Reserve"],
        [],
        [],
    ]
    assert Box.around([at for outline in match.scene("blue").seen for at in outline]) == Box(0, 0, 5, 5)  # A1 to E5
    assert (match.scene("green").seen, match.scene(None).seen, match.true_scene().seen) == ((), None, None)


@pytest.mark.parametrize("grid", ["hex 9x8", "square 9x8"])
def test_sight_and_the_fogs_outline_agree_with_the_grids_distances(grid):
    board, random = game(f"grid {grid}").state.board, Random(0)
    for _ in range(25):
        circles = [(board.anywhere(random), random.choice((0, 1, 2, 3, 4, 999))) for _ in range(2)]
        is_covered, shapes = board.coverage(circles), [Shape(outline) for outline in board.areas(circles)]
        for cell in board.block(*board.corners):
            is_near = any(board.distance(at, cell) <= reach for at, reach in circles)
            assert is_covered(cell) == any(shape.holds(board.centre(cell)) for shape in shapes) == is_near


def test_notes_strength_and_a_numbered_id_stay_with_those_they_are_for(match):
    blue, red = (msgspec.json.encode(match.viewpoint(side).view).decode() for side in ("blue", "red"))
    assert not any(secret in blue for secret in ('"R7"', "mutinous", "bribed", "strength"))
    assert "Notes: mutinous" in match.viewpoint("red").sheet("R7")
    assert "bribed" not in red
    assert "Guard (`R7`): bribed" in match.overview().secrets()


def test_drawn_ids_do_not_count_up():
    ids = [unit.id for unit in game(*["Red, Foot, B2"] * 250).overview().units()]
    assert len(set(ids)) == 250
    assert ids[:20] != sorted(ids[:20])


def test_a_drawn_id_tells_neither_that_its_counter_came_first_nor_what_else_there_is():
    firsts = {counter(game(f"Red, Foot, C{row}"), "Foot").alias for row in range(1, 6)}
    matches = [Match.start(prepared(*FORCES), seed) for seed in range(5)]
    added = {match.edit(["add Red Foot at C2"]) and counter(match, "Foot").alias for match in matches}
    assert min(len(firsts), len(added)) > 3


def test_a_lost_contact_leaves_a_ghost_for_five_turns(match):
    assert "Guard (Red) is lost from sight near E2." in story(match, turn(match, red="R7 move to P12"), "blue")
    assert [each.look for each in match.scene("blue").counters] == [Look.SOLID, Look.GHOST]
    for _ in range(5):
        assert seen(match, "blue")["Guard"] == "Red unit, last seen at E2 on turn 1"
        turn(match)
    assert "Guard" not in seen(match, "blue")


def test_a_contact_that_the_gm_undoes_leaves_no_trace(match):
    events = turn(match, red="R8 move to C2")
    assert "Reserve (Red) comes into sight at C2." in story(match, events, "blue")
    match.edit(["move R8 to F2"])
    assert "Reserve" not in story(match, events, "blue")
    events += turn(match)
    assert "Reserve" not in told(events, "blue") + story(match, events, "blue") + str(seen(match, "blue"))


@pytest.mark.parametrize(
    ("edits", "viewers"),
    [
        ("reveal R8", ["blue", "green", None]),
        ("reveal Reserve to everyone", ["blue", "green", None]),
        ("reveal R8 to Green", ["green"]),
        ("hide R8; reveal R8 to green and BLUE", ["blue", "green"]),
        ("reveal R8; hide R8; move R8 to B2", []),
        ("reveal R8; fog R8", []),
        ("hide R8; move R8 to B2; fog R8", ["blue"]),
    ],
)
def test_the_gm_overrules_sight(match, edits, viewers):
    match.edit([edits])
    assert [viewer for viewer in ("blue", "green", None) if "Reserve" in seen(match, viewer)] == viewers


def test_hiding_and_removing_look_the_same_to_others():
    hidden, removed = game(*FORCES), game(*FORCES)
    for match, verb in ((hidden, "hide"), (removed, "remove")):
        turn(match)
        match.edit([f"{verb} R7"])
    assert hidden.viewpoint("blue").view == removed.viewpoint("blue").view
    assert list(seen(hidden, "blue")) == ["Scouts"]


def test_a_ghost_outlasts_a_counter_that_is_removed_unseen(match):
    turn(match, red="R7 move to P12")
    assert told(match.edit(["remove R7"]).events, "blue") == ""
    assert "Guard" in seen(match, "blue")


def test_a_false_report_is_a_ghost_for_those_who_hear_it(match):
    match.edit(["report Reserve to Green at K9"])
    assert seen(match, "green") == {"Reserve": "Red unit, reported at K9 on turn 1"}
    assert "Reserve" not in seen(match, "blue")


def test_a_wreck_sees_nothing(match):
    match.edit(["set SC strength 2; damage SC 9"])
    assert list(seen(match, "blue")) == ["Scouts"]
    assert counter(match, "SC").destroyed


@pytest.mark.parametrize("scenario", [prepared(*FORCES, "reveal R7"), load_scenario("three-banners")])
def test_no_secret_edit_in_the_lobby_changes_the_public_part(scenario):
    unit, side = scenario.setup["counters"][0]["id"], scenario.sides[0].id
    at, public = scenario.setup["counters"][0]["at"], RULES.public_part(scenario)
    shown = next(each["label"] for each in scenario.setup["counters"] if each.get("public"))
    edits = (f"add {side} Spies at {at}", f"marker Cache at {at} for {side}", f"remove {unit}", f"hide {unit}")
    for edit in (*edits, f"secret {shown}: x", f"set {shown} id Q9 sight 9 strength 3", f"reveal {shown} to {side}"):
        assert RULES.public_part(prepared(edit, scenario=scenario)) == public, edit
    assert RULES.public_part(prepared(f"reveal {unit}", scenario=scenario)) != public
    kept = {key for each in public.setup["counters"] for key, value in each.items() if value}
    assert kept == {"side", "label", "at", "id", "alias", "symbol", "public"}


@pytest.mark.parametrize("grid", ["hex 16x12", "square 14x10", "none"])
def test_twins_give_the_same_view_on_every_turn_and_grid(grid):
    for match in positions(prepared(f"grid {grid}", scenario=load_scenario("three-banners")), 2, "computer"):
        for viewer in (None, *match.sides):
            assert match.twin(viewer, Random(match.turn)).viewpoint(viewer).view == match.viewpoint(viewer).view
