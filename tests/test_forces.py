"""What every game that takes forces must do, in each built-in scenario."""

import pytest
from msgspec.structs import replace

from engine import File, Match, load_scenario, scenario_names, with_files
from engine.core.forces.fielding import force_of, forces_for, open_sides
from engine.core.forces.force_files import read_force, write_force
from engine.core.forces.members import Force
from engine.core.forces.results import survivors


def has_units_to_bring(scenario):
    return any(force_of(scenario, side) for side in open_sides(scenario))


@pytest.mark.parametrize("name", [name for name in scenario_names() if has_units_to_bring(load_scenario(name))])
def test_a_sides_own_units_can_be_saved_brought_again_and_commanded(name):
    scenario = load_scenario(name)
    for side in open_sides(scenario)[:2]:
        force = Force(game=scenario.game, units=tuple(force_of(scenario, side)))
        file = File("force.toml", write_force(force))
        assert read_force(file) == force
        brought, _ = with_files(scenario, side, [file])
        owned = tuple(replace(member, owner="ann") for member in brought.forces[side])
        match = Match.start(replace(brought, forces={side: owned}), seed=1)
        ids = forces_for(scenario.game).unit_ids(match.scenario, match.state, side)
        assert all(ids[member.key] for member in owned)
        assert [(each.key, each.owner) for each in survivors(match, side)] == [(each.key, "ann") for each in owned]
