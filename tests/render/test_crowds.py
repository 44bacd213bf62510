import pytest
from msgspec.structs import replace

from engine import Match, load_scenario, scenario_names
from engine.core.scene.maps import Counter, Ink, Line, Mark, Note, Stroke
from engine.core.scene.terrain import Terrain
from engine.geometry.hexes import HexGrid
from engine.geometry.table import Box
from render.canvas.canvas import around
from render.map.closeup import with_close_up
from render.output.picture import layouts
from tests.render.test_picture import ARROW, assert_all_labelled_and_apart, laid_out, overlap, scene

BLUE, ORANGE = Ink.FIRST_SIDE, Ink.SECOND_SIDE
COMPANY = tuple(Counter(f"A{n}", (20 + n, 20), 0, ARROW, BLUE, health=1 - n / 4, hurt=n, group="A") for n in range(3))


def labels(layout):
    return sorted(placed.counter.label for placed in layout.counters if placed.tag)


def knot(x, y):
    return tuple(Counter(f"K{n}", (x + n % 3, y + n // 3), 0, ARROW, (BLUE, ORANGE)[n % 2]) for n in range(9))


def test_a_crowded_company_is_one_counter_with_all_its_damage():
    (placed,) = laid_out(scene(counters=COMPANY))[1].counters
    merged = placed.counter
    assert (merged.label, merged.status, merged.at, merged.hurt, merged.health) == ("A", "×3", (21, 20), 3, 0.75)


def test_a_company_with_room_keeps_its_own_counters():
    spread = tuple(replace(each, at=(10 * n + 5, 20)) for n, each in enumerate(COMPANY))
    assert labels(laid_out(scene(counters=spread))[1]) == ["A0", "A1", "A2"]


def test_only_one_sides_group_is_merged():
    others = replace(COMPANY[0], label="A7", ink=ORANGE), replace(COMPANY[0], label="B1", group="B")
    assert labels(laid_out(scene(counters=COMPANY + others))[1]) == ["A", "A7", "B1"]


def test_units_in_different_hexes_are_never_merged():
    grid = HexGrid(60, 40)
    company = tuple(replace(each, at=grid.centre((9, 9 + n))) for n, each in enumerate(COMPANY))
    hexed = scene(table=grid.bounds, focus=grid.bounds, terrain=Terrain(grid=grid), counters=company)
    assert labels(laid_out(hexed)[1]) == ["A0", "A1", "A2"]


def test_a_merged_company_has_one_shot_at_each_target():
    shots = tuple(Line((each.at, target), BLUE, Stroke.HIT) for each in COMPANY for target in ((5, 40), (40, 40)))
    lines = laid_out(scene(counters=COMPANY, lines=shots))[1].lines
    assert [line.points for line in lines] == [((21, 20), (5, 40)), ((21, 20), (40, 40))]


def test_a_melee_gets_a_close_up_in_place_of_the_empty_sides():
    for x in (2, 24, 44):
        melee = scene(counters=(*knot(x, 20), Counter("FAR", (x, 45), 0, ARROW, BLUE)))
        frame, close_up = with_close_up(melee)
        whole, closer = layouts(melee, frame, close_up)
        assert close_up.is_beside
        assert close_up.frame.scale > 1.5 * frame.scale
        assert (labels(whole), labels(closer)) == (["FAR"], [f"K{n}" for n in range(9)])
        for each in melee.counters:
            assert frame.shows(frame.pixel(each.at))
            assert not overlap(around(frame.pixel(each.at), (60, 60)), close_up.bounds)


def test_with_no_empty_side_the_close_up_goes_under_the_map():
    flanks = (Counter("L", (1, 20), 0, ARROW, BLUE), Counter("R", (47, 20), 0, ARROW, BLUE))
    melee = scene(counters=knot(24, 20) + flanks, focus=Box(0, 10, 48, 30))
    frame, close_up = with_close_up(melee)
    assert close_up.bounds[1] > frame.bounds[3]
    assert_all_labelled_and_apart(melee)


def test_a_menus_marks_are_all_in_the_crop_and_apart():
    marks = (*(Mark(str(n), (10, 10), 60 * n) for n in range(6)), Mark("7", (44, 40)))
    menu = scene(focus=Box(5, 5, 15, 15), marks=marks)
    frame, layout = laid_out(menu)
    rects = [around(caption.at, (44, 44)) for caption in layout.captions]
    assert len(rects) == 7
    assert all(frame.shows(rect[:2]) and sum(overlap(rect, other) for other in rects) == 1 for rect in rects)


def test_a_name_is_on_its_place_or_tied_to_it():
    notes = (Note("Aldorf", (25, 21), Ink.PLAIN), Note("Breitau", (8, 40), Ink.PLAIN))
    frame, layout = laid_out(scene(counters=knot(24, 20), notes=notes))
    crowded, free = layout.captions
    assert crowded.tied_to == frame.pixel((25, 21))
    assert (free.at, free.tied_to) == (frame.pixel((8, 40)), None)


def test_a_unit_outside_the_crop_is_pointed_to_from_that_edge():
    frame, layout = laid_out(scene(focus=Box(0, 0, 24, 10), counters=(Counter("HQ", (12, 46), 0, ARROW, BLUE),)))
    (signpost,) = layout.captions
    assert signpost.at[0] == frame.pixel((12, 46))[0]
    assert signpost.at[1] < 40


@pytest.mark.slow
@pytest.mark.parametrize("name", scenario_names())
def test_a_sides_own_maps_label_every_unit_with_its_draft_drawn(name):
    match = Match.start(load_scenario(name), seed=5)
    while match.outcome is None:
        for side in match.waiting_on:
            match.submit(side, match.advice(side))
            assert_all_labelled_and_apart(match.scene(side))
        match.resolve()
