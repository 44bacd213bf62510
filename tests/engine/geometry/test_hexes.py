import math

import pytest

from engine.geometry.hexes import HexGrid
from engine.geometry.table import bearing

FLAT, POINTY = HexGrid(6, 5), HexGrid(6, 5, pointy=True)


def test_even_columns_of_a_flat_grid_sit_lower():
    assert [FLAT.neighbour((3, 3), side) for side in range(6)] == [(3, 2), (4, 2), (4, 3), (3, 4), (2, 3), (2, 2)]
    assert [FLAT.neighbour((4, 3), side) for side in range(6)] == [(4, 2), (5, 3), (5, 4), (4, 4), (3, 4), (3, 3)]


def test_odd_rows_of_a_pointy_grid_sit_to_the_right():
    assert [POINTY.neighbour((2, 1), side) for side in range(6)] == [(3, 1), (3, 2), (2, 2), (1, 1), (2, 0), (3, 0)]


@pytest.mark.parametrize("grid", [FLAT, POINTY])
def test_the_drawing_agrees_with_the_grid(grid):
    for index, place in enumerate(grid):
        assert (grid.index(place), grid.parse(grid.label(place))) == (index, place)
        assert all(map(grid.bounds.holds, grid.corners(place)))
        for side in range(6):
            other = grid.neighbour(place, side)
            assert grid.distance(place, other) == 1
            assert math.dist(grid.centre(place), grid.centre(other)) == pytest.approx(3**0.5)
            assert round(bearing(grid.centre(place), grid.centre(other))) % 360 == grid.heading(side)
            assert grid.corners(place)[side] == pytest.approx(grid.corners(other)[(side + 4) % 6])


def test_distance_and_bounds():
    assert FLAT.distance((1, 1), (5, 4)) == 5
    assert [FLAT.holds(place) for place in ((1, 1), (6, 5), (0, 1), (7, 5))] == [True, True, False, False]
