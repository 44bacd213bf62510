from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageSequence

import render
from engine import Match, load_scenario, scenario_names
from engine.core.scene.maps import Counter, Glyph, Ink, Line, Ruler, Scene, Stroke, Tone
from engine.core.simulation import PLAYERS, play
from engine.geometry.table import Box
from render.canvas.canvas import around
from render.canvas.palette import PANEL
from render.map.closeup import with_close_up
from render.map.cropping import frame_of
from render.map.layout import lay_out
from render.map.tags import tag_size
from render.output.picture import layouts

ARROW = Glyph(((Tone.BODY, ((0, 1), (0.5, -1), (-0.5, -1))),))
TABLE = Box(0, 0, 48, 48)


def scene(**parts):
    return Scene(
        **{"title": "Été", "caption": "", "alt_text": "", "table": TABLE, "focus": TABLE, "ruler": Ruler(12, "″")}
        | parts
    )


def scenes_of(name):
    match = Match.start(load_scenario(name), seed=3)
    return [match.scene(None) for _ in play(match, [PLAYERS["computer"]] * len(match.sides))]


def laid_out(scene):
    frame = frame_of(scene)
    return frame.alone(), lay_out(scene, frame)


def overlap(one, other):
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def assert_all_labelled_and_apart(scene):
    """Each unit in the crop has a label in the map or its close-up, its own or its group's."""
    frame, close_up = with_close_up(scene)
    frames, labelled = [frame, *([close_up.frame] if close_up else [])], []
    for panel, layout in zip(frames, layouts(scene, frame, close_up), strict=True):
        tagged = [placed for placed in layout.counters if placed.tag]
        labelled += [(placed.counter.ink, placed.counter.label) for placed in tagged]
        rects = [around(placed.tag, tag_size(placed.counter)) for placed in tagged]
        rects += [around(caption.at, caption.sprite.size) for caption in layout.captions]
        assert not any(overlap(*pair) for pair in combinations(rects, 2))
        assert all(panel.alone().shows(rect[:2]) and panel.alone().shows(rect[2:]) for rect in rects)
    for each in scene.counters:
        if each.label and frame.view().holds(each.at):
            assert (each.ink, each.label) in labelled or (each.ink, each.group) in labelled, (scene.caption, each.label)


@pytest.mark.parametrize("name", scenario_names())
@pytest.mark.slow
def test_every_map_of_a_game_is_light_and_labels_every_counter_clearly(name):
    for each in scenes_of(name):
        assert_all_labelled_and_apart(each)
        picture = render.png(each)
        assert len(picture) <= 300_000
        assert Image.open(BytesIO(picture)).width == 1600


def test_a_pile_of_counters_on_one_spot_is_spread_out():
    pile = scene(counters=tuple(Counter(f"X{n}", (24, 24), 0, ARROW, Ink.FIRST_SIDE) for n in range(18)))
    assert_all_labelled_and_apart(pile)
    assert len({placed.at for placed in laid_out(pile)[1].counters}) == 18


def test_a_crop_zooms_in_and_holds_its_focus():
    whole, crop = (frame_of(scene(focus=focus)) for focus in (TABLE, Box(30, 2, 46, 10)))
    assert crop.scale > 1.5 * whole.scale
    assert crop.shows(crop.pixel((30, 2)))
    assert crop.shows(crop.pixel((46, 10)))


def test_lines_are_antialiased():
    line = Line(((10, 10), (40, 18)), Ink.SECOND_SIDE, Stroke.HIT)
    pixels = Image.open(BytesIO(render.png(scene(lines=(line,))))).convert("RGB").crop((500, 700, 1200, 1300))
    oranges = {colour for _, colour in pixels.getcolors() if colour[0] > colour[2] + 25}
    assert len(oranges) >= 3


def test_threads_draw_the_same_bytes():
    scenes = scenes_of("patrol-clash")[:8]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(render.png, scenes)) == [render.png(each) for each in scenes]


def test_a_great_host_gets_smaller_counters_and_none_hides_another():
    host = scene(
        counters=tuple(Counter(f"X{n}", (4 + n % 20 * 2, 9 + n // 20), 0, ARROW, Ink.FIRST_SIDE) for n in range(260))
    )
    frame, layout = laid_out(host)
    assert frame.counter < frame_of(scene()).counter
    rects = [around(placed.at, (round(placed.radius * 2),) * 2) for placed in layout.counters]
    assert not any(overlap(*pair) for pair in combinations(rects, 2))


def test_counters_that_share_a_named_square_both_stay_in_it():
    pair = tuple(Counter(label, (25, 25), None, ARROW, Ink.FIRST_SIDE) for label in "AB")
    frame, layout = laid_out(scene(ruler=Ruler(2, " sq", lettered=True), counters=pair))
    left, top, right, bottom = frame.rect(Box(24, 24, 26, 26))
    assert len({placed.at for placed in layout.counters}) == 2
    assert all(left < placed.at[0] < right and top < placed.at[1] < bottom for placed in layout.counters)


def test_a_replay_loops_and_fills_out_its_shorter_frames():
    scenes = [scene(focus=Box(0, 0, 48, 8)), scene(), scene(caption="The end")]
    replay = Image.open(BytesIO(render.gif(scenes)))
    assert replay.info["loop"] == 0
    assert replay.size == Image.open(BytesIO(render.webp(scene()))).size
    assert replay.convert("RGB").getpixel((400, replay.height - 1)) == PANEL
    assert [frame.info["duration"] for frame in ImageSequence.Iterator(replay)] == [1400, 1400, 4000]
