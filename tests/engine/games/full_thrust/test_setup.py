"""Scenario files: what is refused, and that what is accepted can be played."""

from copy import deepcopy

import pytest
from msgspec.structs import replace

from engine import ScenarioError, load_scenario
from engine.games.full_thrust import RULES
from tests.engine.games.full_thrust.builder import deploying

PATROL = load_scenario("patrol-clash")
WHOLE_TABLE = {"left": 0, "bottom": 0, "right": 48, "top": 48}


def patrol(changes):
    """Patrol Clash with the values at these dotted paths replaced."""
    setup = deepcopy(PATROL.setup)
    for path, value in changes.items():
        *parents, last = (int(part) if part.isdigit() else part for part in path.split("."))
        node = setup
        for part in parents:
            node = node[part]
        node[last] = value
    return replace(PATROL, setup=setup)


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        ("width", 5, "width"),
        ("width", float("nan"), "width"),
        ("gravity", 1, "unknown field `gravity`"),
        ("fleets", {}, "two sides"),
        ("fleets.union.course", 13, "course"),
        ("fleets.union.velocity", 25, "faster than its speed limit"),
        ("fleets.union.ships", [], "ships"),
        ("fleets.union.zone", WHOLE_TABLE | {"top": 49}, "not on the table"),
        ("fleets.union.zone", WHOLE_TABLE | {"top": 12}, "outside its deployment zone"),
        ("fleets.union.ships.0.at", [49, 1], "Resolute starts outside"),
        ("fleets.union.ships.0.at", [float("nan"), 1], "Resolute starts outside"),
        ("fleets.union.ships.0.design", "Patrol crusier", "Did you mean `Patrol cruiser`"),
        ("fleets.union.ships.0.id", "ZY", "another id"),
        *(("fleets.union.ships.0.id", each, "another id") for each in ("P1", "A1", "M1", "AT", "ALL", "OFF", "SUB")),
        *(
            ("fleets.union.ships.0.name", each, "another name")
            for each in ("Wren", "Zy", "Steady", "M1", "A1", "None", "Speed 8", "Target ME", "?")
        ),
        ("fleets.union.awards.1.ships", ["crusers"], "Did you mean `cruisers`"),
        ("fleets.union.awards.1.ships", ["RE"], "fits no ship"),
        ("designs.0.mass", 101, "mass"),
        ("designs.0.screens", 4, "screens"),
        ("designs.0.batteries.0.arcs", "FA", "arcs"),
        ("designs.0.batteries", [{"type": "C", "arcs": "F", "count": 20}] * 4, "80 weapons"),
        ("designs.1.name", "Patrol cruiser", "Two designs"),
    ],
)
def test_a_scenario_that_cannot_be_played_is_refused(path, value, why):
    with pytest.raises(ScenarioError, match=why):
        RULES.check(patrol({path: value}))


def test_a_seat_may_list_only_its_own_ships():
    union, league = PATROL.sides
    with pytest.raises(ScenarioError, match="lists ME"):
        RULES.check(replace(PATROL, sides=(replace(union, seats=(("RE", "ME"),)), league)))


@pytest.mark.parametrize("options", [{"armour": "true"}, {"special_warheads": "maybe"}])
def test_a_bad_option_is_refused_with_the_known_ones(options):
    with pytest.raises(ScenarioError, match="`c_battery_defence` and `special_warheads`"):
        load_scenario("patrol-clash", options)


def test_patrol_clash_starts_with_movement_and_even_fleets():
    match = deploying(PATROL).match
    assert match.phase.id == "plot"
    union, league = ([ship.design for ship in match.state.afloat(side)] for side in match.sides)
    assert union == league


def stored(scenario, order):
    """The Union's draft after it has been kept as lines and read again."""
    match = deploying(scenario).match
    match.submit("union", order)
    return match.viewpoint("union")


def test_a_name_may_hold_an_order_word():
    assert stored(patrol({"fleets.union.ships.0.name": "Port Royal"}), "Port Royal port 1").lines == ["RE P1"]


def test_an_id_and_a_verb_may_spell_a_name():
    ship = "fleets.union.ships.0"
    scenario = patrol({f"{ship}.id": "GO", f"{ship}.name": "Goat", "fleets.union.zone": WHOLE_TABLE})
    assert stored(scenario, "Goat at 3,4").plan.places == {"GO": (3, 4)}


def test_a_class_may_be_named_after_its_first_ship():
    scenario = patrol({"designs.1.groups": ["Sirocco", "destroyers"], "designs.2.groups": ["Sirocco", "frigates"]})
    assert stored(scenario, "RE target SI, ZY").plan.targets == {"RE": ("SI", "ZY")}


def test_a_list_of_targets_too_long_to_store_is_refused():
    ids = [f"{letter}{number}" for letter in "XY" for number in range(70)]
    frigates = [{"id": each, "name": each, "design": "Patrol frigate", "at": [1, 1]} for each in ids]
    scenario = patrol({"fleets.league.ships": [*PATROL.setup["fleets"]["league"]["ships"], *frigates]})
    assert "80 ships at most" in deploying(scenario).refusal("RE target all except X1", "union")
    assert len(stored(scenario, "RE target frigates").plan.targets["RE"]) == 141
