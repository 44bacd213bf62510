"""What-if questions, and zooms on places."""

import pytest

from engine import Match, OrderError, load_scenario
from engine.core.pointing.grids import Hexes
from engine.geometry.hexes import HexGrid


def opening(name, side):
    return Match.start(load_scenario(name), 1).viewpoint(side)


def once_in_sight(name, side, is_enemy):
    """The side's viewpoint and an enemy, at the first point of a computer game at which it knows of one."""
    match = Match.start(load_scenario(name), 1)
    while not (enemies := [unit.id for unit in match.viewpoint(side).units() if is_enemy(match.viewpoint(side), unit)]):
        for each in match.waiting_on:
            match.submit(each, match.advice(each))
        match.resolve()
    return match.viewpoint(side), enemies[0]


@pytest.mark.parametrize("pointy", [False, True])
def test_any_point_of_a_hex_gives_its_name(pointy):
    grid = HexGrid(5, 4, pointy)
    for place in grid:
        assert {Hexes(grid).name_at(corner) for corner in grid.corners(place, 0.95)} == {grid.label(place)}


@pytest.mark.parametrize(
    ("name", "question", "answer"),
    [
        ("patrol-clash", "24,30 to 27,34", "range 5″"),
        ("lance-battle", "range from 0101 to 104", "range 3"),
        ("lance-battle", "los TH CR", "range 17, with a line of sight: woods between +1"),
        ("battle-of-britain", "how far is it from 0005 to 0705?", "range 7 hexes"),
        ("brigade-attack", "A1 to D5", "range 50 cm"),
        ("where-the-heck", "range between A1 and A3", "range 12″"),
        ("three-banners", "0101 to 0105", "range 4 hexes"),
    ],
)
def test_anyone_can_measure_between_two_places(name, question, answer):
    viewpoint = opening(name, None)
    assert answer in viewpoint.odds(question)[0]
    assert len(viewpoint.measurement(question).marks) == 2


def test_a_town_blocks_the_sight_across_it():
    viewpoint = opening("brigade-attack", "us")
    x, y = viewpoint.locate("Aldorf").at
    assert "no line of sight" in viewpoint.odds(f"{x - 20:g},{y:g} to {x + 20:g},{y:g}")[0]


def test_an_order_that_reads_like_a_question_is_still_tried_as_an_order():
    assert opening("where-the-heck", "french").odds("L1 to C4")[0].startswith("`L1 move to C4`")
    assert opening("brigade-attack", "soviet").odds("RA move 5 east from C4")[0].startswith("`RA move 5 east")


def test_a_mech_that_walks_to_its_firing_place_pays_for_the_walk():
    viewpoint = opening("lance-battle", "kurita")
    answer = "\n".join(viewpoint.odds("CR fire TH from 0814"))
    assert "4 of 4 MP" in answer
    assert "range 14" in answer
    assert "LRM 15 on 7+, 58% (gunnery 4, walked +1, medium range +2)" in answer
    assert "more than one move" in viewpoint.odds("CR fire TH from 1005")[0]
    assert viewpoint.lines == []


def test_a_ship_fires_from_another_place_on_another_course():
    viewpoint = opening("patrol-clash", "union")
    x, y = viewpoint.locate("SI").at
    ahead, astern = (viewpoint.odds(f"RE fire SI from {x:g},{y + 10:g} course {hour}") for hour in (6, 12))
    assert ("10.0″, in the fore arc" in ahead[0], ahead[1]) == (True, "`A1` 3 dice")
    assert astern[1] == "No weapon bears."


def test_an_aircraft_attacks_from_another_hex_only_if_it_faces_its_target():
    viewpoint, enemy = once_in_sight(
        "battle-of-britain", "raf", lambda view, unit: unit.id == "ST1" in view.atlas.units
    )
    hexes = viewpoint.atlas.grid
    column, row = hexes.cell_of(viewpoint.locate(enemy).at)
    east = hexes.name((column + 1, row))
    assert "to hit" in viewpoint.odds(f"SP1 attack {enemy} from {east}")[1]
    assert "outside the front arc" in viewpoint.odds(f"SP1 attack {enemy} from {east} facing east")[1]


def test_stands_and_sections_fire_from_another_square():
    viewpoint, enemy = once_in_sight("brigade-attack", "soviet", lambda _, unit: unit.id.startswith("X"))
    x, y = viewpoint.locate(enemy).at
    assert "against" in "".join(viewpoint.odds(f"RA fire {enemy} from {x:.0f},{y + 3:.0f}"))
    assert "against" not in "".join(viewpoint.odds(f"RA fire {enemy} from {'A1' if x > 60 else 'L1'}"))
    viewpoint, enemy = once_in_sight("where-the-heck", "french", lambda view, unit: unit.id in view.view.groups)
    square = viewpoint.atlas.grid.name_at(viewpoint.locate(enemy).at)
    assert "dice on 4+" in viewpoint.odds(f"L1 fire at {enemy} from {square}")[0]


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        ("TH fire CR from 4545", "off the map, which runs from 0101 to 2017"),
        ("TH fire CR from 0907 facing up", "The facings here are N, NE"),
        ("TH fire CR from 0817", "Crusader is in 0817"),
        ("range", "Name two places or units"),
        ("range TH to nowhere", "No unit or group is called “nowhere”"),
    ],
)
def test_a_bad_question_is_told_its_fault(question, cause):
    with pytest.raises(OrderError, match=cause):
        opening("lance-battle", "steiner").odds(question)


@pytest.mark.parametrize(
    ("name", "place"), [("lance-battle", "0907"), ("brigade-attack", "Aldorf"), ("patrol-clash", "9,30")]
)
def test_a_zoom_on_a_place_is_centred_on_it(name, place):
    match = Match.start(load_scenario(name), 1)
    at = match.viewpoint(None).locate(place).at
    for scene in (match.viewpoint(None).scene(zoom=place), match.overview().close_up(place)):
        assert scene.focus.centre == pytest.approx(at)
        assert scene.focus.width < scene.table.width * 0.6
