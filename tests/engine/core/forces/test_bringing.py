"""Building a force within the terms, and scoring by points."""

from random import Random

import pytest
from msgspec.structs import replace

from engine import File, Match, ScenarioError, load_scenario
from engine.core.forces import bringing
from engine.core.forces.bringing import Bringer
from engine.core.forces.catalogue import EMPTY
from engine.core.forces.fielding import force_of, forces_for, price_of
from engine.core.forces.force_files import read_force, write_force
from engine.core.forces.members import Force, ForceTerms
from engine.core.forces.pilots import read_skills
from engine.core.forces.random_forces import random_force
from engine.core.forces.results import survivors
from engine.core.forces.terms import read_limits, ready_to_start, with_terms

LANCE, FLEETS = load_scenario("lance-battle"), load_scenario("fleet-action")
MECHS = forces_for(LANCE.game)
ANN, BEN = Bringer("steiner", "ann", frozenset(["ben"])), Bringer("steiner", "ben", frozenset(["ann"]))


def picked(scenario, who, *designs, **more):
    return bringing.pick(scenario, who, EMPTY, designs, **more)[0]


def roster(scenario):
    return [(member.name, member.owner) for member in scenario.forces["steiner"]]


def test_nobody_changes_a_teammates_units():
    scenario = picked(picked(LANCE, ANN, "archer"), BEN, "Stinger")
    for change in (bringing.remove, bringing.amend):
        with pytest.raises(ScenarioError, match="is a teammate's"):
            change(scenario, BEN, "Archer")
    assert roster(bringing.remove(scenario, BEN, "All")[0]) == [("Archer", "ann")]
    assert roster(bringing.draw(scenario, BEN, EMPTY, seed=1)[0])[0] == ("Archer", "ann")


def test_a_saved_force_gives_each_teammate_their_own_once_however_many_upload_it():
    saved = picked(picked(LANCE, ANN, "archer"), BEN, "Stinger").forces["steiner"]
    once, _ = bringing.add(LANCE, BEN, saved)
    assert roster(once) == roster(bringing.add(once, ANN, saved)[0]) == [("Archer", "ann"), ("Stinger", "ben")]


def test_a_force_may_not_grow_past_the_budget_but_one_that_is_over_can_shrink():
    scenario = picked(LANCE, ANN, "Archer", "Archer", "Archer")
    one = scenario.forces["steiner"][0].price
    scenario, _ = bringing.remove(with_terms(scenario, ForceTerms(budget=one)), ANN, "3")
    with pytest.raises(ScenarioError, match=f"{one:,} over the budget"):
        ready_to_start(scenario)
    scenario, _ = bringing.remove(scenario, ANN, "2")
    with pytest.raises(ScenarioError, match="over the budget"):
        bringing.amend(scenario, ANN, "Archer", skills="3/4")
    with pytest.raises(ScenarioError, match="built-in lance of Kurita costs"):
        ready_to_start(scenario)


def test_a_design_from_after_the_era_is_refused():
    with pytest.raises(ScenarioError, match=r"Hatchetman HCT-3F \(3023\), and the era is 3000"):
        picked(with_terms(LANCE, ForceTerms(era=3000)), ANN, "Hatchetman")


@pytest.mark.parametrize(
    "typed", ["3/4", " 3 4", "3-4", "3, 4", "G3 P4", "g3/p4", "Piloting: 4 and gunnery 3", "３／４"]
)
def test_skills_are_read_however_they_are_written(typed):
    assert read_skills(MECHS, typed) == {"gunnery": 3, "piloting": 4}


@pytest.mark.parametrize("typed", ["3", "3/4/5", "good", "3.5/4", "x3 p4"])
def test_skills_that_could_mean_several_things_are_refused(typed):
    with pytest.raises(ScenarioError, match="as in `4/5`"):
        read_skills(MECHS, typed)


@pytest.mark.parametrize("typed", ["6000", "6,000 BV", "6.000", "6 000 points", "6k"])
def test_a_budget_is_read_however_it_is_written(typed):
    assert read_limits(typed, "") == {"budget": 6000, "era": 0}


@pytest.mark.parametrize(("scenario", "budget", "era"), [(LANCE, 4000, 3000), (LANCE, 9000, 0), (FLEETS, 1500, 0)])
def test_a_random_force_comes_near_its_budget_and_keeps_to_its_era(scenario, budget, era):
    for seed in range(3):
        force = random_force(scenario, EMPTY, Random(seed), budget=budget, era=era)
        assert 0.9 * budget <= price_of(forces_for(scenario.game), force) <= budget
        assert not era or max(member.year for member in force) <= era


def test_by_points_the_side_that_lost_the_least_wins_and_the_wreck_stays_on_its_roster():
    scenario = picked(picked(LANCE, ANN, "Archer", "Archer"), Bringer("kurita"), "Stinger")
    match = Match.start(replace(with_terms(scenario, ForceTerms(by_points=True)), turn_limit=1), seed=1)
    archer = next(unit.id for unit in match.viewpoint("steiner").own_units())
    match.edit([f"damage {archer} 99 CT"])
    while not match.outcome:
        match.resolve()
    assert match.outcome.winner == "kurita"
    assert f"Steiner lost {force_of(scenario, 'steiner')[0].price:,}" in match.outcome.text
    left = Force(game=LANCE.game, units=tuple(survivors(match, "steiner")))
    assert [member.lost for member in left.units] == [True, False]
    assert read_force(File("left.toml", write_force(left))) == left
