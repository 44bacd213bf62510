"""What the map shows each viewer."""

import pytest

from engine import Match, load_scenario, seen_by
from engine.core.scene.maps import Ink, Look, Stroke
from engine.games.brigade.display.silhouettes import FRIENDLY, HOSTILE
from engine.geometry.table import Box
from tests.engine.games.brigade.builder import ATTACK, TWO_HITS, company, far_off, field, regiment
from tests.playing import positions


def skirmish():
    return field(AL=company("M1", 25, 25), TK=company("T-64", 25, 45), RB=far_off()).play()


@pytest.mark.parametrize(
    ("viewer", "friend", "enemy"), [("us", "AL1", "X1"), ("soviet", "TK1", "X1"), (None, "M1", "T-64")]
)
def test_friends_have_rectangles_and_enemies_diamonds(viewer, friend, enemy):
    frames = {each.label: each.frame for each in skirmish().match.scene(viewer).counters}
    assert (frames[friend], frames[enemy]) == (FRIENDLY, HOSTILE)


def test_the_crop_leaves_out_what_is_far_from_the_fight_until_it_is_given_an_order():
    match = skirmish().match
    focus = match.scene("soviet").focus
    assert [focus.holds(at) for at in ((25, 25), (25, 45), (115, 95), (95, 35))] == [True, True, False, False]
    match.replace("soviet", ["RB move K5"])
    assert all(map(match.scene("soviet").focus.holds, ((115, 95), (105, 45))))


def test_the_crop_holds_every_contact_in_sight():
    for match in positions(ATTACK, 1, "computer", most=5):
        for viewpoint in map(match.viewpoint, match.sides):
            assert all(viewpoint.scene().focus.holds(each.at) for each in viewpoint.view.spotted)


def test_stands_may_be_stacked_by_company_unless_it_is_zoomed_on_and_contacts_never():
    viewpoint = regiment().match.viewpoint("soviet")
    whole, zoomed = ({each.label: each.group for each in viewpoint.scene(zoom=at).counters} for at in (None, "RA"))
    assert [whole[unit] for unit in ("RA1", "RB2", "HQ1", "X1")] == ["RA", "RB", "", ""]
    assert [zoomed[unit] for unit in ("RA1", "RB2")] == ["", "RB"]


def test_a_zoomed_unit_shows_one_move_at_its_present_pace():
    for unit, speed in (("TK", 5), ("RB", 15)):
        (reach,) = (
            each for each in skirmish().match.viewpoint("soviet").scene(zoom=unit).shades if each.ink is Ink.NEAR_REACH
        )
        assert [Box.around(each).width for each in reach.outlines] == [pytest.approx(2 * speed)]


def test_the_opening_map_names_every_square():
    assert len(set(Match.start(load_scenario("hill-defence"), 1).scene("us").numbered)) == 8 * 6


@pytest.mark.parametrize("name", ["hill-defence", "brigade-attack"])
def test_a_prompt_fits_three_lines_of_a_phone(name):
    for match in positions(load_scenario(name), 1, "computer", most=3):
        assert all(len(match.viewpoint(side).prompt()) <= 125 for side in match.sides)


def test_a_companys_fire_is_one_line_and_a_wreck_has_no_damage_tag():
    table = field(AL=company("M1", 25, 25, 3), TK=company("T-64", 25, 45), RB=far_off()).play(attack=[TWO_HITS] * 12)
    scene = table.match.viewpoint("us").scene(since=seen_by(table.events, "us"))
    assert [line.points for line in scene.lines if line.stroke is Stroke.HIT] == [((25, 25), (25, 45))]
    assert [(each.label, each.hurt) for each in scene.counters if each.look is Look.WRECK] == [("X1", 0)]


def test_a_host_of_ghosts_is_named_only_on_a_zoom():
    table = field(AL=company("M1", 55, 25), TK=company("T-64", 55, 60, 3), RA=company("T-64", 55, 56, 3))
    viewpoint = table.set("AL1", at=(5.0, 5.0)).match.viewpoint("us")
    ghosts = [
        [each.label for each in viewpoint.scene(zoom=at).counters if each.look is Look.GHOST] for at in (None, "AL")
    ]
    assert ghosts == [[""] * 6, [f"X{number}" for number in range(1, 7)]]
