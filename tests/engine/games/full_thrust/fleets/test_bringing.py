"""Fleets that players bring: how they are fielded, what a battle leaves of them, and their refit."""

from random import Random

import pytest
from msgspec.structs import replace

from engine import Match, ScenarioError, load_scenario
from engine.core.file import File
from engine.core.forces.catalogue import EMPTY
from engine.core.forces.fielding import force_of, open_sides, price_of, with_force
from engine.core.forces.force_files import read_force, write_force
from engine.core.forces.members import Force, ForceTerms
from engine.core.forces.picking import choose
from engine.core.forces.results import survivors
from engine.core.forces.terms import ready_to_start
from engine.games.full_thrust import RULES
from engine.games.full_thrust.model.units import Fate
from tests.engine.changing import with_setup


def duel(**options):
    return replace(
        ready_to_start(load_scenario("fleet-action", options), ["guild", "hegemony"]), force_terms=ForceTerms()
    )


DUEL = duel()


def ships(*designs, scenario=DUEL):
    return [choose(scenario, design, EMPTY) for design in designs]


def started(members, scenario=DUEL):
    match = Match.start(with_force(scenario, "dominion", members), 1)
    match.resolve()
    return match


def battered():
    match = started(ships("Missile cruiser", "Escort carrier", "Missile frigate", "Frigate"))
    match.edit("damage D1 7 drive, FC1; damage D1 1 armour; set D1 salvoes 2; damage W1 4; destroy D4")
    match.state.ships["D3"].spent.append("SMR1")
    return survivors(match, "dominion")


@pytest.mark.parametrize("options", [{}, {"edition": "second"}, {"points": "cpv"}])
def test_the_ready_fleets_are_even_and_use_most_of_the_budget(options):
    scenario = load_scenario("fleet-action", options)
    (price,) = {price_of(RULES.forces, force_of(scenario, side.id)) for side in scenario.sides}
    assert 0.9 * scenario.force_terms.budget < price <= scenario.force_terms.budget


def test_a_scenario_written_round_its_own_ships_takes_no_others():
    names = ("rheiners-raid", "pirate-hunt", "patrol-clash")
    assert [open_sides(load_scenario(name)) for name in names] == [[], [], ["union", "league"]]


def test_a_price_in_a_force_file_is_ignored_and_a_design_that_does_not_fit_is_refused():
    (frigate,) = ships("Frigate")
    assert with_force(DUEL, "dominion", [replace(frigate, price=1)]).forces["dominion"][0].price == frigate.price
    with pytest.raises(ScenarioError, match="uses 31 mass, and has room for 22"):
        with_force(DUEL, "dominion", [replace(frigate, data={"design": frigate.data["design"] | {"armour": 9}})])


def test_a_ship_of_the_other_edition_is_refused():
    with pytest.raises(ScenarioError, match="Frigate is a Fleet Book ship, and this battle uses the second edition"):
        with_force(duel(edition="second"), "dominion", ships("Frigate"))


@pytest.mark.parametrize(
    ("wear", "why"),
    [
        ({"damage": 6}, "only 6 hull boxes"),
        ({"knocked_out": ["B41"]}, "“B41” in `knocked_out`"),
        ({"knocked_out": ["DRIVE"] * 3}, "the most is 2"),
        ({"salvoes_used": {"MAG1": 1}}, "can name nothing"),
    ],
)
def test_wear_that_a_ship_cannot_have_is_refused(wear, why):
    (frigate,) = ships("Frigate")
    with pytest.raises(ScenarioError, match=why):
        with_force(DUEL, "dominion", [replace(frigate, data=frigate.data | wear)])


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"hull": 9, "pdaf": 1}, "`pdaf`, which the Fleet Book does not use"),
        ({"pds": 1}, "`pds`, and so needs `hull` too"),
        ({}, "is a second edition design"),
        ({"hull": 9, "launchers": [{}]}, "not among its `magazines`"),
        ({"hull": 9, "torpedoes": [{"arcs": "all"}]}, "a pulse torpedo with over 3 arcs"),
    ],
)
def test_a_scenarios_design_must_keep_to_its_edition(keys, why):
    design = {"name": "Odd", "silhouette": "frigate", "mass": 30, "thrust": 2, **keys}
    with pytest.raises(ScenarioError, match=why):
        RULES.check(with_setup(DUEL, {"designs": [design]}))


