import pytest
from msgspec.structs import replace

from engine import Match, ScenarioError, load_scenario


@pytest.mark.parametrize("name", ["patrol-clash", "lance-battle", "hill-defence", "where-the-heck"])
def test_a_unit_can_be_in_only_one_seat(name):
    scenario = load_scenario(name)
    match, (first, *others) = Match.start(scenario, 0), scenario.sides
    unit = next(each.id for each in match.overview().units() if each.side == first.id)
    match.rules.check(replace(scenario, sides=(replace(first, seats=((unit,), ())), *others)))
    with pytest.raises(ScenarioError, match=rf"`sides\[0\].seats\[1\]\[0\]` repeats “{unit}”"):
        match.rules.check(replace(scenario, sides=(replace(first, seats=((unit,), (unit,))), *others)))
