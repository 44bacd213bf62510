import math
from itertools import combinations

import pytest

from engine.core.scene.maps import SIDE_INKS
from render.canvas.palette import INKS

# Machado, Oliveira and Fernandes (2009), at full severity, for linear RGB.
SIGHTS = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = ((0.434, 0.376, 0.190), (0.213, 0.715, 0.072), (0.018, 0.109, 0.873))
"""Relative to white."""


def times(matrix, vector):
    return [min(1, max(0, sum(map(math.prod, zip(row, vector, strict=True))))) for row in matrix]


def lab(colour, sight):
    x, y, z = (each ** (1 / 3) for each in times(TO_XYZ, times(SIGHTS[sight], [(c / 255) ** 2.2 for c in colour])))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("sight", SIGHTS)
def test_any_two_sides_colours_can_be_told_apart(sight):
    for one, other in combinations(SIDE_INKS, 2):
        assert math.dist(lab(INKS[one], sight), lab(INKS[other], sight)) > 20, (one, other)