def test_a_hundred_ships_start_apart_inside_their_zone():
    state = Match.start(with_force(DUEL, "dominion", ships("Corvette") * 100), 1).state
    places = {ship.at for ship in state.afloat("dominion")}
    assert len(places) == 100
    assert all(map(state.battle.fleets["dominion"].zone.holds, places))


def test_any_name_is_fielded_as_one_that_orders_can_use():
    names = ["Concord", "Twin", "Twin", "F2", "all", "W1", "?", "D1 fire", "Speed 8"]
    match = started([replace(ships("Frigate")[0], name=name) for name in names])
    fielded = match.state.afloat("dominion")
    assert [ship.name for ship in fielded[:4]] == ["Concord 2", "Twin", "Twin 2", "Ship D4"]
    for ship in fielded:
        assert match.submit("dominion", [f"{ship.name} P1"]).lines == [f"{ship.id} P1"]


def test_a_seat_commands_its_carriers_fighters():
    match = started(ships("Frigate", "Escort carrier"))
    assert RULES.forces.unit_ids(match.scenario, match.state, "dominion") == {"1": ("D1",), "2": ("D2", "W1", "W2")}


def test_survivors_keep_their_wear_into_the_next_battle():
    members = battered()
    assert [(each.lost, each.condition) for each in members[:3]] == [
        (False, "hull 13/20, armour 0/1, 2 systems out, 4 reloads needed"),
        (False, "4 fighters lost"),
        (False, "1 reload needed"),
    ]
    match = started(members)
    cruiser, _, frigate = match.state.afloat("dominion")
    assert (cruiser.hull, cruiser.armour, cruiser.thrust, cruiser.salvoes_used) == (13, 0, 2, {"MAG1": 4})
    assert (frigate.spent, [group.strength for group in match.state.groups("dominion")]) == (["SMR1"], [2, 6])
    assert survivors(match, "dominion") == members[:3]


def test_a_ship_that_left_the_table_lives_unless_losses_decide_the_result():
    for by_points in (False, True):
        match = started(ships("Frigate"), replace(DUEL, force_terms=ForceTerms(by_points=by_points)))
        match.state.ships["D1"].fate = Fate.LOST
        assert survivors(match, "dominion")[0].lost is by_points


def test_work_costs_what_the_house_rules_say_and_leaves_a_ship_as_new():
    members = battered()
    costs = [{work.id: work.cost for work in RULES.forces.work(member)} for member in members]
    assert costs == [
        {"systems": 10, "hull": 14, "armour": 2, "reload": 24},
        {"fighters": 12},
        {"reload": 6},
        {"replace": 74},
    ]
    for member in members:
        while offers := RULES.forces.work(member):
            member = offers[0].after
        assert (member.lost, member.condition) == (False, "")


@pytest.mark.parametrize("name", ["carrier-strike", "patrol-clash"])
@pytest.mark.parametrize("seed", range(3))
def test_writing_a_fleet_and_reading_it_back_changes_nothing(name, seed):
    match, random = Match.start(load_scenario(name), seed), Random(seed)
    for ship in match.state.afloat():
        ship.damage = random.randrange(ship.hull)
        ship.lost = [each.label for each in ship.design.all_systems if random.random() < 0.2]
    for group in match.state.groups():
        group.strength = random.randint(0, 6)
    side = match.sides[seed % 2]
    force = Force(game="full-thrust", units=tuple(survivors(match, side)))
    assert read_force(File("fleet.toml", write_force(force))) == force
    assert tuple(survivors(Match.start(with_force(match.scenario, side, force.units), 1), side)) == force.units
