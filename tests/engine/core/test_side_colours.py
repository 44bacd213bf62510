from pathlib import Path

import pytest

import engine
from engine import Match, ScenarioError, load_scenario, scenario_names
from engine.core.scene.colours import INK_OF


def coloured(folder, name, *colours):
    head, *sides = (Path(engine.__file__).parent / "scenarios" / f"{name}.toml").read_text().split("[[sides]]\n")
    sides = ["".join(line for line in side.splitlines(True) if not line.startswith("colour")) for side in sides]
    keys = [f'colour = "{colour}"\n' if colour else "" for colour in (*colours, *[None] * len(sides))]
    (file := folder / "mine.toml").write_text("[[sides]]\n".join([head, *map(str.__add__, keys, sides)]))
    return load_scenario(file)


@pytest.mark.parametrize("name", scenario_names())
def test_a_side_may_take_the_usual_colour_of_another(tmp_path, name):
    usual, match = (Match.start(coloured(tmp_path, name, colour), seed=1) for colour in (None, "Orange"))
    for before, after in ((usual.true_scene(), match.true_scene()), (usual.scene(None), match.scene(None))):
        assert after.sides[0][0] is INK_OF["orange"]
        assert len({ink for ink, _ in after.sides}) == len(after.sides)
        first = [each.label for each in before.counters if each.ink is before.sides[0][0]]
        assert [each.label for each in after.counters if each.ink is INK_OF["orange"]] == first


def test_a_record_sheet_has_its_sides_colour(tmp_path):
    match = Match.start(coloured(tmp_path, "lance-battle", "purple"), seed=1)
    viewpoint = match.viewpoint(match.sides[0])
    inks = {pips.ink for pips in viewpoint.diagram(viewpoint.own_units()[0].id).pips}
    assert INK_OF["purple"] in inks
    assert INK_OF["blue"] not in inks


@pytest.mark.parametrize(("colours", "cause"), [(("red", "red"), "the `colour` red"), (("gren",), "`green`")])
def test_a_repeated_or_unknown_colour_is_refused(tmp_path, colours, cause):
    with pytest.raises(ScenarioError, match=cause):
        coloured(tmp_path, "patrol-clash", *colours)
