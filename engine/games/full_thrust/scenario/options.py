"""Which of the game's options mean nothing in a scenario."""

from engine.core.errors import ScenarioError
from engine.core.scenario.schema import Scenario
from engine.games.full_thrust.model.battle import Options
from engine.games.full_thrust.scenario.setup import fleet_entries, opening_position

ONLY_IN = {"second": ("c_battery_defence", "special_warheads"), "fleet-book": ("core_systems", "aft_fire", "points")}


def idle_options(scenario: Scenario) -> list[str]:
    (other,) = ONLY_IN.keys() - {scenario.read_options(Options).edition}
    idle = list(ONLY_IN[other])
    if not any(fleet.even_awards for fleet in fleet_entries(scenario).values()):
        idle.append("even_scoring")
    try:
        opening_position(scenario.with_options({"edition": other}))
    except ScenarioError:
        idle.append("edition")
    return idle
