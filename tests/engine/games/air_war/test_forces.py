"""Bringing aircraft and guns to a battle, and taking away those that are left."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from engine import File, Match, ScenarioError, with_files
from engine.core.campaign import progress
from engine.core.campaign.plan import open_ended
from engine.core.campaign.state import Campaign
from engine.core.forces import bringing
from engine.core.forces.catalogue import EMPTY
from engine.core.forces.fielding import open_sides
from engine.core.forces.force_files import read_force, write_force
from engine.core.forces.members import Force
from engine.core.forces.results import survivors
from engine.games.air_war.model.forces import new_units
from tests.engine.changing import with_setup
from tests.engine.games.air_war.builder import BRITAIN, LW, RAF


def bringing_to(side, *types, scenario=BRITAIN):
    return bringing.pick(scenario, bringing.Bringer(side), EMPTY, types)[0]


def units(match, side):
    return [piece.id for piece in match.state.pieces.values() if piece.side == side and not piece.is_town]


def test_a_side_that_brings_a_force_is_not_asked_and_fields_exactly_it():
    match = Match.start(bringing_to(RAF, "Hurricane", "Bofors", "Spitfire", "Hurricane"), 1)
    assert match.waiting_on == (LW,)
    match.resolve()
    assert units(match, RAF) == ["SP1", "HU1", "HU2", "AA1"]
    assert match.rules.forces.unit_ids(match.scenario, match.state, RAF)["3"] == ("SP1",)
    assert len(units(match, LW)) == 11


def test_a_side_that_picks_learns_nothing_of_a_brought_force_until_the_picks_are_shown():
    one, other = (Match.start(bringing_to(RAF, *types), 1) for types in (["Spitfire"], ["Hurricane", "Bofors"]))
    assert one.viewpoint(LW).view == other.viewpoint(LW).view == one.twin(LW, Random(1)).viewpoint(LW).view


@pytest.mark.parametrize(
    ("types", "reason"),
    [
        (["Stuka"], "no unit called “Stuka”"),
        (["Spitfire"] * 4, "Limited Numbers"),
        (["Hurricane"] * 7, "would take 7 picks, and you have 6"),
        (["Hurricane", *["Bofors"] * 7], "guns may take 2 picks"),
        (["Bofors"], "at least one aircraft"),
    ],
)
def test_the_scenarios_limits_hold(types, reason):
    with pytest.raises(ScenarioError, match=reason):
        bringing_to(RAF, *types)


def test_a_files_figures_are_not_trusted():
    def upload(unit, number=1):
        text = 'game = "air-war"\n' + f'[[units]]\nname = "Mine"\nprice = 1\ndata = {{ {unit} }}\n' * number
        return with_files(BRITAIN, RAF, [File("mine.toml", text.encode())])[0].forces[RAF]

    assert [(each.design, each.price) for each in upload('type = "spit", per_pick = 3')] == [("Spitfire", 6)]
    for unit, number, reason in (
        ('type = "Hurricane", per_pick = 3', 7, "7 picks"),
        ('type = "Hurricane", defence = 12', 1, "not a known key"),
        ('type = "Stuka"', 1, "RAF has no type called “Stuka”. It has Spitfire"),
    ):
        with pytest.raises(ScenarioError, match=reason):
            upload(unit, number)


def test_a_fixed_force_cannot_be_replaced():
    assert open_sides(with_setup(BRITAIN, {"forces.raf.fixed": True})) == [LW]


@pytest.mark.parametrize(
    ("side", "own"), [(RAF, {"Spitfire", "Hurricane", "Bofors"}), (LW, {"Stuka", "Bf 109", "Me 110"})]
)
def test_random_forces_are_of_all_a_sides_own_types_and_keep_to_a_budget(side, own):
    def drawn(seed, **limits):
        return bringing.draw(BRITAIN, bringing.Bringer(side), EMPTY, seed, **limits)[0].forces[side]

    assert {member.design for seed in range(3) for member in drawn(seed)} == own
    assert 6 < sum(member.price for member in drawn(1, budget=12)) <= 12


def test_survivors_include_reserves_and_the_lost_and_can_fight_again():
    match = Match.start(bringing_to(RAF, "Hurricane", "Spitfire", "Spitfire"), 1)
    match.resolve()
    match.edit(["damage HU1 2", "damage SP1 disrupted", "remove SP2"])
    match.state.pieces |= new_units(match.state, RAF, {"HU": 1}, from_reserve=True)
    left = survivors(match, RAF)
    assert [(each.key, each.lost) for each in left] == [("1", True), ("2", False), ("3", False), ("RHU2", False)]
    file = File("raf.toml", write_force(force := Force(game="air-war", units=tuple(left))))
    assert read_force(file) == force
    (sequel := Match.start(with_files(BRITAIN, RAF, [file])[0], 2)).resolve()
    assert units(sequel, RAF) == ["SP1", "SP2", "HU1"]


def test_a_campaign_keeps_what_was_picked_and_fields_what_the_next_battle_allows():
    campaign, match = Campaign.of(open_ended(BRITAIN)), Match.start(BRITAIN, 1)
    progress.muster(campaign, BRITAIN, [RAF])
    match.submit(RAF, ["pick 6 Hurricanes"])
    match.resolve()
    match.edit(["damage HU1 2"])
    progress.conclude(campaign, match, "", [RAF])
    roster = campaign.rosters[RAF].members
    assert Counter((each.design, each.lost) for each in roster) == {("Hurricane", False): 5, ("Hurricane", True): 1}
    (work,) = campaign.forces.work(lost := next(each for each in roster if each.lost))
    assert (work.cost, work.after) == (6, replace(lost, lost=False))
    assert len(progress.deployed(campaign, BRITAIN.with_options({"scale": 1})).forces[RAF]) == 2
