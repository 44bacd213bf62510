from itertools import pairwise

import pytest

from render.canvas.canvas import Canvas
from render.canvas.palette import GOLD, PANEL
from render.canvas.pen import Pen
from render.canvas.themes import Theme


def drawn(*paths):
    pen = Pen(canvas := Canvas.blank((200, 200), Theme(False)))
    for path in paths:
        pen.line(path, GOLD, 5)
    return canvas.finished().convert("RGB")


@pytest.mark.parametrize("rise", [12, 40, 90, -25])
def test_a_slanting_line_steps_by_less_than_a_pixel(rise):
    picture = drawn(((0, 100), (200, 100 + rise)))
    columns = ([picture.getpixel((x, y))[0] - PANEL[0] for y in range(200)] for x in range(30, 170))
    middles = [sum(y * light for y, light in enumerate(column)) / sum(column) for column in columns]
    assert max(abs(after - before) for before, after in pairwise(middles)) < 0.75


def test_a_line_from_far_outside_crosses_the_whole_picture():
    picture = drawn(((50, -3000), (50, 3000)), ((20, -900), (20, -600)))
    assert {picture.getpixel((50, y)) for y in range(200)} == {GOLD}
    assert picture.crop((0, 0, 40, 200)).getcolors() == [(40 * 200, PANEL)]
