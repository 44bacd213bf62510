from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageSequence

import render
from engine import Match, load_scenario, scenario_names
from engine.core.scene.maps import Counter, Ink, Line, Stroke
from render.canvas.palette import INKS, MARKINGS
from tests.render.test_backdrop import QUARTERS, on
from tests.render.test_picture import ARROW, scene

MOVER = Counter("A", (40, 40), 0, ARROW, Ink.FIRST_SIDE)
TARGET = Counter("B", (10, 40), 0, ARROW, Ink.SECOND_SIDE)
BEFORE = scene(counters=(replace(MOVER, at=(10, 10)), TARGET))
AFTER = scene(
    counters=(MOVER, replace(TARGET, hurt=3)),
    lines=(
        Line(((10, 10), (40, 10), MOVER.at), MOVER.ink, Stroke.TRAIL),
        Line((MOVER.at, TARGET.at), MOVER.ink, Stroke.HIT),
    ),
)


def frames_of(data):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(data)))]


def box_of(frame, colour):
    table = frame.crop((0, 46, 800, 810))
    unlike = ImageChops.difference(table, Image.new("RGB", table.size, colour)).convert("L")
    return unlike.point(lambda level: 255 * (level < 3)).getbbox()


@pytest.mark.parametrize("before", [BEFORE, None])
def test_a_counter_follows_its_trail_then_fires_and_only_then_is_the_damage_shown(before):
    frames = frames_of(render.animation(before, AFTER))
    blues = [box_of(frame, INKS[MOVER.ink]) for frame in frames]
    assert blues[0][2] < 300 < 500 < blues[0][1]
    assert any(left > 600 and top > 500 for left, top, _, _ in blues), "It goes round the corner."
    assert blues[-5][0] > 600 > blues[-3][0] > blues[-2][0], "The shot reaches out from where it stops."
    red = next(iter(MARKINGS.values()))
    assert [bool(box_of(frame, red)) for frame in frames] == [False] * (len(frames) - 1) + [True]


def test_a_turn_in_which_nothing_happened_is_a_still():
    assert len(frames_of(render.animation(BEFORE, BEFORE))) == 2


def test_it_lies_on_an_uploaded_picture():
    first = frames_of(render.animation(None, on(QUARTERS), QUARTERS.data))[0]
    assert first.getpixel((200, 150)) != first.getpixel((600, 150))


@pytest.mark.slow
@pytest.mark.parametrize("name", scenario_names())
def test_every_scenarios_turns_make_light_animations(name):
    match = Match.start(load_scenario(name), seed=3)
    viewer = match.sides[0]
    while match.outcome is None and match.turn < 4:
        before = match.scene(viewer)
        for side in match.waiting_on:
            match.submit(side, match.advice(side))
        match.resolve()
    data = render.animation(before, match.scene(viewer))
    assert len(data) < 500_000
    assert frames_of(data)[-1].width == 800
