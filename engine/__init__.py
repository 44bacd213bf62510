"""Maproom's rules engine. It has no network, pictures, database, clock or global random state."""

from engine.core.contract import Choice, File, Outcome
from engine.core.errors import EngineError, OrderError, RecordError, ScenarioError
from engine.core.events import Event, seen_by
from engine.core.match import Match
from engine.core.scenario.catalogue import load_scenario, read_scenario, scenario_names
from engine.core.scenario.files import with_files
from engine.core.scenario.schema import Scenario
from engine.core.scene.maps import Scene
from engine.core.viewpoint import Draft, Viewpoint

__all__ = [
    "Choice",
    "Draft",
    "EngineError",
    "Event",
    "File",
    "Match",
    "OrderError",
    "Outcome",
    "RecordError",
    "Scenario",
    "ScenarioError",
    "Scene",
    "Viewpoint",
    "load_scenario",
    "read_scenario",
    "scenario_names",
    "seen_by",
    "with_files",
]
