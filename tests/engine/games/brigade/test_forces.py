import pytest
from msgspec.structs import replace

from engine import Match, load_scenario
from engine.core.errors import ScenarioError
from engine.core.file import File
from engine.core.forces.catalogue import EMPTY
from engine.core.forces.fielding import force_of, forces_for, with_force
from engine.core.forces.force_files import read_force, write_force
from engine.core.forces.members import Force
from engine.core.forces.picking import choose
from engine.core.forces.results import survivors
from tests.engine.games.brigade.builder import ATTACK
from tests.playing import played

HILL = load_scenario("hill-defence")


def mauled():
    match = Match.start(ATTACK, 1)
    match.edit(["damage RA dispersed", "damage SA2 1", "damage SA3 dispersed", "damage RB1 dispersed"])
    match.edit(["damage BR1 dispersed"])
    return match


def test_survivors_are_written_and_read_back_unchanged():
    force = Force(game="brigade", units=tuple(survivors(mauled(), "soviet")))
    assert read_force(File("red.toml", write_force(force))) == force
    assert [each.name for each in force.units if each.lost] == ["Amur"]
    assert {each.key: each.condition for each in force.units}["SA"] == "1 disrupted, 1 dispersed"


def test_the_next_battle_has_their_damage_and_none_of_their_dead():
    last = mauled()
    sequel = with_force(with_force(ATTACK, "us", survivors(last, "us")), "soviet", survivors(last, "soviet"))
    match = Match.start(sequel, 2)
    red, blue = match.state.forces["soviet"], match.state.forces["us"]
    assert {each.id: each.damage for each in red.members("SA")} == {"SA1": 0, "SA2": 1}
    assert "RA" not in red.companies
    assert not {"RB1", "RB4"} & red.stands.keys()
    assert (blue.stands["BR4"].carrier, blue.stands["BR5"].carrier) == ("", "BR2")
    assert survivors(match, "soviet") == [each for each in survivors(last, "soviet") if not each.lost]


@pytest.mark.parametrize("player", ["computer", "random"])
def test_a_company_fights_in_a_scenario_that_does_not_list_its_platoons(player):
    (bravo,) = (each for each in survivors(mauled(), "us") if each.key == "BR")
    match = played(with_force(HILL, "us", [bravo]), 1, player)
    assert match.state.forces["us"].companies["AL"].name == "Bravo"
    assert [each.key for each in survivors(match, "us")] == ["BR"]


def test_picked_companies_take_places_of_their_kind_and_empty_battalions_stay_away():
    picks = [choose(ATTACK, name, EMPTY) for name in ("3 T-64", "3 T-64", "CRP")]
    force = Match.start(with_force(ATTACK, "soviet", picks), 1).state.forces["soviet"]
    assert {unit: each.name for unit, each in force.companies.items()} == {"RA": "Amur", "GA": "Don", "PA": "Sokol"}
    assert "HQ3" not in force.hqs


def test_a_side_has_room_for_as_many_companies_as_the_scenario_lists():
    with pytest.raises(ScenarioError, match="may have 6 companies, and that would give US Army 10"):
        with_force(ATTACK, "us", force_of(ATTACK, "soviet"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"stands": ["T-80"]}, "no figures for “T-80”"),
        ({"damage": [0, 0, 0, 1]}, "4 entries, for 3 stands"),
        ({"damage": [4]}, "damage"),
        ({"riders": "T-64"}, "must be infantry"),
    ],
)
def test_a_mistake_in_an_edited_company_is_named(change, cause):
    (kirov,) = force_of(HILL, "soviet")
    with pytest.raises(ScenarioError, match=f"(?s)Kirov: .*{cause}"):
        with_force(HILL, "soviet", [replace(kirov, data=kirov.data | change)])


def test_refits_and_replacements_cost_what_they_add_to_the_price():
    members, work = {each.key: each for each in survivors(mauled(), "soviet")}, forces_for("brigade").work
    whole = members["SB"].price
    assert work(members["SB"]) == []
    assert [(each.cost, each.after.lost) for each in work(members["RA"])] == [(whole, False)]
    refit, replacement = work(members["SA"])
    assert (refit.after.condition, refit.after.price) == ("1 dispersed", whole * 2 // 3)
    assert replacement.cost == whole - members["SA"].price
