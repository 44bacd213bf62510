"""What a column carries from one battle to the next. The figures are the house rules in the manual."""

import pytest
from msgspec.structs import replace

from engine import File, Match, ScenarioError, load_scenario
from engine.core.forces.fielding import force_of, with_force
from engine.core.forces.force_files import read_force, write_force
from engine.core.forces.members import Force
from engine.core.forces.results import survivors
from engine.games.hidden_enemy import RULES
from engine.games.hidden_enemy.rules.damage import Wound, rout, strike_down
from tests.playing import played

SCENARIO = load_scenario("where-the-heck")


def after(*wounds, leader=None, broken=False):
    """The 1st Legion's casualties, each a man unless a leader's place is given."""
    match = Match.start(SCENARIO, 1)
    section, match.state.firing_started = match.state.sections["L1"], True
    for wound in wounds:
        strike_down(match.state, section, None if leader is None else section.leaders[leader], wound)
    if broken:
        rout(match.state, section)
    return survivors(match, "french")


def offers(member):
    return {work.id: work for work in RULES.forces.work(member)}


def fielded(members):
    return Match.start(with_force(SCENARIO, "french", members), 1).state


def test_the_walking_wounded_return_the_badly_wounded_need_nursing_and_the_dead_need_recruits():
    first, *others = after(Wound.LIGHT, Wound.BAD, Wound.BAD, Wound.DEAD, Wound.DEAD, Wound.DEAD)
    assert (first.data["men"], first.condition) == (5, "2 in hospital, 3 short")
    assert {key: work.cost for key, work in offers(first).items()} == {
        "nurse2": 2,
        "nurse1": 1,
        "recruit3": 6,
        "recruit1": 2,
    }
    assert fielded([offers(first)["nurse2"].after, *others]).sections["L1"].men == 7


def test_a_broken_section_comes_back_without_the_wounded_that_it_left():
    first, *_ = after(Wound.BAD, Wound.BAD, broken=True)
    assert (first.lost, first.data["men"], first.condition) == (False, 8, "2 short")


def test_a_section_with_no_men_stays_behind_until_it_has_some():
    first, *others = after(*[Wound.DEAD] * 10, broken=True)
    state = fielded([first, *others])
    assert (first.lost, list(state.sections), state.escort.id) == (True, ["L2", "MA"], "L2")
    assert not offers(first)["recruit1"].after.lost


def test_a_badly_wounded_commandant_has_a_stand_in_until_he_is_nursed():
    first, *others = after(Wound.BAD, leader=0)
    assert (first.data["men"], str(fielded([first, *others]).setup.commandant.leader)) == (10, "Acting Commandant")
    assert fielded([offers(first)["heal0"].after, *others]).setup.commandant.leader.name == "Codé"


def test_a_dead_leaders_successor_is_a_rating_worse_and_a_corporal_acts_meanwhile():
    first, *others = after(Wound.DEAD, Wound.DEAD, leader=1)
    assert [leader.rating for leader in fielded([first, *others]).sections["L1"].leaders] == [3, 1]
    assert (offers(first)["post1"].cost, offers(first)["post1"].after.data["leaders"][0]["rating"]) == (3, 1)


def test_a_sergeant_who_has_been_in_two_fights_can_be_raised():
    once = after()
    match = Match.start(with_force(SCENARIO, "french", once), 1)
    match.state.firing_started = True
    twice = survivors(match, "french")
    assert (list(offers(once[1])), list(offers(twice[1]))) == ([], ["raise1"])
    assert offers(twice[1])["raise1"].after.design == "10 men under Pigéon (2) and Marteau (2)"


def test_two_copies_of_a_column_get_ids_places_and_leaders_of_their_own():
    state = fielded(force_of(SCENARIO, "french") * 2)
    leaders = [leader for section in state.sections.values() for leader in section.leaders]
    assert (len({section.at for section in state.sections.values()}), len(set(leaders)), len(leaders)) == (6, 13, 13)


def test_a_roll_with_more_men_than_its_strength_is_refused():
    first, *_ = force_of(SCENARIO, "french")
    with pytest.raises(ScenarioError, match="more than its `strength`"):
        with_force(SCENARIO, "french", [replace(first, data=first.data | {"wounded": 1})])


@pytest.mark.parametrize("seed", range(4))
def test_every_man_of_a_played_game_is_accounted_for_and_the_file_reads_back_the_same(seed):
    match = played(SCENARIO, seed=seed)
    force = Force(game="hidden-enemy", units=tuple(survivors(match, "french")))
    assert read_force(File("column.toml", write_force(force))) == force
    dead_leaders = sum(member.condition.count(" dead") for member in force.units)
    missing = 30 - sum(member.data["men"] + member.data.get("wounded", 0) for member in force.units)
    assert 0 <= missing + dead_leaders - match.state.losses.dead <= match.state.losses.wounded
