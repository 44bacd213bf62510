import math
from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

import render
from engine.core.scene.maps import Shade
from engine.core.scene.terrain import Cover, Terrain, Tile
from engine.geometry.hexes import HexGrid
from engine.geometry.table import Box
from render.canvas.cache import GROUNDS
from render.canvas.palette import REACHES
from render.map.cropping import frame_of
from render.terrain.covers import GRASS, STYLES, WATER
from render.terrain.curves import area, outlines
from tests.benchmarks.sample_maps import sample_map
from tests.render.test_picture import scene

MIDDLE = 7, 5


def board(grid, tile_at=lambda place: Tile(Cover.GRASS), **parts):
    terrain = Terrain(grid=grid, tiles=tuple(map(tile_at, grid)))
    return scene(table=grid.bounds, focus=grid.bounds, terrain=terrain, **parts)


def drawn(scene):
    return Image.open(BytesIO(render.png(scene))).convert("RGB")


def colour_at(scene, point):
    return drawn(scene).getpixel(tuple(map(round, frame_of(scene).pixel(point))))


@pytest.mark.parametrize("pointy", [False, True])
def test_a_ring_of_hexes_has_a_border_outside_and_one_inside(pointy):
    grid = HexGrid(14, 9, pointy)
    ring = {grid.axial(grid.neighbour(MIDDLE, side)) for side in range(6)}
    hexagon = 1.5 * math.sqrt(3)
    assert sorted(map(area, outlines(grid, ring))) == pytest.approx([-hexagon, 7 * hexagon])


def test_an_island_stays_dry():
    grid = HexGrid(14, 9)
    lake = board(grid, lambda place: Tile(Cover.WATER if 0 < grid.distance(place, MIDDLE) < 3 else Cover.GRASS))
    x, y = grid.centre(MIDDLE)
    assert colour_at(lake, (x + 0.4, y)) == pytest.approx(GRASS, abs=8)
    assert colour_at(lake, (x + 0.6, y - math.sqrt(3))) == pytest.approx(WATER, abs=8)


def test_a_hill_is_lit_from_the_north_west():
    grid = HexGrid(14, 9)
    hill = board(grid, lambda place: Tile(Cover.GRASS, int(grid.distance(place, MIDDLE) < 2)))
    x, y = grid.centre(MIDDLE)
    lit, shaded = (sum(colour_at(hill, (x + 2.05 * side, y - 1.75 * side))) for side in (-1, 1))
    assert lit > sum(GRASS) > shaded


@pytest.mark.parametrize("grid", [HexGrid(n, 9, pointy) for n in (9, 16, 20, 32) for pointy in (False, True)])
def test_a_large_number_lies_inside_its_hex(grid):
    plain, named = board(grid), board(grid, numbered=(grid.centre(MIDDLE),))
    frame, picture = frame_of(plain), drawn(named)
    change = ImageChops.difference(drawn(plain), picture).convert("L")
    ink = [(x, y) for x, y in pixels_of(change) if sum(picture.getpixel((x, y))) < 150]
    others = frame.pixels([grid.centre(grid.neighbour(MIDDLE, side)) for side in range(6)])
    centre = frame.pixel(grid.centre(MIDDLE))
    assert max(y for _, y in ink) - min(y for _, y in ink) >= 17
    assert all(math.dist(pixel, centre) <= min(math.dist(pixel, other) for other in others) for pixel in ink)


def pixels_of(mask):
    left, top, right, bottom = mask.getbbox()
    return [(x, y) for x in range(left, right) for y in range(top, bottom) if mask.getpixel((x, y))]


@pytest.mark.parametrize("ink", REACHES)
def test_reach_is_unlike_any_ground_and_leaves_its_trees_green(ink):
    grid = HexGrid(14, 9)
    reach = (Shade((grid.corners(MIDDLE),), ink),)
    x, y = grid.centre(MIDDLE)
    colour = colour_at(board(grid, shades=reach), (x + 0.6, y))
    assert min(math.dist(colour, style.fill) for style in STYLES.values()) > 30
    red, green, blue = colour_at(board(grid, lambda _: Tile(Cover.HEAVY_WOODS), shades=reach), (x, y - 0.2))
    assert green > max(red, blue) + 20


@pytest.mark.parametrize("ground", ["table", "hexes"])
def test_a_map_is_the_same_whatever_was_drawn_before_it(ground):
    whole = sample_map(1, ground)
    parts = [replace(whole, focus=Box.around([each.at], 3)) for each in whole.counters[:3]]
    GROUNDS.make_room(GROUNDS.room)
    alone = render.png(parts[0])
    GROUNDS.make_room(GROUNDS.room)
    assert [render.png(each) for each in (whole, *parts[::-1])][-1] == alone
