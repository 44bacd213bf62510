"""Scenario files."""

import copy
import re
from pathlib import Path

import pytest
from msgspec.structs import fields

from engine import Match, OrderError, ScenarioError
from engine.core.contract import File
from engine.core.scenario.catalogue import read_scenario
from engine.games.air_war import RULES
from engine.games.air_war.model import battle, designs
from engine.games.air_war.scenario import setup
from tests.engine.changing import with_setup
from tests.engine.games.air_war.builder import BRITAIN, RAF
from tests.playing import played

GUIDE = (Path(__file__).parents[4] / "docs/authoring/air-war.md").read_text(encoding="utf-8")


def changed(path, value, scenario=BRITAIN):
    return with_setup(scenario, {path: value})


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        ("columns", 41, "from 8 to 40"),
        ("columns", 12, r"hexes\[2\]`: 1503 is off the map"),
        ("towns.hexes.0", "0004", "inside the map's edge"),
        ("towns.names", ["Ely"], "9 hexes to name"),
        ("towns.fewest", 10, "lists only 9"),
        ("scenery.rows.0", "~~x", "one for each hex"),
        ("scenery.labels.0.at", "Dover", "four digits"),
        ("towns.names.0", "SP1", "its own name"),
        ("forces.raf.designs.0.name", "1208", "cannot go in an order"),
        ("defender", "navy", "two sides"),
        ("towns.hexes.0", "7,4", "four digits"),
        ("towns.hexes.0", "0804", "listed twice"),
        ("towns.names.0", "London", "its own name"),
        ("forces.raf.designs.0.code", "ST", "its own name"),
        ("forces.raf.default_picks", ["ST"], "its own designs"),
        ("forces.raf.designs.0.name", "Spitfire Mk I/II", "cannot go in an order.*no hyphen or other punctuation"),
        ("forces.raf.default_picks", ["AA"], "at least one aircraft"),
        ("map.sections.1.name", "downs", "one word that no other"),
        ("map.sections.0.towns", ["Ely"], "must be one of `setup.towns.names`"),
        ("map.sections.0.rows", ["", ".ttt"], "sections.*House rule"),
        ("map.sections", [{"name": "Moor", "rows": []}], "a map takes nine"),
        ("forces.raf.default_reserves", ["AA"], "its own aircraft"),
        ("forces.luftwaffe.designs.2.kind", "gun", "only the defender has guns"),
    ],
)
def test_a_faulty_scenario_is_refused(path, value, reason):
    with pytest.raises(ScenarioError, match=reason):
        RULES.check(changed(path, value))


@pytest.mark.parametrize("scale", [0, 5, "big"])
def test_the_scale_is_one_to_four(scale):
    with pytest.raises(ScenarioError, match="scale"):
        RULES.check(BRITAIN.with_options({"scale": scale}))


def test_sides_and_codes_match_in_any_letter_case():
    forces = {side.upper(): force for side, force in copy.deepcopy(BRITAIN.setup["forces"]).items()}
    shouted = changed(
        "forces.RAF.default_reserves", ["sp", "hu"], changed("forces", forces, changed("defender", "RAF"))
    )
    assert Match.start(shouted, 1).state == Match.start(BRITAIN, 1).state


def test_a_design_may_be_named_in_capitals_that_end_in_s():
    assert Match.start(changed("forces.raf.designs.2.name", "BOFORS"), 1).submit(RAF, "pick 3 aa").lines == [
        "pick 3 BOFORS"
    ]


def test_a_fixed_force_and_fixed_towns_are_not_asked_for():
    scenario = changed("towns.fixed", True, changed("forces.luftwaffe.fixed", True))
    assert Match.start(scenario, 1).waiting_on == (RAF,)
    match = Match.start(scenario := changed("forces.raf.fixed", True, scenario), 1)
    with pytest.raises(OrderError, match="fixes the towns"):
        match.submit(RAF, "edge north")
    assert match.submit(RAF, "AA1 at Dover").lines == ["AA1 at Dover"]
    assert Match.start(changed("forces.raf.default_picks", ["HU"], scenario), 1).phase.checkpoint


def test_the_guide_names_every_key_and_its_example_plays_to_the_end():
    forms = (setup.Setup, battle.Towns, battle.Force, battle.Scenery, battle.MapBox, battle.Section, designs.Design)
    assert [field.name for each in forms for field in fields(each) if f"`{field.name}`" not in GUIDE] == []
    (example,) = re.findall(r"```toml\n(.*?)```", GUIDE, re.DOTALL)
    assert played(read_scenario(File("guide", example.encode())), 1).outcome.level


@pytest.mark.slow
def test_other_sizes_and_forces_play_to_the_end():
    small_guns = changed("forces.raf.designs.2.abilities", ["Antiair"])
    for scenario in (small_guns, changed("rows", 30), *(BRITAIN.with_options({"scale": scale}) for scale in (1, 4))):
        assert played(scenario, 1, ["computer", "random"]).outcome
