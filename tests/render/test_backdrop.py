from io import BytesIO

import pytest
from PIL import Image, ImageChops

import render
from engine.core.scene.maps import SIDE_INKS, Counter, Ink, Line, Look, Ruler, Stroke
from engine.core.scene.terrain import Terrain
from engine.geometry.hexes import HexGrid
from engine.geometry.table import Box
from render.canvas.palette import INKS
from render.canvas.themes import Theme
from render.map.cropping import frame_of
from render.map.sprites import swatch
from render.map.tags import tag_sprite
from tests.render.test_picture import ARROW, scene
from tests.render.test_uploads import BLUE, GREEN, GREY, RED, opened, quartered, saved

TABLE = Box(0, 0, 48, 24)
QUARTERS = render.intake(saved(quartered(), "PNG"))
UNRULED = Ruler(12, "km", ruled=False)


def on(backdrop, /, **parts):
    usual = {"table": TABLE, "focus": TABLE, "terrain": Terrain(), "ruler": UNRULED, "backdrop": backdrop.digest}
    return scene(**usual | parts)


def plain(level):
    return render.intake(saved(Image.new("L", (60, 30), level), "PNG"))


def colours_at(scene, backdrop, *points):
    picture, frame = opened(render.png(scene, backdrop.data)), frame_of(scene)
    return [picture.getpixel((round(x), round(y))) for x, y in frame.pixels(points)]


def close_to(*colours):
    return [pytest.approx(colour, abs=8) for colour in colours]


@pytest.mark.parametrize("focus", [TABLE, Box(20, 9, 30, 15)])
def test_a_picture_is_stretched_over_the_table_at_any_zoom(focus):
    found = colours_at(on(QUARTERS, focus=focus), QUARTERS, (23, 13), (25, 13), (23, 11), (25, 11))
    assert found == close_to(RED, GREEN, BLUE, GREY)


def test_without_its_picture_a_scene_shows_its_terrain():
    bare = on(QUARTERS, backdrop="")
    assert render.png(on(QUARTERS)) == render.png(bare) == render.png(bare, QUARTERS.data)


@pytest.mark.parametrize("level", [0, 255])
def test_fog_lines_and_grids_show_on_black_and_on_white(level):
    backdrop, grid = plain(level), HexGrid(12, 6)
    line = Line(((2, 3), (20, 3)), Ink.PLAIN, Stroke.HIT)
    hexed = {"table": grid.bounds, "focus": grid.bounds}
    bare = opened(render.png(on(backdrop), backdrop.data))
    for parts in (
        {"seen": ()},
        {"lines": (line,)},
        {"ruler": Ruler(12, "km")},
        hexed | {"terrain": Terrain(grid=grid)},
    ):
        change = ImageChops.difference(bare, opened(render.png(on(backdrop, **parts), backdrop.data)))
        assert change.crop((300, 300, 900, 840)).convert("L").getextrema()[1] > 35, parts


def test_replays_lie_on_the_picture_too():
    for data in (render.gif([on(QUARTERS)] * 2, QUARTERS.data), render.webp(on(QUARTERS), QUARTERS.data)):
        assert [Image.open(BytesIO(data)).convert("RGB").getpixel((200, 150))] == close_to(RED)


def test_every_side_has_its_own_shape_of_counter_and_tag():
    tags = [tag_sprite("A1", ink, Look.SOLID, Theme(True)) for ink in SIDE_INKS]
    for sprites in (tags, [swatch(ink, (), 36, Theme(True)) for ink in SIDE_INKS]):
        assert len({sprite.mask.tobytes() for sprite in sprites}) == 8


@pytest.mark.parametrize("terrain", [None, Terrain()])
def test_eight_sides_keep_their_colours(terrain):
    counters = tuple(Counter("A1", (5 + 5 * n, 9), 45 * n, ARROW, ink) for n, ink in enumerate(SIDE_INKS))
    drawn = opened(render.png(on(QUARTERS, backdrop="", terrain=terrain, counters=counters)))
    for ink in SIDE_INKS:
        assert any(count > 500 and [colour] == close_to(INKS[ink]) for count, colour in drawn.getcolors())
