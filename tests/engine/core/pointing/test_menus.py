"""The orders that can be pointed at."""

import pytest

from engine import Match, load_scenario, scenario_names
from engine.core.pointing.menus import Menus
from tests.playing import positions


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in scenario_names() if name != "freeform"])
def test_all_that_is_offered_is_accepted_and_marked_on_the_map(name):
    offered = 0
    for match in positions(load_scenario(name), 2, "computer", most=6):
        viewpoint = match.viewpoint(match.waiting_on[0])
        menus, other = Menus(viewpoint), viewpoint.units()[-1].id
        ids = [unit.id for unit in menus.units]
        for units in (ids[:1], ids[-1:], ids[-3:]):
            for choice in (*menus.likeliest(units), *menus.at(units, other), *menus.others(units)[::5]):
                assert viewpoint.amended([choice.line]).entries, choice
                offered += choice.at is not None
    assert offered


def test_a_mechs_first_choices_include_woods_and_say_so():
    viewpoint = Match.start(load_scenario("lance-battle"), 1).viewpoint("kurita")
    assert any("woods" in choice.note for choice in Menus(viewpoint).likeliest(["CR"])[:9])


def test_a_group_is_offered_what_its_members_share():
    menus = Menus(Match.start(load_scenario("brigade-attack"), 1).viewpoint("soviet"))
    lines = {choice.line for choice in menus.likeliest(menus.groups["Red"])}
    assert {"RA, RB, RC hold fire", "HQ1, RA, RB, RC move Aldorf press on"} <= lines


def test_a_seat_is_offered_only_its_own_units():
    menus = Menus(Match.start(load_scenario("patrol-clash"), 1).viewpoint("union"), frozenset({"KE"}))
    assert (menus.likeliest(["RE"]), menus.at(["RE"], "ME"), menus.groups) == ([], [], {})
    assert menus.at(["RE", "KE"], "ME")[0].line == "KE chase ME"
