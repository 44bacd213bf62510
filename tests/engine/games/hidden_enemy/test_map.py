"""What the map shows."""

import math

import pytest

from engine.core.scene.maps import Ink, Stroke
from tests.engine.games.hidden_enemy.builder import Table, ambush, group, section


def test_the_squares_within_a_march_are_named():
    table = Table(L1=section(3, 3))
    named = {table.state.ground.square_of(at) for at in table.viewpoint.scene().numbered}
    assert named == {"A1", "A2", "A3", "B1", "B2", "C1"}


@pytest.mark.parametrize(("carried", "marches"), [(0, [7, 12]), (1, [5, 10])])
def test_a_zoom_shades_the_usual_march_and_the_longest(carried, marches):
    shades = Table(L1=section(24, 20, carried=carried)).viewpoint.scene(zoom="L1").shades
    assert [shade.ink for shade in shades] == [Ink.NEAR_REACH, Ink.FAR_REACH]
    assert [max(math.dist((24, 20), at) for at in shade.outlines[0]) for shade in shades] == pytest.approx(marches)


def test_the_crop_holds_the_near_enemy_and_not_one_left_behind():
    focus = Table(L1=section(24, 24), A=group(24, 32), B=group(2, 2)).but(turn=5).viewpoint.scene().focus
    assert (focus.holds((24, 32)), focus.holds((2, 2))) == (True, False)


def test_an_ambush_leaves_its_line_of_fire_and_its_toll():
    table = ambush(8, fire=[6, 6], effect=5)
    scene = table.viewpoint.scene(since=table.events)
    assert [line.points for line in scene.lines if line.stroke is Stroke.HIT] == [(table["A"].at, table["L1"].at)]
    assert {counter.label: counter.hurt for counter in scene.counters if counter.hurt} == {"L1": 2}
