import pytest

from engine.geometry.table import Box, Edge, advance, bearing

TABLE = Box(0, 0, 48, 72)


@pytest.mark.parametrize(("heading", "end"), [(0, (0, 2)), (90, (2, 0)), (180, (0, -2)), (330, (-1, 3**0.5))])
def test_headings_run_clockwise_from_up(heading, end):
    assert advance((0, 0), heading, 2) == pytest.approx(end)
    assert bearing((0, 0), end) == pytest.approx(heading)


def test_on_an_edge_is_inside():
    assert TABLE.holds((48, -1e-9))
    assert not TABLE.holds((48.001, 0))


def test_a_line_leaves_by_the_first_edge_that_it_crosses_or_by_both_at_a_corner():
    assert TABLE.crossing((2, 4), (-6, -4)) == ((0, 2), [Edge.LEFT])
    assert TABLE.crossing((4, 4), (-4, -4)) == ((0, 0), [Edge.BOTTOM, Edge.LEFT])
