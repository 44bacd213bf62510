import pytest

from render.canvas.canvas import Canvas
from render.canvas.palette import GOLD, PANEL
from render.canvas.pen import BAND, Pen
from render.canvas.themes import Theme

HEIGHT = 2 * BAND + 50


def drawn(down):
    pen = Pen(canvas := Canvas.blank((100, HEIGHT), Theme(False)))
    pen.line(((10.3, down - 20.25), (60, down + 17.5)), GOLD, 5)
    pen.line(((5, down - 2), (40, down - 2)), GOLD, 11, 0.5)
    pen.dot((80, down + 1.5), GOLD, 9)
    pen.finish()
    return canvas.finished().convert("RGB")


@pytest.mark.parametrize("down", [BAND - 3, BAND, BAND + 3, 2 * BAND])
def test_marks_show_no_seam_between_bands(down):
    within, across = (drawn(y).crop((0, y - 40, 100, y + 40)) for y in (64, down))
    assert within.getpixel((80, 41)) == GOLD
    assert across.tobytes() == within.tobytes()


def test_a_line_from_far_outside_crosses_the_whole_picture():
    pen = Pen(canvas := Canvas.blank((100, HEIGHT), Theme(False)))
    pen.line(((50, -3000), (50, 3000)), GOLD, 4)
    pen.line(((20, -900), (20, -600)), GOLD, 4)
    pen.finish()
    picture = canvas.finished().convert("RGB")
    assert {picture.getpixel((50, y)) for y in range(HEIGHT)} == {GOLD}
    assert picture.crop((0, 0, 40, HEIGHT)).getcolors() == [(40 * HEIGHT, PANEL)]
