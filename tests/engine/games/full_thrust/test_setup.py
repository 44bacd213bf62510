"""Scenario files: what is refused, and that what is accepted can be played."""

import re
from copy import deepcopy
from fractions import Fraction
from pathlib import Path

import pytest
from msgspec.structs import fields, replace

from engine import ScenarioError, load_scenario
from engine.core.contract import File
from engine.core.scenario.catalogue import read_scenario
from engine.games.full_thrust import RULES
from engine.games.full_thrust.model import battle, designs
from engine.games.full_thrust.rules.victory import level
from engine.games.full_thrust.scenario import schema
from tests.engine.changing import with_setup
from tests.engine.games.full_thrust.builder import deploying
from tests.playing import played

PATROL = load_scenario("patrol-clash")
GUIDE = (Path(__file__).parents[4] / "docs/authoring/full-thrust.md").read_text(encoding="utf-8")
WHOLE_TABLE = {"left": 0, "bottom": 0, "right": 48, "top": 48}


def patrol(changes):
    return with_setup(PATROL, changes)


@pytest.mark.parametrize(
    ("path", "value", "why"),
    [
        ("width", 5, "width"),
        ("width", float("nan"), "width"),
        ("gravity", 1, "`setup.gravity` is not a known key"),
        ("fleets", {}, "`setup.fleets.union` is missing"),
        ("fleets.union.course", 13, "course"),
        ("fleets.union.velocity", 25, "faster than its speed limit"),
        ("fleets.union.ships", [], "ships"),
        ("fleets.union.zone", WHOLE_TABLE | {"top": 49}, "not on the table"),
        ("fleets.union.zone", WHOLE_TABLE | {"top": 12}, "outside its deployment zone"),
        ("fleets.union.ships.0.at", [49, 1], "Resolute starts outside"),
        ("fleets.union.ships.0.at", [float("nan"), 1], "Resolute starts outside"),
        ("fleets.union.ships.0.design", "Patrol crusier", r"ships\[0\].design` .* Did you mean `Patrol cruiser`"),
        ("levels", {"marginal": 2.2}, "must not go down"),
        ("fleets.union.ships.0.id", "ZY", "cannot be used twice"),
        *(("fleets.union.ships.0.id", each, "another id") for each in ("P1", "A1", "M1", "AT", "ALL", "OFF", "SUB")),
        *(
            ("fleets.union.ships.0.name", each, "another name")
            for each in ("Wren", "Zy", "Steady", "M1", "A1", "None", "Speed 8", "Target ME", "?")
        ),
        ("fleets.union.awards.1.ships", ["crusers"], "Did you mean `cruisers`"),
        ("fleets.union.awards.1.ships", ["RE"], "any enemy ship"),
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
    with pytest.raises(ScenarioError, match="is “ME”, which that side cannot give"):
        RULES.check(replace(PATROL, sides=(replace(union, seats=(("RE", "ME"),)), league)))


@pytest.mark.parametrize("options", [{"armour": "true"}, {"special_warheads": "maybe"}])
def test_a_bad_option_is_refused_with_the_known_ones(options):
    with pytest.raises(ScenarioError, match="`c_battery_defence`, `special_warheads`"):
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


def test_names_that_refer_to_other_things_match_in_any_letter_case():
    fleets = {side.upper(): deepcopy(fleet) for side, fleet in PATROL.setup["fleets"].items()}
    shouted = {"fleets.UNION.ships.0.design": "PATROL CRUISER", "fleets.UNION.awards.1.ships": ["Cruisers"]}
    assert deploying(patrol({"fleets": fleets, **shouted})).match.state == deploying(PATROL).match.state


def test_a_ship_may_have_its_own_course_speed_and_fire_controls():
    ship = "fleets.union.ships.0"
    table = deploying(patrol({f"{ship}.course": 3, f"{ship}.velocity": 0, "designs.0.fire_controls": 4}))
    assert [(table[each].course, table[each].velocity) for each in ("RE", "KE")] == [(3, 0), (6, 6)]
    assert len(table["RE"].working(designs.Kind.FIRE_CONTROL)) == 4


def test_survivors_can_score_and_the_levels_can_move():
    awards = [{"event": "survived", "ships": ["escorts"], "points": 7}]
    table = deploying(patrol({"fleets.union.awards": awards, "levels": {"marginal": 1.1}}))
    table.match.edit("damage Wren 99")
    assert table.points("union") == 7
    assert level(Fraction(11, 10), table.match.state.battle.levels) == "Marginal"


def test_the_guide_names_every_key_and_its_example_plays_to_the_end():
    forms = (
        schema.Setup,
        schema.FleetEntry,
        schema.ShipEntry,
        designs.Design,
        battle.Award,
        battle.Objective,
        battle.Options,
    )
    assert [field.name for each in forms for field in fields(each) if f"`{field.name}`" not in GUIDE] == []
    (example,) = re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)
    assert played(read_scenario(File("guide", example.encode())), 1).outcome.level
